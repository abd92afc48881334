//! The end of a run: its figures against the best, the name for its score, and the ways to play on.

mod celebration;
mod counts;
mod figures;
mod medals;

use super::arcade::Arcade;
use super::board::Boards;
use super::dialogs::Prompt;
use super::levels;
use super::local_game::LocalGame;
use super::menu_screen::{Entry, MenuScreen};
use super::scorekeeper::offered_name;
use super::screen::{Kind, Next, Screen};
use super::{launch, modes, replays, title};
use crate::assets::arcade::sounds;
use crate::assets::palette::{LEAF, NIGHT};
use crate::engine::{ModeCard, Soundscape};
use crate::gfx::{Framebuffer, Rect};
use crate::input::{InputEvent, KeySet, shortcut};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Gesture, Icon, Ink, ROW_HEIGHT, SCREEN};

/// The longest name, in characters.
const NAME_LIMIT: usize = 20;
/// The menu's width, and the room round a window and round the rows in it. In pixels.
const MENU_WIDTH: i32 = 190;
const MARGIN: i32 = 8;
/// Where the cup of a win stands.
const CUP: Vec2 = vec2(280.0, 150.0);

/// The screen after a run.
struct Results {
    /// The box for the score's name, until that is given.
    naming: Option<Prompt>,
    menu: MenuScreen,
    menu_window: Rect,
    is_celebration: bool,
    /// Ticks since it opened.
    age: u32,
}

/// A way out of a run. In the order of the menu's last rows.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    TitleScreen,
    MainMenu,
}

impl Exit {
    const ALL: [Self; 2] = [Self::TitleScreen, Self::MainMenu];

    fn entry(self) -> Entry {
        Entry::button(["Title screen", "Main menu"][self as usize], move |arcade| self.take(arcade))
    }

    fn take(self, arcade: &mut Arcade) -> Next {
        match self {
            Self::TitleScreen => {
                arcade.leave_run();
                title::open(arcade)
            }
            Self::MainMenu => Next::Home,
        }
    }
}

pub(super) fn open(arcade: &mut Arcade) -> Next {
    let sequels = arcade.playing.local().and_then(|local| local.run.game().sequels());
    let row = sequels.map_or(0, |game| game.suggested_sequel());
    open_at(arcade, row)
}

/// Opens with this row of the menu selected.
fn open_at(arcade: &mut Arcade, row: usize) -> Next {
    let Some(local) = arcade.playing.local() else { return Next::Home };
    let height = ROW_HEIGHT * entries(arcade).len() as i32 + 2 * MARGIN;
    let menu_window = in_corner(MENU_WIDTH, height);
    let mut menu = MenuScreen::within(menu_window.inset(MARGIN), entries);
    menu.back = |_| Next::Home;
    menu.select(row);
    let naming = local.scorekeeper.needs_name().then(|| name_box(arcade));
    let is_celebration = is_celebration(local);
    if is_celebration {
        arcade.sound(sounds::FANFARE);
    } else if naming.is_some() {
        arcade.sound(sounds::HIGH_SCORE);
    }
    Next::open(Results { naming, menu, menu_window, is_celebration, age: 0 })
}

/// Leaves a run in the middle, by way of the name for its score if that made a board.
pub(super) fn leave(arcade: &mut Arcade, exit: Exit) -> Next {
    arcade.abandon_run();
    if !arcade.playing.local().is_some_and(|local| local.scorekeeper.needs_name()) {
        return exit.take(arcade);
    }
    let row = entries(arcade).len() - Exit::ALL.len() + exit as usize;
    open_at(arcade, row)
}

/// Whether somebody at this machine has won, or has beaten their best. In a game that has no end,
/// that is the only way to win.
fn is_celebration(local: &LocalGame) -> bool {
    let game = local.run.game();
    let seats = game.seats();
    let winners = game.outcome().map(|outcome| outcome.winners(&seats)).unwrap_or_default();
    let has_won = winners.into_iter().any(|seat| seats[seat].keys.is_some());
    has_won || local.chase.as_ref().is_some_and(|chase| chase.has_beaten_best())
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let sequels = arcade.playing.local().map(LocalGame::sequels).unwrap_or_default();
    let labels = if sequels.is_empty() { vec!["Play again"] } else { sequels };
    let again =
        |(index, label)| Entry::button(label, move |arcade| launch::play_again(arcade, index));
    let mut entries: Vec<_> = labels.into_iter().enumerate().map(again).collect();
    if let Some(mode) = next_mode(arcade) {
        let label = format!("Next mode: {}", mode.title);
        entries.push(Entry::button(label, |arcade| modes::play(arcade, mode)));
    }
    entries.extend(levels::save_entry(arcade));
    entries.extend([replays::run_entry(), Boards::entry()]);
    entries.extend(Exit::ALL.map(Exit::entry));
    entries
}

