//! How long each kind of player lasts. Run with `--nocapture` to see the figures of the manual.

use std::sync::OnceLock;

use super::*;
use crate::engine::Bot;
use crate::games::casual::Casual;
use crate::games::farmstead::bot::{FarmBot, Style};
use crate::games::farmstead::event::Event;
use crate::games::farmstead::tools::Tool::*;

#[rustfmt::skip]
static BLADE: Style = Style {
    tools: &[
        Whetstone, Scythe, Gloves, Leech, Sickle, Coat, Pan, IcePick, Mallet, Beehive, Boots, Spurs,
    ],
    seeds: [2, 2, 2, 3, 3, 2, 2],
    sows: true,
    crosses: false,
    patrol: 130.0,
};

#[rustfmt::skip]
static TOWERS: Style = Style {
    tools: &[Fertiliser, Awl, WateringCan, Wire, Trellis, Bramble, Cloche, Mallet, Bellows, Compost],
    seeds: [5, 3, 2, 2, 3, 1, 3],
    sows: true,
    crosses: false,
    patrol: 110.0,
};

#[rustfmt::skip]
static HYBRIDS: Style = Style {
    tools: &[Knife, Fertiliser, WateringCan, Trellis, Bramble, Wire, Mallet, Cloche, Compost],
    seeds: [3, 3, 3, 2, 5, 3, 3],
    sows: true,
    crosses: true,
    patrol: 110.0,
};

/// What became of one run.
#[derive(Clone)]
pub(super) struct Life {
    /// 21 if the season was survived.
    pub(super) last_day: u32,
    /// The damage that the farmer took on each day, from day 1.
    pub(super) damage: Vec<u32>,
    /// How long each day took, in ticks of play.
    pub(super) lengths: Vec<u32>,
}

/// Plays a game to the farmer's death or to the season's end.
pub(super) fn live(mut farm: Farm, mut player: impl FnMut(&Farmstead) -> Input) -> Life {
    let mut life = Life { last_day: 1, damage: vec![0; 21], lengths: vec![0; 21] };
    while farm.game.status() == Status::Playing && life.last_day <= LAST_DAY {
        assert!(farm.game.ticks < 200_000, "the run is stuck on day {}", life.last_day);
        farm.tick(&[player(&farm.game)]);
        farm.events.clear();
        let today = life.last_day as usize - 1;
        for event in &farm.out.events {
            if let Event::PlayerHit(damage) = event {
                life.damage[today] += damage;
            }
        }
        life.lengths[today] += u32::from(farm.game.farm.scene == Scene::Play);
        life.last_day = farm.game.farm.calendar.day;
    }
    life
}

fn lives_of(bot: &FarmBot) -> Vec<Life> {
    let one = |seed| {
        let mut bot = bot.clone();
        live(start(seed, &[]), |game| bot.play(game, 0))
    };
    seeds(20).map(one).collect()
}

/// The game's own bot's, which several tests compare with.
fn own_lives() -> &'static [Life] {
    static LIVES: OnceLock<Vec<Life>> = OnceLock::new();
    LIVES.get_or_init(|| lives_of(&FarmBot::default()))
}

fn casual_lives() -> &'static [Life] {
    static LIVES: OnceLock<Vec<Life>> = OnceLock::new();
    let one = |seed| {
        let mut bot = Casual::new(FarmBot::default(), seed);
        live(start(seed, &[]), |game| bot.play(game, 0))
    };
    LIVES.get_or_init(|| seeds(20).map(one).collect())
}

/// The lower median of the days on which the runs end.
fn median(who: &str, lives: &[Life]) -> u32 {
    let mut days: Vec<u32> = lives.iter().map(|life| life.last_day).collect();
    days.sort_unstable();
    println!("{who}, last days: {days:?}");
    days[(days.len() - 1) / 2]
}

