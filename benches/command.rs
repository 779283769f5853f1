//! The command's start-up against an empty C program, and its streams against `wc -l`.
//! It needs GNU/Linux with `cc`.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use common::{compile, race, random_boards, succeed};
use flip_game::Board;

const COMMAND: &str = env!("CARGO_BIN_EXE_flip-game");

fn main() {
    if common::is_bench() {
        let folder = tempfile::tempdir().unwrap();
        start_up(folder.path());
        streams(&folder.path().join("input"));
    }
}

fn fed(program: impl AsRef<Path>, input: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    // Cargo's library path would slow every dynamically linked program.
    command.env_clear().stdin(File::open(input).unwrap()).stdout(Stdio::null());
    command
}

fn output(program: impl AsRef<Path>, input: &Path) -> Vec<u8> {
    fed(program, input).stdout(Stdio::piped()).output().unwrap().stdout
}

fn start_up(folder: &Path) {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("static");
    let mut build = Command::new(env!("CARGO"));
    build.env("RUSTFLAGS", "-C target-feature=+crt-static");
    succeed(build.args(["build", "--quiet", "--release", "--target-dir"]).arg(&target));
    let static_build = target.join("release/flip-game");
    let empty = compile(folder, "int main(void) { return 0; }");
    let input = folder.join("board");
    fs::write(&input, "bwwb\nbbwb\nbwwb\nbwww\n").unwrap();
    assert_eq!([output(COMMAND, &input), output(&static_build, &input)], [b"4\n"; 2]);

    let run = |program: &Path| succeed(&mut fed(program, &input));
    let times = race(1001, [&|| run(&empty), &|| run(COMMAND.as_ref()), &|| run(&static_build)]);
    for (name, (seconds, ratio)) in ["empty C", "default", "static"].iter().zip(times) {
        println!("{name:10}{:7.0} us         {ratio:6.2} x an empty C program", seconds * 1e6);
    }
}

fn streams(input: &Path) {
    type Layout = fn(Board) -> String;
    let zoj: Layout = |board| format!("\n{board:#}\n");
    let crlf: Layout = |board| format!("\n{board:#}\n").replace('\n', "\r\n");
    let lines: Layout = |board| format!("{board}\n");
    let spaced: Layout = |board| {
        let space = |c: char| if c == '\n' { "\n".into() } else { format!("{c} ") };
        format!("{board:#}\n").to_uppercase().chars().map(space).collect()
    };
    let one_line: Layout = |board| format!("{board} ");
    let streams: [(&str, usize, bool, &[Layout]); 6] = [
        ("zoj", 10_000_000, true, &[zoj]),
        ("crlf", 5_000_000, true, &[crlf]),
        ("lines", 5_000_000, false, &[lines]),
        ("spaced", 1_000_000, false, &[spaced]),
        ("mixed", 1_000_000, false, &[zoj, crlf, lines, spaced]),
        ("one line", 1_000_000, false, &[one_line]),
    ];
    for (name, count, counted, layouts) in streams {
        let boards = random_boards(count);
        let mut text = if counted { format!("{count}\n") } else { String::new() };
        text.extend(boards.iter().map(|&board| layouts[fastrand::usize(..layouts.len())](board)));
        fs::write(input, text).unwrap();
        File::open(input).unwrap().sync_all().unwrap();
        let answer =
            |board: &Board| board.min_moves().map_or("Impossible\n".into(), |n| format!("{n}\n"));
        let expected =
            boards.iter().map(answer).collect::<Vec<_>>().join(if counted { "\n" } else { "" });
        assert!(output(COMMAND, input) == expected.as_bytes(), "wrong answers for {name}");

        // By its full path: a search would make this large process fork, and flatter the command.
        let wc = || succeed(fed("/usr/bin/wc", input).arg("-l"));
        let [_, (seconds, ratio)] = race(21, [&wc, &|| succeed(&mut fed(COMMAND, input))]);
        println!("{name:10}{:7.1} ns a board {ratio:6.2} x wc -l", seconds * 1e9 / count as f64);
    }
}
