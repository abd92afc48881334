//! Medals and lifetime figures, from play to the data folder.

use super::*;
use crate::app::medal_keeper::{RUNS, TICKS};
use crate::app::{medals, modes, trophies};
use crate::engine::Medal;

impl Harness {
    /// Plays well until the game awards a medal.
    fn earn_a_medal(&mut self) -> &'static Medal {
        while self.game().medals().just_earned().is_empty() {
            assert!(!self.run().is_over());
            self.copy_the_bot();
        }
        self.game().medals().just_earned()[0]
    }
}

#[test]
fn a_medal_is_on_disk_at_once_and_is_new_only_once() {
    let mut harness = Harness::playing_game("space-rocks", &[]);
    let medal = harness.earn_a_medal();
    assert_eq!(harness.disk().medal_date("space-rocks", medal.id), Some(today()));
    assert!(harness.local().medal_keeper.new_medals().contains(&medal));
    harness.wait(20);
    assert!(harness.draws());
    let mut harness = Harness::with_folder(harness.folder);
    harness.tap(&[Key::Down, Key::Down]);
    harness.act(trophies::open);
    assert!(harness.draws());
    let options = games::trial::setup(harness.app.arcade.game(), 0, &[]).options;
    harness.act(|arcade| launch::start(arcade, options));
    while harness.game().medals().count(medal) < medal.goal {
        assert!(!harness.run().is_over());
        harness.copy_the_bot();
    }
    assert!(!harness.local().medal_keeper.new_medals().contains(&medal));
}

#[test]
fn practice_stores_no_medal_and_no_figure() {
    let mut harness = Harness::playing_game("space-rocks", &[]);
    harness.app.arcade.playing.local_mut().unwrap().run.mark_practice(Practice::Rewound);
    harness.earn_a_medal();
    harness.act(|_| Next::Home);
    assert!(medals::earned(&harness.disk(), harness.app.arcade.game()).is_empty());
    assert_eq!(harness.disk().total("space-rocks", TICKS), 0);
}

#[test]
fn lifetime_figures_add_up_over_runs_however_they_end() {
    let mut harness = Harness::playing_game("space-rocks", &[]);
    harness.wait(100);
    harness.act(|arcade| launch::play_again(arcade, 0));
    harness.lose_by_tapping(Key::Up);
    let ticks = 100 + harness.ticks();
    harness.act(|_| Next::Home);
    assert_eq!([RUNS, TICKS].map(|it| harness.disk().total("space-rocks", it)), [2, ticks]);
}

#[test]
fn a_stored_medal_opens_a_lock() {
    let mut harness = Harness::new();
    let game = games::find("space-rocks").unwrap();
    harness.app.arcade.select(game);
    let row = game.front.modes[0].setup.iter().find(|row| row.option == "paint").unwrap();
    let locks = |arcade: &Arcade| {
        let lock = |id| modes::lock(arcade, row, &arcade.selected.options, id);
        game.option("paint").choices().iter().filter_map(|choice| lock(choice.id)).count()
    };
    assert!(locks(&harness.app.arcade) > 0);
    for medal in game.medals.list {
        harness.app.arcade.store.add_medal(game.id, medal.id, today());
    }
    assert_eq!(locks(&harness.app.arcade), 0);
}

#[test]
fn every_medal_fits_the_trophy_room() {
    let canvas = Canvas::new(Art::built_in());
    let ink = Ink::small(crate::gfx::Color::WHITE);
    for game in games::ALL {
        assert!(game.medals.list.len() <= 12, "{}", game.id);
        for medal in game.medals.list {
            assert!(canvas.text_width(medal.title, ink) <= 170, "{}", medal.title);
            assert!(canvas.wrapped(medal.description, 210, ink).len() <= 2, "{}", medal.title);
        }
    }
}
