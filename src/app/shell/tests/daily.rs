//! The daily challenge, from the launcher to the calendar.

use super::*;
use crate::input::Key::*;
use crate::store::{DailyResult, ReplaySlot};

/// From the launcher to the daily challenges, with Space Rocks chosen.
const TO_THE_CHALLENGE: [Key; 4] = [Up, Enter, Down, Down];

fn result(harness: &Harness, date: Date) -> Option<DailyResult> {
    harness.disk().daily_result("space-rocks", date)
}

fn play_until_it_scores_over(harness: &mut Harness, points: u64) -> u64 {
    while harness.game().score() <= points {
        harness.copy_the_bot();
    }
    harness.game().score()
}

#[test]
fn the_first_try_is_marked_and_the_best_is_kept_off_the_boards() {
    let mut harness = Harness::new();
    harness.tap(&TO_THE_CHALLENGE);
    assert!(harness.draws());
    harness.tap(&[Enter]);
    assert!(harness.local().is_first_try() && harness.draws());
    let seed = harness.run().setup().unwrap().seed;
    let first = play_until_it_scores_over(&mut harness, 0);
    harness.act(|arcade| launch::play_again(arcade, 0));
    assert!(!harness.local().is_first_try() && harness.run().setup().unwrap().seed == seed);
    let best = play_until_it_scores_over(&mut harness, first);
    harness.act(|arcade| launch::play_again(arcade, 0));
    harness.wait(1);
    harness.act(|_| Next::Home);
    assert_eq!(result(&harness, today()), Some(DailyResult { first, best }));
    let replay = harness.disk().replay_path("space-rocks", ReplaySlot::Daily(today()));
    assert_eq!(Replay::read(&replay).unwrap().score, best);
    assert_eq!((harness.disk().streak(today()), harness.disk().best("space-rocks")), (1, None));
}

#[test]
fn another_days_challenge_is_practice_and_none_is_offered_early() {
    for (key, date) in [(Left, today().plus_days(-1)), (Right, today())] {
        let mut harness = Harness::new();
        harness.tap(&TO_THE_CHALLENGE);
        harness.tap(&[key, Enter]);
        assert_eq!(harness.run().challenge().unwrap().date, date);
        play_until_it_scores_over(&mut harness, 0);
        harness.act(|_| Next::Home);
        assert_eq!(result(&harness, date).is_some(), date == today());
    }
}

#[test]
fn the_mouse_alone_chooses_a_day_and_a_game() {
    let mut harness = Harness::new();
    for (x, y) in [(100, 30), (380, 30), (330, 130), (100, 290)] {
        harness.click(x, y);
    }
    let challenge = harness.run().challenge().unwrap();
    assert_eq!(
        (challenge.game.id, challenge.date.to_string().as_str()),
        (games::ALL.last().unwrap().id, "2026-11-02")
    );
}

#[test]
fn every_title_screen_has_todays_challenge() {
    for game in games::ALL {
        let mut harness = Harness::new();
        harness.app.arcade.select(game);
        harness.act(title::open);
        let default = crate::engine::Options::defaults(game.options);
        let first = crate::app::modes::index_of(game, &default).unwrap();
        harness.tap(&vec![Right; game.front.modes.len() - first]);
        harness.tap(&[Enter]);
        assert!(harness.local().is_first_try(), "{}", game.id);
    }
}
