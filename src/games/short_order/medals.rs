//! Short Order's medals, and their judge.

use super::ShortOrder;
use super::event::{BossEvent, Event, OrderEvent};
use super::menu::{Course, Place, WAVES};
use super::rules::Programme;
use super::tuning::SHOT_COST;
use crate::assets::short_order as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total};

const CAMPAIGN: &[&str] = &["full-menu"];

pub(super) const FIRST_SHIFT: Medal =
    Medal::new("first-shift", "First Shift", "Clear three waves in one game.")
        .with_goal(3)
        .in_modes(&["standard", "marathon", "full-menu"]);
pub(super) const CLEAN_PLATE: Medal =
    Medal::new("clean-plate", "Clean Plate", "Clear a wave without a miss.");
pub(super) const LAST_DROP: Medal =
    Medal::new("last-drop", "Last Drop", "Clear a wave with energy for one more shot at most.");
pub(super) const HOLD_THE_SAUCE: Medal =
    Medal::new("hold-the-sauce", "Hold the Sauce", "Shoot down five enemy shots in one wave.")
        .with_goal(5);
pub(super) const COUNTER_SERVICE: Medal = Medal::new(
    "counter-service",
    "Counter Service",
    "Clear a wave with one ship that never moves.",
);
pub(super) const COVER_TO_COVER: Medal =
    Medal::new("cover-to-cover", "Cover to Cover", "Clear eight marathon waves with no ship lost.")
        .with_goal(WAVES.len() as u32)
        .in_modes(&["marathon"]);
pub(super) const STACK_OVERTURNED: Medal =
    Medal::new("stack-overturned", "Stack Overturned", "Beat Big Stack, in the Full Menu.")
        .in_modes(CAMPAIGN);
pub(super) const CURVEBALL: Medal =
    Medal::new("curveball", "Curveball", "Steer a shot three ships' widths into a dish.")
        .in_modes(CAMPAIGN);
pub(super) const NO_SUBSTITUTIONS: Medal =
    Medal::new("no-substitutions", "No Substitutions", "Fill twelve tickets in a row.")
        .with_goal(12)
        .in_modes(CAMPAIGN);
pub(super) const FIVE_STARS: Medal =
    Medal::new("five-stars", "Five Stars", "Beat a boss with no ship lost and 90% accuracy.")
        .in_modes(CAMPAIGN);
pub(super) const CLOSING_TIME: Medal =
    Medal::new("closing-time", "Closing Time", "Beat the Chef, and finish the Full Menu.")
        .in_modes(CAMPAIGN);
pub(super) const TABLE_FOR_TWO: Medal = Medal::new(
    "table-for-two",
    "Table for Two",
    "With two players, fill a ticket strictly in turns.",
)
.in_modes(CAMPAIGN);

pub(super) static MEDALS: Medals = Medals {
    list: &[
        FIRST_SHIFT,
        CLEAN_PLATE,
        LAST_DROP,
        HOLD_THE_SAUCE,
        COUNTER_SERVICE,
        COVER_TO_COVER,
        STACK_OVERTURNED,
        CURVEBALL,
        NO_SUBSTITUTIONS,
        FIVE_STARS,
        CLOSING_TIME,
        TABLE_FOR_TWO,
    ],
    icons: art::MEDALS,
    totals: &[
        Total { event: "enemy_destroyed", label: "Dishes served" },
        Total { event: "ticket_filled", label: "Tickets filled" },
        Total { event: "boss_destroyed", label: "Bosses beaten" },
    ],
};

/// Three widths of the ship, less its wing tips, in pixels.
const CURVEBALL_PIXELS: f32 = 90.0;
const FIVE_STAR_ACCURACY: u32 = 90;

/// Counts towards the medals.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    /// What has happened in this round.
    has_moved: bool,
    shot_down: u32,
    /// The waves and levels that have been cleared: in all, and since a ship was lost.
    cleared: u32,
    cleared_unhurt: u32,
    tickets_in_a_row: u32,
    /// The seat that served each dish of this ticket.
    servers: Vec<usize>,
}

impl Judge<ShortOrder> for MedalJudge {
    fn observe(&mut self, game: &ShortOrder, events: &[Event], medals: &mut MedalProgress) {
        if events.iter().any(|event| matches!(event, Event::RoundStart)) {
            self.has_moved = false;
            self.shot_down = 0;
        }
        self.has_moved |= game.ships.iter().any(|ship| ship.velocity != 0.0);
        for event in events {
            match *event {
                Event::ShotsCollided(_) => self.shot_down += 1,
                Event::PlayerDestroyed(_) => self.cleared_unhurt = 0,
                Event::EnemyDestroyed(kill) => {
                    medals.earn_if(&CURVEBALL, kill.steered >= CURVEBALL_PIXELS)
                }
                Event::Order(event) => self.on_order(event, medals),
                Event::Boss(BossEvent::Destroyed { .. }) => on_boss_destroyed(game, medals),
                Event::LevelCleared => self.on_cleared(game, medals),
                _ => {}
            }
        }
        medals.reach(&HOLD_THE_SAUCE, self.shot_down);
    }
}

impl MedalJudge {
    fn on_order(&mut self, event: OrderEvent, medals: &mut MedalProgress) {
        match event {
            OrderEvent::Printed => self.servers.clear(),
            OrderEvent::Served { seat, .. } => self.servers.push(seat),
            OrderEvent::Filled { .. } => {
                self.tickets_in_a_row += 1;
                medals.reach(&NO_SUBSTITUTIONS, self.tickets_in_a_row);
                medals.earn_if(&TABLE_FOR_TWO, self.servers.windows(2).all(|two| two[0] != two[1]));
            }
            OrderEvent::Spoilt(_) => self.tickets_in_a_row = 0,
            OrderEvent::SideCaught { .. } | OrderEvent::TipCaught { .. } => {}
        }
    }

    /// A level of the Full Menu counts as a wave. A bonus round or a boss does not.
    fn on_cleared(&mut self, game: &ShortOrder, medals: &mut MedalProgress) {
        if !matches!(game.course(), Course::Wave | Course::Level(_)) {
            return;
        }
        let round = &game.round;
        self.cleared += 1;
        self.cleared_unhurt = if round.ships_lost == 0 { self.cleared_unhurt + 1 } else { 0 };
        medals.reach(&FIRST_SHIFT, self.cleared);
        medals.earn_if(&CLEAN_PLATE, round.aim.hit == round.aim.fired);
        medals.earn_if(&LAST_DROP, game.energy < 2 * SHOT_COST);
        medals.earn_if(&COUNTER_SERVICE, !self.has_moved && round.ships_lost == 0);
        if game.rules.programme == (Programme::Waves { last: None }) {
            medals.reach(&COVER_TO_COVER, self.cleared_unhurt);
        }
    }
}

fn on_boss_destroyed(game: &ShortOrder, medals: &mut MedalProgress) {
    let is_accurate = game.round.aim.percent() >= FIVE_STAR_ACCURACY;
    medals.earn_if(&STACK_OVERTURNED, game.place() == Place::Diner);
    medals.earn_if(&FIVE_STARS, is_accurate && game.round.ships_lost == 0);
    medals.earn_if(&CLOSING_TIME, game.is_last_round());
}
