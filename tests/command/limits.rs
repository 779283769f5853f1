//! Endless, huge and unreadable input, in 512 MiB of address space.

use std::io::Write;
use std::process::Command;

use crate::common::{self, FOUR, answered, finish, piped, refused};

fn confined(args: &str) -> Command {
    confined_to(512 << 10, args)
}

fn confined_to(kibibytes: u32, args: &str) -> Command {
    let mut command = piped("sh");
    let script = format!("ulimit -v {kibibytes} && exec \"$0\" {args}");
    command.args(["-c", &script, &common::program()]);
    command
}

#[test]
fn endless_input_is_refused() {
    let too_long = "a line or a record takes at most 64 MiB";
    for (start, repeated, place, cause) in [
        ("bwwb\n", "w", "2:1", too_long),
        ("", "[", "1:67108865", too_long),
        ("", "Title\n", "21:1", "after 20 titles, no board found"),
        (
            "[",
            "1,\n",
            "1:2",
            "a board needs 16 pieces, and this has more",
        ),
        (
            "{\"board\":\"0x8c\"}\n{\"level\":[\n",
            "\"a long name of a level\",\n",
            "2:1",
            too_long,
        ),
        (
            "id,board\n1,0x8c\n2,\"",
            "a long note on a level\n",
            "3:1",
            too_long,
        ),
        (
            "id,board\n1,0x8c\n",
            "\"\n\",,,,,,,",
            "3:1",
            "a row has at most 65536 cells",
        ),
        ("name,board\n", "Boss,140\n", "2:7", "'4' is not a piece"),
    ] {
        let mut child = confined("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let block = repeated.repeat((1 << 20) / repeated.len());
        stdin.write_all(start.as_bytes()).unwrap();
        let stopped = (0..70).any(|_| stdin.write_all(block.as_bytes()).is_err());
        assert!(stopped, "it kept reading {repeated:?}");
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            err.contains(&format!("flip-game: <stdin>:{place}: {cause}")),
            "{err}"
        );
    }
}

#[test]
fn large_records_fit_in_memory() {
    let latin = |before: &str, after: &str| {
        [
            before.as_bytes(),
            &[0xe9].repeat(6_000_000),
            after.as_bytes(),
        ]
        .concat()
    };
    let keys = String::from_iter((0..600_000).map(|key| format!(r#""{key}":0,"#)));
    let linked = r##"{"board":"0x8c","url":"http://example.org/#"},"##.repeat(1_500_000);
    // All but the last are a tenth of the limit, in an eighth of the usual
    // memory.
    for (text, answers) in [
        (
            format!(
                r#"{{"log":[{{}}{}],"board":"0x8c"}}"#,
                ",0".repeat(3_000_000)
            )
            .into(),
            1,
        ),
        (
            format!(
                r#"{{"log":[{{}}{}],"grid":"0x8c"}}"#,
                ",0".repeat(3_000_000)
            )
            .into(),
            0,
        ),
        (format!(r#"{{{keys}"grid":"0x8c"}}"#).into(), 0),
        (latin("# ", "\n0x8c"), 1),
        (latin("", "\n0x8c"), 0),
        (latin("board,note\n0x8c,", ""), 1),
        (latin(r#"{"board":"0x8c","note":""#, r#""}"#), 1),
        (format!(r#"[{linked}{{"board":"0x8c"}}]"#).into(), 1_500_001),
    ] {
        let result = finish(&mut confined_to(64 << 10, ""), text);
        assert_eq!(result.status, Some((answers == 0).into()), "{}", result.err);
        assert!(result.out == "1\n".repeat(answers));
    }
}

#[test]
fn devices_and_folders() {
    for (args, message) in [
        (
            "/dev/zero",
            "/dev/zero:1:1: a line or a record takes at most 64 MiB",
        ),
        ("/", "/: Is a directory (os error 21)"),
        (">&-", "<stdout>: Bad file descriptor (os error 9)"),
        ("--list 0 >&-", "<stdout>: Bad file descriptor (os error 9)"),
        (
            "> /dev/full",
            "<stdout>: No space left on device (os error 28)",
        ),
        (
            "--list 0 > /dev/full",
            "<stdout>: No space left on device (os error 28)",
        ),
        (
            "--export raw > /dev/full",
            "<stdout>: No space left on device (os error 28)",
        ),
        (
            "--export c > /dev/full",
            "<stdout>: No space left on device (os error 28)",
        ),
    ] {
        assert_eq!(finish(&mut confined(args), FOUR), refused("", message));
    }
}

#[test]
fn titles_may_reach_their_limit() {
    let result = finish(&mut confined(""), "Title\n".repeat(20) + FOUR);
    assert_eq!((result.status, &*result.out), (Some(0), "4\n"));
}

#[test]
fn a_list_on_one_line_may_be_longer_than_memory() {
    for level in [
        "[[1,0,0,1],[1,1,0,1],[1,0,0,1],[1,0,0,0]]",
        r#"{"board":"0x19b9"}"#,
    ] {
        let list = format!("[{}]", vec![level; 100_000].join(&format!("{:680}", ",")));
        assert!(finish(&mut confined_to(32 << 10, ""), list) == answered(&"4\n".repeat(100_000)));
    }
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
        assert!(
            result == answered(&"4\n".repeat(100_000)),
            "{limit}: {}",
            result.err
        );
    }
}
