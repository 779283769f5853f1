//! `flip-game-check` against a bare loop that starts the same C program as often.

mod common;

use std::io::Write;
use std::process::{Command, Stdio};

use common::{compile, race, succeed};

fn main() {
    if !common::is_bench() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = include_str!("../tests/c/student.c");
    let program = compile("cc", &folder.path().join("student.c"), source);
    let checker = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flip-game-check"));
        command
            .env_clear()
            .args(["--jobs", "1", "--"])
            .arg(&program)
            .args(["poj", "none"]);
        command
    };
    let report = String::from_utf8(checker().output().unwrap().stdout).unwrap();
    let runs: usize = report.split(' ').nth(1).unwrap().parse().unwrap();

    let inputs: Vec<_> = common::random_boards(runs)
        .iter()
        .map(|b| format!("{b:#}\n"))
        .collect();
    let bare_loop = || {
        for input in &inputs {
            let mut command = Command::new(&program);
            command
                .env_clear()
                .args(["poj", "none"])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped());
            let mut child = command.spawn().unwrap();
            child
                .stdin
                .take()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            assert!(child.wait_with_output().unwrap().status.success());
        }
    };
    let checked = || succeed(checker().stdout(Stdio::null()).stderr(Stdio::null()));
    let [_, (seconds, ratio)] = race(7, [&bare_loop, &checked]);
    println!("flip-game-check: {runs} runs in {seconds:.1} s, {ratio:.2} x a bare loop");
}
