//! How long the bot lasts. Run with `--nocapture` to see the days that the manual gives.

use super::*;
use crate::engine::Bot;
use crate::games::farmstead::bot::Farmhand;

/// The median of the days on which the runs end.
fn median_last_day(barehanded: bool) -> u32 {
    let last_day = |seed| {
        let (mut farm, mut bot) = (start(seed, &[]), Farmhand::default());
        bot.barehanded = barehanded;
        farm.play(seconds(3600.0), |game, seat| bot.play(game, seat));
        assert_eq!((farm.game.status(), farm.count("planted") == 0), (Status::Lost, barehanded));
        farm.number("day")
    };
    let mut days: Vec<u32> = seeds(20).map(last_day).collect();
    days.sort_unstable();
    println!("barehanded: {barehanded}, last days: {days:?}");
    days[(days.len() - 1) / 2]
}

#[test]
fn the_bot_passes_day_7_and_falls_clearly_sooner_without_plants() {
    let (with_plants, without) = (median_last_day(false), median_last_day(true));
    assert!(with_plants > 7 && without + 3 <= with_plants, "{with_plants} and {without}");
}

#[test]
fn a_farmer_who_only_confirms_dies_by_day_3_whether_he_taps_or_holds() {
    let last_day = |(seed, period): (u64, u64)| {
        let mut farm = start(seed, &[]);
        farm.play(seconds(400.0), |game, _| Input::IDLE.with_if(CONFIRM, game.ticks % period == 0));
        assert_eq!(farm.game.status(), Status::Lost);
        farm.number("day")
    };
    let days: Vec<_> = seeds(20).flat_map(|seed| [(seed, 1), (seed, 2)]).map(last_day).collect();
    println!("only confirming, last days: {days:?}");
    assert!(days.iter().all(|&day| day <= 3));
}
