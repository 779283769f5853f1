//! Endless, huge and unreadable input, in 64 MiB of address space.

use std::io::Write;
use std::process::Command;

use crate::common::{self, FOUR, answered, finish, piped, refused};

fn confined(args: &str) -> Command {
    confined_to(65536, args)
}

fn confined_to(kibibytes: u32, args: &str) -> Command {
    let mut command = piped("sh");
    let script = format!("ulimit -v {kibibytes} && exec \"$0\" {args}");
    command.args(["-c", &script, &common::program()]);
    command
}

#[test]
fn endless_input_is_refused_at_once() {
    for (start, repeated, message) in [
        ("", "b", "1:1: a row needs 4 pieces, and this has more than 16"),
        ("bwwb\n", "w", "2:1: a row needs 4 pieces, and this has more than 16"),
        (
            "",
            "b ",
            "1:1: spaced pieces come 4 or 16 to a line or list, and this has more than 16: is one a stray column?",
        ),
        ("", "Title ", "1:1: a title has at most 1000 characters"),
        ("", "Title\n", "21:1: no board found: at most 20 titles may come first"),
        ("", "[", "1:65: brackets nest at most 64 deep"),
        (
            "[",
            "1,\n",
            "1:2: spaced pieces come 4 or 16 to a line or list, and this has more than 16: is one a stray column?",
        ),
        (r#"{"board":""#, "b", "1:1: a record takes at most 1 MiB"),
        (r#"{"level":"#, "[", "1:1: a record takes at most 1 MiB"),
        ("id,board\n1,\"", "\n", "2:1: a record takes at most 1 MiB"),
        ("", "7", "1:1: a count is a whole number of at most 18 digits"),
        ("", "0", "1:1: a count is a whole number of at most 18 digits"),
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
        ("/dev/zero", "/dev/zero:1:1: this is not text in UTF-8, UTF-16 or UTF-32"),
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

#[test]
fn one_thread_does_the_work_where_a_second_would_not_fit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, FOUR.repeat(100_000)).unwrap();
    let fits = |limit: &u32| finish(&mut confined_to(*limit, ""), FOUR) == answered("4\n");
    let least = (1000..65536).step_by(250).find(fits).unwrap();
    // The window and the fast writer take up to 1 MiB.
    for limit in (least + 1000..least + 6000).step_by(250) {
        let result = finish(&mut confined_to(limit, file.path().to_str().unwrap()), "");
        assert!(result == answered(&"4\n".repeat(100_000)), "{limit}: {}", result.err);
    }
}
