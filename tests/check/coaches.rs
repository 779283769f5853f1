//! Short checks, JSON and judge data.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::common::{finish, piped};
use crate::oracle;
use crate::student::{STUDENT, checker, has_lines, passes, printed, report, script, student};

const MISTAKES: [&str; 4] = ["one-colour", "spill", "shallow", "finished"];

#[test]
fn a_quick_check_is_partial_and_catches_the_classic_mistakes() {
    for format in ["poj", "zoj"] {
        assert!(passes(&mut student("--quick", format, "one-impossible"), 63).contains("partial"));
        for mistake in MISTAKES {
            has_lines(&report("--quick", format, mistake), &["Wrong answer."]);
        }
    }
}

#[test]
fn one_board_replays_a_failure() {
    let first = report("", "zoj", "rare");
    let board = first
        .split_once("Board:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap();
    assert_eq!(report(&format!("--board {board}"), "zoj", "rare"), first);
    assert!(
        printed(&mut student("--board 0x8c", "poj", "none"), 0).contains("wwbb/wwwb/wwww/wwww")
    );
    let passed = printed(&mut student(&format!("--board {board}"), "poj", "none"), 0);
    assert!(
        passed.starts_with(&format!("The board passed.\nSlowest:  {board} in ")),
        "{passed}"
    );
    assert!(!passed.contains("partial"));
}

#[test]
fn a_slow_pass_gets_a_warning() {
    let mut slow = script(
        "--timeout 60 --board wwww/wwww/wwww/wwww",
        "sleep 1.01; echo 0",
    );
    assert!(printed(&mut slow, 0).contains("for C and C++, POJ allows 1 s"));
}

#[test]
fn a_long_check_says_so_with_no_terminal() {
    let mut child = script("--jobs 1", r#"sleep 0.3; exec "$0" poj none"#)
        .spawn()
        .unwrap();
    let line = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    let minutes: u32 = line.split(' ').nth(6).unwrap().parse().unwrap();
    assert!(
        minutes >= 23 && line.contains(" minutes; --quick"),
        "{line}"
    );
}

#[test]
fn json_of_a_pass_and_of_each_failure() {
    let json = |format, fault, status| {
        let text = printed(
            &mut student("--json --quick --timeout 1", format, fault),
            status,
        );
        text.parse::<Value>().unwrap()
    };
    let pass = json("zoj", "none", 0);
    assert!(
        pass["verdict"] == "passed" && pass["boards_passed"] == 63,
        "{pass}"
    );
    assert!(pass["input"].is_null() && pass["slowest_board"].is_string());
    assert!(
        pass["slowest_seconds"]
            .as_f64()
            .is_some_and(|seconds| 0.0 < seconds && seconds <= 1.0)
    );

    let wrong = json("poj", "one-colour", 1);
    assert_eq!([&wrong["boards_passed"], &wrong["boards"]], [1, 63]);
    let found = ["verdict", "input", "expected", "actual"].map(|key| &wrong[key]);
    assert_eq!(found, ["wrong_answer", &"bbbb\n".repeat(4), "0\n", "4\n"]);
    for (fault, verdict) in [
        ("lower-case", "wrong_form"),
        ("exit", "crash"),
        ("closed", "time_out"),
        ("flood", "too_much_output"),
    ] {
        assert_eq!(json("poj", fault, 1)["verdict"], verdict);
    }
}

#[test]
fn json_keeps_both_ends_of_standard_error() {
    for (length, gap) in [(8192, ""), (8193, "\n...\n"), (99_999, "\n...\n")] {
        let text = printed(
            &mut script("--json", &format!("printf %0{length}d 0 >&2")),
            1,
        );
        let kept = ["0".repeat(4096), "0".repeat(4096)].join(gap);
        assert!(text.parse::<Value>().unwrap()["stderr"] == kept, "{length}");
    }
}

/// Each input and its answers, in order of name.
fn tests_in(folder: &Path) -> Vec<[String; 2]> {
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path().with_extension(""));
    let names: BTreeSet<_> = files.collect();
    let read = |name: &Path, end| fs::read_to_string(name.with_extension(end)).unwrap();
    names
        .iter()
        .map(|name| [read(name, "in"), read(name, "ans")])
        .collect()
}

#[test]
fn judge_data_is_right_and_fails_each_classic_mistake() {
    for format in ["poj", "zoj"] {
        let folders = [tempdir().unwrap(), tempdir().unwrap()];
        for folder in &folders {
            printed(
                checker("--format")
                    .args([format, "--write-tests"])
                    .arg(folder.path()),
                0,
            );
        }
        let [secret, again] = folders
            .each_ref()
            .map(|at| tests_in(&at.path().join("data/secret")));
        let sample = tests_in(&folders[0].path().join("data/sample"));
        assert_eq!(secret, again);
        let answers: BTreeSet<&str> = secret
            .iter()
            .flat_map(|[_, ans]| ans.split_whitespace())
            .collect();
        assert_eq!(
            Vec::from_iter(answers),
            ["0", "1", "2", "3", "4", "5", "6", "Impossible"]
        );
        assert!(
            sample
                .concat()
                .concat()
                .contains(&oracle::rows(0x19b9).join("\n"))
        );

        let accepts = |fault, tests: &[[String; 2]]| {
            let output = |input| finish(piped(&STUDENT).args([format, fault]), input).out;
            tests
                .iter()
                .all(|[input, answers]| output(input) == *answers)
        };
        assert!(accepts("none", &sample) && accepts("none", &secret));
        assert!(
            MISTAKES
                .into_iter()
                .all(|mistake| !accepts(mistake, &secret))
        );
        if format == "zoj" {
            let boards = secret
                .iter()
                .flat_map(|[input, _]| input.trim_end().split("\n\n").skip(1));
            assert_eq!(BTreeSet::from_iter(boards).len(), 2 * 63);
            // Each file catches a leak between boards that the other lets
            // through.
            let verdicts = |fault| [&secret[..1], &secret[1..]].map(|file| accepts(fault, file));
            assert_eq!(
                [verdicts("leak"), verdicts("sticky")],
                [[false, true], [true, false]]
            );
        }
    }
}

#[test]
fn judge_data_overwrites_nothing() {
    let folder = tempdir().unwrap();
    let mine = folder.path().join("data/secret/07.ans");
    fs::create_dir_all(mine.parent().unwrap()).unwrap();
    fs::write(&mine, "mine").unwrap();
    let result = finish(checker("--write-tests").arg(folder.path()), "");
    assert!(
        result.status == Some(2) && result.err.contains("07.ans exists"),
        "{result:?}"
    );
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert!(!folder.path().join("data/sample").exists());
}
