//! The default and the musl build of the command: their start-up against an
//! empty C program, and their streams against `wc -l`.
//!
//! It needs x86-64 GNU/Linux with `cc` and `c++`, and
//! `rustup target add x86_64-unknown-linux-musl`.

mod common;
#[path = "common/layouts.rs"]
mod layouts;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::{compile, race, random_boards, succeed};
use flip_game::Board;
use layouts::Layout;

const MILLION: usize = 1_000_000;

/// A large input, and the flags to answer it with.
struct Stream {
    name: &'static str,
    boards: usize,
    layout: Layout,
    flags: &'static str,
}

const fn stream(name: &'static str, boards: usize, layout: Layout, flags: &'static str) -> Stream {
    Stream {
        name,
        boards,
        layout,
        flags,
    }
}

const STREAMS: [Stream; 16] = [
    stream("zoj", 10 * MILLION, Layout::Zoj, "--format=zoj"),
    stream("crlf", 5 * MILLION, Layout::Crlf, "--format=zoj"),
    stream("lines", 5 * MILLION, Layout::Lines, ""),
    stream("spaced", 3 * MILLION, Layout::Spaced, ""),
    stream("digits", 2 * MILLION, Layout::Digits, ""),
    stream("oneline", 2 * MILLION, Layout::OneLine, ""),
    stream("bits", 2 * MILLION, Layout::Bits, ""),
    stream("c-list", 2 * MILLION, Layout::CList, ""),
    stream("objects", MILLION / 2, Layout::Objects, ""),
    stream("table", MILLION, Layout::Table, ""),
    stream("mixed", MILLION, Layout::Mixed, ""),
    stream(
        "white",
        5 * MILLION,
        Layout::Zoj,
        "--format=zoj --goal=white",
    ),
    stream(
        "black",
        5 * MILLION,
        Layout::Zoj,
        "--format=zoj --goal=black",
    ),
    stream("moves", 3 * MILLION, Layout::Zoj, "--moves"),
    stream("all-moves", MILLION, Layout::Zoj, "--all-moves"),
    stream("json", 3 * MILLION, Layout::Zoj, "--format=json"),
];

fn main() {
    if !common::is_bench() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let builds = copies_of_both_builds(folder.path());
    start_up(&builds, folder.path());
    println!("\nns a board, and x wc -l: default, then musl");
    for stream in &STREAMS {
        time_a_stream(stream, &builds, &folder.path().join("input"));
    }
}

/// A file that the linker has just written starts later than a copy of it.
fn copies_of_both_builds(folder: &Path) -> [PathBuf; 2] {
    let mut install = Command::new(env!("CARGO"));
    install.args("install -q --path . --target x86_64-unknown-linux-musl".split(' '));
    succeed(install.arg("--root").arg(folder));

    let default = folder.join("default");
    let musl = folder.join("musl");
    fs::copy(env!("CARGO_BIN_EXE_flip-game"), &default).unwrap();
    fs::copy(folder.join("bin/flip-game"), &musl).unwrap();
    [default, musl]
}

fn start_up([default, musl]: &[PathBuf; 2], folder: &Path) {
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
    for program in [default, musl, &contest] {
        assert_eq!(answers(program, "", &input), ["4"]);
    }

    let names = ["empty C", "default", "musl", "contest"];
    let programs = [&empty, default, musl, &contest];
    let times = race(1001, programs.len(), |entry| {
        succeed(&mut command(programs[entry], "", &input))
    });
    for (name, time) in names.iter().zip(times) {
        let microseconds = time.seconds * 1e6;
        println!(
            "{name:10}{microseconds:7.0} us {:6.2} x an empty C program",
            time.ratio
        );
    }
}

fn time_a_stream(stream: &Stream, builds: &[PathBuf; 2], input: &Path) {
    // Each board's answer comes from a list of all, which tests hold to an
    // oracle.
    let every_board: Vec<Board> = (0..=u16::MAX).map(Board::from_bits).collect();
    fs::write(input, Layout::Lines.file(&every_board)).unwrap();
    let truth = answers(&builds[0], stream.flags, input);

    let boards = random_boards(stream.boards);
    fs::write(input, stream.layout.file(&boards)).unwrap();
    File::open(input).unwrap().sync_all().unwrap();
    for build in builds {
        let expected = boards.iter().map(|board| &truth[usize::from(board.bits())]);
        let found = answers(build, stream.flags, input);
        assert!(found.iter().eq(expected), "{} is wrong", stream.name);
    }

    // To search for `wc` would make this large process fork, and flatter us.
    let wc = Path::new("/usr/bin/wc");
    let times = race(21, 1 + builds.len(), |entry| match entry {
        0 => succeed(&mut command(wc, "-l", input)),
        _ => succeed(&mut command(&builds[entry - 1], stream.flags, input)),
    });
    print!("{:10}", stream.name);
    for time in &times[1..] {
        let nanoseconds = time.seconds * 1e9 / stream.boards as f64;
        print!("{nanoseconds:9.1} {:6.2}", time.ratio);
    }
    println!();
}

fn command(program: &Path, flags: &str, input: &Path) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would slow every dynamically linked program.
    command.env_clear().args(flags.split_whitespace());
    command
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::null());
    command
}

/// What the program prints for each board: a line, or the lines up to an empty one.
fn answers(program: &Path, flags: &str, input: &Path) -> Vec<String> {
    let output = command(program, flags, input)
        .stdout(Stdio::piped())
        .output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    let gap = if text.contains("\n\n") { "\n\n" } else { "\n" };
    text.trim_end().split(gap).map(String::from).collect()
}
