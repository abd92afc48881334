//! A game's live figures outside the picture: on the terminal, and in the window's title.

use super::arcade::Arcade;
use crate::driver::PlatformCommand;

/// The ticks between two updates.
const PERIOD_TICKS: usize = 30;

/// Remembers whether there is anything to clear.
#[derive(Default)]
pub(super) struct StatusLine {
    is_shown: bool,
}

impl StatusLine {
    /// A game that has a live line gets its frame rate in the window's title too.
    pub(super) fn tick(&mut self, arcade: &mut Arcade) {
        if arcade.clock() % PERIOD_TICKS != 1 {
            return;
        }
        let line = arcade.playing.local().and_then(|local| local.run.game().ticker());
        if line.is_none() && !self.is_shown {
            return;
        }
        self.is_shown = line.is_some();
        let title = match line {
            Some(_) => format!("Blitcade - {:.0} FPS", arcade.timings().frame_rate),
            None => "Blitcade".to_owned(),
        };
        arcade.output.send(PlatformCommand::Title(title));
        arcade.output.send(PlatformCommand::Ticker(line.unwrap_or_default()));
    }
}
