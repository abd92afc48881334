//! Who may change what in the lobby.

use super::{Host, level_label};
use crate::engine::Setup;
use crate::net::chat::{LONGEST_LINE, plain};
use crate::net::round_setup::start_checked;
use crate::net::{Level, Line, LobbyRequest, MemberId, Profile};

/// The level option's value for a level that came as text. It is no built-in level's name.
const SENT_LEVEL: &str = "(sent)";

impl Host {
    /// Does what a member asks, if it is theirs to ask.
    pub(super) fn handle(&mut self, from: MemberId, request: LobbyRequest) {
        let lobby = &mut self.room.lobby;
        let is_host = lobby.is_host(from);
        let is_member = lobby.member(from).is_some();
        match request {
            LobbyRequest::Profile(profile) if !is_member => self.admit(from, profile),
            _ if !is_member => {}
            LobbyRequest::Profile(profile) => lobby.set_profile(from, profile),
            LobbyRequest::Say(text) => self.relay(from, &text),
            LobbyRequest::Abandon if is_host && lobby.is_playing => {
                self.abandon("The host stopped the round")
            }
            _ if lobby.is_playing => {}
            LobbyRequest::Ready(is_ready) => lobby.set_ready(from, is_ready),
            LobbyRequest::Level(level) if lobby.picks_level(from) => self.choose_level(from, level),
            LobbyRequest::Choose { option, choice } if lobby.picks_options(from) => {
                self.choose(option, choice)
            }
            LobbyRequest::Director(id) if is_host => lobby.set_director(id, self.room.lan),
            LobbyRequest::Start if is_host && lobby.blocker(self.room.lan).is_none() => {
                self.start()
            }
            _ => {}
        }
    }

    fn start(&mut self) {
        if let Err(error) = self.begin() {
            self.announce(error.to_string());
        }
    }

    fn admit(&mut self, id: MemberId, profile: Profile) {
        self.room.lobby.admit(id, profile, self.room.lan);
        if let Some(member) = self.room.lobby.member(id) {
            self.announce(format!("{} joined", member.profile.name));
        }
    }

    fn relay(&mut self, from: MemberId, text: &str) {
        let text = plain(text, LONGEST_LINE);
        let Some(member) = self.room.lobby.member_mut(from).filter(|_| !text.is_empty()) else {
            return;
        };
        if member.throttle.admit(self.server.uptime()) {
            let speaker = Some(member.profile.name.clone());
            self.publish(Line { speaker, text });
        } else {
            self.notify(from, "Not sent: wait a moment between lines".to_owned());
        }
    }

    /// Sets one of the lobby's options to one of its choices, each given by its index.
    fn choose(&mut self, option: usize, choice: usize) {
        let spec = self.room.lan.options.get(option);
        if let Some(choice) = spec.and_then(|spec| spec.choices().get(choice)) {
            let lobby = &mut self.room.lobby;
            lobby.choices[option] = choice.id.to_owned();
            lobby.set_director(lobby.director, self.room.lan);
        }
    }

    /// Takes a level if the game can be started with it, or else says why not.
    fn choose_level(&mut self, from: MemberId, level: Level) {
        let Some(mut setup) = self.setup_with(level) else { return };
        match start_checked(self.room.game, &mut setup) {
            Ok(_) => {
                self.room.lobby.level = level_label(self.room.game, &setup);
                self.setup = setup;
            }
            Err(cause) => self.notify(from, cause),
        }
    }

    /// The host's setup with another level, unless the game has none of that name.
    fn setup_with(&self, level: Level) -> Option<Setup> {
        let option = self.room.game.level_option()?;
        let (value, file) = match level {
            Level::BuiltIn(id) => (option.choices().iter().find(|it| it.id == id)?.id, None),
            Level::File(file) => (SENT_LEVEL, Some(file)),
        };
        let mut setup = Setup { level: file, ..self.setup.clone() };
        setup.options.set(option.id, value).ok()?;
        Some(setup)
    }
}
