//! What a party looks like: God's hand of cards, the standings, and the words between races.

use super::table::Tally;
use super::tuning::*;
use super::turn::{DONE_BUTTON, Turn, card_place};
use super::{Party, Stage};
use crate::assets::gods_plan::{HEAD, TRAY_SLOT, sounds};
use crate::assets::gods_plan_maker::STAR;
use crate::assets::palette::{GOLD, NIGHT, RED, SKY, STEEL};
use crate::engine::{Count, Effects, Picture, Roster, TICKS_PER_SECOND, View};
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::course::DeathCause;
use crate::games::gods_plan::draw::editor::draw_in_slot;
use crate::games::gods_plan::draw::hud::{HINTS_Y, draw_countdown, notice};
use crate::games::gods_plan::draw::runners::SEAT_COLORS;
use crate::games::gods_plan::editor::toolbar::{OVERVIEW, TOOLBAR};
use crate::games::gods_plan::feedback::CONFETTI;
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::runner::Runner;
use crate::gfx::{Color, Rect, Style};
use crate::input::KeySet::{Director, Player, SecondPlayer, Shortcut};
use crate::input::{Action, shortcut};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Hint, Ink, SCREEN};

const BANNER: Rect = Rect::new(0, 150, SCREEN.w, 48);
/// The standings: their width, the height of a row, and the step from star to star. In pixels.
const STANDINGS_WIDTH: i32 = 176;
const ROW_HEIGHT: i32 = 17;
const STAR_PITCH: i32 = 13;
/// Their corner in play: between the chat and God.
const STANDINGS_AT: Vec2 = vec2(346.0, OVERVIEW.bottom() as f32 + 26.0);
/// Above the countdown's banner.
const COUNTDOWN_STANDINGS_AT: Vec2 = vec2(354.0, 23.0);
/// How long a new star takes to land, in ticks.
const STAR_TICKS: u32 = 24;
/// How long the keys are shown once the race is on, and news of a runner. In ticks.
const HINT_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) fn seat_color(seat: usize) -> Color {
    SEAT_COLORS[seat]
}

/// A runner has arrived. At a party that is worth one point, whatever the time.
pub(super) fn cheer(effects: &mut Effects, door: Vec2) {
    effects.emit(&CONFETTI, door);
    effects.sound_at(sounds::WIN, door);
    effects.float_points(ARRIVAL_POINTS, door - vec2(0.0, 84.0), GOLD[3]);
}

impl Party {
    pub(super) fn draw_match(&self, canvas: &mut Canvas, view: &View) {
        let roster = self.round_roster(view.roster);
        let since_end = if let Stage::Scores { ticks, .. } = self.stage { ticks } else { 0 };
        let in_round = View { roster: Some(&roster), since_end, ..*view };
        if !self.is_on_podium() {
            self.round.draw_world(canvas, &in_round);
        }
        match &self.stage {
            Stage::Handover { .. } => self.draw_handover(canvas, view),
            Stage::Placing(turn) => self.draw_turn(canvas, view, turn),
            Stage::Racing => self.draw_race(canvas, view, &roster),
            Stage::Scores { tally, ticks } => self.draw_scores(canvas, view, *tally, *ticks),
            Stage::Podium { ticks } => self.draw_podium(canvas, view, *ticks),
            Stage::Over => self.draw_podium(canvas, view, PODIUM_TICKS + view.since_end),
        }
    }

    /// A seat's name: its player's over a network, and else its number.
    pub(super) fn name(&self, seat: usize, network: Option<&Roster>) -> String {
        match network.and_then(|roster| roster.names.get(seat)) {
            Some(name) => name.clone(),
            None if self.table.seats[seat].is_person => format!("Player {}", seat + 1),
            None => format!("Bot {}", seat + 1),
        }
    }

    pub(super) fn victory(&self, seat: usize, network: Option<&Roster>) -> String {
        format!("{} WINS!", self.name(seat, network).to_uppercase())
    }

