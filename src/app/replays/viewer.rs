//! The screen on which a replay is watched.

use super::keys;
use super::toolbar::{self, Pace, Tool};
use crate::app::arcade::Arcade;
use crate::app::local_game::LocalGame;
use crate::app::screen::{Next, Screen, refuse};
use crate::assets::arcade::sounds;
use crate::assets::palette::GOLD;
use crate::driver::{Playback, Replay, accessibility_for};
use crate::engine::{Soundscape, seconds};
use crate::gfx::{Framebuffer, Rect};
use crate::input::InputEvent;
use crate::ui::{Canvas, Gesture, Icon};

/// The speeds, in quarters of a tick of the game for each of the arcade's.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const SPEED_LABELS: [&str; 6] = ["¼×", "½×", "1×", "2×", "4×", "8×"];
const NORMAL_SPEED: usize = 2;
const QUARTERS: u32 = 4;
/// How far left and right skip while it plays, in steps.
const SKIP_STEPS: i64 = seconds(5.0) as i64;
/// A jump to a mark lands this many steps before it, to show how it came about.
const LEAD_IN_STEPS: u64 = seconds(2.0) as u64;
/// The toolbar goes when the viewer has been left untouched for this long.
const TOOLBAR_TICKS: u32 = seconds(3.0);
/// Taking over counts down from three, with this long for each number.
const COUNT_TICKS: u32 = seconds(0.5);
/// The slices of seeking and scanning that each tick does, however little spare time there is.
const SLICES_A_TICK: usize = 2;

/// A replay, and how it is being played.
pub(super) struct Viewer {
    playback: Playback,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The quarters of a tick that a low speed has saved up.
    credit: u32,
    idle_ticks: u32,
    /// The ticks until the player takes over, once they have asked to.
    countdown: Option<u32>,
}

impl Viewer {
    pub(super) fn new(replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self {
            playback,
            is_paused: false,
            speed: NORMAL_SPEED,
            credit: 0,
            idle_ticks: 0,
            countdown: None,
        }
    }

    fn is_still(&self) -> bool {
        self.is_paused || self.playback.has_ended()
    }

    fn use_tool(&mut self, tool: Tool, arcade: &mut Arcade) -> Next {
        match tool {
            Tool::Leave if self.countdown.take().is_none() => return Next::Close,
            _ if self.countdown.is_some() => {}
            Tool::Leave => self.is_paused = true,
            Tool::Play if self.playback.has_ended() => self.play_from_the_start(),
            Tool::Play => self.is_paused = !self.is_paused,
            Tool::Forwards if self.is_paused && !self.playback.is_seeking() => self.step(arcade),
            Tool::Forwards => self.skip(1),
            Tool::Backwards => self.skip(-1),
            Tool::Slower => self.speed = self.speed.saturating_sub(1),
            Tool::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Tool::TakeOver if self.playback.scene().game.is_over() => {
                return refuse(arcade, "The game is over here. Go back a little first.".into());
            }
            Tool::TakeOver => self.countdown = Some(3 * COUNT_TICKS),
            Tool::Keep => keep(&self.playback.replay, arcade),
            Tool::ToStart => self.playback.seek(0),
            Tool::ToEnd => self.playback.seek(u64::MAX),
            Tool::PreviousMark => self.jump_back_to_mark(),
            Tool::NextMark => self.jump_on_to_mark(),
        }
        Next::Stay
    }

    fn play_from_the_start(&mut self) {
        self.playback.seek(0);
        self.is_paused = false;
    }

    /// The steps at which jumps to the marks land, in order.
    fn lead_ins(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.playback.marks().iter().map(|(step, _)| step.saturating_sub(LEAD_IN_STEPS))
    }

    /// Skips a landing place within the last second, so that each press goes further back.
    fn jump_back_to_mark(&mut self) {
        let now = self.playback.position();
        let step = self.lead_ins().rfind(|step| step + LEAD_IN_STEPS / 2 < now);
        self.playback.seek(step.unwrap_or(0));
    }

    fn jump_on_to_mark(&mut self) {
        let step = self.lead_ins().find(|&step| step > self.playback.position());
        if let Some(step) = step {
            self.playback.seek(step);
        }
    }

    fn shows_toolbar(&self) -> bool {
        self.playback.has_ended() || self.idle_ticks < TOOLBAR_TICKS
    }

