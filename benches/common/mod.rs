//! The harness that both benchmarks share: arguments, timing in turns, and the report.

use std::io::IsTerminal;
use std::process::exit;
use std::time::{Duration, Instant};

/// The contender that the others are compared with.
pub const OURS: &str = "blitcade";
/// A contender that is shown as a limit, and is no peer.
pub const LIMIT: &str = "memcpy";

/// A workload gets rounds until this time is spent, within the bounds below.
const BUDGET: Duration = Duration::from_secs(1);
const ROUNDS: std::ops::RangeInclusive<usize> = 7..=101;
/// A run of this many nanoseconds gains nothing from a warm start.
const LONG_RUN: f64 = 20e6;

/// Something to time. Each call of `run` does the work once; it is given the number of the round.
pub struct Contender<'a> {
    pub name: &'static str,
    pub run: Box<dyn FnMut(usize) + 'a>,
}

impl<'a> Contender<'a> {
    pub fn new(name: &'static str, run: impl FnMut(usize) + 'a) -> Self {
        Self { name, run: Box::new(run) }
    }
}

/// One contender's times for one workload, in nanoseconds.
struct Timing {
    name: &'static str,
    median: f64,
    /// The distance between the quartiles.
    spread: f64,
}

/// A run of a benchmark, as its command line asks for it.
pub struct Harness {
    json: bool,
    filters: Vec<String>,
}

impl Harness {
    /// Reads the command line. It exits after `--help`, a mistake, or a filter that matches nothing.
    pub fn from_args(workloads: &[String]) -> Self {
        let mut harness = Self { json: false, filters: Vec::new() };
        for argument in std::env::args().skip(1) {
            match argument.as_str() {
                "--bench" => {}
                "--json" => harness.json = true,
                "--help" | "-h" => usage(workloads, None),
                flag if flag.starts_with('-') => {
                    usage(workloads, Some(&format!("no option {flag}")))
                }
                _ => harness.filters.push(argument),
            }
        }
        if !std::env::args().any(|argument| argument == "--bench") {
            // `cargo test --all-targets` runs benchmarks too, without this flag.
            exit(0);
        }
        if !workloads.iter().any(|workload| harness.wants(workload)) {
            eprintln!("No workload here matches; they are: {}", workloads.join(" "));
            exit(0);
        }
        harness
    }

    /// Whether a filter names this workload. `@1000` does not match `@10000`.
    pub fn wants(&self, workload: &str) -> bool {
        let matches = |filter: &String| match filter.split_once('@') {
            Some((_, size)) if !size.is_empty() => workload.ends_with(filter),
            _ => workload.contains(filter),
        };
        self.filters.is_empty() || self.filters.iter().any(matches)
    }

    /// Prints the head of the table.
    pub fn begin(&self, unit: &str) {
        if !self.json {
            println!("SIMD path: {}. Times are {unit}.", blitcade::gfx::simd_path());
            println!("Spread is the interquartile range. Ratio is the time over {OURS}'s.\n");
            println!(
                "{:<19}{:<10}{:>11}{:>8}{:>8}",
                "workload", "contender", "median", "spread", "ratio"
            );
        }
    }

    /// Times `contenders` in turns and prints the results. One run counts as `units` of work.
    pub fn race(&self, workload: &str, units: usize, contenders: &mut [Contender]) {
        let mut samples = vec![Vec::new(); contenders.len()];
        let started = Instant::now();
        for round in 0..*ROUNDS.end() {
            if round >= *ROUNDS.start() && started.elapsed() > BUDGET {
                break;
            }
            progress(&format!("{workload}: round {}", round + 1));
            for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
                // An untimed run first gives it back the caches, as it would have them in a game.
                if samples.last().is_none_or(|last| last * (units as f64) < LONG_RUN) {
                    (contender.run)(round + 1);
                }
                samples.push(time(|| (contender.run)(round)) / units as f64);
            }
        }
        progress("");
        let timings: Vec<_> =
            contenders.iter().zip(samples).map(|(c, s)| Timing::of(c.name, s)).collect();
        if self.json { print_json(workload, &timings) } else { print_rows(workload, &timings) }
    }
}

impl Timing {
    fn of(name: &'static str, mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let quartile = |n: usize| samples[(samples.len() - 1) * n / 4];
        Self { name, median: quartile(2), spread: quartile(3) - quartile(1) }
    }
}

/// How long `work` takes, in nanoseconds.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64
}

/// Shows what is going on, in place, if someone is watching.
pub fn progress(status: &str) {
    if std::io::stderr().is_terminal() {
        eprint!("\r\x1b[K{status}");
    }
}

fn print_json(workload: &str, timings: &[Timing]) {
    for Timing { name, median, .. } in timings {
        println!(r#"{{"workload":"{workload}","contender":"{name}","median_ns":{median:.1}}}"#);
    }
}

fn print_rows(workload: &str, timings: &[Timing]) {
    let ours = timings.iter().find(|timing| timing.name == OURS).expect("we take part").median;
    let peers = timings.iter().filter(|timing| ![OURS, LIMIT].contains(&timing.name));
    let fastest = peers.min_by(|a, b| a.median.total_cmp(&b.median)).map(|timing| timing.name);
    for &Timing { name, median, spread } in timings {
        let time = readable(median);
        let percent = 100.0 * spread / median;
        let ratio = median / ours;
        let note = if Some(name) == fastest { "  fastest peer" } else { "" };
        println!("{workload:<19}{name:<10}{time:>11}{percent:>7.0}%{ratio:>8.2}{note}");
    }
    println!();
}

fn readable(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.1} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}

fn usage(workloads: &[String], mistake: Option<&str>) -> ! {
    if let Some(mistake) = mistake {
        eprintln!("error: {mistake}");
    }
    eprintln!("Usage: cargo bench --bench {} -- [--json] [FILTER]...", env!("CARGO_CRATE_NAME"));
    eprintln!("Workloads: {}", workloads.join(" "));
    exit(if mistake.is_some() { 2 } else { 0 })
}
