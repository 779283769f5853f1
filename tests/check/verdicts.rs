//! Which boards are tried, and the verdict on each kind of program.

use std::fs;

use tempfile::NamedTempFile;

use crate::oracle;
use crate::student::{
    STUDENT, checker, fails, has_lines, passes, printed, report, script, student,
};

#[test]
fn right_programs_pass() {
    passes(&mut student("", "poj", "none"), 4726);
    passes(&mut student("--quick", "poj", "trailing"), 63);
    for harmless in ["none", "crlf"] {
        passes(&mut student("", "zoj", harmless), 4726);
    }
}

#[test]
fn much_debugging_output_is_harmless() {
    passes(&mut student("", "zoj", "chatty"), 4726);
}

#[test]
fn a_batch_of_slow_boards_is_no_time_out() {
    passes(&mut student("--timeout 0.8", "zoj", "slow"), 4726);
}

#[test]
fn boards_come_once_each_and_simplest_first() {
    let log = NamedTempFile::new().unwrap();
    let mut command = checker("--jobs 1 --format zoj -- sh -c");
    command
        .args(["tee -a \"$1\" | \"$0\" zoj none", &STUDENT])
        .arg(log.path());
    passes(&mut command, 4726);

    let text = fs::read_to_string(log).unwrap();
    let rows: Vec<_> = text.lines().filter(|line| line.len() == 4).collect();
    let bits = |rows: &[&str]| rows.concat().parse::<flip_game::Board>().unwrap().bits();
    let boards: Vec<u16> = rows.chunks(4).map(bits).collect();
    let moves = |&bits: &u16| oracle::min_moves(bits).unwrap_or(255);
    // The quick set runs singly, forwards and backwards.
    let quick_set = &boards[..63];
    let rest = &boards[3 * 63..];
    let count = |boards: &[u16], level| boards.iter().filter(|bits| moves(bits) == level).count();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 255].map(|level| count(quick_set, level)),
        [2, 16, 4, 8, 16, 1, 1, 15]
    );
    // On a busy machine, a few runs are timed again at the end.
    let rest = &rest[..4726 - 63];
    assert!(rest.iter().map(moves).is_sorted());
    let distinct: std::collections::HashSet<_> = quick_set.iter().chain(rest).collect();
    assert_eq!(distinct.len(), 4726);
    assert_eq!(
        distinct
            .into_iter()
            .filter(|bits| moves(bits) < 255)
            .count(),
        4096
    );
}

#[test]
fn all_means_every_board() {
    passes(&mut student("--all", "zoj", "none"), 65536);
    has_lines(
        &report("--all", "zoj", "one-impossible"),
        &["Board:    wbww/wwww/wwww/wwww"],
    );
}

#[test]
fn wrong_answers() {
    let expected = r#"Wrong answer.

bbbb
bbbb
bbbb
bbbb

Board:    bbbb/bbbb/bbbb/bbbb
Presses:  none, it is all black
Expected: "0\n"
Got:      "4\n"
"#;
    assert_eq!(report("", "poj", "one-colour"), expected);
    let shown = format!("-- ./solution\n{}```", report("", "poj", "spill"));
    assert!(
        include_str!("../../README.md").contains(&shown),
        "the README lacks {shown}"
    );
    has_lines(
        &report("", "poj", "silent"),
        &["Wrong answer.", r#"Got:      """#],
    );
}

#[test]
fn wrong_forms() {
    let verdict = "Right answer in the wrong form: compare the two outputs.";
    let lower_case = report("", "poj", "lower-case");
    has_lines(&lower_case, &[verdict, r#"Got:      "impossible\n""#]);
    assert_eq!(
        lower_case.lines().nth(1),
        Some(""),
        "there is no hint to give"
    );
    let labelled = fails(&mut script(
        "--format zoj",
        r#"printf 'Answer: '; exec "$0" zoj none"#,
    ));
    assert!(
        labelled.starts_with(&format!("{verdict}\n\n")),
        "{labelled}"
    );
    let lines = [
        verdict,
        "ZOJ wants a line for each answer, and one empty line between them.",
        r#"Expected: "0\n\n0\n""#,
    ];
    has_lines(&report("", "zoj", "no-gaps"), &lines);
    for slip in ["last-gap", "trailing"] {
        let report = report("", "zoj", slip);
        assert!(
            report.starts_with(verdict) && report.contains("Presentation Error"),
            "{report}"
        );
    }
}

#[test]
fn crashes() {
    let lines = [
        "Crash: the program ended with exit status: 3.",
        r#"Stderr:   "index out of range\n""#,
    ];
    has_lines(&report("", "poj", "exit"), &lines);
    assert!(report("", "poj", "rare-crash").starts_with("Crash: the program ended with signal: 6"));
}

#[test]
fn a_flood_is_escaped_and_cut_short() {
    let got = format!("Got:      \"{}\"...", r"\x1b[2J\n".repeat(40));
    has_lines(
        &report("", "poj", "flood"),
        &["Too much output: more than 65536 bytes.", &got],
    );
}

#[test]
fn output_may_reach_its_limit_and_is_read_to_its_end() {
    let padded = |width| {
        script(
            "--json --board wwww/wwww/wwww/wwww",
            &format!("printf %-{width}d 0"),
        )
    };
    printed(&mut padded(65536), 0);
    assert!(fails(&mut padded(65537)).contains("too_much_output"));
    assert!(fails(&mut padded(9_999_999)).len() < 200_000);
}

#[test]
fn the_board_depends_on_neither_jobs_nor_batches() {
    let expected = report("--jobs 1", "poj", "rare");
    assert_eq!(report("--jobs 16", "poj", "rare"), expected);
    let board = expected
        .lines()
        .find(|line| line.starts_with("Board:"))
        .unwrap();
    for fault in ["rare", "rare-crash", "rare-hang"] {
        let narrowed = report("--jobs 1 --timeout 1", "zoj", fault);
        has_lines(&narrowed, &["1", board]);
        assert_eq!(report("--jobs 8 --timeout 1", "zoj", fault), narrowed);
    }
}

#[test]
fn leaking_state_is_shown_with_two_boards() {
    let report = report("", "zoj", "leak");
    assert!(report.contains("These boards fail together"), "{report}");
    has_lines(&report, &["2", "Board:    bwww/wwww/wwww/wwww"]);
}
