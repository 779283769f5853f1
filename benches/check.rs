//! `flip-game-check` against a bare loop that starts the same C program as
//! often.

mod common;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{compile, race, random_boards, succeed};
use flip_game::Board;

/// They make the student's program a right solution for POJ.
const STUDENT_ARGUMENTS: [&str; 2] = ["poj", "none"];

fn main() {
    if !common::is_bench() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = include_str!("../tests/c/student.c");
    let student = compile("cc", &folder.path().join("student.c"), source);

    // The report starts "All 4726 boards passed."
    let report = String::from_utf8(checker(&student).output().unwrap().stdout).unwrap();
    let runs: usize = report.split(' ').nth(1).unwrap().parse().unwrap();
    let boards = random_boards(runs);

    let times = race(7, 2, |entry| match entry {
        0 => bare_loop(&student, &boards),
        _ => succeed(
            checker(&student)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        ),
    });
    let common::Time { seconds, ratio } = times[1];
    println!("flip-game-check: {runs} runs in {seconds:.1} s, {ratio:.2} x a bare loop");
}

fn checker(student: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flip-game-check"));
    command.env_clear().args(["--jobs", "1", "--"]);
    command.arg(student).args(STUDENT_ARGUMENTS);
    command
}

fn bare_loop(student: &Path, boards: &[Board]) {
    for board in boards {
        let mut command = Command::new(student);
        command.env_clear().args(STUDENT_ARGUMENTS);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let input = format!("{board:#}\n");
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        assert!(child.wait_with_output().unwrap().status.success());
    }
}
