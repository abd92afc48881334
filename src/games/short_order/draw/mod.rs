//! Draws Short Order, back to front.

mod backdrop;
mod bill;
mod boss;
mod dangers;
mod dishes;
mod mood;
mod notices;
mod panel;
mod ships;
mod ticket;

use super::descriptor::CONFIRM;
use super::menu::Course;
use super::round::Scene;
use super::tuning::*;
use super::{ShortOrder, ending};
use crate::assets::palette::NIGHT;
use crate::engine::{Story, View};
use crate::gfx::Rect;
use crate::ui::{Canvas, alpha};

/// How long the field takes to darken before a new place, and to light again, in ticks.
const FADE_TICKS: u32 = 26;

pub(super) fn game(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    if let Scene::Ending { story, .. } = game.scene {
        return ending(game, story, canvas, view);
    }
    let clock = view.effects.clock;
    backdrop::draw(game, canvas, clock);
    notices::hints(game, canvas, view);
    canvas.looking_from(view.effects.jolt(), |canvas| {
        dangers::warnings(game, canvas, clock);
        boss::draw(game, canvas, clock);
        dishes::draw(game, canvas, clock);
        ships::pickups(game, canvas, clock);
        ships::draw(game, canvas, view);
        view.effects.draw(canvas);
        ships::shots(game, canvas, clock);
        dangers::draw(game, canvas, clock);
    });
    let field = Rect::new(0, 0, FIELD.x as i32, FIELD.y as i32);
    canvas.fill(field, NIGHT[0].with_alpha(alpha(darkness(game))));
    panel::draw(game, canvas, view);
    ticket::draw(game, canvas, clock);
    notices::draw(game, canvas);
}

/// How dark the field is on the way from one place to another, from 0 to 1.
fn darkness(game: &ShortOrder) -> f32 {
    let number = game.round.number;
    let moves_on =
        |from: u32| game.rules.programme.place(from) != game.rules.programme.place(from + 1);
    let ticks = match game.scene {
        _ if game.outcome.is_some() => FADE_TICKS,
        Scene::Cleared { ticks, .. } if moves_on(number) => game.intermission_ticks() - ticks,
        // A plain wave is dangerous from its first tick, so it comes out of the dark at once.
        Scene::Play
            if matches!(game.course(), Course::Wave) && number > 1 && moves_on(number - 1) =>
        {
            3 * game.round.age
        }
        Scene::Play if number > 1 && moves_on(number - 1) => game.round.age,
        _ => FADE_TICKS,
    };
    1.0 - ticks as f32 / FADE_TICKS as f32
}

fn ending(game: &ShortOrder, story: Story, canvas: &mut Canvas, view: &View) {
    if game.outcome.is_none() {
        story.draw(canvas, &ending::PAGES, &[view.hint(&[CONFIRM], "Go on")]);
    } else {
        story.draw(canvas, &ending::PAGES, &[]);
        view.effects.draw(canvas);
        notices::the_end(game, canvas);
    }
}
