//! The lobby: who is here, the choices for the next round, and chat.

use super::table::wish;
use super::{cards, chat};
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::screen::{BACK_BUTTON, Next, PAGE, Screen, draw_page};
use crate::app::{Arcade, dialogs, requests};
use crate::assets::palette::{GOLD, LEAF, STEEL};
use crate::engine::{LevelFile, OptionSpec, Options};
use crate::gfx::{Color, Rect};
use crate::input::InputEvent;
use crate::net::{Level, Member, Profile, Room, Wish};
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
        let (Some(table), Some((room, me))) = (&arcade.table, seated(arcade)) else {
            draw_page(canvas, arcade, "Lobby", "Cancel");
            return canvas.text("Joining…", SCREEN.w / 2, 160, Ink::large(STEEL[4]).centred());
        };
        draw_page(canvas, arcade, &format!("Lobby: round {}", room.lobby.rounds + 1), "Leave");
        if let Some(address) = &table.address {
            let ink = Ink::small(STEEL[2]).right();
            canvas.text(
                &format!("This game's address is {address}"),
                PAGE.right() - 16,
                PAGE.y + 16,
                ink,
            );
        }
        cards::draw(canvas, room, arcade.clock);
        self.0.draw_focused(canvas, arcade, table.draft.is_none());
        chat::draw_box(canvas, arcade, table);
        let (status, color) = status(room, me);
        canvas.text(&status, PAGE.right() - 16, BACK_BUTTON.y + 3, Ink::small(color).right());
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(6)
    }

    fn comes_unasked(&self) -> bool {
        true
    }
}

/// The room and this machine's player, once the host has let them in.
fn seated(arcade: &Arcade) -> Option<(&Room, &Member)> {
    let room = arcade.table.as_ref()?.room();
    Some((room, room.myself()?))
}

/// What everybody is waiting for.
fn status(room: &Room, me: &Member) -> (String, Color) {
    let free = room.lobby.capacity.saturating_sub(room.lobby.members.len());
    match room.lobby.hindrance(room.lan) {
        _ if room.lobby.starts_when_full => {
            (format!("The round starts when {free} more have joined"), GOLD[3])
        }
        Some(hindrance) if room.lobby.is_playing => {
            (format!("{hindrance}; you are in the next"), GOLD[3])
        }
        _ if !me.is_ready && !room.is_hosting() => ("Say when you are ready".to_owned(), GOLD[3]),
        Some(hindrance) => (hindrance, GOLD[3]),
        None if room.lobby.members.len() == 1 => {
            ("Wait for friends, or start alone".to_owned(), STEEL[3])
        }
        None if room.is_hosting() => ("Everybody is ready".to_owned(), LEAF[6]),
        None => ("Waiting for the host to start".to_owned(), LEAF[6]),
    }
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let Some((room, me)) = seated(arcade) else { return vec![Entry::back()] };
    let chat = Entry::button("Chat", chat::open).with_help("Say something to everybody.");
    vec![go(room, me), director(room), level(room), difficulty(room), look(room, me), chat]
}

fn go(room: &Room, me: &Member) -> Entry {
    let (is_ready, hindrance) = (me.is_ready, room.lobby.hindrance(room.lan));
    if !room.is_hosting() {
        let label = if is_ready { "Wait, I am not ready" } else { "I am ready" };
        return Entry::button(label, move |arcade| wish(arcade, Wish::Ready(!is_ready)))
            .with_help("The host can start once everybody is ready.");
    }
    let start = move |arcade: &mut Arcade| match &hindrance {
        Some(hindrance) => arcade.refuse(hindrance.clone()),
        None => wish(arcade, Wish::Start),
    };
    Entry::button(
        if room.lobby.rounds > 0 { "Start the rematch" } else { "Start the round" },
        start,
    )
    .with_help("Once everybody is ready.")
}

/// The place in a ring of `count` that is `by` on from `index`.
fn turned(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count as i32) as usize
}

/// A row that shows somebody else's choice.
fn not_mine(label: &str, value: &str, whose: &'static str) -> Entry {
    Entry::button(label, |arcade| arcade.refuse(whose.to_owned())).showing(value).with_help(whose)
}

