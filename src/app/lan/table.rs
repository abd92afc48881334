//! The network game that the arcade is in, and the changes of screen that follow from it.

use super::browser;
use super::chat::{self, Ticker};
use crate::app::menu_screen::{Entry, MenuScreen, draw_title};
use crate::app::screen::{Kind, Next};
use crate::app::{Arcade, requests, start};
use crate::assets::arcade::sounds;
use crate::assets::palette::STEEL;
use crate::driver::{Online, PlatformCommand, Stage, accessibility_for};
use crate::engine::{Request, seconds};
use crate::gfx::Rect;
use crate::input::Input;
use crate::net::{Room, Trouble, Wish};
use crate::ui::Ink;

/// How long the end of a round stays on screen, in ticks.
const RESULT_TICKS: u32 = seconds(3.0);

/// How the player came to a network game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Origin {
    Menu,
    CommandLine,
}

/// A network game, and what its screens share.
pub(in crate::app) struct Table {
    pub(in crate::app) online: Online,
    origin: Origin,
    /// Where others can join, if this machine hosts and that is known.
    pub(super) address: Option<String>,
    /// The line of chat that is being typed.
    pub(super) draft: Option<String>,
    pub(super) ticker: Ticker,
    pub(super) is_leaving: bool,
    /// The number of the round that is on screen. With none, the lobby is.
    showing: Option<u32>,
}

impl Table {
    pub(in crate::app) fn new(online: Online, origin: Origin) -> Self {
        let (address, draft, ticker, is_leaving, showing) = Default::default();
        Self { online, origin, address, draft, ticker, is_leaving, showing }
    }

    pub(super) fn room(&self) -> &Room {
        self.online.room()
    }

    /// The round, until its end has been on screen for long enough.
    pub(in crate::app) fn stage(&self) -> Option<&Stage> {
        self.online.stage.as_ref().filter(|stage| stage.since_end < RESULT_TICKS)
    }

    /// Whether `--ticks` has been met: they are spent, or the round ended first.
    fn has_run_out(&self) -> bool {
        let record = &self.online.record;
        let is_over = record.last.as_ref().is_some_and(Stage::is_over);
        record.is_spent() || record.last_tick.is_some() && is_over
    }

    /// Whether it may be left now. The host stays until the others have a round's last tick.
    fn may_go(&mut self) -> bool {
        let is_cut_short = self.stage().is_some_and(|stage| !stage.is_over()) && self.is_leaving;
        is_cut_short || self.online.session.wind_down()
    }
}

/// Asks the host for something.
pub(super) fn wish(arcade: &mut Arcade, wish: Wish) -> Next {
    if let Some(table) = &mut arcade.table {
        table.online.session.wish(wish);
    }
    Next::Stay
}

/// Gives the network game its tick, if there is one. The keys steer only while the round is the `top`
/// screen. Returns the changes of screen to make, in order.
pub(in crate::app) fn tick(arcade: &mut Arcade, top: Kind) -> Vec<Next> {
    let outcome = step(arcade, top);
    pass_on(arcade);
    let Some(table) = &mut arcade.table else { return Vec::new() };
    if let Some(error) = table.online.record.error.take() {
        arcade.failure = Some(error);
        return vec![Next::Quit];
    }
    match outcome {
        _ if table.has_run_out() && (table.may_go() || outcome.is_err()) => vec![Next::Quit],
        _ if table.is_leaving && (table.may_go() || outcome.is_err()) => leave(arcade),
        Ok(()) => follow_round(arcade, top),
        Err(trouble) => break_off(arcade, &trouble),
    }
}

fn step(arcade: &mut Arcade, top: Kind) -> Result<(), Trouble> {
    let Arcade { table: Some(table), keyboard, bindings, store, config, .. } = arcade else {
        return Ok(());
    };
    table.online.session.think();
    table.online.accessibility = accessibility_for(store.settings());
    table.online.step(config.network.now(), &mut |set| {
        if top != Kind::Play {
            return Input::IDLE;
        }
        let (keys, pointer) = keyboard.sample();
        let input = bindings.input(set, keys);
        pointer.map_or(input, |at| input.pointing_at(at))
    })
}

