//! Each daily twist changes the marathon as it says.

use super::*;

fn twisted(twist: &str) -> Trial {
    let trial = start_with(&[("mode", "marathon"), ("twist", twist)], 0);
    assert_eq!(trial.game.board().is_some(), twist == "none");
    trial
}

/// What `measure` finds after a plain and a twisted marathon have been played by `play`.
fn compare<T>(twist: &str, play: fn(&mut Trial), measure: fn(&Trial) -> T) -> [T; 2] {
    ["none", twist].map(|twist| {
        let mut trial = twisted(twist);
        play(&mut trial);
        measure(&trial)
    })
}

#[test]
fn the_last_ship_earns_no_spare() {
    let [plain, alone] = compare("one-ship", |it| it.play_bot(MINUTE), |it| it.game.lives());
    assert!(plain > 4 && alone == 1);
}

#[test]
fn rush_hour_is_half_as_fast_again() {
    let xs = compare("rush-hour", |it| it.hold(IDLE, 40), |it| it.game.wave.enemies[0].at.x - 32.0);
    assert_eq!(xs, [40.0, 60.0]);
}

#[test]
fn extra_sauce_fires_several_times_as_often() {
    let [plain, extra] =
        compare("extra-sauce", |it| it.play(1800, pacifist), |it| it.count("enemy_fire"));
    assert!(extra > 4 * plain, "{plain} and {extra}");
}

#[test]
fn a_leaky_battery_drains() {
    assert_eq!(compare("leaky-battery", |it| it.hold(IDLE, 60), |it| it.game.energy), [1000, 994]);
}

#[test]
fn a_curveball_follows_the_ship() {
    let play = |trial: &mut Trial| {
        trial.hold(FIRING, 1);
        trial.hold(IDLE.with(RIGHT), 2);
    };
    assert_eq!(compare("curveball", play, |it| it.game.shots[0].at.x), [320.0, 327.0]);
}

#[test]
fn pot_luck_has_tickets_to_fill() {
    let [plain, mixed] =
        compare("pot-luck", |it| it.play_bot(MINUTE), |it| it.count("ticket_filled"));
    assert!(plain == 0 && mixed > 5, "{plain} and {mixed}");
}
