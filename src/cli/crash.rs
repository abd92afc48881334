//! What a panic leaves behind: two lines on standard error, and the same in the data folder for a
//! player who has no terminal.

use std::fs;
use std::panic::{PanicHookInfo, set_hook};
use std::path::{Path, PathBuf};

use super::help::VERSION;
use crate::platform::console;
use crate::store::write_atomically;

const FILE_NAME: &str = "crash.txt";
/// This holds because each is written whole and at once, and a release runs no code after a panic.
const APOLOGY: &str = "sorry, this is a bug. Your stored scores and saves are safe.";

/// Reports any later panic, in `data_dir` too if there is one.
pub(super) fn report_panics(data_dir: Option<PathBuf>) {
    set_hook(Box::new(move |panic| report(panic, data_dir.as_deref())));
}

fn report(panic: &PanicHookInfo, data_dir: Option<&Path>) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let cause = panic.payload_as_str().unwrap_or("no cause given");
    let request = format!("please report what you were doing, and: {VERSION}, {place}: {cause}");
    console::warn(APOLOGY);
    console::warn(&request);
    if let Some(dir) = data_dir {
        let text = format!("{APOLOGY}\n{request}\n");
        let _ = fs::create_dir_all(dir);
        let _ = write_atomically(&dir.join(FILE_NAME), text.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::env;
    use std::process::Command;

    use super::*;
    use crate::platform::clock;
    use crate::store::{BoardId, Store};

    /// Set for the copy of this test that panics, since a hook belongs to its whole process.
    const DIR_VARIABLE: &str = "BLITCADE_PANIC_IN";
    const TEST: &str = "cli::crash::tests::a_panic_says_what_to_report_and_loses_nothing";
    const SAVE: &str = "format = 1\n";

    fn board() -> BoardId {
        BoardId { game: "farmstead".into(), mode: "survival".into() }
    }

    /// The store is never dropped, as in a release, where a panic aborts.
    fn store_and_panic(dir: PathBuf) -> ! {
        report_panics(Some(dir.clone()));
        let store = Box::leak(Box::new(Store::open(Some(dir))));
        store.add_score(&board(), "Ann", 420, clock::today(), BTreeMap::new());
        store.write_save("farmstead", "quick", SAVE).unwrap();
        panic!("the cause");
    }

    #[test]
    fn a_panic_says_what_to_report_and_loses_nothing() {
        if let Some(dir) = env::var_os(DIR_VARIABLE) {
            store_and_panic(dir.into());
        }
        let dir = tempfile::tempdir().unwrap();
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.args([TEST, "--exact"]).env(DIR_VARIABLE, dir.path());
        let told = String::from_utf8(copy.output().unwrap().stderr).unwrap();
        let kept = fs::read_to_string(dir.path().join(FILE_NAME)).unwrap();
        for text in [told, kept] {
            assert_eq!(text.lines().count(), 2, "{text}");
            let parts = [APOLOGY, VERSION, file!(), "the cause"];
            assert!(parts.iter().all(|part| text.contains(part)), "{text}");
        }
        let store = Store::open(Some(dir.path().into()));
        assert_eq!(store.board(&board())[0].points, 420);
        assert_eq!(fs::read_to_string(store.save_path("farmstead", "quick")).unwrap(), SAVE);
    }
}