fn director(room: &Room) -> Entry {
    let lobby = &room.lobby;
    let name =
        lobby.director.and_then(|id| lobby.member(id)).map_or("Computer", |it| &it.profile.name);
    if !room.is_hosting() {
        return not_mine(room.lan.director, name, "The host chooses this.");
    }
    let ring: Vec<_> =
        [None].into_iter().chain(lobby.members.iter().map(|it| Some(it.id))).collect();
    let index = ring.iter().position(|&id| id == lobby.director).unwrap_or(0);
    let step = move |arcade: &mut Arcade, by| {
        drop(wish(arcade, Wish::Director(ring[turned(index, by, ring.len())])))
    };
    Entry::setting(room.lan.director, name.to_owned(), step)
        .with_help("After each round, the next player has a turn.")
}

fn level(room: &Room) -> Entry {
    if !room.lobby.picks_level(room.me) {
        return not_mine("Level", &room.lobby.level, "Whoever prepares the level chooses it.");
    }
    let open = |_: &mut Arcade| Next::open(MenuScreen::window("Choose a level", levels));
    Entry::button("Level…", open)
        .showing(&room.lobby.level)
        .with_help("A saved level is sent to the others.")
}

fn levels(arcade: &Arcade) -> Vec<Entry> {
    let Some(spec) = arcade.game.level_option() else { return vec![Entry::back()] };
    let entry = |(value, label): (String, String)| {
        Entry::button(label.clone(), move |arcade| match read(arcade, spec, &value, &label) {
            Ok(level) => {
                let _ = wish(arcade, Wish::Level(level));
                Next::Close
            }
            Err(message) => arcade.refuse(message),
        })
    };
    requests::values(spec, arcade).into_iter().map(entry).chain([Entry::back()]).collect()
}

/// The level with this value. A file travels under its label, so nobody learns this machine's folders.
fn read(arcade: &Arcade, spec: &OptionSpec, value: &str, label: &str) -> Result<Level, String> {
    let mut options = Options::defaults(arcade.game.options);
    options.set(spec.id, value)?;
    Ok(match read_level(&options, Some(&arcade.store))? {
        Some(file) => Level::File(LevelFile { path: label.to_owned(), ..file }),
        None => Level::BuiltIn(value.to_owned()),
    })
}

fn difficulty(room: &Room) -> Entry {
    let choices = room.game.choices(room.lan.difficulty_option);
    let index = choices.iter().position(|choice| choice.id == room.lobby.difficulty).unwrap_or(0);
    if !room.lobby.picks_difficulty(room.me) {
        return not_mine("Difficulty", choices[index].label, "Those who must face it choose this.");
    }
    let step = move |arcade: &mut Arcade, by| {
        let _ =
            wish(arcade, Wish::Difficulty(choices[turned(index, by, choices.len())].id.to_owned()));
    };
    Entry::setting("Difficulty", choices[index].label.to_owned(), step)
        .with_help(choices[index].help)
}

/// The look for the part that the player has now. It is remembered.
fn look(room: &Room, me: &Member) -> Entry {
    let (profile, directs) = (me.profile.clone(), room.lobby.director == Some(me.id));
    let (option, look) = if directs {
        (room.lan.director_look, profile.director_look)
    } else {
        (room.lan.looks[0], profile.look)
    };
    let choices = room.game.choices(option);
    let index = usize::from(look) % choices.len();
    let step = move |arcade: &mut Arcade, by| {
        let (next, old) = (turned(index, by, choices.len()), profile.clone());
        arcade.remember(option, choices[next].id);
        let look = next as u8;
        let new =
            if directs { Profile { director_look: look, ..old } } else { Profile { look, ..old } };
        let _ = wish(arcade, Wish::Profile(new));
    };
    Entry::setting("Your look", choices[index].label.to_owned(), step)
        .with_help(choices[index].help)
}

/// Leaves, after a question if there are others to leave behind.
pub(super) fn ask_to_leave(arcade: &mut Arcade) -> Next {
    let answer = |arcade: &mut Arcade, leaves| {
        arcade.table.iter_mut().for_each(|table| table.is_leaving = leaves);
        if leaves { Next::Stay } else { Next::Close }
    };
    let question = match seated(arcade).filter(|(room, _)| room.lobby.members.len() > 1) {
        None => return answer(arcade, true),
        Some((room, _)) if room.is_hosting() => "You are the host: the game ends for everybody.",
        Some(_) => "The others will go on without you.",
    };
    dialogs::confirm("Leave the game?", question, answer)
}
