//! The screen on which a run is played.

use super::arcade::Arcade;
use super::local_game::LocalGame;
use super::screen::{GRACE_TICKS, Kind, Next, Screen};
use super::{launch, pause, requests, results};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, NIGHT, RED, SKY, VIOLET};
use crate::driver::{Practice, accessibility_for};
use crate::engine::{AnyGame, Request, Soundscape, Value};
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Binding, Bindings, InputEvent, Key, KeySet, Point, menu, shortcut};
use crate::ui::{Canvas, Gesture, Icon, Ink, SCREEN};

/// The game speed, in percent, at which every tick of the arcade is one of the game.
const FULL_SPEED: u32 = 100;

/// The top of the hint to rewind, which moves up if the death was in the lower part of the screen.
const LOW_HINT_Y: i32 = 264;
const HIGH_HINT_Y: i32 = 62;
const LOWER_PART: Rect = Rect::new(0, 200, 640, 200);

/// Plays the local game.
#[derive(Default)]
pub(super) struct Play {
    /// The percent of a tick that a lowered game speed has saved up.
    credit: u32,
    is_rewinding: bool,
    /// The arcade's clock at the last press of a key that both fires and confirms.
    last_fired: Option<usize>,
}

impl Screen for Play {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let scene = arcade.playing.scene()?;
        let is_over = scene.game.is_over();
        let is_on_button = arcade.devices.pointer().is_in(scene.pause_button());
        if self.is_still_firing(event, arcade) {
            return Some(Next::Stay);
        }
        let pauses = match event {
            InputEvent::FocusLost | InputEvent::PadLost(_) => !is_over,
            InputEvent::Down(Key::Click) if is_on_button => !is_over,
            InputEvent::Down(key) => {
                arcade.bindings().action(KeySet::Shortcut, key) == Some(shortcut::PAUSE)
            }
            _ => false,
        };
        if pauses
            && matches!(event, InputEvent::Down(_))
            && let Some(next) = launch::cancel_search(arcade)
        {
            return Some(next);
        }
        let open = if is_over { results::open } else { pause::open };
        pauses.then(|| open(arcade))
    }

    /// Confirming cuts the game's last moments short, and plays again if there is nothing to ask.
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let Some(local) = arcade.playing.local() else { return Next::Stay };
        if gesture != Gesture::CONFIRM || local.stage.since_end < GRACE_TICKS {
            Next::Stay
        } else if !local.scorekeeper.needs_name() && local.sequels().is_empty() {
            launch::play_again(arcade, 0)
        } else {
            results::open(arcade)
        }
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        let shortcuts = arcade.bindings().input(KeySet::Shortcut, arcade.devices.keys_down());
        let Some(local) = arcade.playing.local_mut() else { return Next::Home };
        local.stage.effects.accessibility = accessibility_for(arcade.store.settings());
        local.medal_keeper.tick();
        self.is_rewinding = shortcuts.holds(shortcut::REWIND) && local.run.allows_rewind();
        if self.is_rewinding {
            rewind(arcade);
        } else if local.scene().outro_is_over() {
            return results::open(arcade);
        } else if local.run.is_over() {
            local.stage.linger();
            if let Some(chase) = &mut local.chase {
                chase.observe(&local.run);
            }
        } else if local.run.think() {
            // Keys that are tapped meanwhile are not played afterwards.
            arcade.devices.sample();
        } else if self.is_due(arcade) {
            return advance(arcade);
        }
        Next::Stay
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        if let Some(scene) = arcade.playing.scene() {
            scene.draw(canvas, arcade.bindings(), arcade.timings().frame_rate);
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let Some(local) = arcade.playing.local() else { return };
        let shows_best = local.is_attended() && !is_between_play(local.run.game());
        if let Some(chase) = local.chase.as_ref().filter(|_| shows_best)
            && (!local.run.is_over() || chase.is_celebrating())
        {
            chase.draw(canvas, arcade.game().front.best_at);
        }
        if self.is_rewinding {
            draw_rewind(canvas, arcade.clock());
        } else if local.run.is_over() && local.run.allows_rewind() && local.is_attended() {
            let cap = arcade.bindings().cap(KeySet::Shortcut, shortcut::REWIND);
            let y = if local.scene().has_death_in(LOWER_PART) { HIGH_HINT_Y } else { LOW_HINT_Y };
            canvas.plated_hints(&[(vec![cap], "hold to rewind")], SCREEN.w / 2, y);
        }
        if !local.is_editing() && !local.run.is_over() {
            draw_badge(canvas, local, arcade.game().front.best_at);
        }
        local.medal_keeper.draw(canvas, arcade.game().medals);
    }

    fn soundscape(&self, arcade: &Arcade) -> Soundscape {
        let game = arcade.playing.scene().map(|scene| scene.soundscape()).unwrap_or_default();
        if self.is_rewinding { Soundscape { loops: vec![sounds::REWIND], ..game } } else { game }
    }

    fn kind(&self) -> Kind {
        Kind::Play
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }
}

impl Play {
    /// Whether an event is one more in a run of shots, which must not confirm if the game has ended.
    fn is_still_firing(&mut self, event: InputEvent, arcade: &Arcade) -> bool {
        let InputEvent::Down(key) = event else { return false };
        let bindings = arcade.bindings();
        if !is_play_key(key, bindings) || bindings.menu_action(key) != Some(menu::CONFIRM) {
            return false;
        }
        let before = self.last_fired.replace(arcade.clock());
        before.is_some_and(|before| arcade.clock() - before < GRACE_TICKS as usize)
    }

