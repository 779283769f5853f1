//! Endless, huge and unreadable input, in 64 MiB of address space.

#![cfg(all(feature = "cli", target_os = "linux"))]

mod common;

use std::io::Write;
use std::process::Command;

use common::{FOUR, answered, finish, piped, refused};

fn confined(args: &str) -> Command {
    let mut command = piped("sh");
    let script = format!("ulimit -v 65536 && exec \"$0\" {args}");
    command.args(["-c", &script, &common::program()]);
    command
}

#[test]
fn endless_input_is_refused_at_once() {
    for (start, repeated, message) in [
        ("", "b", "1:1: a row needs 4 pieces, and this has more than 16"),
        ("bwwb\n", "w", "2:1: a row needs 4 pieces, and this has more than 16"),
        ("", "b ", "1:1: spaced pieces come 4 or 16 to a line, and this has more than 16"),
        ("", "Title ", "1:1: a title has at most 1000 characters"),
        ("", "Title\n", "21:1: no board found: at most 20 title lines may come first"),
        ("", "[", "1:65: brackets nest at most 64 deep"),
        (
            "[",
            "1,\n",
            "1:2: a list holds a row of 4 pieces or a board of 16, and this has more than 16",
        ),
        ("", "7", "1:1: a count has at most 18 digits"),
        ("", "0", "1:1: a count has at most 18 digits"),
    ] {
        let mut child = confined("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let block = repeated.repeat(4096);
        stdin.write_all(start.as_bytes()).unwrap();
        let stopped = (0..1000).any(|_| stdin.write_all(block.as_bytes()).is_err());
        assert!(stopped, "it kept reading {repeated:?}");
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(err.ends_with(&format!("flip-game: <stdin>:{message}\n")), "{err}");
    }
}

#[test]
fn devices_and_folders() {
    for (args, message) in [
        ("/dev/zero", "/dev/zero:1:1: this is not text: it has the control character 0x00"),
        ("/", "/: Is a directory (os error 21)"),
        (">&-", "<stdout>: Bad file descriptor (os error 9)"),
        ("--list 0 >&-", "<stdout>: Bad file descriptor (os error 9)"),
        ("> /dev/full", "<stdout>: No space left on device (os error 28)"),
        ("--list 0 > /dev/full", "<stdout>: No space left on device (os error 28)"),
        ("--export raw > /dev/full", "<stdout>: No space left on device (os error 28)"),
        ("--export c > /dev/full", "<stdout>: No space left on device (os error 28)"),
    ] {
        assert_eq!(finish(&mut confined(args), FOUR), refused("", message));
    }
}

#[test]
fn titles_and_counts_may_reach_their_limits() {
    let titles = format!("{}\n", "T".repeat(1000)).repeat(20);
    let result = finish(&mut confined(""), format!("{titles}{:018}\n{FOUR}", 1));
    assert_eq!((result.status, &*result.out), (Some(0), "4\n"));
}

#[test]
fn a_line_of_boards_may_be_longer_than_memory() {
    let board = FOUR.replace('\n', " ") + &" ".repeat(680);
    assert!(finish(&mut confined(""), board.repeat(100_000)) == answered(&"4\n".repeat(100_000)));
}