    /// Each seat's points, from first place to last.
    pub(super) fn final_standings(&self) -> Vec<Count> {
        let row = |seat: usize| {
            let contestant = &self.table.seats[seat];
            let points = contestant.points.min(POINTS_TO_WIN);
            Count::new(Picture::still(HEAD, contestant.look), self.name(seat, None), points)
        };
        self.table.ranking().into_iter().map(row).collect()
    }

    /// The names in the order of the round's seats. On one machine, no seat is the screen's own.
    fn round_roster(&self, network: Option<&Roster>) -> Roster {
        let line_up = self.table.line_up();
        let own = network.and_then(|roster| line_up.iter().position(|&seat| seat == roster.seat));
        let names = line_up.iter().map(|&seat| self.name(seat, network)).collect();
        Roster { seat: own.unwrap_or(line_up.len()), names }
    }

    /// Whether a person at this screen plays a seat.
    fn is_played_here(&self, seat: usize, view: &View) -> bool {
        view.roster.map_or(self.table.seats[seat].is_person, |roster| roster.seat == seat)
    }

    fn draw_handover(&self, canvas: &mut Canvas, view: &View) {
        let god = self.table.god();
        let headline = match view.roster {
            Some(roster) if roster.seat == god => "You are God".to_owned(),
            _ => format!("{} is God", self.name(god, view.roster)),
        };
        let round = self.table.round;
        let detail = format!("Round {round}. God scores most if some runners die, but not all.");
        canvas.banner(BANNER, &headline, &detail, seat_color(god));
        self.draw_standings(canvas, view, STANDINGS_AT, u32::MAX);
        if let Some(solver) = &*self.solver {
            notice(canvas, "Looking for a route…", BANNER.bottom() + 6, SKY[4]);
            let gauge = Rect::new(SCREEN.w / 2 - 100, BANNER.bottom() + 28, 200, 8);
            canvas.bar(gauge, solver.progress(), [SKY[1], SKY[2], SKY[4]]);
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas, view: &View, turn: &Turn) {
        let editor = &self.round.editor;
        let clock = view.effects.clock;
        canvas.looking_from(editor.camera.corner, |canvas| {
            self.round.draw_guides(canvas);
            if !editor.is_over_toolbar() && turn.pieces_left() > 0 {
                self.round.draw_preview(canvas, clock);
            }
        });
        self.draw_cards(canvas, view, turn);
        self.round.draw_overview(canvas);
        self.draw_standings(canvas, view, STANDINGS_AT, u32::MAX);
        if editor.refusal_ticks > 0 {
            notice(canvas, editor.refusal, OVERVIEW.bottom() + 6, RED[3]);
        } else if self.round.proof.is_none() {
            notice(canvas, "No route is known through this level", OVERVIEW.bottom() + 6, RED[3]);
        }
        self.draw_turn_keys(canvas, view);
        self.round.draw_hand(canvas, clock);
    }

    /// The toolbar: the hand, the chosen card, the clock, and whose turn it is.
    fn draw_cards(&self, canvas: &mut Canvas, view: &View, turn: &Turn) {
        let left = turn.pieces_left();
        let style = Style::PLAIN.opacity(if left == 0 { 110 } else { 255 });
        canvas.fill(TOOLBAR, NIGHT[1].with_alpha(235));
        for (card, &trap) in turn.hand.iter().enumerate() {
            let place = card_place(card);
            canvas.sprite(TRAY_SLOT, usize::from(card == turn.chosen), place.x, place.y);
            draw_in_slot(canvas, trap, place, view.effects.clock, style);
        }
        let x = card_place(HAND_SIZE).x + 4;
        canvas.text(turn.hand[turn.chosen].label(), x, 6, Ink::small(STEEL[4]));
        canvas.text(&format!("{left} more to place"), x, 20, Ink::small(GOLD[3]));
        let seconds = turn.ticks_left.div_ceil(TICKS_PER_SECOND);
        let color = if turn.ticks_left <= HURRY_TICKS { RED[3] } else { STEEL[4] };
        canvas.text(&seconds.to_string(), SCREEN.w / 2 - 14, 17, Ink::large(color).right());
        let share = turn.ticks_left as f32 / PLACING_TICKS as f32;
        canvas.bar(Rect::new(SCREEN.w / 2 - 8, 24, 72, 7), share, [GOLD[1], GOLD[2], GOLD[4]]);
        let god = self.table.god();
        let ink = Ink::large(seat_color(god)).right();
        let name = canvas.shortened(&self.name(god, view.roster), 158, ink);
        canvas.text(&name, DONE_BUTTON.x - 8, 2, ink);
        canvas.text("is God", DONE_BUTTON.x - 8, 23, Ink::small(STEEL[3]).right());
    }

    fn draw_turn_keys(&self, canvas: &mut Canvas, view: &View) {
        const KEYS: [(&[Action], &str); 5] = [
            (&[SCROLL_LEFT, SCROLL_RIGHT], "Scroll"),
            (&[PREVIOUS, NEXT], "Choose"),
            (&[LEFT, UP, DOWN, RIGHT], "Cursor"),
            (&[PLACE], "Place"),
            (&[UNDO], "Take back"),
        ];
        let mut hints = Vec::new();
        if self.is_played_here(self.table.god(), view) {
            self.round.draw_button(canvas, view, (DONE, "Done"), DONE_BUTTON);
            hints.extend(KEYS.map(|(actions, what)| view.hint_in(Director, actions, what)));
        }
        hints.extend(view.roster.map(|_| view.hint_in(Shortcut, &[shortcut::CHAT], "Chat")));
        canvas.plated_hints(&hints, SCREEN.w / 2, HINTS_Y);
    }

    fn draw_race(&self, canvas: &mut Canvas, view: &View, roster: &Roster) {
        self.round.draw_status(canvas);
        self.round.draw_watching(canvas, roster);
        if let Some(words) = self.left_behind(roster) {
            notice(canvas, &words, 50, RED[3]);
        }
        if let Phase::Countdown { ticks_left } = self.round.phase {
            draw_countdown(canvas, ticks_left);
            self.draw_standings(canvas, view, COUNTDOWN_STANDINGS_AT, u32::MAX);
        }
        if self.round.race.clock < HINT_TICKS {
            canvas.plated_hints(&self.race_hints(view), SCREEN.w / 2, HINTS_Y);
        }
        self.round.draw_aim(canvas, view);
    }

    /// Names a runner who has just been left behind, since that happens out of sight.
    pub(super) fn left_behind(&self, roster: &Roster) -> Option<String> {
        let race = &self.round.race;
        let is_news = |runner: &Runner| match runner.death {
            Some((DeathCause::LeftBehind, at)) => race.clock < at + HINT_TICKS,
            _ => false,
        };
        let runner = race.runners.iter().position(is_news)?;
        Some(format!("{} was left behind, and is out", roster.names[runner]))
    }

    /// The keys of those who play at this screen.
    fn race_hints(&self, view: &View) -> Vec<Hint<'static>> {
        let runs = |seat| self.is_played_here(seat, view) && seat != self.table.god();
        let run = |set, what| view.hint_in(set, &[LEFT, JUMP, RIGHT], what);
        let mut hints = Vec::new();
        if let Some(roster) = view.roster {
            hints.extend(runs(roster.seat).then(|| run(Player, "Run and jump")));
        } else {
            hints.extend(runs(0).then(|| run(Player, "Player 1")));
            hints.extend(runs(1).then(|| run(SecondPlayer, "Player 2")));
        }
        if self.is_played_here(self.table.god(), view) {
            hints.push(view.hint_in(Director, &[AIM_LEFT, AIM_RIGHT], "Aim"));
            hints.push(view.hint_in(Director, &[SMITE, GRAB], "Lightning"));
        }
        hints
    }

