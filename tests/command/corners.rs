//! Short inputs at the edge of each rule of the reader.

use crate::common::{FOUR, answered, finish, flip_game, run};

/// `answers` has a digit for each board. `fault` is empty, or else the start of
/// the message.
fn check(text: &str, answers: &str, fault: &str) {
    let result = run("", text);
    let message = result.err.lines().last().unwrap_or_default();
    assert_eq!(result.out.replace('\n', ""), answers, "{text:?}");
    assert_eq!(
        result.status,
        Some((!fault.is_empty()).into()),
        "{text:?}: {message}"
    );
    assert!(
        fault.is_empty() || message.contains(&format!(">:{fault}")),
        "{text:?}: {message}"
    );
}

#[test]
fn slips_are_refused_where_they_are() {
    for (text, fault) in [
        ("0 0 0 1.5", "1:8: '.' is not a piece"),
        (
            "1 0 0 1 1/0 0 0 1/0 0 0 0/0 0 0 0",
            "1:1: a row needs 4 pieces, and this has 5",
        ),
        (
            "1101//10111//010//1100",
            "1:7: a row needs 4 pieces, and this has 5",
        ),
        (
            "1 0 0  1 1 1 0 1  1 0 0 1  1 0 0 0",
            "1:1: a row needs 4 pieces, and the wider gaps",
        ),
        (
            "1000000000000",
            "1:1: a row needs 4 pieces, and this has 13",
        ),
        (
            "1000\n\nbwwb\nbbwb\nbwwb\n",
            "3:1: a board needs 4 rows, and this has 3",
        ),
        (
            "[\nwwbb/wwwb/wwww\n]\n",
            "2:1: a board needs 4 rows, and this has 3",
        ),
        (
            "NaN,0,0,1\n0,0,0,0\n",
            "1:1: NaN stands for a missing value",
        ),
        (
            "0.0 0.0 none 1.0\n0.0 0.0 0.0 0.0\n",
            "1:9: none stands for a missing value",
        ),
        ("Tru False False True\n", "1:1: 'T' is not a piece"),
        ("Ox19b9\n0x008c\n", "1:1: 'O' is not a piece"),
        ("01x9b9\n0x008c\n", "1:3: 'x' is not a piece"),
        ("1.00111E+15\n", "1:1: a spreadsheet has rounded this"),
        ("x19b9\n0x008c\n", "1:1: 'x' is not a piece"),
        (
            "[[1 0 0 ... 0 0 0]]",
            "1:9: ... stands for boards that NumPy left out",
        ),
        ("1,0,0,1,7\n", "1:9: '7' is not a piece"),
        ("A,b,w,w,b\nB,b,b,w,b\n", "1:1: 'A' is not a piece"),
    ] {
        check(text, "", fault);
    }
}

#[test]
fn pieces_are_advised_only_where_they_could_help() {
    let is_advised = |args, text| run(args, text).err.contains("--pieces");
    assert!(is_advised("", "XOOX\nXXOX\n"));
    assert!(!is_advised("", ""));
    assert!(!is_advised("", "Sample Input\n# none yet\n"));
    assert!(!is_advised("", "id,board\n"));
    assert!(!is_advised("", "Tru False False True\n"));
    assert!(!is_advised("", "bwwb\nbbxb\n"));
    assert!(!is_advised("", "NaN,0,0,1\n"));
    assert!(!is_advised("--pieces +-", "XOOX\nXXOX\n"));
}

#[test]
fn no_error_value_of_a_spreadsheet_is_a_comment() {
    let row = "1,0,0,1,1,1,0,1,1,0,0,1,1,0,0,0";
    for value in [
        "#N/A",
        "#REF!",
        "#DIV/0!",
        "#NAME?",
        "#WERT!",
        "#¡VALOR!",
        "#ЗНАЧ!",
    ] {
        let cause = format!("{value} stands for a missing value");
        check(
            &format!("{row}\n{value}{}\n{row}\n", &row[1..]),
            "4",
            &format!("2:1: {cause}"),
        );
        check(
            &format!("{value}{}\n{row}\n", &row[1..]),
            "",
            &format!("1:1: {cause}"),
        );
        check(
            &format!("1,0,0,1,{value},1,0,1\n").repeat(4),
            "",
            &format!("1:9: {cause}"),
        );
    }
}

#[test]
fn an_argument_is_a_board_or_else_a_missing_file() {
    let truths = format!(
        "false false true true false false false true{}",
        " false".repeat(8)
    );
    assert_eq!(finish(flip_game("").arg(truths), ""), answered("1\n"));
    let remarked = "O O X X O O O X O O O O O O O O # from pack.json";
    assert_eq!(
        finish(flip_game("--pieces XO").arg(remarked), ""),
        answered("1\n")
    );
    for args in ["data", "wwbb/wwwb/wwww/wwww missing"] {
        assert!(run(args, "").err.contains("(os error 2)"), "{args}");
    }
}

