//! Input as people save and type it, through the real command.

use crate::common::{FOUR, STUCK, answered, refused, run};
use crate::oracle;

const BOTH: &str = "Impossible\n4\n";
const BOTH_PARTED: &str = "Impossible\n\n4\n";

fn zoj() -> String {
    format!("2\n\n{STUCK}\n{FOUR}")
}

#[test]
fn judge_files() {
    assert_eq!(run("", FOUR), answered("4\n"));
    assert_eq!(run("", STUCK), answered("Impossible\n"));
    assert_eq!(run("", zoj()), answered(BOTH_PARTED));
    assert_eq!(run("", format!("2\n{STUCK}{FOUR}")), answered(BOTH_PARTED));
    assert_eq!(run("", format!("{STUCK}{FOUR}")), answered(BOTH));
    assert_eq!(run("", "0\n"), answered(""));
}

#[test]
fn every_board_in_one_stream() {
    let answers: Vec<_> = (0..=u16::MAX).map(oracle::answer).collect();
    let boards = |joint| (0..=u16::MAX).map(move |bits| oracle::rows(bits).join(joint));
    let counted = format!(
        "65536\n\n{}\n",
        boards("\n").collect::<Vec<_>>().join("\n\n")
    );
    for text in [
        counted.clone(),
        counted.replace('\n', "\r\n"),
        counted.replace('\n', " "),
    ] {
        assert!(run("", text) == answered(&(answers.join("\n\n") + "\n")));
    }
    let lines: String = boards("/").map(|board| board + "\n").collect();
    assert!(run("", lines) == answered(&(answers.join("\n") + "\n")));
}

#[test]
fn any_line_end() {
    for end in ["\r\n", "\r", "\r\r\n", "\n\n"] {
        let text = zoj().replace('\n', end);
        assert_eq!(run("", &text), answered(BOTH_PARTED), "{end:?}");
        assert_eq!(run("", text.trim_end()), answered(BOTH_PARTED), "{end:?}");
    }
}

#[test]
fn any_space_or_separator() {
    let spaces = ('\0'..=char::MAX).filter(|c| c.is_whitespace());
    let spaces = spaces.filter(|&c| !"\n\x0b\x0c\r\u{85}\u{2028}\u{2029}".contains(c));
    for gap in spaces.chain(",;:|/\\，；、".chars()) {
        let spaced: String = zoj().chars().flat_map(|c| [gap, c]).collect();
        assert_eq!(run("", spaced), answered(BOTH_PARTED), "{gap:?}");
        assert_eq!(
            run("", FOUR.replace('\n', &gap.to_string())),
            answered("4\n"),
            "{gap:?}"
        );
    }
}

#[test]
fn other_ways_to_write_a_board() {
    for text in [
        "BWWB\nbbwb\nBwWb\nbwww",
        "bwwbbbwbbwwbbwww",
        "b w w b b b w b b w w b b w w w",
        "bwwb, bbwb bwwb/bwww",
        "[\n  \"bwwb\",\n  \"bbwb\",\n  \"bwwb\",\n  \"bwww\"\n]\n",
        "[['b','w','w','b'], ['b','b','w','b'], ['b','w','w','b'], ['b','w','w','w']]",
        "ｂｗｗｂ\nｂｂｗｂ\nｂｗｗｂ\nｂｗｗｗ\n",
        "bw\u{200b}wb\n\u{feff}bbwb\n\u{200e}bwwb\nbwww\n\x1a",
        "bwwb\nbbwb\n\n\nbwwb\nbwww\n",
        "#wwww/wwww/wwww/wwww\n#1\n0x19b9 // 0x01a1",
        "# wwww\nbwwb # bbbb\nbbwb#\nbwwb\nbwww\n# end",
    ] {
        assert_eq!(run("", text), answered("4\n"), "{text:?}");
    }
}

#[test]
fn utf8_and_utf16() {
    let text = format!("\u{feff}# 🎲 例\r\n{}", zoj());
    for bytes in [
        text.bytes().collect::<Vec<u8>>(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(run("", &bytes), answered(BOTH_PARTED), "{bytes:?}");
    }
    for latin in [
        &b"# caf\xe9\nbwwb bbwb bwwb bwww"[..],
        b"name,board\ncaf\xe9,0x19b9",
        b"{\"name\":\"caf\xe9\",\"board\":\"0x19b9\",\"\xe9\":1}",
    ] {
        assert_eq!(run("", latin), answered("4\n"));
    }
}

#[test]
fn other_encodings_are_refused() {
    for bytes in [
        FOUR.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
        FOUR.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "\u{feff}"
            .chars()
            .chain(FOUR.chars())
            .map(u32::from)
            .flat_map(u32::to_le_bytes)
            .collect(),
        b"\xa0bwwb\xa0bbwb\xa0bwwb\xa0bwww".into(),
    ] {
        let result = run("", &bytes);
        assert!(
            result.status == Some(1) && result.err.contains("not text in UTF-8"),
            "{result:?}"
        );
    }
}

#[test]
fn titles_are_skipped_with_a_note() {
    let titles = "Sample Input\nTest\n样例输入\nПример\n1753 Flip Game\nProblem B\nA,B,C,D\n\
                  http://www.example.com/1753\n2026-01-31";
    let gbk = b"\xca\xe4\xc8\xeb".as_slice();
    for title in titles.lines().map(str::as_bytes).chain([gbk]) {
        let result = run("", [b"\n  ", title, b"\n", zoj().as_bytes()].concat());
        assert_eq!(
            (result.status, &*result.out),
            (Some(0), BOTH_PARTED),
            "{result:?}"
        );
        assert_eq!(
            result.err,
            "flip-game: <stdin>:2:3: note: skipped this line as a title\n"
        );
    }
}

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
fn each_board_may_have_a_heading_and_symbols_of_its_own() {
    let digits = "0011\n0001\n0000\n0000\n";
    for text in [
        format!("Level 1\n{FOUR}Level 1000\n{digits}"),
        format!("4x4\n{FOUR}\n4 4\n\n{digits}"),
        format!("Case #1:\n0x19b9\nCase #2:\n{digits}"),
        "Case #1: bwwb/bbwb/bwwb/bwww\n1000: 0x008c # easy".into(),
        format!("1: bwwb\n2: bbwb\n3: bwwb\n4: bwww\nThe corner\n{digits}"),
        "  0 1 2 3\n0 1 0 0 1\n1 1 1 0 1\n2 1 0 0 1\n3 1 0 0 0\nc1 c2 c3 c4\n0 0 1 1\n0001\n0000\n0000".into(),
    ] {
        let result = run("", &text);
        assert_eq!((result.status, &*result.out), (Some(0), "4\n1\n"), "{text}\n{result:?}");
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
            BOTH_PARTED,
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