    fn draw_scores(&self, canvas: &mut Canvas, view: &View, tally: Tally, ticks: u32) {
        self.round.draw_status(canvas);
        let Some(age) = ticks.checked_sub(AFTERMATH_TICKS) else { return };
        let height = 78 + ROW_HEIGHT * self.table.seats.len() as i32;
        let window = Rect::new(170, (SCREEN.h - height) / 2 - 20, 300, height);
        let (headline, detail) = self.summary(tally, view.roster);
        let color = seat_color(tally.winner.unwrap_or(self.table.god()));
        canvas.dim(0.35);
        canvas.panel(window);
        let ink = Ink::large(color).centred();
        canvas.text(
            &canvas.shortened(&headline, window.w - 20, ink),
            SCREEN.w / 2,
            window.y + 10,
            ink,
        );
        canvas.text(&detail, SCREEN.w / 2, window.y + 36, Ink::small(STEEL[4]).centred());
        let corner = vec2((SCREEN.w - STANDINGS_WIDTH) as f32 / 2.0, window.y as f32 + 58.0);
        self.draw_standings(canvas, view, corner, age);
        self.draw_go_on(canvas, view, ticks);
    }

    /// The key that skips a screen, once it does.
    pub(super) fn draw_go_on(&self, canvas: &mut Canvas, view: &View, ticks: u32) {
        let is_god = self.is_played_here(self.table.god(), view);
        if ticks >= MIN_READING_TICKS && !matches!(self.stage, Stage::Over) {
            let go_on = view.hint_in(if is_god { Director } else { Player }, &[DONE], "Go on");
            canvas.plated_hints(&[go_on], SCREEN.w / 2, HINTS_Y);
        }
    }

