//! What is written over the field: the round, side orders, banners, the bill, advice and hints.

use super::boss;
use super::dishes::look_of;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::assets::short_order as art;
use crate::engine::{Outcome, TICKS_PER_SECOND, View, seconds};
use crate::games::short_order::ShortOrder;
use crate::games::short_order::boss::Activity;
use crate::games::short_order::descriptor::{FIRE, LEFT, RIGHT};
use crate::games::short_order::menu::{Bonus, Course, Place, ROUNDS_A_PLACE};
use crate::games::short_order::pickup::SideOrder;
use crate::games::short_order::round::Scene;
use crate::games::short_order::ship::{Cause, Ship};
use crate::games::short_order::tuning::*;
use crate::gfx::{Color, Rect};
use crate::input::KeySet;
use crate::ui::{Canvas, Ink, alpha};

const CORNER_INK: Ink = Ink::small(STEEL[3]).outlined();
const BANNER: Rect = Rect::new(0, 176, 640, 46);
/// Under a boss that is coming in.
const LOW_BANNER: Rect = Rect::new(0, 204, 640, 46);
const WAVE_BANNER_TICKS: u32 = seconds(1.6);
const HINT_TICKS: u64 = seconds(5.0) as u64;
const ADVICE_TICKS: u32 = seconds(5.5);
const HINT_Y: i32 = 236;

/// A headline, a small line under it, and their colour, whose alpha fades them.
struct Banner(String, String, Color);

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas) {
    canvas.text(&round_label(game), 8, 6, CORNER_INK);
    side_orders(game, canvas);
    if let Some(boss) = &game.boss {
        boss::health_bar(boss, canvas);
    }
    if let Some(Banner(headline, detail, color)) = ending(game).or_else(|| announcement(game)) {
        let area = if game.boss.is_some() { LOW_BANNER } else { BANNER };
        canvas.banner(area, &headline, &detail, color);
    } else if let Scene::Cleared { ticks, bill } = game.scene {
        super::bill::draw(game, bill, ticks, canvas);
    }
}

/// Advice and the controls. They go behind the play, so that they hide no danger.
pub(super) fn hints(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    if let Some(advice) = advice(game).filter(|_| game.scene == Scene::Play) {
        let y = if game.ticks < HINT_TICKS { HINT_Y + 22 } else { HINT_Y };
        canvas.plated_hints(&[(Vec::new(), advice)], 320, y);
    }
    if game.ticks < HINT_TICKS {
        controls(game, canvas, view);
    }
}

/// Closes the ending.
pub(super) fn the_end(game: &ShortOrder, canvas: &mut Canvas) {
    let area = Rect::new(0, 272, 640, 60);
    canvas.fill(area, NIGHT[0]);
    canvas.banner(area, "THE END", &format!("Final score {}", game.score.points), GOLD[3]);
}

fn round_label(game: &ShortOrder) -> String {
    let number = game.round.number;
    match (game.course(), game.rules.programme.last_round()) {
        (Course::Wave, Some(last)) => format!("WAVE {number}/{last}"),
        (Course::Wave, None) => format!("WAVE {number}"),
        (Course::Bonus(bonus), _) => {
            let (reached, goal) = game.bonus_progress(bonus);
            let ticks_left = (READY_TICKS + BONUS_TICKS - game.round.age).min(BONUS_TICKS);
            format!("BONUS  {reached}/{goal}   {} s", ticks_left.div_ceil(TICKS_PER_SECOND))
        }
        _ => format!("{}-{}", game.place().stage(), (number - 1) % ROUNDS_A_PLACE + 1),
    }
}

/// Each side order that is in use, with what is left of it.
fn side_orders(game: &ShortOrder, canvas: &mut Canvas) {
    let mut timers = vec![(SideOrder::Freeze, game.wave.frozen as f32 / FREEZE_TICKS as f32)];
    for ship in &game.ships {
        timers.push((SideOrder::DoubleShot, ship.double_shot as f32 / SIDE_ORDER_TICKS as f32));
        timers.push((SideOrder::PiercingShot, ship.piercing_shot as f32 / SIDE_ORDER_TICKS as f32));
    }
    timers.retain(|&(_, left)| left > 0.0 && game.scene == Scene::Play);
    for (index, (side, left)) in timers.into_iter().enumerate() {
        let y = 22 + 16 * index as i32;
        canvas.sprite(art::SIDE_ICONS, side as usize, 5, y);
        canvas.bar(Rect::new(21, y + 5, 28, 5), left, [SKY[1], SKY[2], SKY[4]]);
    }
}

