//! What is written over the field, and the ending: banners, hints and the last choice.

use super::{boss, ships};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::{Outcome, Story, View, seconds};
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::descriptor::{
    DESCRIPTOR, FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST,
};
use crate::games::space_rocks::ending::{Choice, PAGES};
use crate::games::space_rocks::rules::{Defence, Mode};
use crate::games::space_rocks::sector::{self, LEVELS_A_SECTOR, Sector};
use crate::games::space_rocks::tuning::*;
use crate::gfx::{Color, Rect};
use crate::input::KeySet;
use crate::ui::{Canvas, Ink, SCREEN, alpha};

const BANNER: Rect = Rect::new(0, 84, SCREEN.w, 44);
/// Under a mothership that is coming in.
const LOW_BANNER: Rect = Rect { y: 232, ..BANNER };
const HINT_TIME: u64 = seconds(6.0) as u64;
const HINT_Y: i32 = SCREEN.h - 26;
/// For how many ticks of a level its banner stays.
const OPENING_TICKS: u32 = seconds(2.5);
/// The ticks in which a banner fades in or out.
const FADE: f32 = 14.0;

/// A headline over a small line.
struct Banner {
    headline: String,
    detail: String,
    color: Color,
    /// The ticks since it came or until it goes, whichever is less.
    margin: u32,
}

impl Banner {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let color = self.color.with_alpha(alpha(self.margin as f32 / FADE));
        canvas.banner(area, &self.headline, &self.detail, color);
    }
}

/// The banners of the levels, and the mothership's bar.
pub(super) fn draw_beneath(game: &SpaceRocks, canvas: &mut Canvas, view: &View) {
    if let Some(boss) = game.world.boss.as_ref().filter(|_| !shows_hints(game, view)) {
        boss::draw_bar(boss, canvas);
    }
    let banner = match game.options.mode {
        _ if game.outcome.is_some() => None,
        Mode::Classic => classic_banner(game),
        Mode::Deluxe => cleared_banner(game).or_else(|| opening_banner(game)),
        Mode::Duel => duel_banner(game),
    };
    let is_boss_level = game.options.mode == Mode::Deluxe
        && game.level.place_in_sector() == LEVELS_A_SECTOR
        && game.level.interlude <= SECTOR_JUMP_AT;
    if let Some(banner) = banner {
        banner.draw(canvas, if is_boss_level { LOW_BANNER } else { BANNER });
    }
}

/// The end of the game, why the ship is not back yet, and the controls.
pub(super) fn draw_above(game: &SpaceRocks, canvas: &mut Canvas, view: &View) {
    let waited = game.players[0].absence.saturating_sub(RESPAWN_DELAY);
    if let Some(outcome) = game.outcome {
        closing_banner(game, outcome, view).draw(canvas, BANNER);
    } else if game.ship(0).is_none() && game.rules.respawn_patience > 0 {
        let ink = Ink::small(SKY[3].with_alpha(alpha(waited as f32 / FADE))).centred().outlined();
        canvas.text("Waiting for a gap…", SCREEN.w / 2, SCREEN.h / 2 + 20, ink);
    }
    if shows_hints(game, view) {
        draw_hints(game, canvas, view);
    }
}

fn shows_hints(game: &SpaceRocks, view: &View) -> bool {
    game.ticks < HINT_TIME && view.effects.recent_death().is_none()
}

fn classic_banner(game: &SpaceRocks) -> Option<Banner> {
    let level = game.level;
    (level.interlude > 0).then(|| Banner {
        headline: format!("LEVEL {} CLEAR", level.number - 1),
        detail: format!("{} rocks ahead", level.rocks()),
        color: GOLD[3],
        margin: level.interlude.min(INTERLUDE.saturating_sub(level.interlude)),
    })
}

/// What the last level paid, for the first part of the interlude.
fn cleared_banner(game: &SpaceRocks) -> Option<Banner> {
    let left = game.level.interlude.checked_sub(SECTOR_JUMP_AT)?;
    let bonus = game.bonus;
    Some(Banner {
        headline: format!("LEVEL {} CLEAR", game.level.number - 1),
        detail: format!("Bonus {} × {} = {}", bonus.points, bonus.multiplier, bonus.total()),
        color: GOLD[3],
        margin: left.min(DELUXE_INTERLUDE.saturating_sub(game.level.interlude)),
    })
}

