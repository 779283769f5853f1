//! `flip-game-check`, against the right and wrong programs in `c/student.c`.

#![cfg(feature = "check")]

mod common;
mod oracle;

use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use common::{Run, answered, finish, piped};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::NamedTempFile;

const PASSED: &str = "All 4715 boards passed.\n";

static STUDENT: LazyLock<&str> = LazyLock::new(|| {
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/student");
    // Test runners with a process for each test build it several times at once.
    let own = format!("{program}-{}", std::process::id());
    let flags = ["-std=c99", "-O2", "tests/c/student.c", "-o", &own];
    assert!(Command::new("cc").args(flags).status().unwrap().success());
    fs::rename(own, program).unwrap();
    program
});

fn checker(args: &str) -> Command {
    let mut command = piped(env!("CARGO_BIN_EXE_flip-game-check"));
    command.args(args.split_whitespace());
    command
}

fn student(flags: &str, format: &str, fault: &str) -> Command {
    let mut command = checker(flags);
    command.args(["--format", format, "--", &STUDENT, format, fault]);
    command
}

fn report(flags: &str, format: &str, fault: &str) -> String {
    let Run { status, out, err } = finish(&mut student(flags, format, fault), "");
    assert_eq!((status, &*err), (Some(1), ""), "{out}");
    out
}

fn has_lines(report: &str, lines: &[&str]) {
    for line in lines {
        assert!(report.lines().any(|found| found == *line), "no {line:?} in\n{report}");
    }
}

fn process_ids(file: &NamedTempFile) -> Vec<Pid> {
    let id = |line: &str| Pid::from_raw(line.parse().unwrap()).unwrap();
    fs::read_to_string(file).unwrap().lines().map(id).collect()
}

fn assert_all_gone(file: &NamedTempFile) {
    let ids = process_ids(file);
    assert!(!ids.is_empty());
    assert!(ids.into_iter().all(|id| test_kill_process(id).is_err()));
}

#[test]
fn right_programs_pass() {
    assert_eq!(finish(&mut student("", "poj", "none"), ""), answered(PASSED));
    for harmless in ["none", "trailing"] {
        assert_eq!(finish(&mut student("", "zoj", harmless), ""), answered(PASSED));
    }
}

#[test]
fn much_debugging_output_is_harmless() {
    assert_eq!(finish(&mut student("", "zoj", "chatty"), ""), answered(PASSED));
}

#[test]
fn a_batch_of_slow_boards_is_no_time_out() {
    assert_eq!(finish(&mut student("--timeout 0.8", "zoj", "slow"), ""), answered(PASSED));
}

#[test]
fn boards_come_once_each_and_simplest_first() {
    let log = NamedTempFile::new().unwrap();
    let mut command = checker("--jobs 1 --format zoj -- sh -c");
    command.args(["tee -a \"$1\" | \"$0\" zoj none", &STUDENT]).arg(log.path());
    assert_eq!(finish(&mut command, ""), answered(PASSED));

    let text = fs::read_to_string(log).unwrap();
    let rows: Vec<_> = text.lines().filter(|line| line.len() == 4).collect();
    let bits = |rows: &[&str]| rows.concat().parse::<flip_game::Board>().unwrap().bits();
    let boards: Vec<u16> = rows.chunks(4).map(bits).collect();
    let moves = |&bits: &u16| oracle::min_moves(bits).unwrap_or(255);
    // The spread runs singly, forwards and backwards.
    let (spread, rest) = (&boards[..58], &boards[3 * 58..]);
    let count = |boards: &[u16], level| boards.iter().filter(|bits| moves(bits) == level).count();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 255].map(|level| count(spread, level)),
        [2, 32, 4, 4, 4, 4, 4, 4]
    );
    assert!(rest.iter().map(moves).is_sorted());
    let distinct: std::collections::HashSet<_> = boards.iter().collect();
    assert_eq!((distinct.len(), spread.len() + rest.len()), (4715, 4715));
    assert_eq!(distinct.into_iter().filter(|bits| moves(bits) < 255).count(), 4096);
}

#[test]
fn all_means_every_board() {
    let passed = answered("All 65536 boards passed.\n");
    assert_eq!(finish(&mut student("--all", "zoj", "none"), ""), passed);
    has_lines(&report("--all", "zoj", "one-impossible"), &["Board:    wbww/wwww/wwww/wwww"]);
}

