//! Missing folders, failing disks, killed processes and copies running side by side.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::*;

#[test]
fn the_first_start_makes_nothing_until_the_first_write() {
    let home = tempdir().unwrap();
    let dir = home.path().join("Мои игры").join("blit cade");
    let mut store = open(&dir);
    store.update_settings(|_| {});
    assert_eq!((store.settings(), store.best("short-order")), (&Settings::default(), None));
    assert!(store.levels().is_empty() && file_names(&home).is_empty());
    add(&mut store, "A", 5);
    store.update_settings(|settings| settings.window_scale = 99);
    assert!(store.notices().is_empty());
    assert_eq!((points(&open(&dir)), open(&dir).settings().window_scale), (vec![5], 6));
}

#[test]
fn an_unwritable_folder_is_told_once_and_written_at_the_next_chance() {
    let home = tempdir().unwrap();
    let dir = home.path().join("data");
    fs::write(&dir, "in the way").unwrap();
    let mut store = open(&dir);
    let id = add(&mut store, "A", 5).unwrap();
    store.rename_score(&classic(), id, "B");
    store.update_settings(|settings| settings.scanlines = true);
    assert!(only_notice(&mut store).contains("a file is where a folder should be"));
    assert!(store.write_save("farmstead", "dawn", "").unwrap_err().starts_with("Cannot write"));
    assert!(store.settings().scanlines && points(&store) == [5] && store.notices().is_empty());
    fs::remove_file(&dir).unwrap();
    drop(store);
    assert!(open(&dir).settings().scanlines && open(&dir).board(&classic())[0].name == "B");
}

#[test]
fn a_full_disk_is_told_once_and_spoils_nothing() {
    let (dir, mut store) = open_with("scores.toml", SCORES);
    DISK_IS_FULL.set(true);
    add(&mut store, "A", 5);
    add(&mut store, "B", 6);
    assert!(only_notice(&mut store).contains("scores.toml: the disk is full"));
    assert_eq!(read(&dir, "scores.toml"), SCORES);
    assert_eq!(file_names(&dir), [".lock", "scores.toml"]);
    DISK_IS_FULL.set(false);
    store.update_settings(|settings| settings.scanlines = true);
    assert_eq!(points(&open(&dir)), [12500, 9000, 6, 5]);
}

#[test]
fn a_damaged_file_stays_while_it_cannot_be_kept() {
    DISK_IS_FULL.set(true);
    let (dir, mut store) = open_with("scores.toml", &SCORES[..200]);
    add(&mut store, "A", 5);
    assert_eq!((points(&store), store.notices().len()), (vec![12500, 5], 2));
    assert_eq!(read(&dir, "scores.toml"), SCORES[..200]);
}

#[test]
fn copies_running_at_once_keep_all_their_scores() {
    let dir = tempdir().unwrap();
    let play = |first: u64| {
        let mut store = open(&dir);
        for points in first..first + 5 {
            let id = add(&mut store, "", points).unwrap();
            store.rename_score(&classic(), id, &points.to_string());
        }
        assert_eq!(store.notices(), [""; 0]);
    };
    thread::scope(|scope| [0, 5].map(|first| scope.spawn(move || play(first))).len());
    let store = open(&dir);
    assert_eq!(points(&store), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert!(store.board(&classic()).iter().all(|score| score.name == score.points.to_string()));
}

#[test]
fn copies_running_at_once_keep_each_others_settings() {
    let (dir, mut one) = open_with("settings.toml", SETTINGS);
    let mut other = open(&dir);
    one.update_settings(|settings| settings.music_volume = 1);
    one.update_settings(|settings| _ = settings.keys.remove("menu"));
    other.update_settings(|settings| settings.effects_volume = 2);
    let expected = Settings { effects_volume: 2, ..one.settings().clone() };
    assert_eq!(open(&dir).settings(), &expected);
}

/// Names the folder in which the kill test, run again as its own child, writes until killed.
const CHILD_DIR: &str = "BLITCADE_TEST_WRITE_UNTIL_KILLED";

#[test]
fn a_kill_at_any_moment_leaves_the_old_file_or_the_new() {
    if let Some(dir) = env::var_os(CHILD_DIR) {
        return keep_writing(open(dir));
    }
    let (dir, _) = open_with("scores.toml", SCORES);
    for round in 0..40 {
        kill_a_writer(dir.path(), Duration::from_micros(round * 170));
        let mut store = open(&dir);
        assert_eq!((store.notices(), store.best("space-rocks")), (vec![], Some(4200)));
        assert!(points(&store).windows(2).all(|pair| pair[0] == pair[1] + 1 || pair[1] == 9000));
        assert!(file_names(&dir).len() <= 3, "{:?}", file_names(&dir));
    }
    assert!(open(&dir).best("short-order") >= Some(12540));
}

/// Stops by itself in the end, in case its parent has died.
fn keep_writing(mut store: Store) {
    for _ in 0..5000 {
        let best = points(&store)[0];
        add(&mut store, &"long name ".repeat(200), best + 1);
        println!("written");
    }
}

fn kill_a_writer(dir: &Path, after: Duration) {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["a_kill_at_any_moment", "--nocapture"])
        .env(CHILD_DIR, dir)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let started = lines.any(|line| line.unwrap().ends_with("written"));
    thread::sleep(after);
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success() && started);
}

#[test]
fn only_dead_writers_temporary_files_are_swept() {
    let (dir, _) = open_with(".blitcade-dead.tmp", "");
    let live = File::create(dir.path().join(".blitcade-live.tmp")).unwrap();
    live.lock().unwrap();
    write_atomically(&dir.path().join("file"), b"new").unwrap();
    assert_eq!(file_names(&dir), [".blitcade-live.tmp", "file"]);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let dir = tempdir().unwrap();
    let link = dir.path().join("link");
    let real = dir.path().join("real");
    symlink("real", &link).unwrap();
    write_atomically(&link, b"first").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    write_atomically(&link, b"second").unwrap();
    assert!(link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == 0o600);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o400)).unwrap();
    assert_eq!(write_atomically(&link, b"third").unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(read(&dir, "real"), "second");
}
