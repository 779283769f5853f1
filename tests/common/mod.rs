//! Runs the real command.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

/// The judges' two samples.
pub const FOUR: &str = "bwwb\nbbwb\nbwwb\nbwww\n";
pub const STUCK: &str = "bwbw\nwwww\nbbwb\nbwwb\n";
/// A board that needs one press.
pub const ONE: &str = "wwbb\nwwwb\nwwww\nwwww\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn answered(out: &str) -> Run {
    Run {
        status: Some(0),
        out: out.into(),
        err: String::new(),
    }
}

pub fn refused(out: &str, message: &str) -> Run {
    Run {
        status: Some(1),
        out: out.into(),
        err: format!("flip-game: {message}\n"),
    }
}

pub fn misused(message: &str) -> Run {
    let err = format!("flip-game: {message}\nTry 'flip-game --help'.\n");
    Run {
        status: Some(2),
        out: String::new(),
        err,
    }
}

/// CI sets this variable to test other builds of the command.
pub fn program() -> String {
    std::env::var("FLIP_GAME_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_flip-game").into())
}

pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The command with `args`, which are separated by spaces.
pub fn flip_game(args: &str) -> Command {
    let mut command = piped(&program());
    command.args(args.split_whitespace());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut flip_game(args), input)
}

/// `answers` is the output without its line ends.
#[track_caller]
pub fn assert_answers(args: &str, text: &str, answers: &str) {
    let result = run(args, text);
    assert_eq!(result.status, Some(0), "{text:.999}\n{}", result.err);
    assert_eq!(result.out.replace('\n', ""), answers, "{text:.999}");
}

/// `fault` is the place and the start of the cause.
#[track_caller]
pub fn assert_refused(text: &str, fault: &str) {
    let result = run("", text);
    assert_eq!(result.status, Some(1), "{text:.999}\n{result:?}");
    let message = format!("flip-game: <stdin>:{fault}");
    let last_line = result.err.lines().last().unwrap();
    assert!(last_line.starts_with(&message), "{text:.999}\n{last_line}");
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.take();
    let input = input.as_ref();
    let output = thread::scope(|scope| {
        // The command may stop reading at a fault.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
