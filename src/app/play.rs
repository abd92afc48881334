//! The screen on which a run is played.

use super::run::Run;
use super::screen::{Kind, Next, Screen};
use super::{Arcade, GRACE_TICKS, ending, pause, requests};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, NIGHT, SKY, VIOLET};
use crate::driver::{Feed, PlatformCommand, accessibility_for, state_line};
use crate::engine::Soundscape;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Input, InputEvent, Key, KeySet, shortcut};
use crate::ui::{Canvas, Gesture, Icon, Ink, SCREEN};

/// The game speed, in percent, at which every tick of the arcade is one of the game.
const FULL_SPEED: u32 = 100;

/// Plays the arcade's run.
#[derive(Default)]
pub(super) struct Play {
    /// The percent of a tick that a lowered game speed has saved up.
    credit: u32,
    is_rewinding: bool,
}

impl Screen for Play {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let stage = &arcade.run.as_ref()?.stage;
        let pauses = match event {
            InputEvent::FocusLost => !stage.is_over(),
            InputEvent::Down(Key::Click) => {
                !stage.is_over() && arcade.pointer.is_in(stage.pause_button())
            }
            InputEvent::Down(key) => {
                arcade.bindings.action(KeySet::Shortcut, key) == Some(shortcut::PAUSE)
            }
            _ => false,
        };
        let open = if stage.is_over() { ending::open } else { pause::open };
        pauses.then(|| open(arcade))
    }

    /// Confirming cuts the game's last moments short, and plays again if there is nothing to ask.
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let has_ended = |run: &&Run| run.stage.since_end >= GRACE_TICKS;
        match arcade.run.as_ref().filter(|_| gesture == Gesture::CONFIRM).filter(has_ended) {
            Some(run) if run.placing.is_none() && run.stage.game.sequels().is_empty() => {
                arcade.play_again(0)
            }
            Some(_) => ending::open(arcade),
            None => Next::Stay,
        }
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        let (accessibility, speed) =
            (accessibility_for(arcade.settings()), arcade.settings().game_speed.into());
        let held = arcade.bindings.input(KeySet::Shortcut, arcade.keyboard.down());
        let Some(run) = &mut arcade.run else { return Next::Home };
        run.stage.effects.accessibility = accessibility;
        self.is_rewinding = held.holds(shortcut::REWIND) && run.can_rewind();
        if self.is_rewinding {
            run.rewind(&mut arcade.store, (arcade.config.today)());
            arcade.keyboard.sample();
        } else if run.stage.outro_is_over() {
            return ending::open(arcade);
        } else if run.stage.is_over() {
            run.stage.linger();
        } else if !run.think() && self.is_due(speed) && arcade.config.ticks != Some(0) {
            run.was_helped |= speed < FULL_SPEED;
            return advance(arcade);
        }
        Next::Stay
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        if let Some(run) = &arcade.run {
            run.stage.draw(canvas, &arcade.bindings, arcade.timings.frame_rate);
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let Some(run) = &arcade.run else { return };
        if self.is_rewinding {
            draw_rewind(canvas, arcade.clock);
        } else if run.stage.is_over() && run.can_rewind() && run.pilot.is_none() {
            let cap = arcade.bindings.cap(KeySet::Shortcut, shortcut::REWIND);
            canvas.plated_hints(&[(vec![cap], "hold to rewind")], SCREEN.w / 2, 264);
        }
        if run.is_practice() {
            canvas.fill(Rect::new(291, 0, 58, 11), VIOLET[1]);
            canvas.fill(Rect::new(291, 11, 58, 1), NIGHT[0]);
            canvas.text("PRACTICE", SCREEN.w / 2, -1, Ink::small(GOLD[4]).centred());
        }
    }

    fn soundscape(&self, arcade: &Arcade) -> Soundscape {
        let game = arcade.run.as_ref().map(|run| run.stage.soundscape()).unwrap_or_default();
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
    /// Whether the game gets a tick now, at a speed in percent.
    fn is_due(&mut self, speed: u32) -> bool {
        self.credit += speed;
        let is_due = self.credit >= FULL_SPEED;
        self.credit %= FULL_SPEED;
        is_due
    }
}

/// Gives the game its next tick, and sees to all that follows from it.
fn advance(arcade: &mut Arcade) -> Next {
    let inputs = match next_inputs(arcade) {
        Ok(Some(inputs)) => inputs,
        Ok(None) => return Next::Stay,
        Err(message) => {
            arcade.failure = Some(message);
            return Next::Quit;
        }
    };
    arcade.spend_tick();
    let Some(run) = &mut arcade.run else { return Next::Home };
    run.tick(&inputs);
    arcade.sounds.append(&mut run.stage.effects.sounds);
    if run.stage.is_over() {
        run.record_score(&mut arcade.store, (arcade.config.today)());
    }
    if arcade.config.trace {
        while run.think() {}
        arcade.commands.push(PlatformCommand::Print(state_line(&run.stage)));
    }
    // A bot or a script must not open boxes that only a person can close.
    let asked = if run.pilot.is_none() { run.stage.game.requests().to_vec() } else { Vec::new() };
    let outcomes = asked.into_iter().map(|request| requests::carry_out(request, arcade));
    outcomes.fold(Next::Stay, |first, next| if matches!(first, Next::Stay) { next } else { first })
}

/// Each seat's input, unless a script is keeping us waiting. When one ends, the keys take over.
fn next_inputs(arcade: &mut Arcade) -> Result<Option<Vec<Input>>, String> {
    let (keys, pointer) = arcade.keyboard.sample();
    let Some(run) = &mut arcade.run else { return Ok(None) };
    match run.pilot.as_mut().map(|pilot| pilot.feed(&mut *run.stage.game)).transpose()? {
        Some(Feed::Inputs(inputs)) => return Ok(Some(inputs)),
        Some(Feed::Waiting) => return Ok(None),
        Some(Feed::Ended) | None => run.pilot = None,
    }
    let seats = run.stage.game.seats();
    let of_seat = |(seat, set)| {
        if set == KeySet::Remote {
            return run.stage.game.bot_input(seat);
        }
        let input = arcade.bindings.input(set, keys);
        pointer.map_or(input, |at| input.pointing_at(at))
    };
    Ok(Some(seats.into_iter().enumerate().map(of_seat).collect()))
}

/// A tape being wound back.
fn draw_rewind(canvas: &mut Canvas, clock: usize) {
    canvas.fill(SCREEN, SKY[0].with_alpha(70));
    for band in 0..3 {
        let y = SCREEN.h - ((clock * 3 + band * 120) % SCREEN.h as usize) as i32;
        canvas.fill(Rect::new(0, y, SCREEN.w, 3), SKY[4].with_alpha(28));
    }
    canvas.icon(Icon::Rewind, 272, 43);
    canvas.text("REWIND", 292, 40, Ink::large(SKY[4]).outlined());
}
