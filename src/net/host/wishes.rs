//! Who may change what in the lobby.

use super::{Host, level_label};
use crate::net::chat::{LONGEST_LINE, plain};
use crate::net::plan::start_checked;
use crate::net::{Level, Line, MemberId, Profile, Wish};

/// The level option's value for a level that came as text. It is no built-in level's name.
const SENT_LEVEL: &str = "(sent)";

impl Host {
    /// Does what a member asks, if it is theirs to ask.
    pub(super) fn grant(&mut self, from: MemberId, wish: Wish) {
        let lobby = &mut self.room.lobby;
        let (is_host, is_member) = (lobby.is_host(from), lobby.member(from).is_some());
        match wish {
            Wish::Profile(profile) if !is_member => self.admit(from, profile),
            _ if !is_member => {}
            Wish::Profile(profile) => lobby.restyle(from, profile),
            Wish::Say(text) => self.relay(from, &text),
            Wish::Abandon if is_host && lobby.is_playing => {
                self.abandon("The host stopped the round")
            }
            _ if lobby.is_playing => {}
            Wish::Ready(is_ready) => {
                lobby.member_mut(from).into_iter().for_each(|m| m.is_ready = is_ready)
            }
            Wish::Level(level) if lobby.picks_level(from) => self.choose_level(from, level),
            Wish::Difficulty(id) if lobby.picks_difficulty(from) => self.choose_difficulty(id),
            Wish::Director(id) if is_host => {
                lobby.director = id.filter(|&id| lobby.member(id).is_some())
            }
            Wish::Start if is_host && lobby.hindrance(self.room.lan).is_none() => {
                self.begin().unwrap_or_else(|trouble| self.announce(trouble.to_string()));
            }
            _ => {}
        }
    }

    fn admit(&mut self, id: MemberId, profile: Profile) {
        let looks = self.room.game.choices(self.room.lan.looks[0]).len();
        self.room.lobby.admit(id, profile, looks);
        if let Some(member) = self.room.lobby.member(id) {
            self.announce(format!("{} joined", member.profile.name));
        }
    }

    fn relay(&mut self, from: MemberId, text: &str) {
        let text = plain(text, LONGEST_LINE);
        let Some(member) = self.room.lobby.member_mut(from).filter(|_| !text.is_empty()) else {
            return;
        };
        if member.throttle.admit(self.listener.uptime()) {
            let speaker = Some(member.profile.name.clone());
            self.publish(Line { speaker, text });
        } else {
            self.notify(from, "Not sent: wait a moment between lines".to_owned());
        }
    }

    fn choose_difficulty(&mut self, id: String) {
        if self
            .room
            .game
            .choices(self.room.lan.difficulty_option)
            .iter()
            .any(|choice| choice.id == id)
        {
            self.room.lobby.difficulty = id;
        }
    }

    /// Takes a level if the game can be started with it, or else says why not.
    fn choose_level(&mut self, from: MemberId, level: Level) {
        let (option, mut setup) = (self.room.lan.level_option, self.setup.clone());
        let (value, file) = match level {
            Level::BuiltIn(id) if self.room.game.choices(option).iter().any(|c| c.id == id) => {
                (id, None)
            }
            Level::BuiltIn(_) => return,
            Level::File(file) => (SENT_LEVEL.to_owned(), Some(file)),
        };
        setup.level = file;
        match setup
            .options
            .set(option, &value)
            .and_then(|()| start_checked(self.room.game, &mut setup))
        {
            Ok(_) => (self.room.lobby.level, self.setup) = (level_label(&self.room, &setup), setup),
            Err(cause) => self.notify(from, cause),
        }
    }
}
