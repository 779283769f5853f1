//! The parts of a line, each beside the others.

use crate::common::{FOUR, ONE, assert_answers, assert_refused, run};

#[test]
fn a_hash_between_spaces_ends_a_title_or_a_name() {
    for comment in ["# was: 0x008c", "# 0x008c", "# 0011/0001/0000/0000", "#"] {
        assert_answers("", &format!("Level 1  {comment}\n{FOUR}"), "4");
        assert_answers("", &format!("{ONE}Level #2 {comment}\n{FOUR}"), "14");
        assert_answers("", &format!("{ONE}Case # 2: {comment}\n{FOUR}"), "14");
    }
    assert_answers("", "Week 1 # new, hard\n0x8c, 0x19b9", "14");
}

#[test]
fn any_hash_after_data_starts_a_comment() {
    for comment in ["#4 moves: hard", "#2: 0x8c", "#a = 0x8c", "# 4 moves"] {
        assert_answers("", &format!("0x19b9 {comment}, board"), "4");
        assert_answers("", &format!("#10: 0x19b9 {comment}"), "4");
        assert_answers("", &format!("{} {comment}", FOUR.trim()), "4");
    }
}

#[test]
fn capitals_after_a_hash_are_never_a_name_or_a_title() {
    for line in ["#B = 0x19b9", "#B: 0x19b9", "#B is left out"] {
        assert_refused(&format!("{line}\n{FOUR}"), "1:1: #B");
        assert_refused(&format!("A = 0x8c\n{line}\n{FOUR}"), "2:1: #B");
    }
    assert_eq!(run("", "0x8c,0x19b9,#N/A").out, "1\n4\n");
    assert_answers("", "Puzzle #B: 0x19b9", "4");
}

#[test]
fn a_block_comment_counts_as_spaces() {
    assert_answers("", "{0x0013, /* one */\n /* é 0x8c */ 0x19b9}", "14");
    assert_refused("/* é */ bwxb", "1:11: 'x' is not a piece");
    assert_answers("", "id,board,par\n/* 1,0x8c,1 */\n2,0x19b9,4", "4");
    assert_answers("", "/* mine */\n{\"board\":\"0x8c\"} /* easy */", "1");
    assert_answers("--pieces *.", "..**/...*/..../*...", "Impossible");
    assert_answers("", "From levels/*.txt\n0x8c", "1");
    let comment = "[0x13], ".repeat(400);
    assert_answers("", &format!("[0x8c, /* {comment} */ 0x19b9]"), "14");
}

#[test]
fn a_block_comment_that_stays_open_is_the_cause() {
    for (text, place) in [
        ("/*\n0x19b9\n*/\n0x8c", "1:1"),
        ("/* My levels\n by me */\n0x8c", "1:1"),
        ("Levels /* old\n0x19b9 */\n0x8c", "1:8"),
        ("{0x8c,\n 1, 0, /* old\n 0x19b9 */}", "2:8"),
        ("{\"board\":\"0x8c\"}\n/*\n*/", "2:1"),
    ] {
        assert_refused(text, &format!("{place}: this /* is not closed on its line"));
        assert!(!run("", text).err.contains("--pieces"));
    }
}

#[test]
fn a_numbered_pack_goes_on_past_level_100() {
    for name in ["L<n>:", "Day <n>:", "b<n> =", "q[<n>] =", "<n>:", "<n> ="] {
        let line = |n: u32| name.replace("<n>", &n.to_string()) + " 0x008c\n";
        assert_answers(
            "",
            &String::from_iter((1..=1111).map(line)),
            &"1".repeat(1111),
        );
    }
}

#[test]
fn a_number_with_a_colon_is_a_name_and_no_count() {
    assert_answers("", &format!("1:\n{FOUR}\n2:\n{ONE}"), "41");
    assert_answers("", &format!("1000:\n{FOUR}"), "4");
}

#[test]
fn a_title_may_stand_between_rules() {
    for title in ["=== Level 1 ===", "== Par: 4 ==", "*** Level 1 ***"] {
        assert_answers("", &format!("{title}\n{FOUR}{title}\n{ONE}"), "41");
    }
    assert_refused(&format!("=== 1001 ===\n{FOUR}"), "1:");
    assert_answers("", "0x8c\n- next =\n0x19b9", "14");
}

#[test]
fn a_board_may_have_one_title_and_one_name() {
    let section = format!("Level 1:\n{ONE}Level 2:\n{FOUR}");
    assert_answers("", &format!("Easy\n{section}Hard\n{section}"), "1414");
    assert_answers("", &format!("{ONE}Level 2:\nPar: 4\n{FOUR}"), "14");
    for lost in ["Level 2\nLevel 3", "Level 2:\nTBD\nLevel 3:"] {
        assert_refused(&format!("{ONE}{lost}\n{FOUR}"), "5:1: no board follows");
    }
    assert_refused(&format!("{ONE}Level 2:"), "5:1: no board follows");
}

#[test]
fn names_with_a_digit_are_no_keys() {
    assert_answers("", "board = 0x19b9\nboard2 = 0x8c", "41");
    assert_refused(
        "board = 0x19b9\nboard2 = 0x8c\nbest = 0x8",
        "3:1: these names",
    );
}

#[test]
fn a_title_may_stand_above_lines_with_more_boards_than_a_row_has_cells() {
    let line = "0x19b9 ".repeat(70_000) + "\n";
    let answers = "4".repeat(140_000) + "1";
    assert_answers("", &format!("Levels\n{line}{line}0x8c\n"), &answers);
    let line = line.replace(' ', ",");
    assert_answers("", &format!("Levels, all\n{line}{line}0x8c\n"), &answers);
}
