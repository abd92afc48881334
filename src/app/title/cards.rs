//! The cards of a title screen: one for each way to start playing.

use super::setup::value_label;
use crate::app::arcade::Arcade;
use crate::app::medals::MedalSet;
use crate::app::menu_screen::Entry;
use crate::app::targets::Standing;
use crate::app::{daily, launch, levels, modes, saves};
use crate::assets::arcade::SELECTOR;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::Challenge;
use crate::engine::{ModeCard, OptionKind, Options, Picture};
use crate::gfx::Rect;
use crate::store::Date;
use crate::ui::{Canvas, Ink, SCREEN};

/// The size of a card, the top of their row, and the most from one to the next. In pixels.
const WIDTH: i32 = 118;
const HEIGHT: i32 = 74;
const TOP: i32 = 229;
const PITCH: i32 = 124;
/// How far the chosen card rises.
const LIFT: i32 = 3;

/// A way to start playing, as the title screen shows it.
pub(super) struct Card {
    /// Its title, its one line, and what choosing it does.
    pub(super) entry: Entry,
    /// A second line: the options that it would start with.
    pub(super) detail: String,
    pub(super) mode: Option<&'static ModeCard>,
    picture: &'static Picture,
    /// Its board's best score, if it is for a board.
    standing: Option<Standing>,
    /// The medals that it can earn.
    pub(super) medals: Option<MedalSet>,
    /// The day that its picture's calendar page shows.
    day: Option<Date>,
}

/// The chosen game's cards, from left to right. A suspended game leads, and a draft comes last.
pub(super) fn all(arcade: &Arcade) -> Vec<Card> {
    let mut cards = Vec::from_iter(Card::of_unfinished(arcade, saves::continue_entry(arcade)));
    cards.extend(arcade.game().front.modes.iter().map(|mode| Card::of_mode(arcade, mode)));
    cards.push(Card::of_challenge(arcade));
    cards.extend(Card::of_unfinished(arcade, levels::latest_draft_entry(arcade)));
    cards
}

/// The place of one of `count` cards. Where they do not all fit, all but the chosen one are narrower.
pub(super) fn place(index: usize, chosen: usize, count: usize) -> Rect {
    let others = count as i32 - 1;
    let pitch = PITCH.min((SCREEN.w - WIDTH) / others.max(1));
    let narrow = pitch.min(WIDTH);
    let left = (SCREEN.w - WIDTH - pitch * others) / 2;
    let past_chosen = if index > chosen { WIDTH - narrow } else { 0 };
    let width = if index == chosen { WIDTH } else { narrow };
    Rect::new(left + pitch * index as i32 + past_chosen, TOP, width, HEIGHT)
}

impl Card {
    fn of_mode(arcade: &Arcade, mode: &'static ModeCard) -> Self {
        let game = arcade.game();
        let options = modes::options_for(arcade, mode);
        let detail = summary(arcade, mode, &options);
        let medals = MedalSet::offered(&arcade.store, game, &options);
        let board = modes::board_for(game, options);
        Self {
            entry: Entry::button(mode.title, |arcade| modes::play(arcade, mode))
                .with_help(mode.line),
            detail,
            mode: Some(mode),
            picture: &mode.picture,
            medals: (board.is_some() && !medals.is_empty()).then_some(medals),
            standing: board.map(|board| Standing::new(&arcade.store, game, &board)),
            day: None,
        }
    }

    fn of_challenge(arcade: &Arcade) -> Self {
        let challenge = Challenge { game: arcade.game(), date: arcade.utc_today() };
        let play = move |arcade: &mut Arcade| launch::start_challenge(arcade, challenge);
        Self {
            entry: Entry::button("Daily", play).with_help(challenge.twist().help),
            detail: format!("{} • {}", challenge.twist().label, daily::summary(arcade, challenge)),
            mode: None,
            picture: &challenge.game.front.daily_card,
            standing: Standing::of_challenge(&arcade.store, challenge),
            medals: None,
            day: Some(challenge.date),
        }
    }

