//! The command's start-up against an empty C program, and its streams against `wc -l`.
//! It needs x86-64 GNU/Linux with `cc` and `c++`, and `rustup target add x86_64-unknown-linux-musl`.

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
    command
        .env_clear()
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::null());
    command
}

fn output(command: &mut Command) -> Vec<u8> {
    command.stdout(Stdio::piped()).output().unwrap().stdout
}

fn start_up(folder: &Path) {
    // Installed copies start a little sooner than the files that the linker has just written.
    let default = folder.join("default");
    fs::copy(COMMAND, &default).unwrap();
    let mut install = Command::new(env!("CARGO"));
    install.args([
        "install",
        "-q",
        "--path",
        ".",
        "--target",
        "x86_64-unknown-linux-musl",
    ]);
    succeed(install.arg("--root").arg(folder));
    let musl = folder.join("bin/flip-game");
    let empty = compile(
        "cc",
        &folder.join("empty.c"),
        "int main(void) { return 0; }",
    );
    let contest = compile(
        "c++",
        &folder.join("contest.cpp"),
        include_str!("contest.cpp"),
    );
    let input = folder.join("board");
    fs::write(&input, "bwwb\nbbwb\nbwwb\nbwww\n").unwrap();
    for program in [&default, &musl, &contest] {
        assert_eq!(output(&mut fed(program, &input)), b"4\n");
    }

    let run = |program: &Path| succeed(&mut fed(program, &input));
    let times = race(
        1001,
        [&|| run(&empty), &|| run(&default), &|| run(&musl), &|| {
            run(&contest)
        }],
    );
    for (name, (seconds, ratio)) in ["empty C", "default", "musl", "contest"].iter().zip(times) {
        println!(
            "{name:10}{:7.0} us         {ratio:6.2} x an empty C program",
            seconds * 1e6
        );
    }
}

fn streams(input: &Path) {
    type Layout = fn(Board) -> String;
    let zoj: Layout = |board| format!("\n{board:#}\n");
    let crlf: Layout = |board| format!("\n{board:#}\n").replace('\n', "\r\n");
    let lines: Layout = |board| format!("{board}\n");
    let spaced: Layout = |board| {
        let space = |c: char| {
            if c == '\n' {
                "\n".into()
            } else {
                format!("{c} ")
            }
        };
        format!("{board:#}\n")
            .to_uppercase()
            .chars()
            .map(space)
            .collect()
    };
    let digits: Layout = |board| {
        let row = |row: u16| [0, 1, 2, 3].map(|col| (board.bits() >> (4 * row + col)) & 1);
        format!("{:?}\n", [0, 1, 2, 3].map(row))
    };
    let bits: Layout = |board| format!("{:#06x}\n", board.bits());
    let objects: Layout = |board| format!("{{\"id\":{},\"board\":\"{board}\"}}\n", board.bits());
    let table: Layout = |board| format!("{},Level {},{board}\n", board.bits(), board.bits() % 97);
    let streams: [(&str, usize, &[Layout], &[&str]); 13] = [
        ("zoj", 10_000_000, &[zoj], &["--format=zoj"]),
        ("crlf", 5_000_000, &[crlf], &["--format=zoj"]),
        ("lines", 5_000_000, &[lines], &[]),
        ("spaced", 3_000_000, &[spaced], &[]),
        ("digits", 2_000_000, &[digits], &[]),
        ("bits", 2_000_000, &[bits], &[]),
        ("objects", 500_000, &[objects], &[]),
        ("table", 1_000_000, &[table], &[]),
        ("mixed", 1_000_000, &[zoj, crlf, lines, spaced], &[]),
        (
            "white",
            5_000_000,
            &[zoj],
            &["--format=zoj", "--goal=white"],
        ),
        (
            "black",
            5_000_000,
            &[zoj],
            &["--format=zoj", "--goal=black"],
        ),
        ("moves", 3_000_000, &[zoj], &["--moves"]),
        ("json", 3_000_000, &[zoj], &["--format=json"]),
    ];
    for (name, count, layouts, flags) in streams {
        // Each board's answer comes from a list of all, which the tests hold to an oracle.
        let all: String = (0..=u16::MAX).map(Board::from_bits).map(lines).collect();
        fs::write(input, all).unwrap();
        let answers = String::from_utf8(output(fed(COMMAND, input).args(flags))).unwrap();
        let answers: Vec<&str> = answers.lines().filter(|line| !line.is_empty()).collect();

        let boards = random_boards(count);
        let record = |&board| layouts[fastrand::usize(..layouts.len())](board);
        let header = if name == "table" {
            "id,name,board\n"
        } else {
            ""
        };
        fs::write(
            input,
            header.to_owned() + &String::from_iter(boards.iter().map(record)),
        )
        .unwrap();
        File::open(input).unwrap().sync_all().unwrap();
        let found = String::from_utf8(output(fed(COMMAND, input).args(flags))).unwrap();
        let expected = boards
            .iter()
            .map(|board| answers[usize::from(board.bits())]);
        assert!(
            found.lines().filter(|line| !line.is_empty()).eq(expected),
            "{name} is wrong"
        );

        // By its full path: a search would make this large process fork, and flatter the command.
        let wc = || succeed(fed("/usr/bin/wc", input).arg("-l"));
        let [_, (seconds, ratio)] = race(21, [&wc, &|| succeed(fed(COMMAND, input).args(flags))]);
        println!(
            "{name:10}{:7.1} ns a board {ratio:6.2} x wc -l",
            seconds * 1e9 / count as f64
        );
    }
}