fn controls(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    if game.ships.len() == 1 || view.roster.is_some() {
        let hints = [
            view.hint_with_mouse(&[LEFT, RIGHT], "Mouse", "Move"),
            view.hint_with_mouse(&[FIRE], view.mouse_cap(FIRE), "Fire"),
        ];
        return canvas.plated_hints(&hints, 320, HINT_Y);
    }
    for (set, label, x) in
        [(KeySet::SecondPlayer, "2: Move", 200), (KeySet::Player, "1: Move", 440)]
    {
        let hints = [view.hint_in(set, &[LEFT, RIGHT], label), view.hint_in(set, &[FIRE], "Fire")];
        canvas.plated_hints(&hints, x, HINT_Y);
    }
}

/// A line on what is new on the field.
fn advice(game: &ShortOrder) -> Option<&'static str> {
    if let Some(boss) = &game.boss {
        let is_new =
            boss.current_phase().takes_orders && boss.health == boss.current_phase().health;
        return (is_new && boss.takes_orders())
            .then_some("Fill his ticket, and he opens to taste it.");
    }
    let Course::Level(level) = game.course() else { return None };
    let advice = level.servings[game.round.servings.checked_sub(1)?].advice;
    (game.wave.age < ADVICE_TICKS && !advice.is_empty()).then_some(advice)
}

fn has_starved(game: &ShortOrder) -> bool {
    let is_recent = |ship: &&Ship| !ship.is_out() || game.outcome.is_some();
    game.ships.iter().filter(is_recent).any(|ship| ship.loss() == Some(Cause::OutOfEnergy))
}

/// The banner of a game that is over.
fn ending(game: &ShortOrder) -> Option<Banner> {
    let score = game.score.points;
    let (headline, detail, color) = match game.outcome? {
        Outcome::Lost if has_starved(game) => {
            ("GAME OVER", format!("OUT OF ENERGY. Final score {score}"), RED[3])
        }
        Outcome::Lost => ("GAME OVER", format!("You lost. Final score {score}"), RED[3]),
        Outcome::Won | Outcome::WonBy(_) => ("YOU WIN!", format!("Final score {score}"), GOLD[3]),
    };
    Some(Banner(headline.into(), detail, color))
}

/// The banner of a game that goes on, if there is something to announce.
fn announcement(game: &ShortOrder) -> Option<Banner> {
    match (game.scene, game.course()) {
        (Scene::Cleared { bill, .. }, Course::Wave) => {
            Some(Banner("ORDER UP!".into(), format!("Energy bonus +{}", bill.energy), LEAF[6]))
        }
        (Scene::Play, _) if has_starved(game) => {
            let detail = format!("Every shot costs {SHOT_COST}. Aim first!");
            Some(Banner("OUT OF ENERGY".into(), detail, RED[3]))
        }
        (Scene::Play, _) => introduction(game),
        _ => None,
    }
}

/// The name of a round that is starting.
fn introduction(game: &ShortOrder) -> Option<Banner> {
    let (headline, detail, color, ticks) = match game.course() {
        Course::Wave => {
            let name = look_of(game.wave.enemies.first()?.dish).1;
            (name, format!("Wave {}", game.round.number), SKY[3], WAVE_BANNER_TICKS)
        }
        Course::Level(level) => (level.name, place_name(game.place()).into(), SKY[3], READY_TICKS),
        Course::Bonus(bonus) => {
            let (name, task) = bonus_words(bonus);
            (name, task.into(), GOLD[3], READY_TICKS)
        }
        Course::Boss(kind) => {
            game.boss.as_ref().filter(|boss| boss.activity == Activity::Entering)?;
            (kind.build().name, kind.build().motto.into(), RED[3], BOSS_ENTRANCE_TICKS)
        }
    };
    let left = ticks.checked_sub(game.round.age)?;
    Some(Banner(headline.into(), detail, color.with_alpha(alpha(left as f32 / 20.0))))
}

fn place_name(place: Place) -> &'static str {
    match place {
        Place::Diner => "The diner",
        Place::DriveIn => "The drive-in on the moon",
        Place::Kitchen => "The kitchen of the mothership",
    }
}

/// A bonus round's name and task.
fn bonus_words(bonus: Bonus) -> (&'static str, &'static str) {
    match bonus {
        Bonus::HappyHour => ("HAPPY HOUR", "Bonus round! Shots are free: get the whole parade."),
        Bonus::TipJar => ("TIP JAR", "Bonus round! Catch every coin."),
        Bonus::RushOrder => ("RUSH ORDER", "Bonus round! Fill the tickets before time is up."),
    }
}
