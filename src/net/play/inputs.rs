//! One seat's input on its way from a guest to the host. Only its changes travel.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::engine::seconds;
use crate::input::Input;

const MOST_CHANGES_A_PACKET: usize = 48;
/// What the host keeps for a seat. More is not acknowledged, and so comes again.
const MOST_WAITING: usize = 256;
/// A seat whose input is this many ticks overdue lets go of its keys.
const OVERDUE: u32 = seconds(0.5);

/// From this tick on the seat holds these keys. A pointer's move counts for that tick alone.
type Change = (u32, Input);

/// All the changes from the last that was acknowledged until the tick `until`.
#[derive(Serialize, Deserialize)]
pub(in crate::net) struct Changes {
    pub(in crate::net) list: Vec<Change>,
    pub(in crate::net) until: u32,
}

/// A guest's record of its own input.
#[derive(Default)]
pub(super) struct InputQueue {
    changes: VecDeque<Change>,
    /// The first tick that has no input yet.
    head: u32,
    /// The host has the input of the ticks before this.
    acknowledged: u32,
}

impl InputQueue {
    pub(super) fn head(&self) -> u32 {
        self.head
    }

    /// Writes the input of the next tick.
    pub(super) fn push(&mut self, input: Input) {
        if input != self.at(self.head) {
            self.changes.push_back((self.head, input));
        }
        self.head += 1;
    }

    /// Lets the keys stay as they are until `tick`.
    pub(super) fn skip_to(&mut self, tick: u32) {
        self.head = self.head.max(tick);
    }

    pub(super) fn at(&self, tick: u32) -> Input {
        match self.changes.iter().rfind(|(from, _)| *from <= tick) {
            Some(&(from, input)) if from == tick => input,
            Some(&(_, input)) => input.sustained(),
            None => Input::IDLE,
        }
    }

    /// Notes what the host has, and forgets what neither it nor a prediction from `confirmed` needs.
    pub(super) fn acknowledge(&mut self, received: u32, confirmed: u32) {
        self.acknowledged = received.clamp(self.acknowledged, self.head);
        let needed_from = self.acknowledged.min(confirmed);
        while self.changes.get(1).is_some_and(|(from, _)| *from <= needed_from) {
            self.changes.pop_front();
        }
    }

    pub(super) fn unacknowledged(&self) -> Changes {
        let mut rest = self.changes.iter().copied().filter(|(from, _)| *from >= self.acknowledged);
        let list = rest.by_ref().take(MOST_CHANGES_A_PACKET).collect();
        Changes { list, until: rest.next().map_or(self.head, |(from, _)| from) }
    }
}

/// The host's store of one guest's input.
#[derive(Default)]
pub(super) struct Inbox {
    waiting: VecDeque<Change>,
    /// It has the input of the ticks before this.
    received: u32,
    held: Input,
}

impl Inbox {
    pub(super) fn received(&self) -> u32 {
        self.received
    }

    /// Takes what is new in a packet.
    pub(super) fn receive(&mut self, changes: &Changes) {
        for &(from, input) in &changes.list {
            if self.waiting.len() == MOST_WAITING {
                return;
            } else if (self.received..changes.until).contains(&from) {
                self.waiting.push_back((from, input));
                self.received = from + 1;
            }
        }
        self.received = self.received.max(changes.until);
    }

    /// The seat's input for `tick`. Late presses and releases apply one a tick, so that none is lost;
    /// late moves of the pointer are run together.
    pub(super) fn take(&mut self, tick: u32) -> Input {
        let mut pointer = None;
        while let Some((_, input)) = self.waiting.pop_front_if(|(from, _)| *from <= tick) {
            pointer = input.pointer.or(pointer);
            if std::mem::replace(&mut self.held, input.sustained()) != self.held {
                break;
            }
        }
        let is_overdue = tick.saturating_sub(self.received) > OVERDUE && self.waiting.is_empty();
        let keys = if is_overdue { Input::IDLE } else { self.held };
        pointer.map_or(keys, |at| keys.pointing_at(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, Point};

    const PRESS: Input = Input::IDLE.with(Action::new(0));

    fn sent(inputs: &[Input]) -> Inbox {
        let mut queue = InputQueue::default();
        let mut inbox = Inbox::default();
        for &input in inputs {
            queue.push(input);
        }
        inbox.receive(&queue.unacknowledged());
        inbox.receive(&queue.unacknowledged());
        inbox
    }

    #[test]
    fn input_that_is_on_time_applies_on_its_own_tick() {
        let moved = PRESS.pointing_at(Point { x: 3, y: 4 });
        let inputs = [Input::IDLE, PRESS, moved, PRESS, Input::IDLE, PRESS];
        let mut inbox = sent(&inputs);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|tick| inbox.take(tick)), inputs);
    }

    #[test]
    fn late_taps_apply_from_the_next_tick_and_none_is_lost() {
        let mut inbox = sent(&[PRESS, Input::IDLE, Input::IDLE, PRESS, Input::IDLE]);
        let applied = [9, 10, 11, 12, 13].map(|tick| inbox.take(tick));
        assert_eq!(applied, [PRESS, Input::IDLE, PRESS, Input::IDLE, Input::IDLE]);
    }

    #[test]
    fn a_late_click_lands_where_the_pointer_was() {
        let at = |x| Point { x, y: 0 };
        let [a, b, c] = [1, 2, 3].map(|x| Input::IDLE.pointing_at(at(x)));
        let mut inbox = sent(&[a, b, PRESS, c]);
        assert_eq!([9, 10].map(|tick| inbox.take(tick)), [PRESS.pointing_at(at(2)), c]);
    }

    #[test]
    fn a_silent_seat_lets_go_of_its_keys() {
        let mut inbox = sent(&[PRESS]);
        assert_eq!(
            [0, OVERDUE, OVERDUE + 2].map(|tick| inbox.take(tick)),
            [PRESS, PRESS, Input::IDLE]
        );
    }

    #[test]
    fn input_for_a_far_future_takes_bounded_room() {
        let mut inbox = Inbox::default();
        inbox.receive(&Changes {
            list: (1000..9000).map(|tick| (tick, PRESS)).collect(),
            until: u32::MAX,
        });
        assert_eq!((inbox.waiting.len(), inbox.take(0)), (MOST_WAITING, Input::IDLE));
    }
}
