//! The lobby: who is here, the choices for the next round, and chat.

use super::{cards, chat};
use crate::app::arcade::Arcade;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::screen::{BACK_BUTTON, Next, PAGE, Screen, draw_page, refuse};
use crate::app::{dialogs, levels};
use crate::assets::palette::{GOLD, LEAF, STEEL};
use crate::engine::{LevelFile, OptionSpec, Options};
use crate::gfx::{Color, Rect};
use crate::input::InputEvent;
use crate::net::{Level, LobbyRequest, Member, Room};
use crate::store::read_level;
use crate::ui::{Canvas, Gesture, Ink, ROW_HEIGHT, SCREEN};

const CHOICES: Rect = Rect::new(38, 178, 262, 6 * ROW_HEIGHT);

/// The lobby, or the wait to be let into it.
pub(super) struct LobbyScreen(MenuScreen);

impl LobbyScreen {
    pub(super) fn new() -> Self {
        let mut menu = MenuScreen::within(CHOICES, entries);
        menu.back = ask_to_leave;
        Self(menu)
    }
}

impl Screen for LobbyScreen {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        chat::is_asked_for(event, arcade).then(|| chat::open(arcade))
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        match gesture {
            _ if gesture.clicks(BACK_BUTTON) => self.0.gesture(Gesture::BACK, arcade),
            _ if gesture != Gesture::BACK && seated(arcade).is_none() => Next::Stay,
            _ if gesture.clicks(chat::BOX) => chat::open(arcade),
            _ => self.0.gesture(gesture, arcade),
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let (Some(net), Some((room, me))) = (arcade.playing.net(), seated(arcade)) else {
            draw_page(canvas, arcade, "Lobby", "Cancel");
            return canvas.text("Joining…", SCREEN.w / 2, 160, Ink::large(STEEL[4]).centred());
        };
        draw_page(canvas, arcade, &format!("Lobby: round {}", room.lobby.rounds + 1), "Leave");
        if let Some(address) = &net.address {
            let ink = Ink::small(STEEL[2]).right();
            canvas.text(
                &format!("This game's address is {address}"),
                PAGE.right() - 16,
                PAGE.y + 16,
                ink,
            );
        }
        cards::draw(canvas, room, arcade.clock());
        self.0.draw_focused(canvas, arcade, net.draft.is_none());
        chat::draw_box(canvas, arcade, net);
        let (status, color) = status(room, me);
        canvas.text(&status, PAGE.right() - 16, BACK_BUTTON.y + 3, Ink::small(color).right());
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(6)
    }

    fn opens_unprompted(&self) -> bool {
        true
    }
}

/// The room and this machine's player, once the host has let them in.
fn seated(arcade: &Arcade) -> Option<(&Room, &Member)> {
    let room = arcade.playing.net()?.room();
    Some((room, room.myself()?))
}

/// What everybody is waiting for.
fn status(room: &Room, me: &Member) -> (String, Color) {
    let free = room.lobby.capacity.saturating_sub(room.lobby.members.len());
    match room.lobby.blocker(room.lan) {
        _ if room.lobby.starts_when_full => (format!("Waiting for {free} more to join"), GOLD[3]),
        Some(blocker) if room.lobby.is_playing => {
            (format!("{blocker}; you are in the next"), GOLD[3])
        }
        _ if !me.is_ready && !room.is_hosting() => ("Say when you are ready".to_owned(), GOLD[3]),
        Some(blocker) => (blocker, GOLD[3]),
        None if room.lobby.members.len() == 1 => {
            ("Wait for friends, or start alone".to_owned(), STEEL[3])
        }
        None if room.is_hosting() => ("Everybody is ready".to_owned(), LEAF[6]),
        None => ("Waiting for the host to start".to_owned(), LEAF[6]),
    }
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let Some((room, me)) = seated(arcade) else { return vec![Entry::back()] };
    let mut entries = vec![ready_or_start(room, me)];
    entries.extend(director(room));
    entries.extend(level(room));
    entries.extend((0..room.lan.options.len()).filter_map(|index| option(room, index)));
    entries.extend(look(room, me));
    entries.push(Entry::button("Chat", chat::open).with_help("Say something to everybody."));
    entries
}

/// Asks the host for something, and stays in the lobby.
fn ask(arcade: &mut Arcade, request: LobbyRequest) -> Next {
    arcade.playing.ask_host(request);
    Next::Stay
}

fn ready_or_start(room: &Room, me: &Member) -> Entry {
    let is_ready = me.is_ready;
    if !room.is_hosting() {
        let label = if is_ready { "Wait, I am not ready" } else { "I am ready" };
        return Entry::button(label, move |arcade| ask(arcade, LobbyRequest::Ready(!is_ready)))
            .with_help("The host can start once everybody is ready.");
    }
    let blocker = room.lobby.blocker(room.lan);
    let start = move |arcade: &mut Arcade| match &blocker {
        Some(blocker) => refuse(arcade, blocker.clone()),
        None => ask(arcade, LobbyRequest::Start),
    };
    let label = if room.lobby.rounds > 0 { "Start the rematch" } else { "Start the round" };
    Entry::button(label, start).with_help("Once everybody is ready.")
}

/// The place in a ring of `count` that is `by` on from `index`.
fn turned(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count as i32) as usize
}