/// What is coming, from the end of the interlude into the level.
fn opening_banner(game: &SpaceRocks) -> Option<Banner> {
    let level = game.level;
    let left = OPENING_TICKS.checked_sub(level.age)?;
    let sector = Sector::of_level(level.number);
    let (headline, color) = match level.place_in_sector() {
        1 => (format!("SECTOR {}: {}", sector.number(), sector.name().to_uppercase()), SKY[3]),
        LEVELS_A_SECTOR => ("MOTHERSHIP".into(), RED[3]),
        _ => (format!("LEVEL {}", level.number), SKY[3]),
    };
    let detail = sector::plan(level.number).advice.into();
    Some(Banner { headline, detail, color, margin: left.min(SECTOR_JUMP_AT - level.interlude) })
}

fn duel_banner(game: &SpaceRocks) -> Option<Banner> {
    let margin = OPENING_TICKS.checked_sub(game.level.age)?;
    let detail = format!("The first to {KILLS_TO_WIN} kills wins.");
    Some(Banner { headline: "DUEL".into(), detail, color: RED[3], margin })
}

fn closing_banner(game: &SpaceRocks, outcome: Outcome, view: &View) -> Banner {
    let margin = DESCRIPTOR.outro.saturating_sub(view.since_end);
    if let Some(seat) = game.winner() {
        let name = ships::name(game, seat, view).to_uppercase();
        let headline = if name == "YOU" { "YOU WIN!".into() } else { format!("{name} WINS") };
        let kills: Vec<String> = game.players.iter().map(|it| it.kills.to_string()).collect();
        let color = game.paint(seat).tones()[2];
        return Banner { headline, detail: kills.join(" – "), color, margin };
    }
    let detail = format!("{} points, level {}", game.score.points, game.level.number);
    match outcome {
        Outcome::Lost => Banner { headline: "GAME OVER".into(), detail, color: RED[3], margin },
        _ => Banner { headline: "WELL FLOWN".into(), detail, color: LEAF[6], margin },
    }
}

/// A row of keys for each player at this keyboard.
fn draw_hints(game: &SpaceRocks, canvas: &mut Canvas, view: &View) {
    let defence = if game.rules.defence == Defence::Shield { "Shield" } else { "Hyperspace" };
    let row = |set, defence_key| {
        vec![
            view.hint_in(set, &[LEFT, RIGHT], "Turn"),
            view.hint_in(set, &[THRUST], "Thrust"),
            view.hint_in(set, &[FIRE], "Fire"),
            view.hint_in(set, &[defence_key], defence),
        ]
    };
    let mut first = row(KeySet::Player, HYPERSPACE);
    if game.options.players == 1 || view.roster.is_some() {
        return canvas.plated_hints(&first, SCREEN.w / 2, HINT_Y);
    }
    let mut second = row(KeySet::SecondPlayer, SHIELD);
    first.insert(0, (Vec::new(), "Player 1"));
    second.insert(0, (Vec::new(), "Player 2"));
    canvas.plated_hints(&first, SCREEN.w / 2, HINT_Y - 22);
    canvas.plated_hints(&second, SCREEN.w / 2, HINT_Y);
}

pub(super) fn draw_story(story: Story, canvas: &mut Canvas, view: &View) {
    story.draw(canvas, &PAGES, &[view.hint(&[FIRE], "Go on")]);
}

/// The last picture, over the question whether to land or to fly on.
pub(super) fn draw_choice(game: &SpaceRocks, choice: Choice, canvas: &mut Canvas, view: &View) {
    let hints = [view.hint(&[LEFT, RIGHT], "Choose"), view.hint(&[FIRE], "Go")];
    let last_page = Story::at_end(&PAGES);
    let is_open = game.outcome.is_none();
    last_page.draw(canvas, &PAGES, if is_open { &hints } else { &[] });
    let area = Rect::new(0, 270, SCREEN.w, 56);
    canvas.fill(area, NIGHT[0]);
    if is_open {
        draw_buttons(choice, canvas);
    } else {
        canvas.banner(area, "THE END", &format!("Final score {}", game.score.points), GOLD[3]);
    }
}

fn draw_buttons(choice: Choice, canvas: &mut Canvas) {
    for (flies_on, label, x) in [(false, "Land", 210), (true, "Fly on", 330)] {
        if flies_on == choice.flies_on {
            canvas.highlight(Rect::new(x, 280, 100, 18));
        }
        canvas.text(label, x + 50, 283, Ink::small(STEEL[4]).centred().outlined());
    }
    let help = if choice.flies_on {
        "The sectors come again, faster. The win is yours to keep."
    } else {
        "End the run here."
    };
    canvas.text(help, SCREEN.w / 2, 306, Ink::small(STEEL[3]).centred());
}
