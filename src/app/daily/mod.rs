//! The daily challenges: a day's five, with a calendar of the chosen game's results.

mod calendar;

use super::arcade::Arcade;
use super::instructions::draw_picture;
use super::launch;
use super::screen::{BACK_BUTTON, Next, PAGE, Screen, draw_page};
use crate::assets::arcade::{DAILY, sounds};
use crate::assets::palette::{GOLD, NIGHT, SKY, STEEL};
use crate::driver::Challenge;
use crate::games;
use crate::gfx::Rect;
use crate::input::{KeySet, Point, menu};
use crate::store::{DailyResult, Date};
use crate::ui::{Canvas, Gesture, Icon, Ink};

/// The column of challenges, which share its height.
const LIST: Rect = Rect::new(PAGE.x + 14, PAGE.y + 40, 266, 270);
const PLAY_BUTTON: Rect = Rect::new(154, 322, 150, 18);

/// The frames of the daily challenge's sheet of icons.
#[derive(Clone, Copy)]
enum DailyIcon {
    /// It flickers between this frame and the next.
    Flame,
    NoFlame = 2,
    FirstTry = 4,
}

/// The screen on which a challenge is chosen.
struct Daily {
    /// The game's place in the registry.
    game: usize,
    date: Date,
}

pub(super) fn open(arcade: &mut Arcade) -> Next {
    arcade.store.reload_records();
    let game = games::ALL.iter().position(|game| game.id == arcade.game().id).unwrap_or(0);
    Next::open(Daily { game, date: arcade.utc_today() })
}

/// How a challenge has gone so far, in words.
pub(super) fn summary(arcade: &Arcade, challenge: Challenge) -> String {
    match arcade.store.daily_result(challenge.game.id, challenge.date) {
        Some(DailyResult { first, best }) => format!("First try {first}, best {best}"),
        None if challenge.date == arcade.utc_today() => "Your first try is still to come".into(),
        None => "Not played".into(),
    }
}

/// A flame and the length of the streak, 14 px high, that end at `right`.
pub(super) fn draw_streak(canvas: &mut Canvas, arcade: &Arcade, right: i32, y: i32) {
    let streak = arcade.store.streak(arcade.utc_today());
    let flame = DailyIcon::Flame as usize + arcade.clock() / 12 % 2;
    let (frame, color, text) = match streak {
        0 => (DailyIcon::NoFlame as usize, STEEL[2], "No streak".into()),
        1 => (flame, GOLD[3], "1 day".into()),
        _ => (flame, GOLD[3], format!("{streak} days")),
    };
    let ink = Ink::small(color).right();
    canvas.sprite(DAILY, frame, right - canvas.text_width(&text, ink) - 16, y - 1);
    canvas.text(&text, right, y, ink);
}

fn row_place(index: usize) -> Rect {
    let pitch = LIST.h / games::ALL.len() as i32;
    Rect { y: LIST.y + pitch * index as i32, h: pitch - 2, ..LIST }
}

fn row_at(point: Point) -> Option<usize> {
    (0..games::ALL.len()).find(|&index| point.is_in(row_place(index)))
}

impl Daily {
    fn challenge(&self, game: usize) -> Challenge {
        Challenge { game: games::ALL[game], date: self.date }
    }

    /// Moves the choice as a gesture asks. No day after today can be chosen.
    fn steer(&mut self, gesture: Gesture, today: Date) {
        let count = games::ALL.len();
        match gesture {
            Gesture::Key(menu::UP) | Gesture::Wheel(..0) => self.game += count - 1,
            Gesture::Key(menu::DOWN) | Gesture::Wheel(_) => self.game += 1,
            Gesture::Key(menu::LEFT) => self.date = self.date.plus_days(-1),
            Gesture::Key(menu::RIGHT) => self.date = self.date.plus_days(1),
            Gesture::Hover(at) => self.game = row_at(at).unwrap_or(self.game),
            Gesture::Click(at) => {
                self.game = row_at(at).unwrap_or(self.game);
                self.date = calendar::day_at(self.date, at).unwrap_or(self.date);
            }
            Gesture::Key(_) => {}
        }
        self.game %= count;
        self.date = self.date.min(today);
    }

    fn draw_row(&self, canvas: &mut Canvas, arcade: &Arcade, index: usize) {
        let place = row_place(index);
        let challenge = self.challenge(index);
        let game = challenge.game;
        canvas.fill(place, NIGHT[4].with_alpha(45));
        if index == self.game {
            canvas.fill(place, game.accent.mix(NIGHT[1], 0.72));
            canvas.outline(place, game.accent);
        }
        draw_picture(canvas, &game.mascot, Rect::new(place.x + 4, place.y + 6, 40, 40), 0);
        let x = place.x + 50;
        canvas.text(game.title, x, place.y + 2, Ink::small(game.accent));
        let twist = challenge.twist();
        canvas.text(twist.label, place.right() - 5, place.y + 2, Ink::small(GOLD[4]).right());
        let help = Rect::new(x, place.y + 14, place.w - 54, 24);
        // With more games the rows are lower, and the twist gets one line in place of two.
        let summary_y = help.bottom().min(place.bottom() - 12);
        let room = if summary_y < help.bottom() { help.w } else { i32::MAX };
        let ink = Ink::small(STEEL[4]);
        canvas.paragraph(&canvas.shortened(twist.help, room, ink), help, ink);
        let ink = Ink::small(SKY[3]);
        let summary = canvas.shortened(&summary(arcade, challenge), help.w, ink);
        canvas.text(&summary, x, summary_y, ink);
        if arcade.store.daily_result(game.id, self.date).is_some() {
            canvas.icon(Icon::Tick, place.x + 32, summary_y - 3);
        }
    }
}

impl Screen for Daily {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if gesture == Gesture::BACK || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return Next::Close;
        }
        let before = (self.game, self.date);
        self.steer(gesture, arcade.utc_today());
        if gesture == Gesture::CONFIRM || gesture.clicks(LIST) || gesture.clicks(PLAY_BUTTON) {
            arcade.sound(sounds::MENU_SELECT);
            return launch::start_challenge(arcade, self.challenge(self.game));
        }
        if before != (self.game, self.date) {
            arcade.sound(sounds::MENU_MOVE);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, "Daily challenges", "Back");
        draw_streak(canvas, arcade, LIST.right(), PAGE.y + 16);
        for index in 0..games::ALL.len() {
            self.draw_row(canvas, arcade, index);
        }
        calendar::draw(canvas, arcade, self.challenge(self.game));
        let label = if self.date == arcade.utc_today() { "Play today's" } else { "Practise it" };
        canvas.button(PLAY_BUTTON, arcade.bindings().cap(KeySet::Menu, menu::CONFIRM), label);
    }
}