/// Sends out the tick's sounds and state lines, and brings new chat to the player's notice.
fn pass_on(arcade: &mut Arcade) {
    let Some(Table { online, ticker, .. }) = &mut arcade.table else { return };
    arcade.commands.extend(online.record.take_trace().into_iter().map(PlatformCommand::Print));
    online.stage.iter_mut().for_each(|stage| arcade.sounds.append(&mut stage.effects.sounds));
    let news = online.news().len();
    ticker.tick(news);
    if news > 0 {
        arcade.sound(sounds::KEY_TYPED);
    }
}

/// Goes to a round that has begun, or back to the lobby. A line that is being typed comes along.
fn follow_round(arcade: &mut Arcade, top: Kind) -> Vec<Next> {
    let Some(table) = &mut arcade.table else { return Vec::new() };
    let asked = std::mem::take(&mut table.online.record.requests);
    let directs =
        table.room().round.as_ref().is_some_and(|round| round.director_seat() == Some(round.seat));
    let showing = table.stage().and(table.online.staged());
    if std::mem::replace(&mut table.showing, showing) != showing {
        table.ticker = Ticker::default();
        let typing = table.draft.is_some().then(|| chat::open(arcade));
        return [Next::Play].into_iter().chain(typing).collect();
    }
    // Pause and codes are off, and only the director's own machine stores a level.
    let is_mine = directs && top == Kind::Play && table.online.pilot.is_none();
    let answer = |request| match request {
        Request::StoreLevel => requests::carry_out(request, arcade),
        Request::ChooseLevel => arcade.refuse("The level is chosen in the lobby.".to_owned()),
        _ => Next::Stay,
    };
    asked.into_iter().filter(|_| is_mine).map(answer).collect()
}

/// Goes back to the menus. Only a player who chose LAN there is taken to the list of games.
fn leave(arcade: &mut Arcade) -> Vec<Next> {
    let origin = arcade.table.take().map(|table| table.origin);
    let list = (origin == Some(Origin::Menu)).then(|| browser::open(arcade));
    [Next::Home, start::open()].into_iter().chain(list).collect()
}

/// Says why the game has ended. A command that never got in, or that nobody watches, fails instead.
fn break_off(arcade: &mut Arcade, trouble: &Trouble) -> Vec<Next> {
    let Some(table) = &arcade.table else { return Vec::new() };
    let was_in = table.room().myself().is_some();
    let is_watched = table.online.pilot.is_none() && table.online.record.last_tick.is_none();
    if table.origin == Origin::CommandLine && !(was_in && is_watched) {
        arcade.failure = Some(trouble.to_string());
        return vec![Next::Quit];
    }
    let mut steps = leave(arcade);
    steps.push(explain(arcade, if was_in { "Disconnected" } else { "Cannot join" }, trouble));
    steps
}

/// A box that tells of trouble.
pub(super) fn explain(arcade: &mut Arcade, title: &'static str, trouble: &Trouble) -> Next {
    let clause = trouble.to_string();
    let mut letters = clause.chars();
    let sentence: String =
        letters.next().iter().flat_map(|first| first.to_uppercase()).chain(letters).collect();
    arcade.sound(sounds::MENU_REFUSE);
    arcade.commands.push(PlatformCommand::Warn(clause));
    let entries = |_: &Arcade| vec![Entry::button("OK", |_| Next::Close)];
    let mut screen = MenuScreen::new(entries, 68, move |canvas, arcade, area| {
        draw_title(canvas, arcade, title, area);
        canvas.paragraph(
            &sentence,
            Rect { y: area.y + 24, h: 38, ..area },
            Ink::small(STEEL[4]).centred(),
        );
    });
    screen.comes_unasked = true;
    Next::open(screen)
}
