//! God's Plan as the launcher, the menus and the command line know it.

use super::GodsPlan;
use super::controls::CONTROLS;
use super::front::FRONT;
use super::level::base;
use super::medals::{self, MedalJudge};
use super::options::{DIFFICULTY, LEVEL, OPTIONS};
use super::party::PARTY;
use super::twist::TWIST;
use super::week;
use crate::assets::gods_plan::*;
use crate::assets::gods_plan_maker::{STAR, TOOLS};
use crate::assets::palette::GOLD;
use crate::engine::NO_STORY;
use crate::engine::{
    self, Board, Column, Descriptor, Factory, MenuEntry, Page, Paragraph, Picture, Request,
};
use crate::input::Point;

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "gods-plan",
    title: "God's Plan",
    tagline: "Get to work on time, along a road that God has filled with traps.",
    logo: LOGO,
    mascot: Picture { sheet: RUNNER, frames: 2..8 },
    accent: GOLD[3],
    front: &FRONT,
    options: &OPTIONS,
    controls: &CONTROLS,
    instructions: &INSTRUCTIONS,
    boards,
    columns: &[
        Column { stat: "time_left", label: "Time left" },
        Column { stat: "traps", label: "Traps" },
    ],
    start_menu: &[
        MenuEntry { label: "Levels", request: Request::BrowseLevels },
        MenuEntry {
            label: "Watch the story",
            request: Request::PlayWith { option: "story", value: "always" },
        },
    ],
    pause_menu: &[MenuEntry { label: "Save this level", request: Request::StoreLevel }],
    pause_button: Point { x: 622, y: 4 },
    outro: engine::seconds(1.4),
    benchmarks: &[],
    lan: Some(&super::lan::LAN),
    level_tools: Some(&super::maker::LEVEL_TOOLS),
    medals: &medals::MEDALS,
    daily: &[TWIST.without_default(), LEVEL, NO_STORY],
    factory: Factory::of::<GodsPlan, MedalJudge>(),
};

/// One for each base level, and for the party, at each difficulty. One for each level of the week.
fn boards() -> Vec<Board> {
    let difficulties = DIFFICULTY.choices();
    let of_level =
        |level| difficulties.iter().map(move |difficulty| Board::new([level, difficulty]));
    let week = (0..week::LEVEL_COUNT).map(week::board);
    base::CHOICES.iter().chain([&PARTY]).flat_map(of_level).chain(week).collect()
}