    /// Shows the toolbar again. Stepping by single ticks leaves it hidden, to keep the picture clear.
    fn wake(&mut self, tool: Option<Tool>) {
        let is_stepping = self.is_paused && matches!(tool, Some(Tool::Backwards | Tool::Forwards));
        if self.shows_toolbar() || !is_stepping {
            self.idle_ticks = 0;
        }
    }

    fn skip(&mut self, way: i64) {
        let steps = if self.is_paused { way } else { way * SKIP_STEPS };
        self.playback.seek(self.playback.position().saturating_add_signed(steps));
    }

    /// Above twice the speed, the effects would be a din.
    fn step(&mut self, arcade: &mut Arcade) {
        self.playback.step();
        if self.speed <= NORMAL_SPEED + 1 {
            arcade.output.take_sounds(&mut self.playback.stage.effects.sounds);
        }
    }

    fn count_down(&mut self, ticks: u32, arcade: &mut Arcade) -> Next {
        if ticks == 0 {
            arcade.begin(LocalGame::new(self.playback.take_over(), None));
            arcade.saves.has_declined_autosave = true;
            return Next::Play;
        }
        if ticks.is_multiple_of(COUNT_TICKS) {
            arcade.sound(sounds::MENU_MOVE);
        }
        self.countdown = Some(ticks - 1);
        Next::Stay
    }
}

fn keep(replay: &Replay, arcade: &mut Arcade) {
    let name = format!("{}-{}-{}", replay.game.id, replay.date, replay.score);
    match arcade.store.keep_replay(&name, &replay.to_text()) {
        Ok(_) => arcade.output.tell(Icon::Tick, "Kept in Replays".into()),
        Err(message) => arcade.output.refuse(message),
    }
}

impl Screen for Viewer {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let InputEvent::Down(key) = event else { return None };
        if arcade.bindings().menu_action(key).is_some() {
            return None;
        }
        self.wake(None);
        Some(self.use_tool(Tool::of_key(key)?, arcade))
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.wake(Tool::of_gesture(gesture));
        if let Some(step) = toolbar::clicked_step(gesture, self.playback.replay.steps()) {
            self.countdown = None;
            self.playback.seek(step);
            return Next::Stay;
        }
        Tool::of_gesture(gesture).map_or(Next::Stay, |tool| self.use_tool(tool, arcade))
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        self.playback.stage.effects.accessibility = accessibility_for(arcade.settings());
        for _ in 0..SLICES_A_TICK {
            self.playback.work();
        }
        if let Some(Err(cause)) = self.playback.verdict() {
            arcade.output.warn(format!("This replay does not verify: {cause}"));
        }
        match self.countdown {
            Some(ticks) if !self.playback.is_seeking() => return self.count_down(ticks, arcade),
            None if !self.is_paused => self.credit += SPEEDS[self.speed],
            _ => {}
        }
        while self.credit >= QUARTERS {
            self.credit -= QUARTERS;
            self.step(arcade);
        }
        Next::Stay
    }

    fn use_spare_time(&mut self) -> bool {
        self.playback.work()
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        self.playback.scene().draw_bare(canvas, arcade.bindings(), arcade.timings().frame_rate);
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        if !self.playback.scene().game.is_over() {
            keys::draw(canvas, &self.playback, arcade.bindings());
        }
        if let Some(ticks) = self.countdown {
            let number = (ticks / COUNT_TICKS + 1).min(3).to_string();
            canvas.banner(Rect::new(240, 60, 160, 44), &number, "You take over", GOLD[4]);
        } else if self.shows_toolbar() {
            let pace = Pace { is_paused: self.is_paused, speed: SPEED_LABELS[self.speed] };
            toolbar::draw(canvas, &self.playback, pace, arcade.bindings());
        } else {
            toolbar::draw_hidden(canvas, &self.playback);
        }
    }

    fn soundscape(&self, _: &Arcade) -> Soundscape {
        let game = self.playback.scene().soundscape();
        match self.is_still() || self.countdown.is_some() {
            true => Soundscape { loops: Vec::new(), ..game },
            false => game,
        }
    }

    fn redraws_every(&self) -> Option<usize> {
        let is_busy = self.playback.is_seeking() || self.countdown.is_some();
        Some(if self.is_paused && !is_busy { 4 } else { 1 })
    }
}