#[test]
fn wrong_answers() {
    let expected = r#"Wrong answer.

bbbb
bbbb
bbbb
bbbb

Board:    bbbb/bbbb/bbbb/bbbb
Presses:  none, it is all black
Expected: "0\n"
Got:      "4\n"
"#;
    assert_eq!(report("", "poj", "one-colour"), expected);
    let lines = ["Board:    wwbb/wwwb/wwww/wwww", "Presses:  r1c4, to all white"];
    has_lines(&report("", "poj", "spill"), &lines);
    has_lines(&report("", "poj", "silent"), &["Wrong answer.", r#"Got:      """#]);
}

#[test]
fn a_program_that_wants_a_count_gets_a_hint() {
    let result = finish(checker("--").args([&STUDENT, "zoj", "none"]), "");
    assert!(result.out.contains("use --format zoj"), "{result:?}");
}

#[test]
fn wrong_forms() {
    let verdict = "Right answer in the wrong form: compare the two outputs.";
    has_lines(&report("", "poj", "lower-case"), &[verdict, r#"Got:      "impossible\n""#]);
    let lines = [verdict, "ZOJ wants one empty line between answers.", r#"Expected: "0\n\n0\n""#];
    has_lines(&report("", "zoj", "no-gaps"), &lines);
}

#[test]
fn crashes() {
    let lines =
        ["Crash: the program ended with exit status: 3.", r#"Stderr:   "index out of range\n""#];
    has_lines(&report("", "poj", "exit"), &lines);
    assert!(report("", "poj", "rare-crash").starts_with("Crash: the program ended with signal: 6"));
}

#[test]
fn a_flood_is_escaped_and_cut_short() {
    let got = format!("Got:      \"{}\"...", r"\x1b[2J\n".repeat(40));
    has_lines(&report("", "poj", "flood"), &["Too much output: more than 65536 bytes.", &got]);
}

#[test]
fn the_board_depends_on_neither_jobs_nor_batches() {
    let expected = report("--jobs 1", "poj", "rare");
    assert_eq!(report("--jobs 16", "poj", "rare"), expected);
    let board = expected.lines().find(|line| line.starts_with("Board:")).unwrap();
    for fault in ["rare", "rare-crash", "rare-hang"] {
        let narrowed = report("--jobs 1 --timeout 1", "zoj", fault);
        has_lines(&narrowed, &["1", board]);
        assert_eq!(report("--jobs 8 --timeout 1", "zoj", fault), narrowed);
    }
}

#[test]
fn leaking_state_is_shown_with_two_boards() {
    let report = report("", "zoj", "leak");
    assert!(report.contains("state is leaking between cases"), "{report}");
    has_lines(&report, &["2", "Board:    bwww/wwww/wwww/wwww"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_time_out_leaves_no_process() {
    for fault in ["family", "closed"] {
        let ids = NamedTempFile::new().unwrap();
        let result = finish(student("--timeout 1", "poj", fault).arg(ids.path()), "");
        assert_eq!(result.status, Some(1));
        has_lines(&result.out, &["Time-out: still running after 1.0s."]);
        assert_all_gone(&ids);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_holds_the_output_open_is_ended() {
    let ids = NamedTempFile::new().unwrap();
    assert_eq!(finish(student("", "zoj", "background").arg(ids.path()), ""), answered(PASSED));
    assert_all_gone(&ids);
}

#[cfg(target_os = "linux")]
#[test]
fn signals_leave_no_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let ids = NamedTempFile::new().unwrap();
        let mut command = student("--jobs 2 --timeout 100", "poj", "family");
        let mut child = command.arg(ids.path()).spawn().unwrap();
        while process_ids(&ids).len() < 6 {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_all_gone(&ids);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_inherited_from_the_shell_is_spared() {
    let script = r#"exec "$0" --format zoj -- "$1" zoj none > >(cat)"#;
    let args = ["-c", script, env!("CARGO_BIN_EXE_flip-game-check"), &STUDENT];
    assert_eq!(finish(piped("bash").args(args), ""), answered(PASSED));
}

#[test]
fn bad_usage_and_programs_that_cannot_start() {
    for (args, message) in [
        ("", "name the program to check"),
        ("--format json -- true", "--format takes poj or zoj, not \"json\""),
        ("--jobs 0 -- true", "--jobs takes 1 to 64, not \"0\""),
        ("--timeout nan -- true", "--timeout takes seconds, above 0 and up to 86400, not \"nan\""),
        ("--timeout 1e99 -- true", "--timeout takes seconds"),
        ("-- ./missing", "cannot run ./missing: No such file"),
        ("-- build.rs", "write ./build.rs"),
        ("-- ./build.rs", "Compile source code first"),
    ] {
        let Run { status, out, err } = finish(&mut checker(args), "");
        assert_eq!((status, &*out), (Some(2), ""));
        assert!(err.starts_with("flip-game-check: ") && err.contains(message), "{err}");
    }
}
