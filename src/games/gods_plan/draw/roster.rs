//! What differs when each player has a screen of their own: names, and words for this player alone.

use super::hud::{HINTS_Y, notice};
use super::runners::SEAT_COLORS;
use crate::assets::palette::{GOLD, NIGHT, SKY, STEEL};
use crate::engine::{Roster, Thinking, View};
use crate::games::gods_plan::Round;
use crate::games::gods_plan::controls::{EMOTES, GRAB, JUMP, LEFT, RIGHT};
use crate::games::gods_plan::editor::toolbar::TOOLBAR;
use crate::games::gods_plan::phases::Phase;
use crate::gfx::Rect;
use crate::input::{KeySet, shortcut};
use crate::ui::{Canvas, Hint, Ink, LINE_HEIGHT, SCREEN};

/// The hints that every player of a network game gets.
fn network_hints(view: &View) -> [Hint<'static>; 2] {
    [view.hint(&EMOTES, "Emote"), view.hint_in(KeySet::Shortcut, &[shortcut::CHAT], "Chat")]
}

impl Round {
    /// A human God's name, on a runner's screen.
    pub(super) fn remote_god<'a>(&self, view: &View<'a>) -> Option<&'a str> {
        let (roster, seat) = view.roster.zip(self.settings.god_seat())?;
        (roster.seat != seat).then(|| roster.names[seat].as_str())
    }

    /// What a runner sees in place of God's buttons and advice.
    pub(super) fn draw_onlooker(&self, canvas: &mut Canvas, view: &View, god: &str) {
        let doing = match &self.failed_route {
            _ if self.is_thinking() => "is checking the plan…",
            Some(_) => "has to leave you a way",
            None => "is laying the traps",
        };
        let ink = Ink::large(GOLD[3]).right();
        canvas.text(god, SCREEN.w - 28, 0, ink);
        canvas.text(doing, SCREEN.w - 28, TOOLBAR.h - 17, Ink::small(STEEL[4]).right());
        canvas.plated_hints(&network_hints(view), SCREEN.w / 2, HINTS_Y);
    }

    /// What is said while God runs the course in person.
    pub(super) fn trial_notice(&self, view: &View) -> &'static str {
        self.remote_god(view)
            .map_or("Reach the office to prove your plan", |_| "God is trying the plan")
    }

    /// Who has arrived, by name if the runners have names.
    pub(super) fn victory(&self, view: &View) -> String {
        match self.race.winner.zip(view.roster) {
            Some((seat, roster)) if seat == roster.seat => "YOU WIN!".to_owned(),
            Some((seat, roster)) => format!("{} WINS", roster.names[seat].to_uppercase()),
            None => self.verdict(),
        }
    }

    /// The first moments' hints, for this player's keys alone.
    pub(super) fn own_hints(&self, view: &View) -> Vec<Hint<'static>> {
        let mut hints = if view.roster.map(|roster| roster.seat) == self.settings.god_seat() {
            vec![view.hint_in(KeySet::Director, &[GRAB], "Lightning")]
        } else {
            vec![view.hint(&[LEFT, RIGHT], "Run"), view.hint(&[JUMP], "Jump")]
        };
        hints.extend(network_hints(view));
        hints
    }

    /// Tells a runner who is out whom the camera follows.
    pub(in super::super) fn draw_watching(&self, canvas: &mut Canvas, roster: &Roster) {
        let is_out = self.race.runners.get(roster.seat).is_some_and(|runner| !runner.is_alive());
        let leader = self.race.leader(self.plan.level());
        if let Some(leader) =
            leader.filter(|_| is_out && self.phase == Phase::Racing && !self.race.is_over())
        {
            notice(canvas, &format!("You are out. Watching {}", roster.names[leader]), 30, SKY[4]);
        }
    }

    /// A name over a runner's head at `x`, `y`, or above the `plates` that are in its way. Returns its
    /// own plate.
    pub(super) fn draw_name(
        &self,
        canvas: &mut Canvas,
        roster: &Roster,
        runner: usize,
        (x, y): (i32, i32),
        plates: &[Rect],
    ) -> Rect {
        let is_god = matches!(self.phase, Phase::Trying { .. });
        let seat = self.settings.god_seat().filter(|_| is_god).unwrap_or(runner);
        let name = if seat == roster.seat { "You" } else { &roster.names[seat] };
        let ink = Ink::small(SEAT_COLORS[self.settings.players[runner]]).centred();
        let width = canvas.text_width(name, ink) + 6;
        let plate = raised_clear(Rect::new(x - width / 2, y, width, LINE_HEIGHT), plates);
        canvas.fill(Rect { y: plate.y + 1, h: plate.h - 1, ..plate }, NIGHT[0].with_alpha(190));
        canvas.text(name, x, plate.y, ink);
        plate
    }
}

/// `plate`, moved up until it overlaps none of `others`.
fn raised_clear(mut plate: Rect, others: &[Rect]) -> Rect {
    while let Some(other) = others.iter().find(|other| !other.intersect(plate).is_empty()) {
        plate.y = other.y - plate.h;
    }
    plate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_rises_only_above_those_in_its_way_whatever_their_height() {
        let plate = |x, y| Rect::new(x, y, 60, 12);
        let others = [plate(0, 100), plate(50, 88), plate(50, 70)];
        assert_eq!(raised_clear(plate(40, 105), &others), plate(40, 58));
        assert_eq!(raised_clear(plate(60, 100), &others), plate(60, 100));
    }
}
