//! Signals, limits, and what is left running.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::NamedTempFile;

use crate::common::{finish, piped};
use crate::student::{CHECKER, STUDENT, has_lines, passes, script, student};

fn process_ids(file: &NamedTempFile) -> Vec<Pid> {
    let id = |line: &str| Pid::from_raw(line.parse().unwrap()).unwrap();
    fs::read_to_string(file).unwrap().lines().map(id).collect()
}

fn assert_all_gone(file: &NamedTempFile) {
    let ids = process_ids(file);
    assert!(!ids.is_empty());
    assert!(ids.into_iter().all(|id| test_kill_process(id).is_err()));
}

/// `command`, started by a line of shell that ends in `exec` or a program such
/// as `env`.
fn under(line: &str, command: &Command) -> Command {
    let mut outer = piped("sh");
    outer
        .args(["-c", &format!("{line} \"$@\""), "sh", CHECKER])
        .args(command.get_args());
    outer
}

fn wait_for_processes(checker: &mut Child, ids: &NamedTempFile, count: usize) {
    while process_ids(ids).len() < count {
        assert!(checker.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_time_out_leaves_no_process() {
    for fault in ["family", "closed"] {
        let ids = NamedTempFile::new().unwrap();
        let result = finish(student("--timeout 1", "poj", fault).arg(ids.path()), "");
        assert_eq!(result.status, Some(1));
        has_lines(&result.out, &["Time-out: still running after 1.0s."]);
        assert_all_gone(&ids);
    }
}

#[test]
fn a_child_that_holds_the_output_open_is_ended() {
    let ids = NamedTempFile::new().unwrap();
    passes(student("", "zoj", "background").arg(ids.path()), 4726);
    assert_all_gone(&ids);
}

#[test]
fn signals_leave_no_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let ids = NamedTempFile::new().unwrap();
        // The first board runs alone, so it must pass for two others to hang
        // side by side.
        let hangs = r#"read a; [ "$a" = wwww ] || exec "$0" poj family "$1"; echo 0"#;
        let command = script("--jobs 2 --timeout 100", hangs);
        let mut command = under("exec env --default-signal", &command);
        let mut child = command.arg(ids.path()).spawn().unwrap();
        wait_for_processes(&mut child, &ids, 6);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_all_gone(&ids);
    }
}

#[test]
fn a_child_inherited_from_the_shell_is_spared() {
    let script = r#"exec "$0" --format zoj -- "$1" zoj none > >(cat)"#;
    let args = ["-c", script, CHECKER, &STUDENT];
    passes(piped("bash").args(args), 4726);
}

#[test]
fn an_interrupted_run_says_how_far_it_came() {
    let ids = NamedTempFile::new().unwrap();
    // The third board is the first with white at the top left and black at the
    // top right.
    let hangs = r#"read a; case $a in w??b) exec "$0" poj closed "$1";; esac; echo 0"#;
    let command = script("--jobs 1 --timeout 100", hangs);
    let mut child = under("exec env --default-signal", &command)
        .arg(ids.path())
        .spawn()
        .unwrap();
    wait_for_processes(&mut child, &ids, 1);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(
        child.wait_with_output().unwrap().stdout,
        b"Interrupted: 2 of 4726 boards passed.\n"
    );
}

#[test]
fn ignored_signals_stay_ignored_and_do_no_harm() {
    passes(
        &mut under(
            "exec env --ignore-signal=CHLD",
            &student("--quick", "poj", "none"),
        ),
        63,
    );
    let hangs_up = script("--quick", r#"kill -HUP $PPID; exec "$0" poj none"#);
    passes(&mut under("exec nohup", &hangs_up), 63);
}

#[test]
fn few_descriptors_mean_fewer_jobs_and_then_a_true_message() {
    let lingers = script("--quick --jobs 64", r#"sleep 0.05; exec "$0" poj none"#);
    passes(&mut under("ulimit -n 64; exec", &lingers), 63);
    let result = finish(&mut under("ulimit -n 6; exec", &lingers), "");
    assert!(
        result.status == Some(2) && result.err.contains("ulimit -n"),
        "{result:?}"
    );
}

#[test]
fn zombies_do_not_pile_up() {
    let leaves_one = r#"(setsid sh -c : &) | cat
        [ "$(cat /proc/[0-9]*/stat 2>&- | grep -c " Z $PPID ")" -lt 9 ] && exec "$0" poj none"#;
    passes(&mut script("--quick --jobs 2", leaves_one), 63);
}

#[test]
fn generations_that_left_the_group_are_all_ended() {
    let ids = NamedTempFile::new().unwrap();
    let escapes = r#"setsid sh -c '"$0" poj family "$1"; :' "$0" "$1" >&- 2>&- &
        until [ "$(wc -l <"$1")" -ge 3 ]; do sleep 0.01; done; echo 0"#;
    let mut command = script("--board wwww/wwww/wwww/wwww", escapes);
    assert_eq!(finish(command.arg(ids.path()), "").status, Some(0));
    assert_all_gone(&ids);
}

#[test]
fn a_closed_pipe_is_no_error_but_a_full_disk_is() {
    let command = student("--board wwww/wwww/wwww/wwww", "poj", "none");
    let full = finish(&mut under("exec >/dev/full", &command), "");
    assert!(
        full.status == Some(2) && full.err.contains("<stdout>: No space"),
        "{full:?}"
    );

    let mut child = under("read go; exec", &command).spawn().unwrap();
    child.stdout = None;
    assert!(child.wait().unwrap().success());
}
