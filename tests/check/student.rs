//! Runs the checker on the student's program.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::common::{Run, finish, piped};

pub const CHECKER: &str = env!("CARGO_BIN_EXE_flip-game-check");

pub static STUDENT: LazyLock<&str> = LazyLock::new(|| {
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/student");
    // Test runners with a process for each test build it several times at once.
    let own = format!("{program}-{}", std::process::id());
    let flags = ["-std=c99", "-O2", "tests/c/student.c", "-o", &own];
    assert!(Command::new("cc").args(flags).status().unwrap().success());
    fs::rename(own, program).unwrap();
    program
});

pub fn checker(args: &str) -> Command {
    let mut command = piped(CHECKER);
    command.args(args.split_whitespace());
    command
}

pub fn student(flags: &str, format: &str, fault: &str) -> Command {
    let mut command = checker(flags);
    command.args(["--format", format, "--", &STUDENT, format, fault]);
    command
}

pub fn report(flags: &str, format: &str, fault: &str) -> String {
    fails(&mut student(flags, format, fault))
}

/// The checker on a shell script, in which `$0` is the student's program.
pub fn script(flags: &str, script: &str) -> Command {
    let mut command = checker(flags);
    command.args(["--", "sh", "-c", script, &STUDENT]);
    command
}

pub fn fails(command: &mut Command) -> String {
    printed(command, 1)
}

pub fn passes(command: &mut Command, boards: usize) -> String {
    let report = printed(command, 0);
    assert!(
        report.starts_with(&format!("All {boards} boards passed.\nSlowest:  ")),
        "{report}"
    );
    report
}

/// On a busy machine, any run may say that it will take long.
pub fn printed(command: &mut Command, expected_status: i32) -> String {
    let Run { status, out, err } = finish(command, "");
    assert_eq!(status, Some(expected_status), "{out}{err}");
    assert!(
        err.lines().all(|line| line.contains("the rest will take")),
        "{err}"
    );
    out
}

pub fn has_lines(report: &str, lines: &[&str]) {
    for line in lines {
        assert!(
            report.lines().any(|found| found == *line),
            "no {line:?} in\n{report}"
        );
    }
}
