//! `blitcade bench`: times the renderer, the broadphase and each game, with no window or peer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lexopt::Parser;
use serde::Serialize;

use super::args::json_flag;
use super::command::{Command, CommandResult};
use crate::assets::{Art, SheetId, arcade};
use crate::collide::{Aabb, SpatialHash};
use crate::driver::{Run, Session, SessionError, Stage};
use crate::engine::{Descriptor, Setup, TICKS_PER_SECOND};
use crate::games;
use crate::gfx::simd_path;
use crate::input::Bindings;
use crate::math::{Rng, Vec2, vec2};
use crate::platform::console::Results;
use crate::platform::cpu;
use crate::ui::{Canvas, SCREEN, blank_screen};

/// What a workload of the core, and a game, may take. 7200 ticks are two minutes of play.
const CORE_BUDGET: Budget = Budget { time: Duration::from_millis(300), samples: 7200 };
const GAME_BUDGET: Budget = Budget { time: Duration::from_millis(1200), samples: 7200 };
/// A heavy setup names its own ticks; this only guards against a very slow machine.
const SCALE_TIME: Duration = Duration::from_secs(4);
const SESSION_BUDGET: Budget = Budget { time: Duration::from_millis(150), samples: 360 };
const STEPS_A_BATCH: u32 = 20;
const LEAST_SAMPLES: usize = 5;
const SPRITES_A_FRAME: u32 = 2000;

pub(super) static COMMAND: Command = Command {
    name: "bench",
    arguments: "[--json]",
    summary: "time the renderer, the broadphase and each game on this machine",
    details: || {
        "It takes under 20 s.\n\nOptions:\n  --json   one JSON object for each result".into()
    },
    run: bench,
};

/// Sampling stops at whichever of these is spent first.
struct Budget {
    time: Duration,
    samples: usize,
}

/// The times of one workload, in nanoseconds.
#[derive(Serialize)]
struct Figure {
    workload: String,
    contender: &'static str,
    median_ns: f64,
    p99_ns: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    peak_bytes: Option<u64>,
}

/// Prints each figure as it comes, for people or as JSON.
struct Report<'a> {
    results: &'a mut Results,
    as_json: bool,
}

fn bench(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let mut report = Report { as_json: json_flag(parser)?, results };
    report.heading(&format!("CPU: {}\nSIMD path: {}", cpu::name(), simd_path()))?;
    scaling(&mut report)?;
    core(&mut report)?;
    game_frames(&mut report)?;
    sessions(&mut report)
}

fn core(report: &mut Report) -> CommandResult {
    report.heading("\nRenderer, 640x360: sprites at random places, draw list included")?;
    for (name, sheet) in
        [("icon32", arcade::ICON), ("glow64", arcade::GLOW), ("marble8", arcade::MARBLE)]
    {
        let figure = sprites(name, sheet);
        report
            .figure(&figure, format!("{:.2} million sprites a second", 1e3 / figure.median_ns))?;
    }
    report.heading("\nBroadphase: all pairs among N moving 16 px boxes, rebuild included")?;
    for count in [100, 1000, 10_000, 100_000, 1_000_000] {
        let figure = broadphase(count);
        report.figure(&figure, format!("{:.1} ns a box", figure.median_ns / f64::from(count)))?;
    }
    Ok(())
}

fn game_frames(report: &mut Report) -> CommandResult {
    report.heading("\nGames: tick plus draw while the bot plays (a 60 Hz frame is 16667 µs)")?;
    for game in games::ALL {
        let figure =
            frames(format!("frame:{}", game.id), game, Setup::new(game.options, 0), GAME_BUDGET)?;
        report.figure(&figure, format!("99th percentile {:.0} µs", figure.p99_ns / 1e3))?;
    }
    Ok(())
}

fn sessions(report: &mut Report) -> CommandResult {
    report.heading("\nSession: one step with no picture, by action names")?;
    for game in games::ALL {
        let figure = session_steps(game).map_err(|error| error.to_string())?;
        report.figure(&figure, format!("{:.0} ticks a second", 1e9 / figure.median_ns))?;
    }
    Ok(())
}

/// The time of one step of a `Session`. A sample is a batch of steps with one action held, on a clone
/// of a game that the bot plays on.
fn session_steps(game: &Descriptor) -> Result<Figure, SessionError> {
    let start = Session::start(game.id, 0, &[])?;
    let mut session = start.clone();
    Ok(measure(format!("session:{}", game.id), SESSION_BUDGET, &mut || {
        session.play_bot(STEPS_A_BATCH.into());
        if session.is_over() {
            session = start.clone();
        }
        let mut batch = session.clone();
        let started = Instant::now();
        for _ in 0..STEPS_A_BATCH {
            batch.step(&[game.controls[0].id]).expect("it is the game's own action");
        }
        started.elapsed() / STEPS_A_BATCH
    }))
}