#[test]
fn a_line_that_is_blamed_is_not_also_noted_as_a_title() {
    let messages = run("", "Levels\nX100\nmore\n0000\n0000\n0000\n").err;
    let expected = "flip-game: <stdin>:1:1: note: skipped this line as a title\n\
                    flip-game: <stdin>:2:1: 'X' is not a piece: use 1 or 0\n";
    assert_eq!(messages, expected);
}

#[test]
fn files_at_the_edge_of_a_rule() {
    let numpy = "[[ True False False  True]\n [ True  True False  True]\n \
                 [ True False False  True]\n [ True False False False]]";
    let four_padded = "False False  True  True False False False False  True False False False  \
                       True False False False";
    let padded = format!(
        "False False  True  True False False False  True{}",
        " False".repeat(8)
    );
    for (text, answers, fault) in [
        (&*format!("{}\n{FOUR}", "𝐓".repeat(1000)), "4", ""),
        ("\u{202a}bwwb\u{2069}/bbwb/bwwb/bwww", "4", ""),
        (numpy, "4", ""),
        (
            &format!("[true,\n{}]", "false,\n".repeat(15)),
            "Impossible",
            "",
        ),
        (&"false true true false\n".repeat(4), "6", ""),
        (
            "true true true\ntrue true true true\n",
            "",
            "1:1: a row needs 4 pieces, and this has 3",
        ),
        (&padded, "1", ""),
        (four_padded, "Impossible", ""),
        (
            "1000\n10x1\n0000\n0000\n",
            "",
            "2:3: 'x' is not a piece: use 1 or 0",
        ),
        (
            &format!("{FOUR}bwwb\nSample\n"),
            "4",
            "6:1: 'S' is not a piece: use b or w",
        ),
        (
            &format!("{FOUR}b w Sample\n"),
            "4",
            "5:1: no board follows this line",
        ),
        (&format!("{FOUR}```0xfg\n"), "4", "5:4: board bits run from"),
        ("1001\n\n1101\n1001\n1000", "4", ""),
        (&format!("N = 1\n{FOUR}"), "4", ""),
        (
            "A = 1001\n1101\n1001\n1000\nB = 1001\n1101\n1001\n1000",
            "44",
            "",
        ),
        ("Round 1, set 1, level 1\n0011000100000000", "1", ""),
    ] {
        check(text, answers, fault);
    }
}

#[test]
fn a_comment_is_told_by_its_syntax() {
    for comment in [
        "#a = 0x19b9",
        "# 0x19b9",
        "#bwwb/bbwb/bwwb/bwww",
        "//0x19b9",
        "#1 is easy",
    ] {
        check(
            &format!("{comment}\n0x8c\n{comment}\n0x8c {comment}\n"),
            "11",
            "",
        );
    }
    check("#1: 0x8c\nCase #2: 0x19b9\n", "14", "");
    check("0x8c#easy\n", "", "1:1: board bits run from");
}

#[test]
fn prose_is_skipped_and_no_board_with_it() {
    check(
        "\"Levels for week one\"\n0x8c 0x8c 0x19b9 0x8c 0x8c\n",
        "11411",
        "",
    );
    check(
        "let b: [[u8; 4]; 4] = [[0,0,1,1],[0,0,0,1],[0,0,0,0],[0,0,0,0]];",
        "1",
        "",
    );
    check(
        "  1 2 3 4\nA w w b b\nB w w w b\nC w w w w\nD w w w w\n",
        "1",
        "",
    );
    for title in [
        "[POJ 1753](http://poj.org/problem?id=1753)",
        "Levels (easy",
        "Par: 4",
    ] {
        check(&format!("{title}\n{FOUR}"), "4", "");
    }
}

#[test]
fn pieces_must_be_visible_and_need_not_be_alike() {
    for pieces in ["x\x07", "\x07x"] {
        assert_eq!(
            finish(flip_game("--pieces").arg(pieces), "").status,
            Some(2)
        );
    }
    // U+0178 ends in the byte of `x`.
    let text = format!(
        "{}xooo/oooo/oooo/oooo\n{0}",
        "oooo/oooo/oooo/oooo\n".repeat(20)
    );
    for pieces in ["--pieces Ÿo", "--pieces oŸ"] {
        assert!(run(pieces, &text).err.contains(":21:1: 'x' is not a piece"));
    }
}