#[rustfmt::skip]
static INSTRUCTIONS: [Page; 8] = [
    Page { title: "The way to work", paragraphs: &[
        Paragraph::new(RUNNER, 2..8, "Run with {left} and {right}. Jump with {jump}: the longer you hold it, the higher you go."),
        Paragraph::new(ICON, 2..3, "Reach the door of the office before time runs out. Time left and difficulty make the score."),
        Paragraph::new(RUNNER, 11..12, "You have one life. Every level can be finished: if you doubt it, watch the ghost do it."),
        Paragraph::new(EMOTE, 0..4, "Tell God how you feel with {emote1} {emote2} {emote3} {emote4}. {pause} pauses, and {code} takes a secret code."),
    ] },
    Page { title: "God's toy box", paragraphs: &[
        Paragraph::new(SPIKES, 0..1, "Spikes: one touch is the end."),
        Paragraph::new(MINE, 0..2, "A mine explodes if you touch it. Jump over."),
        Paragraph::new(GLUE, 0..4, "Glue halves your speed and weakens your jump."),
        Paragraph::new(TURRET, 0..3, "A turret fires every 3 seconds. You can stand on it."),
        Paragraph::new(BLOCK, 0..1, "A block is harmless, and always in the way."),
        Paragraph::new(STORM_CLOUD, 0..4, "A cloud flickers, then strikes all that is below it."),
    ] },
    Page { title: "Things that move", paragraphs: &[
        Paragraph::new(SPRING, 0..3, "A spring throws you six tiles up. Steer in the air."),
        Paragraph::new(CONVEYOR, 0..5, "A conveyor carries you the way of its arrows."),
        Paragraph::new(CRUMBLING, 0..4, "A cracked block gives way half a second after you step on it, and soon comes back."),
        Paragraph::new(SAW, 0..3, "A saw goes to and fro along its rail."),
        Paragraph::new(PLATFORM, 0..2, "So does a platform. Ride it, or jump up through it."),
        Paragraph::new(BULLET_MARK, 0..2, "This mark at the edge of the screen is a bullet on its way."),
    ] },
    Page { title: "The Working Week", paragraphs: &[
        Paragraph::new(STOP, 0..3, "Fifteen levels, three a day. On the map, choose with {left} and {right}, and start with {confirm}."),
        Paragraph::new(COFFEE, 0..4, "Each level has a cup of coffee on a riskier route. Bring it to the office: cups unlock looks."),
        Paragraph::new(ICON, 0..1, "Each has a bronze, a silver and a gold time. The ghost beside you is your own best run."),
        Paragraph::new(GRAVE, 0..1, "A headstone marks each place where you have died."),
    ] },
    Page { title: "Two runners", paragraphs: &[
        Paragraph::new(RUNNER, 17..23, "The second runner uses {second_left} and {second_right}, and jumps with {second_jump}."),
        Paragraph::new(RUNNER, 10..11, "Runners push each other, and can stand on each other's heads."),
        Paragraph::new(ICON, 0..1, "The camera follows the leader. Three seconds off screen, and you are out."),
        Paragraph::new(RUNNER, 28..30, "The first through the door wins. If nobody arrives, God does."),
    ] },
    Page { title: "Playing God", paragraphs: &[
        Paragraph::new(HAND, 0..2, "Drag pieces from the tray with the mouse or the right stick and {director_grab}, and scroll with {director_scroll_left} and {director_scroll_right}. A right click removes one."),
        Paragraph::new(CELL_CURSOR, 0..2, "Or move the cursor with the arrows, choose with {director_previous} and {director_next}, place with {director_place} and remove with {director_remove}."),
        Paragraph::new(ICON, 5..6, "Press {director_done} when you are done. If no route is found, change the plan or run it yourself with {director_try}."),
        Paragraph::new(BLOCK, 0..1, "{director_save} saves your level, and {director_load} opens one. A saved level is a file that you can give to a friend."),
        Paragraph::new(STORM_CLOUD, 2..4, "During the run, click to call down lightning, or aim with {director_aim_left} and {director_aim_right} and press {director_smite}."),
    ] },
    Page { title: "A party match", paragraphs: &[
        Paragraph::new(HAND, 0..2, "Each round the next player is God, with God's keys, and has 20 seconds to add three pieces from a hand of five. They stay for the whole match."),
        Paragraph::new(RUNNER, 2..8, "The others race. The first at the door gets one point."),
        Paragraph::new(STORM_CLOUD, 2..4, "God gets two points if some runners die but not all, one if all die, and none if all live. A piece that leaves no fair way through is refused."),
        Paragraph::new(STAR, 1..2, "The first to five points wins. Two people can share the keyboard, a gamepad takes a seat with any button, and bots fill the rest."),
    ] },
    Page { title: "Making a level", paragraphs: &[
        Paragraph::new(TOOLS, 0..1, "Choose a tool with {director_previous} and {director_next}. Paint with the mouse, or hold {director_place} and move the cursor. A right click or {director_remove} erases."),
        Paragraph::new(TOOLS, 1..2, "{director_undo} undoes and {director_redo} redoes. {director_done} takes the cursor to the toolbar, which has the length, the time and the theme."),
        Paragraph::new(TOOLS, 2..3, "The dots show the solver's route, or how far it got. {director_try} runs the level from the cursor."),
        Paragraph::new(TOOLS, 3..4, "Copy code puts the level on the clipboard, to send in a message. Your friend pastes it in under Levels."),
    ] },
];
