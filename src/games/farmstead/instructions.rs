//! The pages of instructions.

use crate::assets::farmstead::*;
use crate::engine::{Page, Paragraph};

pub(super) static PAGES: [Page; 6] = [FARMING, PLANTS, BUILDS, ENEMIES, DAYS, SEASON];

#[rustfmt::skip]
const FARMING: Page = Page { title: "The farmer", paragraphs: &[
    Paragraph::new(FARMER, 20..24, "Walk with {up} {left} {down} {right}. {dash} dashes, and nothing can hurt you in a dash."),
    Paragraph::new(FARMER, 24..27, "{attack} swings towards the pointer, {attack_ahead} the way you face, and a right stick its way. A swing knocks enemies back and arrows down."),
    Paragraph::new(SEEDLING, 0..3, "Choose a seed with {seed1} to {seed7}, {seed_prev} and {seed_next}, or the wheel. On farmland, {plant} plants it at the pointer and {plant_here} where you stand."),
    Paragraph::new(ICONS, 1..2, "Kills give experience, and each level gives two seeds of your choice."),
    Paragraph::new(CHICKEN_ICON, 0..1, "{chicken} calls the chicken along your row. She also comes unasked when you are nearly dead. Each works once a day."),
] };

#[rustfmt::skip]
const PLANTS: Page = Page { title: "Plants", paragraphs: &[
    Paragraph::new(TOWERS, 0..4, "Shooter: steady shots at middle range."),
    Paragraph::new(TOWERS, 6..10, "Sniper: slow, heavy shots from far away."),
    Paragraph::new(TOWERS, 12..16, "Rapid: quick, light shots at short range."),
    Paragraph::new(TOWERS, 18..22, "Healer: heals you while you stay close."),
    Paragraph::new(TOWERS, 24..28, "Poison: hurts every enemy around it."),
    Paragraph::new(TOWERS, 30..34, "Frost: slows every enemy around it."),
    Paragraph::new(TOWERS, 36..40, "Spark: plant two, and the current between them burns all that crosses."),
    Paragraph::new(SEEDLING, 0..3, "A seed takes ten seconds to grow. Plants block nobody."),
] };

#[rustfmt::skip]
const ENEMIES: Page = Page { title: "The undead", paragraphs: &[
    Paragraph::new(ZOMBIE, 0..4, "Zombie: slow, and never alone."),
    Paragraph::new(BRUTE, 0..4, "Brute: twice as tough, and hard to push back."),
    Paragraph::new(SKELETON, 0..4, "Skeleton: shoots at you or at your plants."),
    Paragraph::new(WEREWOLF, 0..4, "Werewolf: fast, and bites hard."),
    Paragraph::new(SLIME, 0..4, "Slime: slow, and eats plants."),
    Paragraph::new(KNIGHT, 7..11, "Knight: winds up, then charges. Step off the red line."),
    Paragraph::new(MOLE, 0..4, "Mole: gnaws roots where plants cannot reach. Strike its mound."),
    Paragraph::new(LOBBER, 0..4, "Lobber: throws from beyond your plants' range. Go and get it."),
    Paragraph::new(WARD, 0..4, "Plants cannot harm what wears this ward. You can."),
] };

#[rustfmt::skip]
const DAYS: Page = Page { title: "Days", paragraphs: &[
    Paragraph::new(ICONS, 2..3, "A day ends when its waves are dead, or after 90 seconds. Each dawn heals you a little. {spawn_wave} calls the next wave at once."),
    Paragraph::new(SKELETON, 4..7, "On day 5 a warded squad surrounds you. You are faster than its archers, but their knight charges when you close in."),
    Paragraph::new(PROPS, 3..4, "{save} saves, and holding {load} loads. Each dawn is saved too, in a slot of its own."),
    Paragraph::new(PROPS, 5..6, "{tutorial} visits the tutorial and comes back. Your farm waits as you left it."),
] };

#[rustfmt::skip]
const BUILDS: Page = Page { title: "Builds", paragraphs: &[
    Paragraph::new(TOOLS, 0..1, "Each dawn offers one tool of three. Copies add up, and some work best together. The pause menu lists yours."),
    Paragraph::new(TOWERS_TIER3, 0..4, "Sow a seed on its own kind to raise the plant a tier. At the third it gains a new power."),
    Paragraph::new(HYBRIDS, 0..4, "A seed that matures beside the right neighbour crosses with it into a hybrid. There are four for the almanac in the pause menu."),
    Paragraph::new(TOOLS, 27..28, "{shovel} digs a plant up, and puts it down again. A plant that is put beside its partner crosses at once."),
    Paragraph::new(CROPS, 10..12, "Walk through ripe crops in the outer fields to pick them. At dawn they buy repairs, seeds and other tools."),
] };

#[rustfmt::skip]
const SEASON: Page = Page { title: "The season", paragraphs: &[
    Paragraph::new(ICONS, 3..4, "A boss ends days 10, 15 and 20, and the night lasts until it is dead. Marks on the ground show where it will strike."),
    Paragraph::new(ICONS, 2..3, "Survive day 20 to end the season. Then retire with a win, or farm on for as long as you last."),
    Paragraph::new(MEDALS, 4..5, "Medals unlock two more farmers, with other weapons, and two more farms. Each farm has its own board."),
] };
