//! Ticks a network game, and finds the changes of screen that follow. It goes on whichever screen is
//! on top, so a menu on one machine stops nobody.

use super::arcade::Arcade;
use super::lan::{browser, chat, error_box};
use super::net_game::{JoinedFrom, RecentLines};
use super::playing::Playing;
use super::screen::{Kind, Next};
use super::{requests, title};
use crate::assets::arcade::sounds;
use crate::driver::{PlatformCommand, accessibility_for};
use crate::engine::Request;
use crate::input::Input;
use crate::net::NetError;

/// Gives the network game its tick, if there is one. The keys steer only while the round is the `top`
/// screen. Returns the changes of screen to make, in order.
pub(super) fn tick(arcade: &mut Arcade, top: Kind) -> Vec<Next> {
    let was_over = is_round_over(arcade);
    let result = step(arcade, top);
    if is_round_over(arcade) && !was_over {
        arcade.keep_last_replay();
    }
    send_output(arcade);
    let Some(net) = arcade.playing.net_mut() else { return Vec::new() };
    if let Some(error) = net.online.record.error.take() {
        arcade.output.fail(error);
        return Vec::new();
    }
    match result {
        _ if net.is_out_of_ticks() && (net.may_leave() || result.is_err()) => vec![Next::Quit],
        _ if net.is_leaving && (net.may_leave() || result.is_err()) => leave(arcade),
        Ok(()) => follow_round(arcade, top),
        Err(error) => disconnect(arcade, &error),
    }
}

fn is_round_over(arcade: &Arcade) -> bool {
    arcade.playing.net().is_some_and(|net| net.online.record.is_over())
}

fn step(arcade: &mut Arcade, top: Kind) -> Result<(), NetError> {
    let now = arcade.network().now();
    let Some(net) = arcade.playing.net_mut() else { return Ok(()) };
    if net.online.peer.think() {
        // Keys that are tapped meanwhile are not played afterwards.
        arcade.devices.sample();
    }
    net.online.accessibility = accessibility_for(arcade.store.settings());
    arcade.devices.auto_fire.configure(arcade.selected.game, arcade.store.settings());
    net.online.step(now, &mut |keys| match top {
        Kind::Play => {
            let input = arcade.devices.sample().input(&arcade.selected.bindings, keys);
            arcade.devices.auto_fire.apply(0, input)
        }
        Kind::Menu | Kind::Typing => Input::IDLE,
    })
}

/// Sends out the tick's sounds and state lines, and brings new chat to the player's notice.
fn send_output(arcade: &mut Arcade) {
    let Some(net) = arcade.playing.net_mut() else { return };
    for line in net.online.record.take_trace() {
        arcade.output.send(PlatformCommand::Print(line));
    }
    if let Some(stage) = &mut net.online.stage {
        arcade.output.take_sounds(&mut stage.effects.sounds);
    }
    let new_lines = net.online.new_lines().len();
    net.recent_lines.tick(new_lines);
    if new_lines > 0 {
        arcade.sound(sounds::KEY_TYPED);
    }
}

/// Goes to a round that has begun, or back to the lobby. A line that is being typed comes along.
fn follow_round(arcade: &mut Arcade, top: Kind) -> Vec<Next> {
    let Some(net) = arcade.playing.net_mut() else { return Vec::new() };
    let requests = std::mem::take(&mut net.online.record.requests);
    let showing = net.scene().and(net.online.staged());
    if showing != net.showing {
        net.showing = showing;
        net.recent_lines = RecentLines::default();
        return if net.draft.is_some() {
            vec![Next::Play, chat::open(arcade)]
        } else {
            vec![Next::Play]
        };
    }
    let round = net.room().round.as_ref();
    let directs = round.is_some_and(|round| round.director_seat() == Some(round.seat));
    if !directs || top != Kind::Play || net.online.autopilot.is_some() {
        return Vec::new();
    }
    requests.into_iter().map(|request| answer_director(request, arcade)).collect()
}

/// Pause and codes are off, and only the director's own machine stores a level.
fn answer_director(request: Request, arcade: &mut Arcade) -> Next {
    match request {
        Request::StoreLevel => return requests::execute(request, arcade),
        Request::ChooseLevel => {
            arcade.output.refuse("The level is chosen in the lobby.".to_owned())
        }
        _ => {}
    }
    Next::Stay
}

/// Goes back to the menus. Only a player who chose LAN there is taken to the list of games.
fn leave(arcade: &mut Arcade) -> Vec<Next> {
    let joined_from = arcade.playing.net().map(|net| net.joined_from);
    arcade.keep_last_replay();
    arcade.playing = Playing::Nothing;
    let mut steps = vec![Next::Home, title::open(arcade)];
    if joined_from == Some(JoinedFrom::Menu) {
        steps.push(browser::open(arcade));
    }
    steps
}

/// Says why the game has ended. A command that never got in, or that nobody watches, fails instead.
fn disconnect(arcade: &mut Arcade, error: &NetError) -> Vec<Next> {
    let Some(net) = arcade.playing.net() else { return Vec::new() };
    let was_in = net.room().myself().is_some();
    let is_watched = net.online.autopilot.is_none() && net.online.record.last_tick.is_none();
    if net.joined_from == JoinedFrom::CommandLine && !(was_in && is_watched) {
        arcade.output.fail(error.to_string());
        return Vec::new();
    }
    let mut steps = leave(arcade);
    steps.push(error_box::open(arcade, if was_in { "Disconnected" } else { "Cannot join" }, error));
    steps
}
