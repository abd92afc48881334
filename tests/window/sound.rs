//! Hears the binary through a PulseAudio server of the test's own.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, eventually};

/// Points a command at the server whose socket is in `home`, and at no other.
fn within<'a>(home: &Path, command: &'a mut Command) -> &'a mut Command {
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("XDG_CONFIG_HOME", home);
    command.env("PULSE_SERVER", format!("unix:{}", home.join("socket").display()));
    command.env("ALSA_CONFIG_PATH", home.join("alsa.conf"))
}

fn start_server(home: &Path) -> Process {
    fs::write(home.join("alsa.conf"), "pcm.!default { type pulse }\n").unwrap();
    let socket = home.join("socket");
    let _ = fs::remove_file(&socket);
    let protocol =
        format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
    let mut command = Command::new("pulseaudio");
    command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", "-L", &protocol]);
    command.args(["-L", "module-null-sink sink_name=n rate=48000 norewinds=1"]);
    let server = Process::start(within(home, &mut command).stderr(Stdio::null()));
    eventually("the sound server", || socket.exists());
    server
}

/// Waits until a quarter of a second's worth of samples has been clearly audible.
fn hear_something(home: &Path) {
    let path = home.join("heard.raw");
    let mut command = Command::new("parec");
    command.args(["-d", "n.monitor", "--latency-msec=20", "--format=s16le", "--channels=2"]);
    let mut listener =
        within(home, &mut command).stdout(File::create(&path).unwrap()).spawn().unwrap();
    eventually("sound", || {
        let bytes = fs::read(&path).unwrap();
        let samples = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        samples.filter(|sample| sample.unsigned_abs() > 500).count() > 24_000
    });
    listener.kill().unwrap();
    listener.wait().unwrap();
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn the_game_is_heard_and_its_sound_returns_with_the_device() {
    let desktop = Desktop::start();
    let folder = TempDir::new().unwrap();
    let home = folder.path();
    let server = start_server(home);
    let mut command = blitcade("play short-order --bot --set mode=marathon --trace --scale 1");
    let game = desktop.show(within(home, &mut command).arg("--data-dir").arg(home));
    hear_something(home);
    drop(server);
    let tick = game.unread_states().last().unwrap()["tick"].as_u64().unwrap();
    game.state_where(|line| line["tick"] == tick + 90);
    let _server = start_server(home);
    hear_something(home);
}

/// Whether any program has a stream open on the server.
fn has_a_stream(home: &Path) -> bool {
    let mut command = Command::new("pactl");
    let listing = within(home, command.args(["list", "short", "sink-inputs"])).output().unwrap();
    assert!(listing.status.success());
    !listing.stdout.is_empty()
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and PulseAudio"]
fn a_minimised_launcher_is_silent_until_it_comes_back() {
    let desktop = Desktop::start().with_window_manager();
    let folder = TempDir::new().unwrap();
    let home = folder.path();
    let _server = start_server(home);
    let _game = desktop.show(within(home, &mut blitcade("--scale 1 --data-dir")).arg(home));
    hear_something(home);
    let window = desktop.window();
    desktop.xdotool(&format!("windowminimize --sync {window}"));
    eventually("the device to be closed", || !has_a_stream(home));
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    hear_something(home);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn own_music_plays_on_past_a_file_that_crashes_the_decoder() {
    let desktop = Desktop::start();
    let folder = TempDir::new().unwrap();
    let home = folder.path();
    let album = home.join("music/Album");
    fs::create_dir_all(&album).unwrap();
    // The first is 3 kB long, and its header asks for 2 GB.
    for name in ["huge-codebooks.ogg", "stereo-32000.flac"] {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/music");
        fs::copy(fixtures.join(name), album.join(name)).unwrap();
    }
    let _server = start_server(home);
    let messages = home.join("messages");
    let mut command = blitcade("--scale 1 --data-dir");
    command.arg(home).stderr(File::create(&messages).unwrap());
    let _game = desktop.show(within(home, &mut command));
    let notice = "Skipped huge-codebooks.ogg: it is damaged in a way that stops the decoder";
    eventually("the notice", || fs::read_to_string(&messages).unwrap().contains(notice));
    hear_something(home);
    assert_eq!(fs::read_to_string(&messages).unwrap().matches("Skipped").count(), 1);
}