    /// Who arrived, and what God gets for it.
    fn summary(&self, tally: Tally, network: Option<&Roster>) -> (String, String) {
        let runners = self.table.seats.len() - 1;
        let Some(winner) = tally.winner else {
            return (
                "Nobody made it".into(),
                format!("Too cruel: God gets only {ALL_DIED_POINTS}."),
            );
        };
        let detail = match tally.deaths {
            0 => "Nobody died, so God gets nothing.".to_owned(),
            deaths => format!("{deaths} of {runners} died, so God gets {SOME_DIED_POINTS}."),
        };
        (format!("{} made it", self.name(winner, network)), detail)
    }

    /// A row of stars for each seat. Those of the last race land when `age` ticks have gone by.
    fn draw_standings(&self, canvas: &mut Canvas, view: &View, corner: Vec2, age: u32) {
        let height = ROW_HEIGHT * self.table.seats.len() as i32 + 4;
        canvas.looking_from(-corner, |canvas| {
            canvas.fill(Rect::new(0, 0, STANDINGS_WIDTH, height), NIGHT[0].with_alpha(170));
            for (seat, contestant) in self.table.seats.iter().enumerate() {
                let y = 2 + ROW_HEIGHT * seat as i32;
                let ink = Ink::small(seat_color(seat));
                canvas.centred(HEAD, contestant.look, vec2(12.0, y as f32 + 8.0), Style::PLAIN);
                canvas.text(
                    &canvas.shortened(&self.name(seat, view.roster), 82, ink),
                    24,
                    y + 2,
                    ink,
                );
                let old = contestant.points - contestant.gained;
                for star in 0..POINTS_TO_WIN {
                    let at = vec2((115 + STAR_PITCH * star as i32) as f32, y as f32 + 8.0);
                    let waited = star
                        .checked_sub(old)
                        .map_or(Some(u32::MAX), |nth| age.checked_sub(nth * STAR_TICKS));
                    draw_star(canvas, at, waited.filter(|_| star < contestant.points));
                }
            }
        });
    }
}

/// An empty place, or a star that began to land `age` ticks ago.
fn draw_star(canvas: &mut Canvas, at: Vec2, age: Option<u32>) {
    canvas.centred(STAR, usize::from(age >= Some(STAR_TICKS)), at, Style::PLAIN);
    if let Some(age) = age.filter(|&age| age < STAR_TICKS) {
        let to_go = 1.0 - age as f32 / STAR_TICKS as f32;
        canvas.glow(at, 20.0, GOLD[2]);
        canvas.turned((STAR, 1), at, 3.0 * to_go, Vec2::splat(1.0 + 2.0 * to_go), Style::PLAIN);
    }
}
