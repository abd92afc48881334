//! Turns what a game or a screen wants heard into commands for a mixer.

use crate::audio::{Command, Cue};
use crate::engine::{Sound, Soundscape};
use crate::store::Settings;

/// Remembers what is playing, so that only changes are sent.
#[derive(Default)]
pub(crate) struct Soundtrack {
    playing: Soundscape,
}

impl Soundtrack {
    /// The commands that change over to `wanted` and start `sounds`, which it empties.
    pub(crate) fn update(&mut self, wanted: Soundscape, sounds: &mut Vec<Sound>) -> Vec<Command> {
        let play = |Sound { id, pan, pitch }| Command::Play { effect: id.effect(), pan, pitch };
        let mut commands: Vec<Command> = sounds.drain(..).map(play).collect();
        let Soundscape { tune, intensity, ref loops } = wanted;
        if (tune, intensity) != (self.playing.tune, self.playing.intensity) {
            commands.push(Command::Music(tune.map(|id| Cue { tune: id.tune(), intensity })));
        }
        if *loops != self.playing.loops {
            commands.push(Command::Loops(loops.iter().map(|id| id.effect()).collect()));
        }
        self.playing = wanted;
        commands
    }
}

/// The command that sets the player's volumes.
pub(crate) fn volume_for(settings: &Settings) -> Command {
    let music = if settings.music_on { settings.music_volume } else { 0 };
    let [music, effects] =
        [music, settings.effects_volume].map(|percent| f32::from(percent) / 100.0);
    Command::Volume { music, effects }
}