/// The games' heaviest setups. They run first and smallest first, so that the most memory that the
/// process has ever held is what each of them needs.
fn scaling(report: &mut Report) -> CommandResult {
    report.heading("\nScale: tick plus draw in heavy setups, and the process's peak memory")?;
    for game in games::ALL {
        for benchmark in game.benchmarks {
            let mut setup = Setup::new(game.options, 0);
            for (id, value) in benchmark.options {
                setup.options.set(id, value)?;
            }
            let budget = Budget { time: SCALE_TIME, samples: benchmark.ticks };
            let timed = frames(benchmark.name.to_owned(), game, setup, budget)?;
            let figure = Figure { peak_bytes: peak_memory(), ..timed };
            let memory = figure.peak_bytes.map(|bytes| format!(", {:.1} MB", bytes as f64 / 1e6));
            let slowest = format!("99th percentile {:.0} µs", figure.p99_ns / 1e3);
            report.figure(&figure, slowest + &memory.unwrap_or_default())?;
        }
    }
    Ok(())
}

/// The most memory that this process has held, in bytes, where the system tells it.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}

impl Report<'_> {
    fn heading(&mut self, text: &str) -> CommandResult {
        if self.as_json { Ok(()) } else { self.results.line(text) }
    }

    fn figure(&mut self, figure: &Figure, remark: String) -> CommandResult {
        let Figure { workload, median_ns, .. } = figure;
        self.results.line(&match self.as_json {
            true => serde_json::to_string(figure).expect("every key is a string"),
            false => format!("  {workload:<28} median {:>10.3} µs   {remark}", median_ns / 1e3),
        })?;
        self.results.flush()
    }
}

/// Takes samples until the budget is spent. Each call of `sample` times its own work.
fn measure(workload: String, budget: Budget, sample: &mut dyn FnMut() -> Duration) -> Figure {
    let started = Instant::now();
    let mut samples = Vec::new();
    while samples.len() < LEAST_SAMPLES
        || samples.len() < budget.samples && started.elapsed() < budget.time
    {
        samples.push(sample().as_nanos() as u64);
    }
    samples.sort_unstable();
    let percentile = |rank: usize| samples[samples.len() * rank / 100] as f64;
    Figure {
        workload,
        contender: "blitcade",
        median_ns: percentile(50),
        p99_ns: percentile(99),
        peak_bytes: None,
    }
}

/// The time of one sprite.
fn sprites(name: &str, sheet: SheetId) -> Figure {
    let mut canvas = Canvas::new(Art::built_in());
    let mut frame = blank_screen();
    let mut rng = Rng::new(0);
    let (width, height) = sheet.frame_size();
    let place = |_| {
        (
            rng.between(-width / 2, SCREEN.w - width / 2),
            rng.between(-height / 2, SCREEN.h - height / 2),
        )
    };
    let places: Vec<(i32, i32)> = (0..SPRITES_A_FRAME).map(place).collect();
    let figure = measure(format!("{name}@360"), CORE_BUDGET, &mut || {
        let started = Instant::now();
        for &(x, y) in &places {
            canvas.sprite(sheet, 0, x, y);
        }
        canvas.finish(black_box(&mut frame));
        started.elapsed()
    });
    let [median_ns, p99_ns] =
        [figure.median_ns, figure.p99_ns].map(|ns| ns / f64::from(SPRITES_A_FRAME));
    Figure { median_ns, p99_ns, ..figure }
}

/// The time of one frame, at one box for every 32×32 px of world.
fn broadphase(count: u32) -> Figure {
    let mut rng = Rng::new(0);
    let mut hash = SpatialHash::default();
    let side = 32.0 * (count as f32).sqrt();
    let mut random = |low, high| vec2(rng.range(low, high), rng.range(low, high));
    let mut boxes: Vec<Aabb> =
        (0..count).map(|_| Aabb::centred(random(0.0, side), Vec2::splat(16.0))).collect();
    measure(format!("uniform@{count}"), CORE_BUDGET, &mut || {
        for bounds in &mut boxes {
            *bounds = bounds.moved(random(-1.0, 1.0));
        }
        let started = Instant::now();
        black_box(hash.pairs(&boxes));
        started.elapsed()
    })
}

/// The time of a tick and its picture. The bot's own time is left out; an ended game starts again.
fn frames(
    workload: String,
    game: &'static Descriptor,
    setup: Setup,
    budget: Budget,
) -> Result<Figure, String> {
    let mut start = Run::new(game, &setup)?;
    start.finish_thinking();
    let mut run = start.clone();
    let mut stage = Stage::new();
    let bindings = Bindings::defaults(game.controls);
    let mut canvas = Canvas::new(Art::built_in());
    let mut frame = blank_screen();
    Ok(measure(workload, budget, &mut || {
        if run.is_over() {
            run = start.clone();
            stage = Stage::new();
        }
        run.finish_thinking();
        let input = run.all_bots_input();
        let started = Instant::now();
        run.step(&input);
        stage.observe(run.game());
        stage.scene(run.game()).draw(&mut canvas, &bindings, TICKS_PER_SECOND as f32);
        canvas.finish(black_box(&mut frame));
        started.elapsed()
    }))
}