/// A row that shows somebody else's choice.
fn not_mine(label: &str, value: &str, whose: &'static str) -> Entry {
    Entry::button(label, |arcade| refuse(arcade, whose.to_owned())).showing(value).with_help(whose)
}

/// Who directs, if the game has a director.
fn director(room: &Room) -> Option<Entry> {
    let title = room.lan.director.as_ref()?.role.title;
    let lobby = &room.lobby;
    if lobby.turns(room.lan).is_some() {
        return Some(not_mine(title, "Each in turn", "In this mode, everybody has a turn."));
    }
    let name =
        lobby.director.and_then(|id| lobby.member(id)).map_or("Computer", |it| &it.profile.name);
    if !room.is_hosting() {
        return Some(not_mine(title, name, "The host chooses this."));
    }
    let ring: Vec<_> =
        [None].into_iter().chain(lobby.members.iter().map(|it| Some(it.id))).collect();
    let index = ring.iter().position(|&id| id == lobby.director).unwrap_or(0);
    let step = move |arcade: &mut Arcade, by| {
        arcade.playing.ask_host(LobbyRequest::Director(ring[turned(index, by, ring.len())]));
    };
    let help = "After each round, the next player has a turn.";
    Some(Entry::setting(title, name.to_owned(), step).with_help(help))
}

/// The level, if the game has levels.
fn level(room: &Room) -> Option<Entry> {
    room.game.level_option()?;
    if !room.lobby.picks_level(room.me) {
        return Some(not_mine(
            "Level",
            &room.lobby.level,
            "Whoever prepares the level chooses it.",
        ));
    }
    let open = |_: &mut Arcade| Next::open(MenuScreen::window("Choose a level", levels));
    let help = "A saved level is sent to the others.";
    Some(Entry::button("Level…", open).showing(&room.lobby.level).with_help(help))
}

fn levels(arcade: &Arcade) -> Vec<Entry> {
    let Some(spec) = arcade.game().level_option() else { return vec![Entry::back()] };
    let entry = |(value, label): (String, String)| {
        Entry::button(label.clone(), move |arcade| match read(arcade, spec, &value, &label) {
            Ok(level) => {
                arcade.playing.ask_host(LobbyRequest::Level(level));
                Next::Close
            }
            Err(message) => refuse(arcade, message),
        })
    };
    levels::values(spec, arcade).into_iter().map(entry).chain([Entry::back()]).collect()
}

/// The level with this value. A file travels under its label, so nobody learns this machine's folders.
fn read(arcade: &Arcade, spec: &OptionSpec, value: &str, label: &str) -> Result<Level, String> {
    let mut options = Options::defaults(arcade.game().options);
    options.set(spec.id, value)?;
    Ok(match read_level(&options, Some(&arcade.store))? {
        Some(file) => Level::File(LevelFile { path: label.to_owned(), ..file }),
        None => Level::BuiltIn(value.to_owned()),
    })
}

/// One of the lobby's own options, if there is anything to choose.
fn option(room: &Room, option: usize) -> Option<Entry> {
    let spec = &room.lan.options[option];
    let choices = spec.choices();
    let index = choices.iter().position(|it| it.id == room.lobby.choices[option]);
    let index = index.filter(|_| choices.len() > 1)?;
    if !room.lobby.picks_options(room.me) {
        return Some(not_mine(
            spec.label,
            choices[index].label,
            "Those who must face it choose this.",
        ));
    }
    let step = move |arcade: &mut Arcade, by| {
        let choice = turned(index, by, choices.len());
        arcade.playing.ask_host(LobbyRequest::Choose { option, choice });
    };
    Some(
        Entry::setting(spec.label, choices[index].label.to_owned(), step)
            .with_help(choices[index].help),
    )
}

/// The look for the role that the player has now, if that has looks. It is remembered.
fn look(room: &Room, me: &Member) -> Option<Entry> {
    let role = room.lobby.role(me.id);
    let spec = room.lan.role(role);
    let option = spec.look_options.first()?;
    let looks = option.choices();
    let index = spec.look_index(me.profile.look(role));
    let profile = me.profile.clone();
    let step = move |arcade: &mut Arcade, by| {
        let next = turned(index, by, looks.len());
        arcade.remember(option.id, looks[next].id);
        arcade.playing.ask_host(LobbyRequest::Profile(profile.clone().with_look(role, next as u8)));
    };
    Some(
        Entry::setting("Your look", looks[index].label.to_owned(), step)
            .with_help(looks[index].help),
    )
}

/// Leaves, after a question if there are others to leave behind.
pub(super) fn ask_to_leave(arcade: &mut Arcade) -> Next {
    let answer = |arcade: &mut Arcade, leaves| {
        if let Some(net) = arcade.playing.net_mut() {
            net.is_leaving = leaves;
        }
        if leaves { Next::Stay } else { Next::Close }
    };
    let question = match seated(arcade).filter(|(room, _)| room.lobby.members.len() > 1) {
        None => return answer(arcade, true),
        Some((room, _)) if room.is_hosting() => "You are the host: the game ends for everybody.",
        Some(_) => "The others will go on without you.",
    };
    dialogs::confirm("Leave the game?", question, answer)
}