    /// Whether the game gets a tick now, at the speed that the player has set.
    fn is_due(&mut self, arcade: &Arcade) -> bool {
        self.credit += u32::from(arcade.settings().game_speed);
        let is_due = self.credit >= FULL_SPEED;
        self.credit %= FULL_SPEED;
        is_due && !arcade.is_out_of_ticks()
    }
}

/// Whether a key is one that the first player plays with.
pub(super) fn is_play_key(key: Key, bindings: &Bindings) -> bool {
    let plays = |row: &Binding| row.control.set == KeySet::Player && row.control.id != "confirm";
    bindings.rows().iter().any(|row| plays(row) && row.has(key))
}

/// Takes a tick back. The score so far is recorded first, because the rest is practice.
fn rewind(arcade: &mut Arcade) {
    let today = arcade.today();
    // Keys that are tapped meanwhile are not played afterwards.
    arcade.devices.sample();
    if let Some(local) = arcade.playing.local_mut().filter(|local| local.run.can_rewind()) {
        local.scorekeeper.record(&local.run, &mut arcade.store, today);
        arcade.saves.note_ended(&local.run, &mut arcade.store);
        local.rewind();
    }
}

/// Gives the game its next tick, and sees to all that follows from it.
fn advance(arcade: &mut Arcade) -> Next {
    let sample = arcade.devices.sample();
    let Some(local) = arcade.playing.local_mut() else { return Next::Home };
    if u32::from(arcade.store.settings().game_speed) < FULL_SPEED {
        local.run.mark_practice(Practice::Slowed);
    }
    let is_editing = local.is_editing();
    arcade.devices.follow_turns(local.run.game(), &mut arcade.selected.bindings.caps);
    let bindings = &arcade.selected.bindings;
    arcade.devices.auto_fire.configure(arcade.selected.game, arcade.store.settings());
    let mut read_seat = |seat| {
        let input = arcade.devices.seat_input(sample, bindings, seat, is_editing)?;
        Some(arcade.devices.auto_fire.apply(seat, input))
    };
    match local.step(&mut read_seat) {
        Ok(true) => {
            observe(arcade);
            return answer_requests(arcade);
        }
        Ok(false) => {}
        Err(message) => arcade.output.fail(message),
    }
    Next::Stay
}

/// Shows the tick that has just been played to the speaker, the score board, the medals and the trace.
fn observe(arcade: &mut Arcade) {
    let today = arcade.today();
    if let Some(local) = arcade.playing.local_mut() {
        arcade.output.take_sounds(&mut local.stage.effects.sounds);
        local.scorekeeper.observe(&local.run, &mut arcade.store, today);
        if local.run.is_over() {
            arcade.saves.note_ended(&local.run, &mut arcade.store);
        }
        if local.is_attended() {
            local.scorekeeper.observe_stage(&local.run, &mut arcade.store);
        }
        local.follow_board(&arcade.store);
        if local.medal_keeper.observe(&local.run, &mut arcade.store, today) {
            arcade.output.sound(sounds::MEDAL);
        }
        if local.chase.as_mut().and_then(|chase| chase.observe(&local.run)).is_some() {
            arcade.output.sound(sounds::HIGH_SCORE);
        }
    }
    arcade.spend_tick();
    arcade.trace();
}

/// Carries out what the game has asked for, and goes where the first request that leads anywhere
/// leads. A bot or a script gets no answer: it must not open boxes that only a person can close.
fn answer_requests(arcade: &mut Arcade) -> Next {
    let local = arcade.playing.local().filter(|local| local.is_attended());
    let mut first = Next::Stay;
    for request in local.map(|local| local.run.game().requests().to_vec()).unwrap_or_default() {
        let next = match request {
            Request::Pause => pause::open(arcade),
            _ => requests::execute(request, arcade),
        };
        if matches!(first, Next::Stay) {
            first = next;
        }
    }
    first
}

/// Says so under the best score's place if the run is practice or a daily challenge.
fn draw_badge(canvas: &mut Canvas, local: &LocalGame, best_at: Point) {
    let (label, color) = match local.run.challenge() {
        _ if local.run.is_practice() => ("PRACTICE", VIOLET[1]),
        Some(_) if local.is_first_try() => ("FIRST TRY", RED[1]),
        Some(_) => ("DAILY", SKY[1]),
        None => return,
    };
    let badge = Rect::new(best_at.x.into(), i32::from(best_at.y) + 19, 58, 11);
    canvas.fill(badge.offset(0, 1), NIGHT[0]);
    canvas.fill(badge, color);
    canvas.text(label, badge.x + badge.w / 2, badge.y - 1, Ink::small(GOLD[4]).centred());
}

/// Whether a story, a map or a menu of the game's own is on screen.
fn is_between_play(game: &dyn AnyGame) -> bool {
    game.stats().iter().any(|&(id, value)| id == "scene" && value != Value::Word("play"))
}

/// Draws the rewind effect, which looks like a tape being wound back.
fn draw_rewind(canvas: &mut Canvas, clock: usize) {
    canvas.fill(SCREEN, SKY[0].with_alpha(70));
    for band in 0..3 {
        let y = SCREEN.h - ((clock * 3 + band * 120) % SCREEN.h as usize) as i32;
        canvas.fill(Rect::new(0, y, SCREEN.w, 3), SKY[4].with_alpha(28));
    }
    canvas.icon(Icon::Rewind, 272, 43);
    canvas.text("REWIND", 292, 40, Ink::large(SKY[4]).outlined());
}
