//! What has two readings is refused, and what only looks like it is read.

use crate::common::{FOUR, ONE, assert_answers, assert_refused, run};

const HEADER: &str = "this may be a title or a header";

fn no_puzzle(place: &str, word: &str) -> String {
    format!("{place}: the word {word:?} says that this is no puzzle")
}

#[test]
fn a_name_may_say_that_a_board_is_no_puzzle() {
    for (name, word) in [
        ("uint16_t solutions[] =", "solution"),
        ("ANSWERS =", "answer"),
        ("best_solution2:", "solution"),
        ("const targetState =", "target"),
        ("myGoal =", "goal"),
    ] {
        let text = format!("levels[] = {{0x19b9}};\n{name} {{0x01a1}};");
        assert_refused(&text, &no_puzzle("2:1", word));
        assert_refused(&format!("{name}\n{FOUR}"), &no_puzzle("1:1", word));
    }
    assert_refused("a1 = 0x8c, goal1 = 0x0", &no_puzzle("1:12", "goal"));
    assert_answers("", "resolution = 0x8c\ngoalkeeper = 0x19b9", "14");
}

#[test]
fn so_may_a_title_between_boards() {
    let text = format!("Puzzle\n{FOUR}\nSolution\n{ONE}");
    assert_refused(&text, &no_puzzle("7:1", "solution"));
    assert_answers("", &format!("Answers on page 2\n{FOUR}"), "4");
    assert_answers("", &format!("{ONE}Goal: all lights off\n{FOUR}"), "14");
}

