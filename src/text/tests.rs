//! Every way of saving a text reads the same, and every error points at its place.

use std::fs::{self, File};

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Farm {
    name: String,
    seed: u64,
    plants: Vec<Plant>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Plant {
    height: f32,
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let clean = "a = 'Zoë 🚀'\n\nb = 2\n";
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = clean.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
            assert_eq!(decode(&bytes).as_deref(), Ok(clean), "{bytes:?}");
        }
    }
}

#[test]
fn other_bytes_get_their_line_and_the_advice_to_save_as_utf8() {
    let windows_1252 = b"a\nZo\xEB";
    let damaged_utf8 = b"Zo\xC3\xAB\n\xEB";
    for bytes in [&windows_1252[..], damaged_utf8, b"abc\n\0\0", b"\xFF\xFEa\0\n\0b"] {
        let error = decode(bytes).unwrap_err();
        assert!(error.line == Some(2) && error.cause.contains("save it as UTF-8"), "{bytes:?}");
    }
    assert!(decode(b"a\0b\0").is_err(), "UTF-16 needs its byte-order mark");
    assert!(decode("\u{fffd}".as_bytes()).is_ok());
}

#[test]
fn keys_read_in_any_case_and_values_keep_theirs() {
    let farm = Farm { name: "Ab".into(), seed: u64::MAX, plants: vec![Plant { height: 0.1 }] };
    let text = to_toml(&farm).unwrap().replace("name", "NAME").replace("height", "Height");
    assert_eq!(parse_toml(&text), Ok(farm));
}

#[test]
fn errors_give_line_column_and_cause() {
    let error = |text| parse_toml::<Farm>(text).unwrap_err().to_string();
    assert_eq!(error("name = 'é'\nNAME = 'b'"), "line 2, column 1: `name` is given twice");
    assert_eq!(error("name = 'é'\nseed = 1"), "line 1, column 1: missing field `plants`");
    assert!(error("name = 'é'\nseed = 'x'").starts_with("line 2, column 8: invalid type"));
    assert!(error("\nname = 'é' 3").starts_with("line 2, column 12: "));
    assert!(error("\nname = '''\na\nb\n''\n").starts_with("line 2, column 8: this ''' is never"));
    assert!(error("name = '\na\n'''").ends_with("opens with ''' on the line of its ="));
    assert!(error("seed =\u{a0}1").contains("no-break space"));
    assert!(error("name = “a”").contains("curly quotes"));
}

#[test]
fn errors_quote_only_the_start_of_a_long_word() {
    let word = "9".repeat(5000);
    let patterns =
        ["seed = 'W'", "seed = W", "seed = xW", "W = 1", "xW = 1\nXW = 1", "W = 1\nW = 1"];
    for pattern in patterns {
        let error = parse_toml::<Farm>(&pattern.replace('W', &word)).unwrap_err();
        assert!(!error.cause.contains(&word[..=EXCERPT_CHARS]), "{pattern}: {error}");
    }
}

#[test]
fn a_document_that_would_fill_the_memory_is_refused() {
    let tables = format!("x = [{}]", "{a=1},".repeat(200_000));
    let numbers = format!("x = [{}]", "1,".repeat(600_000));
    let dotted: String = (0..20_000).map(|n| format!("k{n}.a.a.a.a.a.a = 1\n")).collect();
    for text in [tables, numbers, dotted] {
        assert_eq!(parse_table(&text).unwrap_err().cause, "there are too many values to read");
    }
    let error = Sections::new(&"[[a]]\n".repeat(300_000)).err().unwrap();
    assert!(error.cause.starts_with("there are too many tables"));
}

#[test]
fn a_document_read_in_sections_has_the_same_values_and_lines() {
    let text = "seed = 1\nplants = []\nname = '''\n[[rows]]\n'''\n\
                [[rows]] # first\nheight = 1\n  [[ ROWS ]]\nheight = 2\n";
    let read = |text: &str| {
        let mut sections = Sections::new(text)?;
        let rows: Vec<Plant> = sections.take("rows")?;
        Ok::<_, ParseError>((rows, sections.parse_rest::<Farm>()?.name))
    };
    let rows = vec![Plant { height: 1.0 }, Plant { height: 2.0 }];
    assert_eq!(read(text), Ok((rows, "[[rows]]\n".to_owned())));
    for (wrong, line) in [("[[rows]]\n", 10), ("[[rows]]\nheight = x", 11), ("\n[other]", 11)] {
        assert_eq!(read(&format!("{text}{wrong}")).unwrap_err().line, Some(line), "{wrong}");
    }
}

#[test]
fn a_newer_format_is_seen_even_when_the_rest_does_not_parse() {
    assert_eq!(check_format("map = '''\nformat = 7\n'''", 1), Ok(1));
    assert_eq!(check_format("# note\nFormat = 2", 3), Ok(2));
    for text in ["format = 2", "format = '2'", "FORMAT=2\n<new syntax>", "format = 99999999999"] {
        assert!(check_format(text, 1).unwrap_err().cause.contains("newer Blitcade"), "{text}");
    }
    for text in ["\nformat = 0", "\nformat = -1", "\nformat = 'one'"] {
        assert_eq!(check_format(text, 1).unwrap_err().line, Some(2));
    }
}

#[test]
fn only_ordinary_files_within_the_limit_are_read() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("file");
    let cause = |path| read_file(path, 1024).unwrap_err().cause;
    assert_eq!(cause(&path), "there is no such file or folder");
    assert_eq!(cause(dir.path()), "it is a folder, not a file");
    fs::write(&path, [b'a'; 1024]).unwrap();
    assert_eq!(read_file(&path, 1024).unwrap().len(), 1024);
    File::create(&path).unwrap().set_len(1025).unwrap();
    assert_eq!(cause(&path), "the file is too large (the limit is 1 KiB)");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    assert_eq!(read_bytes(&path, 9).unwrap_err().cause, "it is a pipe or a device, not a file");
}

#[test]
fn printable_text_cannot_steer_a_terminal() {
    assert_eq!(printable("a\u{1b}[2J\r\n\u{9b}\u{202e}é🚀"), "a?[2J  ??é🚀");
}