/// The mode whose card follows the run's, if the game has several.
fn next_mode(arcade: &Arcade) -> Option<&'static ModeCard> {
    let all = arcade.game().front.modes;
    let setup = arcade.playing.local()?.run.setup();
    let played = setup.and_then(|setup| modes::index_of(arcade.game(), &setup.options));
    (all.len() > 1).then(|| &all[(played.unwrap_or(0) + 1) % all.len()])
}

/// A window of this size at the bottom left.
fn in_corner(width: i32, height: i32) -> Rect {
    Rect::new(MARGIN, SCREEN.h - MARGIN - height, width, height)
}

fn name_box(arcade: &Arcade) -> Prompt {
    let offer = offered_name(&arcade.store);
    let mut prompt = Prompt::new(in_corner, (&offer, NAME_LIMIT), 16, draw_placing, sign);
    prompt.cancel = ("Main menu", || Next::Home);
    prompt
}

fn sign(arcade: &mut Arcade, name: &str) -> Next {
    if let Some(local) = arcade.playing.local_mut() {
        local.scorekeeper.sign(name, &mut arcade.store);
    }
    Next::Stay
}

fn draw_placing(canvas: &mut Canvas, arcade: &Arcade, area: Rect) {
    let Some(local) = arcade.playing.local() else { return };
    let Some(placing) = local.scorekeeper.placing() else { return };
    let scores = arcade.store.board(&placing.board);
    let place = scores.iter().take_while(|score| score.id != placing.id).count() + 1;
    let line = match local.run.is_practice() {
        true => format!("{} before rewinding: place {place}. Your name:", placing.points),
        false => format!("Place {place} on the board! Your name:"),
    };
    canvas.icon(Icon::Trophy, area.x, area.y - 3);
    canvas.text(&line, area.x + 18, area.y - 2, Ink::small(LEAF[6]));
}

impl Results {
    /// What takes the input: the name's box, and then the menu.
    fn active(&mut self) -> &mut dyn Screen {
        match &mut self.naming {
            Some(prompt) => prompt,
            None => &mut self.menu,
        }
    }

    fn close_box_if_signed(&mut self, arcade: &Arcade) {
        if arcade.playing.local().is_none_or(|local| !local.scorekeeper.needs_name()) {
            self.naming = None;
        }
    }
}

impl Screen for Results {
    /// The restart key plays again, unless it is being typed or has a meaning in menus.
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        if let (InputEvent::Down(key), None) = (event, &self.naming) {
            let action = arcade.bindings().action(KeySet::Shortcut, key);
            if action == Some(shortcut::RESTART) && arcade.bindings().menu_action(key).is_none() {
                return Some(launch::play_again(arcade, 0));
            }
        }
        let next = self.active().on_event(event, arcade);
        self.close_box_if_signed(arcade);
        next
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let next = self.active().gesture(gesture, arcade);
        self.close_box_if_signed(arcade);
        next
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.age += 1;
        self.active().tick(arcade)
    }

    /// After a loss the title picture stands still, and darkens.
    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        let front = arcade.game().front;
        if self.is_celebration {
            (front.scene)(canvas, self.age);
            canvas.dim(0.55);
            celebration::draw(canvas, front, CUP, self.age);
        } else {
            (front.scene)(canvas, 0);
            canvas.fill(SCREEN, NIGHT[1].with_alpha(190));
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.sprite(arcade.game().logo, 0, MARGIN, 6);
        if let Some(local) = arcade.playing.local() {
            figures::draw(canvas, local, self.age);
            counts::draw(canvas, &local.run.game().counts(), self.menu_window);
            medals::draw(canvas, local, &arcade.store);
        }
        if let Some(prompt) = &self.naming {
            prompt.draw(canvas, arcade);
        } else {
            canvas.panel(self.menu_window);
            self.menu.draw(canvas, arcade);
        }
    }

    /// The title's tune for a win, and silence for a loss.
    fn soundscape(&self, arcade: &Arcade) -> Soundscape {
        let tune = self.is_celebration.then_some(arcade.game().front.tune);
        Soundscape { tune, intensity: 1.0, loops: Vec::new() }
    }

    fn kind(&self) -> Kind {
        self.naming.as_ref().map_or(Kind::Menu, Prompt::kind)
    }

    fn redraws_every(&self) -> Option<usize> {
        (self.is_celebration || self.age <= figures::COUNT_TICKS).then_some(1)
    }

    fn opens_unprompted(&self) -> bool {
        true
    }

    fn repeats(&self) -> bool {
        self.naming.is_some()
    }

    fn shows_logo(&self) -> bool {
        true
    }
}
