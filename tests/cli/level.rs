//! `blitcade level check`.

use std::fs;

use tempfile::TempDir;

use crate::common::{blitcade, failure, json_lines};

const SAMPLE: &str = include_str!("../formats/level-1.toml");

/// A folder with this in `level.toml`.
fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level.toml"), bytes).unwrap();
    folder
}

#[test]
fn its_script_wins_a_level_that_notepad_saved() {
    let text = format!("\u{feff}{}", SAMPLE.lines().collect::<Vec<_>>().join("\r\n"));
    let folder = folder_with(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let check = blitcade("level check level.toml").current_dir(&folder).output().unwrap();
    assert!(check.status.success() && check.stderr.is_empty());
    fs::write(folder.path().join("script"), check.stdout).unwrap();
    let mut run = blitcade("run gods-plan --set level=level.toml --set god=none --inputs script");
    assert_eq!(json_lines(run.current_dir(&folder))[0]["status"], "won");
}

#[test]
fn it_says_how_far_it_got_or_what_is_wrong() {
    let pit = "map = '''\nS..............F\n###..........###\n'''";
    let cases = [(pit, "as far as column 4"), ("map = 'S?F'", "level.toml: line 1, column 9: '?'")];
    for (text, wanted) in cases {
        let folder = folder_with(text);
        let (status, message) = failure(blitcade("level check level.toml").current_dir(&folder));
        assert!(status == 1 && message.contains(wanted), "{message}");
    }
    assert_eq!(failure(&mut blitcade("level check")).0, 2);
    assert_eq!(failure(&mut blitcade("level check no-such-file.toml")).0, 1);
}

#[test]
fn it_takes_a_message_with_a_code_and_says_where_a_cut_one_is() {
    let code = include_str!("../formats/level-code-1.txt").trim();
    let folder = folder_with(format!("Try this one:\r\n{code} and tell me"));
    let check = blitcade("level check level.toml").current_dir(&folder).output().unwrap();
    fs::write(folder.path().join("script"), check.stdout).unwrap();
    let mut run = blitcade("run gods-plan --set level=level.toml --set god=none --inputs script");
    assert_eq!(json_lines(run.current_dir(&folder))[0]["status"], "won");
    let folder = folder_with(format!("Try this one:\n{}", &code[..60]));
    let (status, message) = failure(blitcade("level check level.toml").current_dir(&folder));
    assert!(
        status == 1 && message.contains("line 2, column 1: the level code is cut"),
        "{message}"
    );
}
