//! Two players in `deluxe`, and duels.

use super::*;
use crate::engine::Outcome;

fn together() -> Field {
    with_options(0, &[("mode", "deluxe"), ("players", "2")]).emptied()
}

impl Field {
    fn shoot_down(&mut self, seat: usize, source: Source) {
        self.shoot(source, self.game.ship(seat).unwrap().body.at);
    }
}

#[test]
fn each_seat_flies_its_own_ship_and_partners_cannot_shoot_each_other() {
    let mut field = together();
    field.tick(&[Input::IDLE, Input::IDLE.with(THRUST).with(FIRE)]);
    field.shoot_down(0, Source::Gun(1));
    field.wait(20);
    let ships = field.all("player");
    assert!(ships[0].y == MIDDLE.y && ships[1].y < MIDDLE.y && ships[0].x < ships[1].x);
    assert_eq!(
        (field.events.as_slice(), field.game.board().unwrap().key()),
        (&["fire"][..], "deluxe/two-players".into())
    );
}

#[test]
fn partners_share_their_lives_and_one_who_is_out_returns_with_the_next() {
    let mut field = together();
    for _ in 0..4 {
        field.shoot_down(1, Source::Enemy);
        field.wait(RESPAWN_DELAY + GRACE_TIME + 2);
    }
    assert_eq!(
        (field.game.lives, field.all("player").len(), field.game.status()),
        (1, 1, Status::Playing)
    );
    field.game.score.points = u64::from(DELUXE_POINTS_FOR_A_LIFE) - 1;
    field.shoot_a_small_rock();
    assert_eq!((field.game.lives, field.all("player").len()), (2, 2));
    field.wait(GRACE_TIME);
    field.shoot_down(0, Source::Enemy);
    field.shoot_down(1, Source::Enemy);
    field.wait(1);
    assert_eq!((field.game.status(), field.count("lose")), (Status::Lost, 1));
}

#[test]
fn deluxe_refuses_three_players_and_classic_seats_one() {
    let setup = trial::setup(&DESCRIPTOR, 0, &[("mode", "deluxe"), ("players", "3")]);
    let error = SpaceRocks::new(&setup.typed().unwrap()).err().unwrap();
    assert_eq!(error, "deluxe is for one or two players, not 3");
    assert_eq!(with_options(0, &[("players", "2")]).game.seats().len(), 1);
}

#[test]
fn the_first_to_five_kills_wins() {
    let mut field = empty_duel(3);
    for kill in 0..KILLS_TO_WIN {
        assert_eq!((field.game.status(), field.number("winner")), (Status::Playing, 0));
        field.shoot_rival(1 + kill as usize % 2);
    }
    assert_eq!((field.game.outcome(), field.number("winner")), (Some(Outcome::WonBy(0)), 1));
    assert_eq!((field.count("win"), field.game.score()), (1, 10_000));
}

#[test]
fn a_rock_gives_no_kill_or_points_but_a_rock_that_was_lit_or_pushed_gives_the_kill() {
    for (material, kills) in [(Material::Stone, 0), (Material::Explosive, 1), (Material::Steel, 1)]
    {
        let mut field = empty_duel(2);
        let at = field.game.ship(1).unwrap().body.at - vec2(45.0, 0.0);
        field.add(material, RockSize::Medium, at);
        field.shoot(Source::Gun(0), at);
        field.wait(1);
        if material == Material::Stone {
            field.add_rock(RockSize::Small, at + vec2(45.0, 0.0));
        }
        field.wait_for("player_destroyed");
        assert_eq!((field.number("kills_1"), field.game.score() as u32), (kills, 1000 * kills));
    }
}

#[test]
fn firing_ends_a_new_ships_free_shield_only_in_a_duel() {
    for (mut field, is_shielded) in [(empty_duel(2), false), (together(), true)] {
        field.crash();
        field.tap(FIRE);
        assert_eq!(field.ship().is_shielded(), is_shielded);
    }
}

#[test]
fn a_tie_at_five_is_played_on() {
    let mut field = empty_duel(2);
    for seat in 0..2 {
        field.game.players[seat].kills = KILLS_TO_WIN - 1;
        field.shoot_down(1 - seat, Source::Gun(seat));
    }
    field.wait(1);
    assert_eq!(
        (field.number("kills_1"), field.number("kills_2"), field.game.outcome()),
        (5, 5, None)
    );
    field.shoot_rival(1);
    assert_eq!(field.game.outcome(), Some(Outcome::WonBy(0)));
}

#[test]
fn the_bot_takes_the_empty_seats_and_beats_a_player_who_does_nothing() {
    for ships in 2..=4 {
        let mut field = with_options(0, &[("mode", "duel"), ("ships", &ships.to_string())]);
        assert_eq!((field.game.seats().len(), field.all("player").len()), (1, ships));
        field.wait(seconds(600.0));
        assert!(field.game.status() == Status::Lost && field.number("winner") > 1);
        assert!(field.count("canister_appeared") > 0 && field.count("saucer_appeared") == 0);
    }
}

#[test]
fn duels_between_bots_end_in_every_sector() {
    for (seed, sector) in
        trial::seeds(20).flat_map(|seed| ["1", "2", "3", "4"].map(|it| (seed, it)))
    {
        let players = (2 + seed % 3).to_string();
        let mut field =
            with_options(seed, &[("mode", "duel"), ("players", &players), ("sector", sector)]);
        field.play_bot(seconds(600.0));
        println!(
            "seed {seed}, sector {sector}: seat {} wins in {} s",
            field.number("winner"),
            field.game.ticks / 60
        );
        assert_eq!(field.game.status(), Status::Won);
    }
}