    /// The card for a row that goes on with unfinished work. What the row shows is its detail.
    fn of_unfinished(arcade: &Arcade, entry: Option<Entry>) -> Option<Self> {
        let entry = entry?;
        let picture = arcade.game().front.continue_card.as_ref()?;
        let detail = entry.shown().to_owned();
        Some(Self { detail, entry, mode: None, picture, standing: None, medals: None, day: None })
    }

    /// A card that is not the chosen one is in shadow.
    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect) {
        self.draw_face(canvas, place, Ink::small(STEEL[3]));
        canvas.fill(place.inset(5), NIGHT[0].with_alpha(80));
    }

    /// The chosen card rises, and is lit and pointed at while it has the focus.
    pub(super) fn draw_chosen(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        has_focus: bool,
        clock: usize,
    ) {
        let place = place.offset(0, -LIFT);
        self.draw_face(canvas, place, Ink::small(if has_focus { GOLD[4] } else { STEEL[4] }));
        if has_focus {
            canvas.outline(Rect::new(place.x + 6, place.y + 6, 106, 50), GOLD[4]);
            let glint = (clock / 5 % 16).saturating_sub(12);
            canvas.sprite(SELECTOR, glint, place.x + 8, place.y + 57);
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, x: i32, y: i32) {
        canvas.sprite(self.picture.sheet, self.picture.frame(0), x, y);
        if let Some(day) = self.day {
            let ink = Ink::large(NIGHT[1]).centred().flat();
            canvas.text(&day.day_of_month().to_string(), x + 72, y + 16, ink);
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, place: Rect, ink: Ink) {
        let picture = Rect::new(place.x + 7, place.y + 7, place.w - 14, 48);
        canvas.panel(place);
        let left = picture.x - (WIDTH - place.w) / 2;
        canvas.clipped(picture, |canvas| self.draw_picture(canvas, left, picture.y));
        let label = canvas.shortened(self.entry.label(), place.w - 4, ink);
        canvas.text(&label, place.x + place.w / 2, picture.bottom(), ink.centred());
        if let Some(medals) = &self.medals {
            medals.draw_count(canvas, picture.right() - 2, picture.y);
        }
        if let Some(standing) = self.standing.as_ref().filter(|_| place.w == WIDTH) {
            draw_best(canvas, standing, picture);
        }
    }
}

/// The best score and the target that it reaches, in the bottom right corner of `picture`.
pub(super) fn draw_best(canvas: &mut Canvas, standing: &Standing, picture: Rect) {
    let Some(points) = standing.best_points() else { return };
    let ink = Ink::small(GOLD[3]).right();
    let text = canvas.shortened(&format!("Best {points}"), picture.w - 22, ink);
    let width = canvas.text_width(&text, ink) + 6;
    let plate = Rect::new(picture.right() - width, picture.bottom() - 11, width, 11);
    canvas.fill(plate, NIGHT[0].with_alpha(215));
    canvas.text(&text, plate.right() - 3, plate.y - 1, ink);
    if let Some(grade) = standing.grade() {
        grade.draw(canvas, plate.x - 15, plate.y - 5);
    }
}

/// The level, and each other option that is not at its default, in words.
fn summary(arcade: &Arcade, mode: &ModeCard, options: &Options) -> String {
    let mut parts = Vec::new();
    for row in mode.rows(options) {
        let spec = arcade.game().option(row.option);
        let value = options.get(spec.id);
        match spec.kind {
            OptionKind::Level(..) => parts.push(value_label(spec, value)),
            _ if value == spec.default => {}
            _ => parts.push(format!("{}: {}", spec.label, value_label(spec, value))),
        }
    }
    parts.join(" • ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_card_covers_another_or_leaves_the_screen() {
        for (count, chosen) in (1..=9).flat_map(|count| (0..count).map(move |it| (count, it))) {
            let places: Vec<Rect> = (0..count).map(|it| place(it, chosen, count)).collect();
            assert!(places.windows(2).all(|pair| pair[0].right() <= pair[1].x), "{places:?}");
            assert!(places[0].x >= 0 && places[count - 1].right() <= SCREEN.w, "{places:?}");
            assert_eq!(places[chosen].w, WIDTH);
        }
    }
}
