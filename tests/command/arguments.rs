//! The command's arguments, files and pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::{FOUR, STUCK, answered, finish, flip_game, misused, refused, run};

#[test]
fn boards_as_arguments() {
    assert_eq!(run("bwwb/bbwb/bwwb/bwww", ""), answered("4\n"));
    assert_eq!(run("bwwb bbwb bwwb bwww", ""), answered("4\n"));
    assert_eq!(
        run("bwbw wwww bbwb bwwb BWWBBBWBBWWBBWWW", ""),
        answered("Impossible\n4\n")
    );
    assert_eq!(run("0x19b9 0x9B05", ""), answered("4\nImpossible\n"));
    assert_eq!(
        run("1001 1101 1001 1000 0000000000000000", ""),
        answered("4\n0\n")
    );
    assert_eq!(
        run("[[1.,0.,0.,1.],[1,1,0,1],[1,0,0,1],[1,0,0,0]]", ""),
        answered("4\n")
    );
    assert_eq!(
        run("--pieces #. ..##/...#/..../.... #..# ##.# #..# #...", ""),
        answered("1\n4\n")
    );
}

#[test]
fn a_mistyped_argument_is_explained_as_a_board() {
    for (args, message) in [
        (
            "bwwb/bbwb/bwvb/bwww",
            "1:13: 'v' is not a piece: use b or w",
        ),
        (
            "bwwb/bbwb/bwwb/bw.w",
            "1:18: '.' is not a piece: use b or w",
        ),
        (
            "bwwb/bbwb/bwwb",
            "1:1: a board needs 4 rows, and this has 3",
        ),
        (
            "//wwbb/wwww/wwww/wwww",
            "1:1: this is only a comment: if # is a piece, name it with --pieces",
        ),
        (
            "1001/1101/10x1/1000",
            "1:13: 'x' is not a piece: use 1 or 0",
        ),
        ("0x19g9", "1:1: board bits run from 0x0000 to 0xffff"),
        (
            "bwwb bbw bwwb bwww",
            "2:1: a row needs 4 pieces, and this has 3",
        ),
        ("bwwb bbxb bwwb bwww", "2:3: 'x' is not a piece: use b or w"),
    ] {
        assert_eq!(
            run(args, ""),
            refused("", &format!("<arguments>:{message}"))
        );
    }
}

#[test]
fn files_and_standard_input_in_order() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("b", STUCK),
        ("wwww", FOUR),
        ("1001", FOUR),
        ("bad.txt", "bwwb\nbb"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |args| finish(flip_game(args).current_dir(&folder), FOUR);
    assert_eq!(
        run("b - ./wwww wwww wwww wwww wwww"),
        answered("Impossible\n4\n4\n0\n")
    );
    assert_eq!(run("1001"), answered("4\n"));
    assert_eq!(run("--format zoj b -"), answered("Impossible\n\n4\n"));
    let message = "bad.txt:2:1: a row needs 4 pieces, and this has 2";
    assert_eq!(run("b bad.txt -"), refused("Impossible\n", message));

    for name in ["missing", "bwwb.txt", "1001.in", "case0001", "./bbbb"] {
        let error = fs::File::open(folder.path().join(name)).unwrap_err();
        assert_eq!(run(name), refused("", &format!("{name}: {error}")));
    }
}

#[test]
fn format_overrides_the_spacing() {
    assert_eq!(
        run("--format lines", format!("2\n{FOUR}{FOUR}")),
        answered("4\n4\n")
    );
    assert_eq!(
        run("--format=zoj", format!("{FOUR}{FOUR}")),
        answered("4\n\n4\n")
    );
}

#[test]
fn help_version_and_unknown_flags() {
    assert_eq!(
        run("--help", ""),
        answered(include_str!("../../src/bin/flip-game/help.txt"))
    );
    assert_eq!(
        run("--version", ""),
        answered(&format!("flip-game {}\n", env!("CARGO_PKG_VERSION")))
    );
    assert_eq!(run("--fast", ""), misused("invalid option '--fast'"));
}

#[test]
fn answers_each_board_before_the_next_is_sent() {
    let mut child = flip_game("").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [
        (FOUR, "4"),
        (STUCK, "Impossible"),
        ("wwww/wwww/wwww/wwww\r", "0"),
    ] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn leaves_quietly_when_the_output_closes() {
    let mut child = flip_game("").spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(FOUR.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn reports_a_full_disk() {
    let full = || fs::File::create("/dev/full").unwrap();
    let message = "<stdout>: No space left on device (os error 28)";
    for args in ["", "--help"] {
        assert_eq!(
            finish(flip_game(args).stdout(full()), FOUR),
            refused("", message)
        );
    }
    assert_eq!(finish(flip_game("").stderr(full()), "bwxb").status, Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn file_names_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    fs::write(&path, FOUR).unwrap();
    assert_eq!(finish(flip_game("").arg(path), ""), answered("4\n"));
}
