//! `blitcade list`: the games, from their descriptors.

use lexopt::Parser;
use serde::Serialize;

use super::args::json_flag;
use super::command::{Command, CommandResult};
use crate::engine::{Descriptor, Medal, OptionKind, OptionSpec};
use crate::games;
use crate::input::{Control, KeySet};
use crate::platform::console::Results;

pub(super) static COMMAND: Command = Command {
    name: "list",
    arguments: "[--json]",
    summary: "the games, with their options, actions and default keys",
    details: || "Options:\n  --json   one JSON array, with an object for each game".into(),
    run: list,
};

#[derive(Serialize)]
struct Game {
    id: &'static str,
    title: &'static str,
    description: &'static str,
    options: Vec<GameOption>,
    actions: Vec<GameAction>,
    medals: Vec<GameMedal>,
}

#[derive(Serialize)]
struct GameMedal {
    id: &'static str,
    title: &'static str,
    description: &'static str,
}

#[derive(Serialize)]
struct GameOption {
    id: &'static str,
    description: &'static str,
    default: &'static str,
    values: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
}

#[derive(Serialize)]
struct GameAction {
    id: &'static str,
    description: &'static str,
    /// Whose keys these are.
    player: &'static str,
    keys: Vec<&'static str>,
}

fn list(parser: &mut Parser, results: &mut Results) -> CommandResult {
    if !json_flag(parser)? {
        return results.line(in_words().trim_end());
    }
    let games: Vec<Game> = games::ALL.iter().copied().map(Game::from).collect();
    results.line(&serde_json::to_string(&games).expect("every key is a string"))
}

/// The list for people.
pub(super) fn in_words() -> String {
    let mut text = String::new();
    for game in games::ALL {
        text += &format!("{}: {}. {}\n  Options:\n", game.id, game.title, game.tagline);
        for spec @ OptionSpec { id, default, help, .. } in game.options {
            text += &format!("    {id:<13} {help} Takes {} (default {default}).\n", spec.range());
        }
        text += "  Actions:\n";
        for GameAction { id, description, keys, .. } in game.controls.iter().map(GameAction::from) {
            text += &format!("    {id:<13} {description}: {}\n", keys.join(", "));
        }
        text += "\n";
    }
    text
}

impl From<&Descriptor> for Game {
    fn from(game: &Descriptor) -> Self {
        let options = game.options.iter().map(GameOption::from).collect();
        let actions = game.controls.iter().map(GameAction::from).collect();
        let medal = |&Medal { id, title, description, .. }| GameMedal { id, title, description };
        let medals = game.medals.list.iter().map(medal).collect();
        Self { id: game.id, title: game.title, description: game.tagline, options, actions, medals }
    }
}

impl From<&OptionSpec> for GameOption {
    fn from(spec: &OptionSpec) -> Self {
        let (min, max) = match spec.kind {
            OptionKind::Number { min, max, .. } => (Some(min), Some(max)),
            OptionKind::Choice(_) | OptionKind::Level(..) => (None, None),
        };
        let values = spec.all_choices().map(|choice| choice.id).collect();
        Self { id: spec.id, description: spec.help, default: spec.default, values, min, max }
    }
}

impl From<&Control> for GameAction {
    fn from(control: &Control) -> Self {
        let player = match control.set {
            KeySet::SecondPlayer => "second",
            KeySet::Director => "director",
            _ => "first",
        };
        let keys = control.keys.iter().chain(&control.mouse).map(|key| key.name()).collect();
        Self { id: control.id, description: control.label, player, keys }
    }
}
