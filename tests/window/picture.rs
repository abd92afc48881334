//! The picture in the window: filling it, shared memory, the pointer and the frame counter.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, eventually, pause};
use crate::screen::{self, Picture};

/// A game on its pause screen, which stands still, and what that looks like unscaled.
fn paused_game(desktop: &Desktop, data: &TempDir) -> (Process, Picture) {
    let game = desktop.open("play short-order --trace", data.path());
    game.next_line();
    desktop.tap("Escape");
    let mut still = screen::picture(desktop);
    eventually("a still picture", || {
        pause(300);
        let before = std::mem::replace(&mut still, screen::picture(desktop));
        game.unread_states().is_empty() && shows_scaled(&still, &before, [0, 0], 2)
    });
    (game, still)
}

/// Whether `window` shows `source` at `halves / 2` times its size from `corner` on, unblended inside
/// its pixels. A menu's cursor may have moved.
fn shows_scaled(window: &Picture, source: &Picture, corner: [usize; 2], halves: usize) -> bool {
    let places = (0..320).flat_map(|x| (0..180).map(move |y| (x, y)));
    let differs = |&(x, y): &(usize, usize)| {
        window.at(corner[0] + halves * x, corner[1] + halves * y) != source.at(2 * x, 2 * y)
    };
    source.lit_width() == 640 && places.filter(differs).count() < 200
}

fn resize(desktop: &Desktop, width: usize, height: usize) {
    let window = desktop.window();
    desktop.xdotool(&format!("windowmove {window} 0 0 windowsize {window} {width} {height}"));
    eventually("the new size", || screen::geometry(desktop) == [0, 0, width, height]);
}

fn shares_memory(game: &Process) -> bool {
    fs::read_to_string(format!("/proc/{}/maps", game.child.id())).unwrap().contains("/SYSV")
}

/// Checks the picture at two and a half times, and tells whether it went through shared memory.
fn fills_a_large_window_by_shared_memory(desktop: &Desktop) -> bool {
    let data = TempDir::new().unwrap();
    let (game, still) = paused_game(desktop, &data);
    resize(desktop, 1600, 1000);
    eventually("a full window", || shows_scaled(&screen::picture(desktop), &still, [0, 50], 5));
    let picture = screen::picture(desktop);
    assert!((0..1600).all(|x| picture.at(x, 49) == 0 && picture.at(x, 950) == 0));
    let is_shared = shares_memory(&game);
    resize(desktop, 1280, 720);
    eventually("the default size", || shows_scaled(&screen::picture(desktop), &still, [0, 0], 4));
    assert!(!shares_memory(&game));
    is_shared
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_large_window_is_filled_through_shared_memory() {
    assert!(fills_a_large_window_by_shared_memory(&Desktop::start()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_server_without_shared_memory_gets_the_same_picture() {
    let server = "Xvfb -extension MIT-SHM -screen 0 1600x1000x24";
    assert!(!fills_a_large_window_by_shared_memory(&Desktop::start_with(server)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and user namespaces"]
fn a_server_that_cannot_reach_our_memory_gets_the_same_picture() {
    let server = "unshare --map-root-user --ipc Xvfb -screen 0 1600x1000x24";
    assert!(!fills_a_large_window_by_shared_memory(&Desktop::start_with(server)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn whole_multiples_are_an_option() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("settings.toml"), "format = 1\nwhole_multiples = true\n").unwrap();
    let (_game, still) = paused_game(&desktop, &data);
    resize(&desktop, 1600, 1000);
    eventually("a border", || shows_scaled(&screen::picture(&desktop), &still, [160, 140], 4));
    assert_eq!(screen::picture(&desktop).lit_width(), 1280);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_first_start_fills_a_720p_screen() {
    let desktop = Desktop::start_with("Xvfb -screen 0 1280x720x24").with_window_manager();
    let data = TempDir::new().unwrap();
    let _game = desktop.show(blitcade("--mute --data-dir").arg(data.path()));
    eventually("a large picture", || screen::picture(&desktop).lit_width() >= 1200);
    let [x, y, width, height] = screen::geometry(&desktop);
    assert!(x + width <= 1280 && y + height <= 720);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_pointer_hides_while_it_rests_in_play_only() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let _game = desktop.open("play short-order", data.path());
    desktop.point_at(100, 100);
    eventually("the pointer to go", || !screen::is_pointer_visible(&desktop));
    let mut x = 100;
    eventually("a move to bring it back", || {
        x = 101 + x % 100;
        desktop.point_at(x, 100);
        screen::is_pointer_visible(&desktop)
    });
    eventually("the pointer to go again", || !screen::is_pointer_visible(&desktop));
    desktop.tap("Escape");
    eventually("a menu to bring it back", || screen::is_pointer_visible(&desktop));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_frame_counter_falls_when_the_machine_stalls() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open("play farmstead --bot", data.path());
    let window = desktop.window();
    // It runs for a fifth of the time, so it cannot show much more than 12 frames a second.
    let id = game.child.id();
    let stalls = format!(
        "for i in 1 2 3 4 5 6; do kill -STOP {id}; sleep 0.4; kill -CONT {id}; sleep 0.1; done"
    );
    eventually("a low count", || {
        Command::new("sh").args(["-c", &stalls]).status().unwrap();
        let title = desktop.xdotool(&format!("getwindowname {window}"));
        title.split(' ').find_map(|word| word.parse::<u32>().ok()).is_some_and(|rate| rate <= 20)
    });
}
