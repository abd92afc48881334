//! `--daily`.

use crate::common::{blitcade, failure, json_lines};

fn checksum(words: &str) -> String {
    json_lines(&mut blitcade(words))[0]["checksum"].to_string()
}

#[test]
fn a_days_challenge_is_the_same_in_every_time_zone_and_differs_from_the_next() {
    let call = "run space-rocks --bot --ticks 200 --daily";
    let christmas = checksum(&format!("{call} 2026-12-25"));
    assert_eq!(checksum(&format!("{call} 2026/12/25")), christmas);
    assert_ne!(checksum(&format!("{call} 2026-12-26")), christmas);
    let today = |zone| json_lines(blitcade(&format!("{call} Today")).env("TZ", zone));
    // These zones never share a date. Asking in one of them twice allows for midnight in UTC.
    let [before, between, after] = ["AAA-13", "BBB+12", "AAA-13"].map(today);
    assert!(between == before || between == after);
}

#[test]
fn a_wrong_date_or_a_setup_of_ones_own_is_refused() {
    for (words, cause) in [
        ("--daily 25/12/2026", "--daily takes today or a date"),
        ("--daily 2026-02-30", "--daily takes today or a date"),
        ("--daily today --seed 3", "takes no --seed"),
        ("--daily today --set level=2", "takes no --seed, --set"),
    ] {
        let (status, message) = failure(&mut blitcade(&format!("run space-rocks {words}")));
        assert!(status == 2 && message.contains(cause), "{words}: {message}");
    }
}
