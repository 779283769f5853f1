//! Each piece of advice in an error leads to an answer.

use crate::common::{FOUR, run};

/// The arguments and the input of one run.
type Attempt<'a> = (&'a str, &'a str);

/// The `first` attempt fails with `advice`. The `second` follows it, and gets
/// `answers`, which has a digit for each board.
fn follow(first: Attempt<'_>, advice: &str, second: Attempt<'_>, answers: &str) {
    let refusal = run(first.0, first.1);
    assert_eq!(refusal.status, Some(1), "{first:?}");
    assert!(refusal.err.contains(advice), "{first:?}\n{refusal:?}");
    let result = run(second.0, second.1);
    assert_eq!(result.status, Some(0), "{second:?}\n{result:?}");
    assert_eq!(result.out.replace('\n', ""), answers, "{second:?}");
}

fn rewrite(text: &str, advice: &str, rewritten: &str, answers: &str) {
    follow(("", text), advice, ("", rewritten), answers);
}

fn add_flags(text: &str, advice: &str, flags: &str, answers: &str) {
    follow(("", text), advice, (flags, text), answers);
}

#[test]
fn advice_on_symbols() {
    add_flags("XOOX\nXXOX\nXOOX\nXOOO", "--pieces", "--pieces XO", "4");
    add_flags("#..#\n##.#\n#..#\n#...", "--pieces", "--pieces #.", "4");
    let argument = "#..#/##.#/#..#/#...";
    let with_pieces = format!("--pieces #. {argument}");
    follow((argument, ""), "--pieces", (&with_pieces, ""), "4");
}

#[test]
fn advice_on_numbers() {
    rewrite("6585", "write it 0x19b9", "0x19b9", "4");
    rewrite("[6585, 140]", "begin with 0x", "[0x19b9, 0x8c]", "41");
    rewrite(&format!("4\n{FOUR}"), "remove it", FOUR, "4");
    rewrite("1.00111E+15", "as text", "1001110110011000", "4");
    let bytes = "{0x03, 0x01, 0x00, 0x00}";
    rewrite(bytes, "as pieces", "{1100, 1000, 0000, 0000}", "1");
    let (short, long) = ("0x8c 0x13 0x0 0x0", "0x008c 0x0013 0x0000 0x0000");
    rewrite(short, "four digits", long, "1100");
}

#[test]
fn advice_on_titles_and_names() {
    for text in [
        "0x19b9\nBoss\n0x8c",
        "Level 1: 0x19b9\nBoss\nLevel 2: 0x8c",
        "Level 1: 0x19b9\nBoss:\nLevel 2: 0x8c",
    ] {
        rewrite(text, "with //", &text.replace("Boss", "//Boss"), "41");
    }
    rewrite("0x19b9 #TODO", "a space after the #", "0x19b9 # TODO", "4");
    rewrite(
        "/* Old\n0x0 */\n0x8c",
        "with //",
        "// Old\n// 0x0\n0x8c",
        "1",
    );
    let goal = "start = 0x19b9\ngoal = 0x8c";
    rewrite(goal, "remove its boards", "start = 0x19b9", "4");
    rewrite(
        goal,
        "or else the word",
        &goal.replace("goal", "next"),
        "41",
    );
    let keys = "board: 0x19b9\nbonus: 0x8c";
    rewrite(keys, "a name of its own", "one: 0x19b9\ntwo: 0x8c", "41");
    rewrite(keys, "a table", "board,bonus\n0x19b9,0x8c", "4");
    let wide = "bwwb  bbwb  bwwb  bwww\n".repeat(4);
    rewrite(&wide, "use /", &wide.replace("  ", "/"), "4444");
}

#[test]
fn advice_on_tables() {
    let spaced = "# board solution\n0x19b9 0x8c";
    rewrite(spaced, "start it with //", &format!("//{spaced}"), "41");
    let commas = ("--field board", "board,solution\n0x19b9,0x8c");
    follow(("", spaced), "with commas", commas, "4");
    let short_row = "puzzle,solution,note\n0x19b9,0x8c";
    add_flags(short_row, r#"["puzzle", "#, "--field puzzle", "4");
    rewrite(short_row, "with //", &format!("//{short_row}"), "41");
    let row = "no,board\n# 2,0x8c";
    rewrite(row, "quote its first cell", "no,board\n\"# 2\",0x8c", "1");
}

#[test]
fn advice_on_json() {
    let nested = r#"{"pack":{"levels":[{"grid":"0x8c"}]}}"#;
    add_flags(nested, r#"["pack", "levels", "grid"]"#, "--field grid", "1");
    let (outer, inner) = (("--field levels", nested), ("--field grid", nested));
    follow(outer, r#"["pack", "grid"]"#, inner, "1");
    let cells = r#"{"board":{"size":4,"cells":"0x8c"}}"#;
    add_flags(cells, r#"["size", "cells"]"#, "--field cells", "1");
    let settings = r#"{"settings":{"board":{"width":4}},"levels":[{"board":"0x8c"}]}"#;
    add_flags(
        settings,
        r#"["settings", "levels", "#,
        "--field levels",
        "1",
    );
    let goal = r#"{"start":{"board":"0x8c"},"goal":{"board":"0x0"}}"#;
    add_flags(goal, "choose a key with --field", "--field start", "1");

    let null = r#"{"par": null, "board": "0x8c"}"#;
    rewrite("{'par': None, 'board': '0x8c'}", "json.dumps", null, "1");
    for number in ["NaN", "Infinity"] {
        let advice = format!("1:9: not JSON: write null in place of {number}\n");
        rewrite(&null.replace("null", number), &advice, null, "1");
    }
}