#[test]
fn the_bot_survives_the_season_in_a_quarter_to_three_quarters_of_its_runs() {
    let lives = own_lives();
    assert!(median("the bot", lives) >= 14);
    let survivals = lives.iter().filter(|life| life.last_day > LAST_DAY).count();
    // Three runs cannot show a share.
    assert!(lives.len() < 20 || (5..=15).contains(&survivals), "{survivals}");
}

#[test]
fn the_casual_bot_passes_day_7() {
    assert!(median("the casual bot", casual_lives()) > 7);
}

#[test]
fn three_builds_reach_day_14_and_random_tools_do_clearly_worse() {
    let builds = [("blade", &BLADE), ("towers", &TOWERS), ("hybrids", &HYBRIDS)];
    let medians = builds.map(|(name, style)| median(name, &lives_of(&FarmBot::with_style(style))));
    let random = median("random tools", &seeds(20).map(with_random_tools).collect::<Vec<_>>());
    assert!(medians.iter().all(|&day| day >= 14 && day >= random + 2), "{medians:?}, {random}");
}

/// The bot, but at dawn it never asks for other tools, and takes the first of the three, which are
/// drawn at random.
pub(super) fn with_random_tools(seed: u64) -> Life {
    static INDIFFERENT: Style = Style { tools: &[], ..*Style::ALL_ROUND };
    let mut bot = FarmBot::with_style(&INDIFFERENT);
    live(start(seed, &[]), |game| bot.play(game, 0))
}

#[test]
fn the_bot_falls_clearly_sooner_without_plants() {
    static BAREHANDED: Style = Style { sows: false, ..*Style::ALL_ROUND };
    let without = median("no plants", &lives_of(&FarmBot::with_style(&BAREHANDED)));
    assert!(without + 3 <= median("the bot", own_lives()));
}

#[test]
fn the_squads_day_is_the_hardest_so_far() {
    for (who, lives) in [("the bot", own_lives()), ("the casual bot", casual_lives())] {
        let mean = |figure: &dyn Fn(&Life) -> u32| {
            lives.iter().map(figure).sum::<u32>() / lives.len() as u32
        };
        let damage = [0, 1, 2, 3, 4].map(|day| mean(&|life| life.damage[day]));
        let length = mean(&|life| life.lengths[4]);
        println!("{who}: damage on days 1 to 5 {damage:?}; day 5 takes {length} ticks");
        assert!(damage[..4].iter().all(|&earlier| earlier < damage[4]) && length > seconds(25.0));
    }
}

/// Sows and shops as the bot does, but never walks, swings or calls the hen.
pub(super) fn standing_still(game: &Farmstead, bot: &mut FarmBot) -> Input {
    let input = bot.play(game, 0);
    let active = [LEFT, RIGHT, UP, DOWN, DASH, ATTACK, CHICKEN];
    match game.farm.scene {
        Scene::Play => active.into_iter().fold(input, Input::without),
        _ => input,
    }
}

#[test]
fn a_farmer_who_plants_and_stands_still_is_hit_by_day_2_and_dies_by_day_5() {
    let one = |seed| {
        let mut bot = FarmBot::default();
        live(start(seed, &[]), |game| standing_still(game, &mut bot))
    };
    let lives: Vec<_> = seeds(20).map(one).collect();
    assert!(lives.iter().all(|life| life.damage[0] + life.damage[1] > 0));
    assert!(median("planting and standing still", &lives) <= 5);
}

#[test]
fn a_farmer_who_only_confirms_dies_by_day_3_whether_he_taps_or_holds() {
    let one = |(seed, period): (u64, u64)| {
        live(start(seed, &[]), |game| Input::IDLE.with_if(CONFIRM, game.ticks % period == 0))
    };
    let lives: Vec<_> = seeds(20).flat_map(|seed| [(seed, 1), (seed, 2)]).map(one).collect();
    median("only confirming", &lives);
    assert!(lives.iter().all(|life| life.last_day <= 3));
}
