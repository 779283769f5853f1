//! Mistakes in the input, and the errors that name them.

use crate::common::{FOUR, STUCK, answered, refused, run};

const BOTH_SEPARATED: &str = "Impossible\n\n4\n";

#[test]
fn a_mistyped_first_row_is_never_a_title() {
    for row in "bwxb bw vvvv xoxo ●○○● 1www b,w,x,b".split(' ') {
        let result = run("", format!("{row}\nbbwb\nbwwb\nbwww\n{STUCK}"));
        assert_eq!((result.status, &*result.out), (Some(1), ""), "{row}");
        assert!(
            result.err.starts_with("flip-game: <stdin>:1:"),
            "{result:?}"
        );
        assert_eq!(result.err.lines().count(), 1, "{result:?}");
    }
}

#[test]
fn faults_in_a_board() {
    let runs_on = "a row is missing or doubled: one board runs into the next";
    for (text, message) in [
        ("", "1:1: no board found"),
        (
            "bwwb\r\nbbwb\r\nbwvb",
            "3:3: 'v' is not a piece: use b or w",
        ),
        (
            "\u{feff}\u{a0}bwьb",
            "1:4: 'ь' (U+044C) is not a piece: use b or w",
        ),
        (
            "bwwb\nbbw\nbbwwb\nbwww",
            "2:1: a row needs 4 pieces, and this has 3",
        ),
        (
            "bwwbbbwbbwwbbwwwb",
            "1:1: a row needs 4 pieces, and this has 17",
        ),
        (
            "b w b w b w b w",
            "1:1: a row needs 4 pieces, and this has 8",
        ),
        (
            &"b ".repeat(20),
            "1:1: a board needs 16 pieces, and this has more",
        ),
        ("b bwwb", "1:1: a row needs 4 pieces, and this has 1"),
        (
            "\nbwwb\nbbwb\nbwwb\n",
            "2:1: a board needs 4 rows, and this has 3",
        ),
        (
            "bwwb\nbwwbbbwbbwwbbwww",
            "1:1: a board needs 4 rows, and this has 1",
        ),
        (
            "bwwb bbwb\nbwwb bwww",
            "1:1: a board needs 4 rows, and this has 2",
        ),
        (
            "bwwb\nbbwb\nbwwb\nbwww/bbwb/bwwb/bwww",
            &format!("1:1: {runs_on}"),
        ),
        (
            "b w w b\nb b w b b w w b b w w w b w w w",
            "1:1: a board needs 4 rows, and this has 1",
        ),
        (
            "b w w / b b b w b / b w w b / b w w w",
            "1:1: a row needs 4 pieces, and this has 3",
        ),
        (
            "b w w b / b b w b / b w w b",
            "1:1: a board needs 4 rows, and this has 3",
        ),
        (
            "{1,0,0,\n1,1,1,0,1,\n1,0,0,1,\n1,0,0,0}",
            "1:2: a row needs 4 pieces, and the wider gaps here mark other rows",
        ),
        (
            "[[b,w,w,b,b,b,w,b],[b,w,w,b,b,w,w,w]]",
            "1:3: a row needs 4 pieces, and this has 8",
        ),
        (
            "[[bwwb,bbwb],[bwwb,bwww]]",
            "1:3: a board needs 4 rows, and this has 2",
        ),
        ("b,w,,b,w", "1:1: a row needs 4 pieces, and this has 2"),
        ("b\tw\t\tb\tw", "1:1: a row needs 4 pieces, and this has 2"),
        (
            "bwwb\n1101",
            "2:1: '1' is not a piece: use b or w (a board keeps to one pair of symbols)",
        ),
        (
            "1O01\n1101\n1001\n1000",
            "1:2: 'O' is not a piece: use 1 or 0",
        ),
        (
            "000000000000001\n1001110110011000",
            "1:1: a row needs 4 pieces, and this has 15",
        ),
        ("0000", "1:1: a board needs 4 rows, and this has 1"),
        ("0x119b9", "1:1: board bits run from 0x0000 to 0xffff"),
        (
            "6585",
            "1:5: the count is 6585, but the boards end after 0 (as board bits, write it 0x19b9)",
        ),
        ("5 5\n1 0 0 1 0", "1:1: the only size of board is 4 by 4"),
        ("Size: 4x8", "1:1: the only size of board is 4 by 4"),
        (
            "XOOX",
            "1:1: 'X' is not a piece: use b or w, or name your two symbols with --pieces, black first",
        ),
    ] {
        assert_eq!(
            run("", text),
            refused("", &format!("<stdin>:{message}")),
            "{text:?}"
        );
    }
}

