//! The observer that stores a run's medals, announces them, and adds to the lifetime figures.

use std::collections::{BTreeMap, VecDeque};

use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::Run;
use crate::engine::{Medal, Medals, seconds};
use crate::gfx::Rect;
use crate::math::vec2;
use crate::store::{Date, Store};
use crate::ui::{Canvas, Ink, SCREEN, alpha};

/// The lifetime figures that every game has, by their names in `totals.toml`.
pub(super) const RUNS: &str = "runs";
pub(super) const TICKS: &str = "ticks";

/// How long a medal is announced, and how much of that it takes to slide in or out.
const SHOWN_TICKS: u32 = seconds(3.0);
const SLIDE_TICKS: u32 = seconds(0.2);
const PLATE_TOP: i32 = 44;

/// Watches one run.
#[derive(Default)]
pub(super) struct MedalKeeper {
    /// The medals that the player did not have before this run.
    new_medals: Vec<&'static Medal>,
    /// The one that is being announced, and those that wait.
    announcements: VecDeque<&'static Medal>,
    /// Ticks for which the first of those has shown.
    age: u32,
    /// What has yet to be added to the lifetime figures.
    counts: BTreeMap<&'static str, u64>,
}

impl MedalKeeper {
    pub(super) fn new_medals(&self) -> &[&'static Medal] {
        &self.new_medals
    }

    /// Takes the tick that `run` has just had. Returns whether that earned a new medal.
    pub(super) fn observe(&mut self, run: &Run, store: &mut Store, today: Date) -> bool {
        if run.is_practice() {
            return false;
        }
        self.count(run);
        if run.is_over() {
            self.store_totals(run, store);
        }
        let before = self.new_medals.len();
        for &medal in run.game().medals().just_earned() {
            if store.add_medal(run.descriptor().id, medal.id, today) {
                self.new_medals.push(medal);
                self.announcements.push_back(medal);
            }
        }
        self.new_medals.len() > before
    }

    fn count(&mut self, run: &Run) {
        let totals = run.descriptor().medals.totals;
        let mut figures = run.game().events();
        figures.retain(|event| totals.iter().any(|total| total.event == *event));
        figures.push(TICKS);
        if run.game().ticks() == 1 {
            figures.push(RUNS);
        }
        for figure in figures {
            *self.counts.entry(figure).or_default() += 1;
        }
    }

    pub(super) fn store_totals(&mut self, run: &Run, store: &mut Store) {
        store.add_totals(run.descriptor().id, &std::mem::take(&mut self.counts));
    }

    /// Moves the announcement on.
    pub(super) fn tick(&mut self) {
        self.age += 1;
        if self.age >= SHOWN_TICKS || self.announcements.is_empty() {
            self.announcements.pop_front();
            self.age = 0;
        }
    }

    /// A small plate that slides in at the right edge, beneath any game's scores. Play shows through it.
    pub(super) fn draw(&self, canvas: &mut Canvas, medals: &Medals) {
        let Some(medal) = self.announcements.front() else { return };
        let ink = Ink::small(GOLD[4]);
        let width = 38 + canvas.text_width(medal.title, ink).max(54);
        let slid = self.age.min(SHOWN_TICKS - self.age).min(SLIDE_TICKS);
        let x = SCREEN.w - width * slid as i32 / SLIDE_TICKS as i32;
        let plate = Rect::new(x, PLATE_TOP, width + 1, 28);
        canvas.fill(plate, NIGHT[0].with_alpha(170));
        canvas.outline(plate, GOLD[2]);
        let shine = alpha(1.0 - self.age as f32 / SHOWN_TICKS as f32);
        canvas.glow(vec2((x + 15) as f32, (plate.y + 14) as f32), 32.0, GOLD[2].with_alpha(shine));
        let (sheet, frame) = medals.icon(medal);
        canvas.sprite(sheet, frame, x + 3, plate.y + 2);
        canvas.text("New medal", x + 31, plate.y + 1, Ink::small(STEEL[3]));
        canvas.text(medal.title, x + 31, plate.y + 13, ink);
    }
}
