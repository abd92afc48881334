//! A game's start menu.

use std::path::Path;

use super::arcade::Arcade;
use super::board::{Boards, best_score};
use super::controls::Controls;
use super::instructions::Instructions;
use super::menu_screen::{Entry, MenuScreen};
use super::screen::Next;
use super::{lan, launch, requests};
use crate::assets::palette::{GOLD, STEEL};
use crate::engine::{OptionKind, OptionSpec};
use crate::gfx::Rect;
use crate::ui::{Canvas, Ink};

/// The card with the game's logo, at the left, and the middle of the menu beside it.
const CARD: Rect = Rect::new(22, 84, 252, 192);
const MENU_X: i32 = 453;

pub(super) fn open() -> Next {
    Next::open(MenuScreen::new(entries, 0, draw_card).centred_on(MENU_X))
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let play =
        Entry::button("Play", |arcade| launch::start(arcade, arcade.selected.options.clone()));
    let mut entries = vec![play.with_help("Start a new game.")];
    entries.extend(lan::entry(arcade));
    entries.extend(requests::entries(arcade.game().start_menu));
    let options = arcade.game().options.iter().filter(|spec| !spec.label.is_empty());
    entries.extend(options.map(|spec| option(spec, arcade)));
    entries.extend([Instructions::entry(), Boards::entry(), Controls::entry(), Entry::back()]);
    entries
}

fn option(spec: &'static OptionSpec, arcade: &Arcade) -> Entry {
    let value = arcade.selected.options.get(spec.id);
    let choice = spec.choices().iter().find(|choice| choice.id == value);
    let label = match choice {
        Some(choice) => choice.label.to_owned(),
        None if spec.is_level() => requests::level_label(Path::new(value)),
        None => value.to_owned(),
    };
    let help = choice.map(|choice| choice.help).filter(|help| !help.is_empty());
    Entry::setting(spec.label, label, |arcade, by| step(spec, by, arcade))
        .with_help(help.unwrap_or(spec.help))
}

/// Named values go round, and are remembered. Numbers stop at their ends, and are not
/// remembered: starting at wave 30 today must not make tomorrow's runs practice too.
fn step(spec: &OptionSpec, by: i32, arcade: &mut Arcade) {
    let now = arcade.selected.options.get(spec.id);
    if let OptionKind::Number { min, max, step } = spec.kind {
        let next = now.parse().unwrap_or(min).saturating_add_signed(by * step as i32);
        let _ = arcade.selected.options.set(spec.id, &next.clamp(min, max).to_string());
        return;
    }
    let values = requests::values(spec, arcade);
    let index = values.iter().position(|(value, _)| value == now).unwrap_or(0) as i32;
    arcade.remember(spec.id, &values[(index + by).rem_euclid(values.len() as i32) as usize].0);
}

fn draw_card(canvas: &mut Canvas, arcade: &Arcade, _: Rect) {
    canvas.panel(CARD);
    canvas.sprite(arcade.game().logo, 0, CARD.x + 14, CARD.y + 14);
    let tagline = Rect::new(CARD.x + 16, CARD.y + 110, CARD.w - 32, 40);
    canvas.paragraph(arcade.game().tagline, tagline, Ink::small(STEEL[3]).centred());
    let best = best_score(arcade, arcade.game());
    canvas.text(&best, CARD.x + CARD.w / 2, CARD.y + 162, Ink::small(GOLD[3]).centred());
}
