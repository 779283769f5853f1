//! What the command does differently on a terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::common::{FOUR, finish, flip_game, misused};

/// The user's side of a new terminal, and the program's.
fn terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = openpt(flags).unwrap();
    unlockpt(&user).unwrap();
    let program = ioctl_tiocgptpeer(&user, flags).unwrap();
    (user.into(), program.into())
}

fn screen(mut command: Command) -> String {
    let (mut user, program) = terminal();
    assert_eq!(finish(command.stdout(program), "").status, Some(0));
    drop(command);
    let mut shown = Vec::new();
    // Reading ends with an error once the program's side has closed.
    user.read_to_end(&mut shown).unwrap_err();
    String::from_utf8(shown).unwrap()
}

#[test]
fn says_what_it_is_waiting_for() {
    let (mut user, program) = terminal();
    write!(user, "{FOUR}\x04").unwrap();
    let result = finish(flip_game("").stdin(program), "");
    let hint =
        "flip-game: waiting for a board: type 4 rows of b and w, such as bwwb (Ctrl-D ends)\n";
    assert_eq!(
        (result.status, &*result.out, &*result.err),
        (Some(0), "4\n", hint)
    );
}

#[test]
fn one_ctrl_d_ends_an_empty_input() {
    let (mut user, program) = terminal();
    // A command that read on after the first would answer this board.
    write!(user, "\x04{FOUR}\x04").unwrap();
    let result = finish(flip_game("").stdin(program), "");
    assert_eq!((result.status, &*result.out), (Some(1), ""));
}

#[test]
fn refuses_to_show_raw_bytes() {
    let (_user, program) = terminal();
    let message = "--export raw is not text: send it to a file, as in > flip_game.bin";
    assert_eq!(
        finish(flip_game("--export raw").stdout(program), ""),
        misused(message)
    );
}

#[test]
fn paints_only_where_it_is_wanted() {
    let explain = |variable, value| {
        let mut command = flip_game("--explain wwbb/wwwb/wwww/wwww");
        command
            .env_clear()
            .env("TERM", "xterm")
            .env(variable, value);
        command
    };
    assert!(screen(explain("NO_COLOR", "")).contains("\x1b[38;5;16;48;5;231m[w]\x1b[0m"));
    for plain in [
        screen(explain("NO_COLOR", "1")),
        screen(explain("TERM", "dumb")),
        finish(&mut explain("NO_COLOR", ""), "").out,
    ] {
        assert!(plain.contains("[w]") && !plain.contains('\x1b'), "{plain}");
    }
}