#[test]
fn so_may_a_key_on_the_way_to_it() {
    let pair = r#"{"start":{"board":"0x19b9"},"goal":{"board":"0x0"}}"#;
    assert_refused(pair, &no_puzzle("1:36", "goal"));
    assert_answers("--field start", pair, "4");
    assert_answers("--field goal", pair, "0");
    let in_a_field = run("--field levels", format!(r#"{{"levels":[{pair}]}}"#));
    assert!(in_a_field.err.contains(&no_puzzle("1:47", "goal")));
    assert_answers("", r#"{"goal":"white","level":{"board":"0x8c"}}"#, "1");
}

#[test]
fn words_above_the_first_board_may_head_columns() {
    for header in [
        "# puzzle solution",
        "Puzzle   Best solution",
        "# start and target\n\n# made in May",
        "# the board, its best answers, and no more",
    ] {
        for rows in [
            "0x19b9 0x01a1",
            "0x19b9\t0x01a1",
            "0x0\n0x19b9 0x01a1",
            "[bwwb bbwb bwwb bwww] [bwww wbwb bwww wwww]",
        ] {
            assert_refused(&format!("{header}\n{rows}"), &format!("1:1: {HEADER}"));
        }
        assert_answers("", &format!("{header}\n{{0x19b9, 0x008c}}\n0x0"), "410");
        assert_answers("", &format!("// {header:?}\n0x19b9 0x008c"), "41");
    }
    for text in [
        "2\n# puzzle solution",
        &format!("3\nPuzzle solution\n{FOUR}"),
    ] {
        assert_refused(&format!("{text}\n0x19b9 0x01a1"), &format!("2:1: {HEADER}"));
    }
    let after_a_title = "Week one # puzzle solution\n0x19b9, 0x01a1";
    assert_refused(after_a_title, &format!("1:10: {HEADER}"));
    assert_answers("", "# Goal: all lights off\n0x19b9 0x008c", "41");
    assert_answers("", "0x0\n# my answers\n0x19b9 0x008c", "041");
}

#[test]
fn a_title_with_a_word_for_each_board_may_head_them() {
    for row in ["0x19b9 0x01a1", "0x19b9\t0x01a1", "[0x19b9] [0x01a1]"] {
        let text = format!("start best # mine\n{row}");
        assert_refused(&text, &format!("1:1: {HEADER}"));
    }
    assert_answers("", "My best three\n0x19b9 0x008c", "41");
}

#[test]
fn no_rule_stops_at_some_line() {
    for comment in ["# Free to use, and to copy.\n", "// Free.\n", "\n"] {
        let many = comment.repeat(1000);
        assert_answers(
            "",
            &format!("{many}# solution,board\n{many}0x8,0x19b9"),
            "4",
        );
        assert_refused(
            &format!("{many}start,best\n{many}0x19b9,0x8"),
            "1001:1: no field",
        );
        assert_refused(
            &format!("start best\n{many}0x19b9 0x8"),
            &format!("1:1: {HEADER}"),
        );
    }
}

#[test]
fn a_comment_heads_only_the_first_row_below_it() {
    assert_answers("", "# name,board\n#1,0x8c\nBoss,0x19b9", "14");
    assert_answers("", "# name,board\n\"Two\nlines\",0x8c", "1");
    assert_answers("", "# Note: easy,board\n0x0\n0x8c,0x19b9", "014");
    assert_answers("", "# Note: easy,board\nWeek one\n0x8c,0x19b9", "14");
}

#[test]
fn a_first_row_behind_a_hash_is_not_lost_below_a_commented_header() {
    let top = "# no,board\n# 1,0x8c\n";
    assert_refused(
        &format!("{top}2,0x19b9"),
        "2:1: this may be a row or a comment",
    );
    assert_answers("", &format!("{top}0x19b9"), "4");
}

#[test]
fn an_object_with_whole_numbers_for_keys_is_a_list() {
    let frame = r#"{"board":{"0":"0x19b9","1":"0x8c"},"solution":{"0":"0x01a1","1":"0x8"}}"#;
    assert_answers("", frame, "41");
    assert!(
        run("--field 0", frame)
            .err
            .contains(&no_puzzle("1:47", "solution"))
    );
    let renamed = frame.replace("board", "start");
    assert_refused(
        &renamed,
        r#"1:1: no field is named "board": choose one of ["start", "solution"]"#,
    );
    assert_answers("--field start", &renamed, "41");

    assert_answers("", r#"{"0":"0x19b9","1":"0x8c"}"#, "41");
    assert_answers("--field 1", r#"{"0":"0x19b9","1":"0x8c"}"#, "1");
    assert_answers("--field 0", r#"{"0":{"0":"0x19b9","1":"0x8c"}}"#, "41");
    assert_refused(r#"[{"0":"0x19b9","1":"0x01a1"}]"#, "1:2: no field is named");

    assert_answers("", r#"{"1":{"board":"0x8c"},"2":{"board":"0x0"}}"#, "10");
    let mistyped = r#"{"1":{"board":"0x8c"},"2":{"bord":"0x0"}}"#;
    assert_refused(mistyped, "1:27: this object has no field");
}

#[test]
fn bytes_may_come_in_any_number_of_fours() {
    let cause = "these may be boards, or a byte for each row of a board";
    for count in [8, 12, 400] {
        let bytes = vec!["0x09"; count];
        assert_refused(&bytes.join(" "), &format!("1:1: {cause}"));
        assert_refused(
            &format!("{{{}}}", bytes.join(",\n")),
            &format!("1:2: {cause}"),
        );
        assert_refused(
            &format!(r#"{{"board":{bytes:?}}}"#),
            &format!("1:10: {cause}"),
        );
    }
    assert_answers("", &"0x8c ".repeat(9), "111111111");
    assert_answers("", &("0x8c ".repeat(7) + "0x008c"), "11111111");
}

/// Four lines, each of which is the same board.
fn four_lines(between_pieces: &str, between_rows: &str) -> String {
    let spaced = |row: &str| Vec::from_iter(row.matches(['b', 'w'])).join(between_pieces);
    (Vec::from_iter(FOUR.lines().map(spaced)).join(between_rows) + "\n").repeat(4)
}

#[test]
fn any_gap_that_is_wider_than_those_between_pieces_may_separate_boards() {
    for (pieces, rows) in [
        ("  ", "     "),
        ("   ", "    "),
        ("    ", " | "),
        ("\t", "\t\t"),
        (", ", ",  "),
        (" | ", " |  | "),
    ] {
        assert_refused(
            &four_lines(pieces, rows),
            "1:1: these may be boards side by side",
        );
    }
    for (pieces, rows) in [
        ("  ", "  "),
        ("\t", "\t"),
        (",", ", "),
        ("", "\"; \""),
        (" ", " / "),
    ] {
        assert_answers("", &four_lines(pieces, rows), "4444");
    }
}
