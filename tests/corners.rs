//! Short inputs at the edge of each rule of the reader.

#![cfg(feature = "cli")]

mod common;

use common::{FOUR, Run, answered, finish, flip_game, run};

/// `answers` has a digit for each board. `fault` is empty, or else the start of the message, which
/// offers `--pieces` exactly if `fault` ends with "or".
fn check(text: &str, result: Run, answers: &str, fault: &str) {
    let message = result.err.lines().last().unwrap_or_default();
    assert_eq!(result.out.replace('\n', ""), answers, "{text:?}");
    assert_eq!(result.status, Some((!fault.is_empty()).into()), "{text:?}: {message}");
    assert!(fault.is_empty() || message.contains(&format!(">:{fault}")), "{text:?}: {message}");
    assert_eq!(message.contains("name your two"), fault.ends_with(" or"), "{text:?}: {message}");
}

#[test]
fn in_a_file() {
    #[rustfmt::skip]
    let cases = [
        ("(b", "", "1:2: a list holds a row of 4 pieces or a board of 16, and this has 1"),
        ("+-\0", "", "1:3: this is not text: it has the control character 0x00"),
        ("-:b", "", "1:1: '-' is not a piece: use b or w, or"),
        ("0//0", "", "1:1: spaced pieces come 4 or 16 to a line, and this has 2"),
        ("0 0 0 1.5", "", "1:8: '.' is not a piece: use 1 or 0, or"),
        ("0 0 0 1e+01", "", "1:8: 'e' is not a piece: use 1 or 0, or"),
        ("00", "", ""),
        ("0100001000100000000", "", "1:1: a count has at most 18 digits"),
        ("0\u{feff}b", "", "1:2: 'b' is not a piece: use 1 or 0, or"),
        ("0x8c;1000\n0x", "1", "1:6: an extra row"),
        ("0x8c\r[0000", "1", "2:2: an extra row"),
        ("1 0 0 1 1/0 0 0 1/0 0 0 0/0 0 0 0", "", "1:1: a row needs 4 pieces, and this has 5"),
        ("1 \n1", "", "2:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("10000000000\n0011000100000000", "1", "2:17: the count is 10000000000"),
        ("1000000000000", "", "1:1: a row needs 4 pieces, and this has 13"),
        ("1000\n[\"0011\"\"0x001\"\"0000\"\"0000\"]", "", "2:9: this line has a second row, but its board began with a row a line"),
        ("1000\n\nbwwb\nbbwb\nbwwb\n", "", "3:1: a board needs 4 rows, and this has 3"),
        ("1001\n\n1101\n1001\n1000", "4", ""),
        ("1001/1001/1000\n", "", "1:1: a board on one line needs 4 rows, and this has 3"),
        ("11][0001][0000", "", "1:5: a board on one line needs 4 rows, and this has 2"),
        ("1é000\n.", "", "1:2: 'é' (U+00E9) is not a piece: use 1 or 0"),
        ("2\n[0 0 1 1\n\n0", "", "4:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("2\n[[[wwbb]\n[wwwb]\nwwww]]]\n", "", "2:4: a board needs 4 rows, and this has 1"),
        ("5 5\n", "", "1:1: the only size of board is 4 4"),
        ("=.", "", "1:3: no board found"),
        ("={0X008Cu};", "1", ""),
        ("X100\n", "", "1:1: 'X' is not a piece: use 1 or 0"),
        ("NaN,0,0,1\n0,0,0,0\n", "", "1:1: 'N' is not a piece: use 1 or 0, or"),
        ("0.0 0.0 none 1.0\n0.0 0.0 0.0 0.0\n", "", "1:9: 'n' is not a piece: use 1 or 0"),
        ("Tru False False True\n", "", "1:1: 'T' is not a piece: use true or false"),
        ("Round 1, set 1, level 1\n0011000100000000", "1", ""),
        ("XO(0x8c", "", "1:1: 'X' is not a piece: use b or w, or"),
        ("[0011000100000000]Title\n", "1", "1:19: this is text, not a board"),
        ("[[bwwb],[(bbwb],[bwwb],[bwww],[bwww]]", "", "1:3: a row is missing"),
        ("[[bwwb],[bbwb]\u{feff},[bwwb],[bwww],[bww\"board\":]]", "4", "1:31: a row needs 4 pieces, and this has 3"),
        ("[\nwwbb/wwwb/wwww\n]\n", "", "2:1: a board on one line needs 4 rows, and this has 3"),
        ("[wwbb\n\nwwwb\n\nwwww\n\nwwww].\n", "1", "7:6: '.' is not a piece: use b or w, or"),
        ("\0", "", "1:1: this is not text: it has the control character 0x00"),
        ("\n[1\"\n\"0\"0 0 0 0\"\n\"0 0 0 0\"]]\n", "", "2:2: a row needs 4 pieces, and this has 1"),
        ("a = [[[wwbb]", "", "1:8: a board needs 4 rows, and this has 1"),
        ("a = [\"w, w, ", "", "1:1: 'a' is not a piece: use b or w, or"),
        ("b\t\tb\tw", "", "1:1: a row needs 4 pieces, and this has 2"),
        ("board", "", "1:6: no board found"),
        ("true\u{200b}\r-", "", "1:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("w,w,b,b;w", "", "1:9: a row needs 4 pieces, and this has 1"),
        ("{{0,0,1,1},{0,0,0,1},{0,0,0,0},{0,0,0,0}}\"board\":;", "", "1:43: 'b' is not a piece: use 1 or 0"),
        ("{}\nｂ", "", "2:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("é100", "", "1:1: 'é' (U+00E9) is not a piece: use 1 or 0"),
    ];
    for (text, answers, fault) in cases {
        check(text, run("", text), answers, fault);
    }
}

#[test]
fn as_an_argument() {
    #[rustfmt::skip]
    let cases = [
        ("//0xé1.0Level 1", "", "1:3: board bits run from 0x0000 to 0xffff"),
        ("//ｂ", "", "1:3: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("0", "", "1:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("0000#.", "", "1:1: a board needs 4 rows, and this has 1"),
        ("1000\n\n0001\n0000\n0001 0]]\n", "", "5:6: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("1\nb", "", "1:1: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("\tw#", "", "1:2: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("é100", "", "1:1: 'é' (U+00E9) is not a piece: use b or w"),
    ];
    for (text, answers, fault) in cases {
        check(text, finish(flip_game("--").arg(text), ""), answers, fault);
    }
}

#[test]
fn an_argument_is_a_board_or_else_a_missing_file() {
    let truths = format!("false false true true false false false true{}", " false".repeat(8));
    assert_eq!(finish(flip_game("").arg(truths), ""), answered("1\n"));
    let remarked = "O O X X O O O X O O O O O O O O # from pack.json";
    assert_eq!(finish(flip_game("--pieces XO").arg(remarked), ""), answered("1\n"));
    for args in ["true", "data", "wwbb/wwwb/wwww/wwww missing"] {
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
fn with_chosen_pieces() {
    #[rustfmt::skip]
    let cases = [
        ("", "", "1:1: no board found"),
        ("(.]=", "", "1:4: '=' is not a piece: use '1' or '.', or"),
        ("-.", "", "1:1: '-' is not a piece: use '1' or '.', or"),
        ("./=", "", "1:3: '=' is not a piece: use '1' or '.', or"),
        (".E", "", "1:2: 'E' is not a piece: use '1' or '.', or"),
        ("0,1", "", "1:3: spaced pieces come 4 or 16 to a line, and this has 1"),
        ("000000000000000000", "", ""),
        ("0000x", "", "1:1: '0' is not a piece: use '1' or '.', or"),
        ("1 1   .", "", "1:1: spaced pieces come 4 or 16 to a line, and this has 3"),
        ("=.", "", "1:1: '=' is not a piece: use '1' or '.', or"),
        ("```wwww\n\n//", "", "3:3: no board found"),
        ("false,false,true,", "", "1:1: 'f' is not a piece: use '1' or '.'"),
        ("false,false,true,x", "", "1:1: 'f' is not a piece: use '1' or '.'"),
        ("wwww0000\n=( 1000\n", "", "1:1: 'w' is not a piece: use '1' or '.', or"),
    ];
    for (text, answers, fault) in cases {
        check(text, run("--pieces 1.", text), answers, fault);
    }
}

#[test]
fn longer_files() {
    let numpy = "[[ True False False  True]\n [ True  True False  True]\n \
                 [ True False False  True]\n [ True False False False]]";
    let four_padded = "False False  True  True False False False False  True False False False  \
                       True False False False";
    let padded = format!("False False  True  True False False False  True{}", " False".repeat(8));
    for (text, answers, fault) in [
        (&*format!("{}\n{FOUR}", "𝐓".repeat(1000)), "4", ""),
        ("\u{202a}bwwb\u{2069}/bbwb/bwwb/bwww", "4", ""),
        (numpy, "4", ""),
        (&format!("True/False\n{FOUR}"), "4", ""),
        (&format!("[true,\n{}]", "false,\n".repeat(15)), "Impossible", ""),
        (&"false true true false\n".repeat(4), "6", ""),
        ("true true true\ntrue true true true\n", "", "1:1: spaced pieces come 4 or 16"),
        (&padded, "1", ""),
        (four_padded, "Impossible", ""),
        ("1000\n10x1\n0000\n0000\n", "", "2:3: 'x' is not a piece: use 1 or 0"),
        (&format!("{FOUR}bwwb\nSample\n"), "4", "6:1: 'S' is not a piece: use b or w"),
        (&format!("{FOUR}b w Sample\n"), "4", "5:5: 'S' is not a piece: use b or w"),
        (&format!("{}\n{FOUR}", "T".repeat(1001)), "", "1:1: a title has at most 1000"),
        (&format!("T{}\n{FOUR}", "\u{200b}".repeat(3000)), "", "1:1: a title has at most 1000"),
        (&format!("{FOUR}```0xfg\n"), "4", "5:4: board bits run from"),
        (&format!("{FOUR}```notalanguageatall\n"), "4", "5:4: this is text"),
        (
            r#"{"board":"bwwb/bbwb/bwwb/bwww","presses":["r1c1","x"]}"#,
            "4",
            "1:51: 'x' is not a piece: use b or w, or",
        ),
    ] {
        check(text, run("", text), answers, fault);
    }
}

#[test]
fn pieces_must_be_visible_and_need_not_be_alike() {
    for pieces in ["x\x07", "\x07x"] {
        assert_eq!(finish(flip_game("--pieces").arg(pieces), "").status, Some(2));
    }
    // U+0178 ends in the byte of `x`.
    let text = format!("{}xooo/oooo/oooo/oooo\n{0}", "oooo/oooo/oooo/oooo\n".repeat(20));
    for pieces in ["--pieces Ÿo", "--pieces oŸ"] {
        assert!(run(pieces, &text).err.contains(":21:1: 'x' is not a piece"));
    }
}
