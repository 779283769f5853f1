//! Small rules of the reader, each with the input that needs it.

use crate::common::{FOUR, assert_answers, assert_refused, run};

#[test]
fn a_header_behind_a_hash_may_stand_below_other_comments() {
    let comments = "# My pack\n# Made in May\n# Free to use\n";
    assert_answers("", &format!("{comments}# best,board\n0x8,0x19b9"), "4");
}

#[test]
fn mere_punctuation_is_no_title() {
    for marks in ["?!.", "???", ".@."] {
        assert_refused(&format!("{marks}\n{FOUR}"), "1:1: ");
    }
}

#[test]
fn a_list_may_mix_rows_and_whole_boards() {
    let rows = "bwwb, bbwb, bwwb, bwww";
    assert_answers("", &format!("[{rows}, 0x008c, {rows}]"), "414");
}

#[test]
fn short_values_beside_a_list_are_no_rows() {
    assert_answers("", "[[0x0,0x0],\n0x13,0x8c,\n0x0,0x0]", "001100");
}

#[test]
fn a_name_opens_no_list() {
    assert_refused("foo(a = 0x8c", "1:5: 'a' is not a piece");
    assert_answers(
        "",
        "The first of all my levels: array([0x8c], dtype=int)",
        "1",
    );
}

#[test]
fn arguments_have_no_top_and_no_fields() {
    assert_answers("--field start 0x8c", "", "1");
    assert_eq!(run("1 0x8c", "").status, Some(1));
}

#[test]
fn a_count_of_any_length_may_share_its_line() {
    assert_answers("", &format!("12{}", " 0x008c".repeat(12)), &"1".repeat(12));
}

#[test]
fn only_a_count_of_four_above_one_board_is_a_size() {
    let board = "1001/1101/1001/1000\n";
    assert_refused(&format!("3\n{board}"), "3:1: the count is 3");
    assert_refused(&format!("4\n{board}{board}"), "4:1: the count is 4");
}

#[test]
fn columns_count_characters() {
    assert_refused("第一关: bwxb", "1:8: 'x' is not a piece");
}

#[test]
fn titles_that_are_a_little_like_numbers() {
    for title in ["1st", "Box 12", "Exam", "\"board\""] {
        assert_answers("", &format!("{title}\n{FOUR}"), "4");
    }
}

#[test]
fn a_board_is_never_a_title_or_a_name() {
    for line in [
        "bvvb/bbvb/bvvb/bvvw",
        "The very first level of my newest pack is bwwb/bbwb/bwwb/bwww",
        "a 0x8c: 0x13",
        "[easy, hard",
        &"Title ".repeat(11_000),
    ] {
        assert_refused(&format!("{line}\n{FOUR}"), "1:");
    }
}

#[test]
fn a_hash_may_head_a_column() {
    assert_answers("", "id\t#\tboard\n7\t1\t0x8c", "1");
    assert_answers("", "#ID,board\n1,0x8c", "1");
}

#[test]
fn a_header_behind_a_hash_is_chosen_by_its_name() {
    assert_answers("", "# name;nickname,board\nBoss,0x8c", "1");
    assert_refused(
        "# By me, in May, alone\n# start,best\n0x19b9,0x8",
        "2:1: no field",
    );
    assert_answers("", "# By me, in May\n# best,board\n0x8,0x19b9", "4");
    assert_answers("", "# best,board\n# By me, in May\n0x8,0x19b9", "4");
}

#[test]
fn a_title_with_a_comma_heads_no_wider_row_of_rows() {
    let rows = FOUR.replace('\n', ",");
    assert_answers("", &format!("Pack, week 1\n{rows}{rows}"), "44");
}

#[test]
fn pieces_keep_their_order_and_their_pair() {
    assert_answers("", "1 0 0 1 1101 1001 1000", "4");
    assert_answers("", "1:0:0:1\n1:1:0:1\n1:0:0:1\n1:0:0:0", "4");
    assert_refused("1 0 w b", "1:5: 'w' is not a piece");
}

#[test]
fn only_a_large_number_is_said_to_be_rounded() {
    assert_refused("0x8c\n2.5E+00", "2:1: '2' is not a piece");
}

#[test]
fn an_emoji_is_its_symbol() {
    let emoji = FOUR.replace('b', "⬛\u{fe0f}").replace('w', "⬜\u{fe0f}");
    assert_answers("--pieces ⬛⬜", &emoji, "4");
}

#[test]
fn a_number_sign_needs_no_space_after_its_name() {
    assert_answers("", "#1:0x19b9\n#2=0x8c\n(#3):0x0", "410");
    assert_answers("", "levels = array([ #easy\n0x8c])", "1");
}

#[test]
fn an_index_may_have_several_characters_or_words() {
    for (header, index) in [("0 1 2 3", "row "), (",A,B,C,D", "Row 1,")] {
        let rows = FOUR
            .lines()
            .map(|row| format!("{index}{}\n", row.replace("", " ")));
        assert_answers("", &format!("{header}\n{}", String::from_iter(rows)), "4");
    }
}

#[test]
fn four_wide_lines_that_can_only_be_a_board_each() {
    for line in ["[bwwb  bbwb  bwwb  bwww]\n", "q:  bwwb  bbwb  bwwb  bwww\n"] {
        assert_answers("", &line.repeat(4), "4444");
    }
    assert_answers(
        "",
        &"0x19b9    0x008c    0x0000\n".repeat(4),
        &"410".repeat(4),
    );
}

#[test]
fn the_brackets_around_objects_must_match() {
    assert_refused(
        r#"[{"board":"0x8c"},"#,
        "1:19: the input ends inside a list",
    );
    assert_refused(r#"{"board":"0x8c"}]"#, "1:17: this bracket closes no list");
}

#[test]
fn an_error_lists_twenty_names() {
    let fields = Vec::from_iter((1..=30).map(|number| format!(r#""level{number}":0"#)));
    for first in ["", r#""board":{},"#] {
        let message = run("", format!("{{{first}{}}}", fields.join(","))).err;
        let end = "\"level20\"] or the others with --field\n";
        assert!(message.ends_with(end), "{message}");
    }
}

#[test]
fn every_way_into_an_object_stops_at_the_same_depth() {
    let too_deep = "lists and objects nest at most 8 deep";
    for (open, close) in [("[", "]"), (r#"{"a":"#, "}"), (r#"{"0":"#, "}")] {
        let nested = |depth, inner| format!("{}{inner}{}", open.repeat(depth), close.repeat(depth));
        let levels = |depth, inner| format!(r#"{{"levels":{}}}"#, nested(depth, inner));
        assert_answers("", &levels(7, r#"{"board":"0x8c"}"#), "1");
        for inner in [r#"{"board":"0x8c"}"#, r#"{"name":"x"}"#] {
            assert!(run("", levels(8, inner)).err.contains(too_deep));
        }
        assert!(
            run("", levels(7, r#"{"name":"x"}"#))
                .err
                .contains(r#""name""#)
        );
        let beside = format!(r#"{{"board":{{}},"log":{}}}"#, nested(9, r#"{"name":"x"}"#));
        assert!(!run("", beside).err.contains(r#""name""#));
    }
    let in_lists = format!(
        r#"{{"pack":{{"board":{}"0x8c","0x8c"{}}}}}"#,
        "[".repeat(8),
        "]".repeat(8)
    );
    assert!(run("", in_lists).err.contains(too_deep));
    let no_board = format!(r#"{{"board":{}7{}}}"#, "[".repeat(30), "]".repeat(30));
    assert!(run("", no_board).err.contains(too_deep));
}
