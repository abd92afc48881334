//! `blitcade stress`: a window full of colliding sprites, with live timings.

mod graph;
mod search;
mod swarm;

use std::time::{Duration, Instant};

use lexopt::{Arg, Parser};

use self::graph::{Graph, Sample};
use self::search::Search;
use self::swarm::Swarm;
use super::args::number;
use super::command::{Command, CommandResult, unexpected};
use crate::assets::Art;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::{PlatformCommand, Program, Timings};
use crate::gfx::{Framebuffer, Rect, simd_path};
use crate::input::{Bindings, InputEvent, Key, menu};
use crate::platform::console::Results;
use crate::platform::run_in_window;
use crate::ui::{Canvas, Ink, SCREEN};

const FIRST_COUNT: usize = 1000;
const MOST_SPRITES: usize = 2_000_000;
const PANEL: Rect = Rect::new(0, 292, 640, 68);

pub(super) static COMMAND: Command = Command {
    name: "stress",
    arguments: "[--sprites N]",
    summary: "a window full of colliding sprites, with live timings",
    details: || {
        "Up and Down add and remove sprites, Enter finds the most that hold 60 frames a second and\n\
         prints that, and Esc quits.\n\nOptions:\n  \
         --sprites N   start with N sprites, in place of searching"
            .into()
    },
    run: stress,
};

fn stress(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let mut count = None;
    while let Some(arg) = parser.next()? {
        match arg {
            Arg::Long("sprites") => count = Some(number(parser, "sprites", 0, MOST_SPRITES)?),
            other => return Err(unexpected(other, "--sprites")),
        }
    }
    let mut stress = Stress {
        swarm: Swarm::new(Rect { h: PANEL.y, ..SCREEN }, count.unwrap_or(FIRST_COUNT)),
        search: count.is_none().then(Search::default),
        found: None,
        graph: Graph::default(),
        canvas: Canvas::new(Art::built_in()),
        commands: Vec::new(),
    };
    let muted = true;
    run_in_window(&mut stress, muted, results)
}

/// The swarm moves once a frame and not once a tick, so a slow frame is only slow.
struct Stress {
    swarm: Swarm,
    search: Option<Search>,
    /// The last search's result.
    found: Option<usize>,
    graph: Graph,
    canvas: Canvas<'static>,
    commands: Vec<PlatformCommand>,
}

impl Program for Stress {
    fn on_event(&mut self, event: InputEvent) {
        let count = self.swarm.len();
        let InputEvent::Down(key) = event else { return };
        let wanted = match (Bindings::defaults(&[]).menu_action(key), key) {
            (Some(menu::UP | menu::RIGHT), _) | (_, Key::Equal | Key::WheelUp) => {
                count + count / 8 + 10
            }
            (Some(menu::DOWN | menu::LEFT), _) | (_, Key::Minus | Key::WheelDown) => count * 8 / 9,
            (Some(menu::CONFIRM), _) | (_, Key::Click) => {
                return self.search = Some(Search::default());
            }
            (Some(menu::BACK), _) => return self.commands.push(PlatformCommand::Quit),
            _ => return,
        };
        self.search = None;
        self.swarm.resize(wanted.min(MOST_SPRITES));
    }

    fn tick(&mut self) -> Vec<PlatformCommand> {
        std::mem::take(&mut self.commands)
    }

    fn draw(&mut self, frame: &mut Framebuffer, timings: &Timings) -> bool {
        let mut since = Instant::now();
        let mut lap = || std::mem::replace(&mut since, Instant::now()).elapsed();
        self.swarm.advance();
        let moving = lap();
        self.swarm.find_pairs();
        let hashing = lap();
        self.swarm.bounce();
        let bouncing = lap();
        self.canvas.fill(SCREEN, NIGHT[0]);
        self.swarm.draw(&mut self.canvas);
        self.draw_panel(timings.frame_rate);
        self.canvas.finish(frame);
        let sample: Sample = [moving + bouncing, hashing, lap(), timings.present];
        self.graph.push(sample);
        self.search_on(sample.iter().sum());
        true
    }
}

impl Stress {
    fn search_on(&mut self, frame_time: Duration) {
        let Some(search) = &mut self.search else { return };
        self.swarm.resize(search.next_count(self.swarm.len(), frame_time).min(MOST_SPRITES));
        if let Some(most) = search.result() {
            self.commands
                .push(PlatformCommand::Print(format!("{most} sprites hold 60 frames a second")));
            (self.search, self.found) = (None, Some(most));
        }
    }

    fn draw_panel(&mut self, frame_rate: f32) {
        let canvas = &mut self.canvas;
        let swarm = &self.swarm;
        canvas.panel(PANEL);
        canvas.text(&format!("{} sprites", swarm.len()), 12, PANEL.y + 4, Ink::large(GOLD[3]));
        let pairs = swarm.pair_count();
        let side = swarm.side();
        let path = simd_path();
        let facts = format!("{pairs} pairs of {side:.1} px boxes, {frame_rate:.0} fps, {path}");
        canvas.text(&facts, 12, PANEL.y + 23, Ink::small(STEEL[3]));
        let verdict = match (&self.search, self.found) {
            (Some(_), _) => "Finding the most that hold 60 fps…".into(),
            (None, found) => found.map_or(String::new(), |most| format!("{most} hold 60 fps")),
        };
        canvas.text(&verdict, 12, PANEL.y + 34, Ink::small(GOLD[3]));
        let hints = [(vec!["↑", "↓"], "more, fewer"), (vec!["Enter"], "find the most")];
        canvas.hints(&hints, 122, PANEL.y + 48);
        self.graph.draw(canvas, Rect::new(270, PANEL.y + 8, 360, PANEL.h - 16));
    }
}