#[test]
fn another_shape_or_a_missing_value_is_refused() {
    let rows = "[1,0,0,1],[1,1,0,1],[1,0,0,1],[1,0,0,0]";
    for (text, message) in [
        (
            format!("[{rows},{rows}]"),
            "1:43: a list of rows needs 4, and this is a fifth",
        ),
        (
            format!("bwwb\n{FOUR}\nbwwb\nbbwb\nbwwb\n"),
            "5:1: a row is missing or doubled",
        ),
        (
            "bwwb  bbwb  bwwb  bwww\n".repeat(4),
            "1:1: these may be boards side by side",
        ),
        (
            "1 0 0 1   1 1 0 1   1 0 0 1   1 0 0 0\n".repeat(4),
            "1:1: these may be boards side by side",
        ),
        (format!("[[{rows}],[],[{rows}]]"), "1:44: this is empty"),
        ("board\n0x19b9\n\"\"\n0x8c".into(), "3:1: this is empty"),
        (
            "board\nNaN\n0x8c".into(),
            "2:1: NaN stands for a missing value",
        ),
        ("0x19b9\nTBD\n0x8c".into(), "2:1: this is no board"),
        (
            "a = 0x19b9\nc =\nd = 0x8c".into(),
            "2:1: no board follows this line",
        ),
        (
            "levels = [\n{\nboard: '0x8c',\nbest: '0x8'\n}]".into(),
            "3:2: 'o' is not a piece",
        ),
        ("[0x19b9,\n".into(), "2:1: the input ends inside a list"),
    ] {
        let result = run("", &text);
        assert!(
            result.status == Some(1) && result.err.contains(message),
            "{text}\n{result:?}"
        );
    }
    assert_eq!(
        run("", "bwwb  bbwb  bwwb  bwww\n".repeat(5)),
        answered(&"4\n".repeat(5))
    );
}

#[test]
fn a_missing_row_never_shifts_later_boards() {
    let short = &STUCK[5..];
    for (text, place) in [
        (format!("{FOUR}\n{short}\n{FOUR}"), "6:1"),
        (
            format!("{FOUR}\n{short}\n{FOUR}").replace('\n', "\n\n"),
            "11:1",
        ),
        (format!("{FOUR}# 2\n{short}# 3\n{FOUR}"), "6:1"),
        (
            "bwwb/bbwb/bwwb/bwww wwww/bbwb/bwwb bwwb/bbwb/bwwb/bwww".into(),
            "1:21",
        ),
    ] {
        let cause = "a row is missing or doubled: one board runs into the next";
        assert_eq!(
            run("", &text),
            refused("4\n", &format!("<stdin>:{place}: {cause}")),
            "{text}"
        );
    }
}

#[test]
fn a_board_waits_only_if_its_rows_leave_a_doubt() {
    let fault = |place| format!("<stdin>:{place}: 'x' is not a piece: use b or w");
    // One empty line closes a board whose rows are all equally far apart.
    let spread = FOUR.trim_end().replace('\n', "\n\n\n");
    assert_eq!(
        run("", format!("{spread}\n\nbwxb")),
        refused("4\n", &fault("12:3"))
    );
    assert_eq!(
        run("", format!("{spread}\nbwxb")),
        refused("", &fault("11:3"))
    );
    assert_eq!(
        run("", "bwwb/bbwb/bwwb/bwww bwxb"),
        refused("4\n", &fault("1:23"))
    );
    assert_eq!(
        run("", "bwwb/bbwb,bwwb/bwww bwxb"),
        refused("", &fault("1:23"))
    );
}

#[test]
fn errors_name_the_true_cause() {
    let extra = "a board needs 4 rows, and this has 1";
    for (input, out, message) in [
        (
            format!("{FOUR}bwww\n\n{STUCK}"),
            "4\n",
            "5:1: a row is missing or doubled",
        ),
        (format!("{FOUR}bwww\n"), "4\n", &format!("5:1: {extra}")),
        (
            "bwwb/bbwb/bwwb/bwww/bwww".into(),
            "4\n",
            &format!("1:21: {extra}"),
        ),
        (
            "[[bwwb],[bbwb],[bwwb],[bwww],[bwww]]".into(),
            "4\n",
            "1:31: a list of rows needs 4",
        ),
        (
            format!("{FOUR}\nbwww\n"),
            "4\n",
            "6:1: a board needs 4 rows, and this has 1",
        ),
        (
            format!("{FOUR}\nSample Output\n4\n"),
            "4\n",
            "7:1: '4' is not a piece",
        ),
        (
            format!("4\n{FOUR}"),
            "4\n",
            "end after 1 (if 4 is the size of the board, remove it)",
        ),
        ("[6585, 140]".into(), "", "board bits begin with 0x"),
    ] {
        let result = run("", &input);
        assert_eq!((result.status, &*result.out), (Some(1), out), "{input}");
        assert!(result.err.contains(message), "{result:?}");
    }
}

#[test]
fn faults_in_the_count() {
    for (count, out, message) in [
        (
            "3",
            BOTH_SEPARATED,
            "12:1: the count is 3, but the boards end after 2",
        ),
        (
            "1",
            "Impossible\n",
            "8:1: the count is 1, but another board starts here",
        ),
    ] {
        let text = format!("{count}\n\n{STUCK}\n{FOUR}");
        assert_eq!(run("", text), refused(out, &format!("<stdin>:{message}")));
    }
    for count in ["-1", "1e3", "1O", "2.0", "02", "100000000000000000002"] {
        let result = run("", format!("{count}\n\n{STUCK}\n{FOUR}"));
        assert!(result.status == Some(1) && result.err.starts_with("flip-game: <stdin>:1:"));
    }
}

#[test]
fn counts_and_lines_stay_exact_around_regular_stretches() {
    let stretch = format!("\n{FOUR}").repeat(10_000);
    let body = format!("{stretch}\n# odd one\n{}{stretch}", FOUR.to_uppercase());
    let fours = |count| vec!["4\n"; count].join("\n");

    let message = "<stdin>:100009:3: 'x' is not a piece: use b or w";
    assert!(run("", format!("20002\n{body}\nbwxb")) == refused(&fours(20_001), message));
    let message = "<stdin>:75004:1: the count is 15000, but another board starts here";
    assert!(run("", format!("15000\n{body}")) == refused(&fours(15_000), message));
}
