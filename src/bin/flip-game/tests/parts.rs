//! Any title, name and comment works beside any other, and beside any spelling
//! of a board. Each part of a file is drawn by itself, so the file must be
//! read, and its boards are those that were written.

use fastrand::Rng;

use super::compare::agreed;
use super::layouts::{Layout, grid, save};
use super::reader::{bits, cuts, for_seeds};

// In each part, `<n>` is a number, and `<b>` a board that must not be answered.
const TITLES: &[&str] = &[
    "Warm-ups",
    "Chapter <n>",
    "Round #<n>",
    "Heat # <n>",
    "F# minor",
    "=== Stage <n> ===",
    "-- Tricky, but fair --",
    "(bonus)",
    "Уровень <n>",
    "Par: 5",
];
const NAMES: &[&str] = &[
    "Stage <n>:",
    "Round #<n>:",
    "Heat # <n>:",
    "Heat (#<n>):",
    "#<n> =",
    "#<n> (tricky):",
    "- #<n>:",
    "<n>:",
    "(<n>):",
    "P<n>:",
    "w<n> =",
    "Map <n>:",
    "\"p<n>\" =",
    "board_<n> =",
    "maps[<n>] =",
    "static MAP<n>: [[u8; 4]; 4] =",
];
/// These are comments wherever they stand.
const COMMENTS: &[&str] = &[
    "#",
    "# tricky",
    "#tricky",
    "# short, sweet, fair, fun, new",
    "# before: <b>",
    "# <b>",
    "# answer = <b>",
    "# see /* and \" and {",
    "//",
    "// <n>: <b>",
    "// #N/A /*",
    "/**/",
    "/* before = <b> */",
    "/* # */ /* // */",
    "/* tricky */ # <b>",
];
/// Within a title, these would be more of it.
const COMMENTS_OUTSIDE_TITLES: &[&str] = &["# <n> presses: <b>", "#<b>", "#was = <b>"];
/// At the start of a line, this would be a name.
const COMMENTS_AFTER_DATA: &[&str] = &["#<n> presses: <b>"];

const NUMBERS: &[u16] = &[0, 1, 2, 4, 10, 11, 16, 100, 110, 1000, 1011];
const OTHER_BOARDS: &[&str] = &["0x0ff0", "wbbw/wwww/bbbb/wbwb", "0110/0000/1111/0101"];

fn draw(kinds: &[&[&str]], random: &mut Rng) -> String {
    random
        .choice(kinds.concat())
        .unwrap()
        .replace("<n>", &random.choice(NUMBERS).unwrap().to_string())
        .replace("<b>", random.choice(OTHER_BOARDS).unwrap())
}

/// Nothing, or a space and a comment of one of these `kinds`.
fn comment(kinds: &[&[&str]], random: &mut Rng) -> String {
    match random.choice(["", "", " ", "  ", "\t"]).unwrap() {
        "" => String::new(),
        space => format!("{space}{}", draw(kinds, random)),
    }
}

fn lines_of(board: u16, random: &mut Rng) -> Vec<String> {
    let none = ["", "", ""];
    let list = ["[", ", ", "]"];
    let (layout, black, white) = match random.u8(..9) {
        0 => return vec![format!("{board:#06x}")],
        1 => ([none, ["", "/", ""], none], "b", "w"),
        2 => ([none, none, none], "1", "0"),
        3 => ([list, list, none], "1", "0"),
        4 => (
            [list, ["array([", ",\n", "], dtype=uint8)"], none],
            "1",
            "0",
        ),
        5 => ([["{", ",", "}"], ["{\n", ",\n", "\n};"], none], "1", "0"),
        6 => ([["", ",", ""], ["", "\n", ""], none], "1", "0"),
        7 => ([none, ["", "\n", ""], none], "1", "0"),
        _ => ([none, ["", "\n", ""], none], "B", "W"),
    };
    let text = Layout(layout).write(&[grid(board)], black, white);
    text.lines().map(String::from).collect()
}

/// A board with all that stands around it.
fn entry(board: u16, is_first: bool, random: &mut Rng) -> String {
    let after_a_name = [COMMENTS, COMMENTS_OUTSIDE_TITLES];
    let after_data = [COMMENTS, COMMENTS_OUTSIDE_TITLES, COMMENTS_AFTER_DATA];
    let mut lines = lines_of(board, random);
    for line in &mut lines {
        *line += &comment(&after_data, random);
    }

    let mut above = Vec::new();
    if (is_first || lines.len() > 1) && random.bool() {
        // With a tab, `Chapter 1<tab>#tricky` would be a title of two cells.
        let comment = comment(&[COMMENTS], random).replace("\t#t", " #t");
        above.push(draw(&[TITLES], random) + &comment);
    }
    match random.u8(..3) {
        0 => above.push(draw(&[NAMES], random) + &comment(&after_a_name, random)),
        1 => lines[0] = format!("{} {}", draw(&[NAMES], random), lines[0]),
        _ => {}
    }
    if random.bool() {
        above.push(draw(&after_a_name, random));
    }
    random.shuffle(&mut above);
    [above, lines].concat().join("\n") + random.choice(["\n", "\n\n"]).unwrap()
}

#[test]
fn titles_names_comments_and_spellings_combine_freely() {
    for_seeds(5000, |random| {
        let boards = Vec::from_iter((0..random.u8(1..5)).map(|_| random.u16(..)));
        let mut text = String::new();
        for &board in &boards {
            text += &entry(board, text.is_empty(), random);
        }
        let outcome = agreed(&save(&text, random), None, &cuts(random));
        assert_eq!((bits(&outcome), outcome.fault), (boards, None), "\n{text}");
    });
}
