//! Help, the list of games, wrong calls and `bench`.

use tempfile::TempDir;

use crate::common::{blitcade, failure, json_lines};

#[test]
fn every_command_has_its_own_help() {
    for command in ["", "play", "run", "list", "bench", "stress", "skins"] {
        let output = blitcade(&format!("{command} --help")).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && text.contains(&format!("blitcade {command}")), "{text}");
    }
    let version = blitcade("--version").output().unwrap().stdout;
    assert_eq!(version, concat!("blitcade ", env!("CARGO_PKG_VERSION"), "\n").as_bytes());
}

#[test]
fn a_wrong_call_exits_with_2_and_lists_what_is_right() {
    for (words, right) in [
        ("fly", "play, run, replay, list"),
        ("run", "short-order"),
        ("run pong", "short-order"),
        ("run short-order --set speed=2", "the options are mode"),
        ("run short-order --set mode=easy", "standard, classic, marathon"),
        ("run short-order --set mode", "KEY=VALUE"),
        ("run short-order --seed -1", "whole number"),
        ("run short-order --mute", "--screenshot"),
        ("run short-order --save a", "no saves"),
        ("play short-order --scale 0", "from 1 to 6"),
        ("list --xml", "--json"),
    ] {
        let (status, said) = failure(&mut blitcade(words));
        assert!(
            status == 2 && said.contains(right) && said.lines().count() == 1,
            "{words}: {said}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_one_clear_line() {
    let folder = TempDir::new().unwrap();
    for words in ["--data-dir .", "play short-order --data-dir .", "stress"] {
        let (status, said) = failure(blitcade(words).current_dir(&folder));
        assert!(
            status == 1 && said.contains("blitcade run") && said.lines().count() == 1,
            "{said}"
        );
    }
}

#[test]
fn the_list_gives_options_actions_and_keys() {
    let first = &json_lines(&mut blitcade("list --json"))[0][0];
    assert_eq!(first["id"], "short-order");
    assert_eq!(
        first["options"][0]["values"],
        serde_json::json!(["standard", "classic", "marathon", "full-menu"])
    );
    assert_eq!(first["actions"][2]["keys"][0], "Space");
}

#[test]
fn bench_reports_every_game() {
    let figures = json_lines(&mut blitcade("bench --json"));
    for game in json_lines(&mut blitcade("list --json"))[0].as_array().unwrap() {
        let workload = format!("frame:{}", game["id"].as_str().unwrap());
        let figure = figures.iter().find(|figure| figure["workload"] == *workload).unwrap();
        let [median, slowest] = ["median_ns", "p99_ns"].map(|key| figure[key].as_f64().unwrap());
        assert!(0.0 < median && median <= slowest);
    }
    assert!(figures.iter().any(|figure| figure["workload"] == "horde@10000"));
}
