//! Small rules of the reader, each with the input that needs it.

use crate::common::{FOUR, assert_answers, assert_refused};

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
