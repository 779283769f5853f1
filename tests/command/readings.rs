//! Input that could be misread, so that a board is lost or one is added. Each
//! is either answered in full, or refused.

use crate::common::{FOUR, assert_answers, assert_refused};

#[test]
fn a_number_sign_in_a_name_is_no_comment() {
    for name in [
        "Level #1 (easy):",
        "Case # 1:",
        "#2 (hard):",
        "#100:",
        "#7 =",
        "Puzzle #a:",
        "[1]:",
        "(1):",
    ] {
        assert_answers("", &format!("{name} 0x19b9\nBonus: 0x8c"), "41");
        assert_answers("", &format!("0x8c\n{name} 0x19b9 # par: 4\n0x0"), "140");
        assert_answers("", &format!("0x8c\n{name} # next\n{FOUR}"), "14");
    }
}

#[test]
fn a_comment_may_follow_a_name_a_bracket_or_data() {
    assert_answers("", "levels = [ # easy\n0x8c, # was: 0x13\n]", "1");
    assert_answers("", "# 1: 0x19b9\n#0x19b9: hard\n0x8c", "1");
    assert_answers("", "Level #1 // was: 0x19b9\n0x8c", "1");
}

#[test]
fn a_par_is_a_title_even_if_it_is_nought() {
    assert_answers("", &format!("Par: 0\n{FOUR}Par: 12\n{FOUR}"), "44");
    assert_refused("Level: 01\n0x8c", "1:8: a row needs 4 pieces");
}

#[test]
fn a_header_may_have_a_number_sign_for_a_name() {
    for table in [
        "| # | board |\n|---|---|\n| 1 | 0x8c |\n| 2 | 0x19b9 |",
        "\"#\",\"board\"\n\"1\",\"0x8c\"\n\"2\",\"0x19b9\"",
        "Level #,board\n1,0x8c\n2,0x19b9",
        "  # id,board\n1,0x8c\n2,0x19b9",
    ] {
        assert_answers("", table, "14");
    }
}

#[test]
fn a_header_is_never_skipped_above_several_boards() {
    for header in ["puzzle,solution,note", "puzzle,solution"] {
        for row in ["0x19b9,0x01a1", "0x19b9,0x01a1,", "1,0x19b9,0x01a1,x"] {
            assert_refused(&format!("{header}\n{row}"), "1:1: no field is named");
        }
    }
    for header in [
        "# board solution",
        "#board solution",
        "# Board solution\n# ----- --------",
        "# board,solution,note",
        "board solution note",
    ] {
        for row in ["0x19b9 0x01a1", "0x19b9,0x01a1"] {
            let fault = "1:1: this may be a title or a header";
            assert_refused(&format!("{header}\n{row}"), fault);
        }
    }
    assert_answers("", "# one board a line\n0x19b9\n0x8c", "41");
    assert_answers("", "\t# easy\n\t0x19b9\n\t0x8c", "41");
    assert_answers("", "# easy, hard, boss\n0x19b9,0x8c", "41");
}

#[test]
fn keys_are_not_taken_for_names() {
    for (text, place) in [
        ("- board: 0x19b9\n  best: 0x01a1", "2:3"),
        ("best = \"0x01a1\"\n\"Board\" = \"0x19b9\"", "2:1"),
        ("board=0x19b9 best=0x01a1", "1:14"),
        (&format!("board:\n{FOUR}best:\n{FOUR}"), "6:1"),
        ("start: 0x19b9\nbest: 0x01a1\nstart: 0x8c\nbest: 0x8", "3:1"),
    ] {
        assert_refused(text, &format!("{place}: these names may be keys"));
    }
    assert_answers("", "Levels:\nboard: 0x19b9\nboard: 0x8c", "41");
    let numbered_rows = "1: bwwb\n2: bbwb\n3: bwwb\n4: bwww\n\n";
    assert_answers("", &numbered_rows.repeat(2), "44");
}

#[test]
fn an_object_stands_for_all_inside_it_that_have_the_field() {
    let boss_first = r#"{"boss":{"board":"0x19b9"},"levels":[{"board":"0x8c"}]}"#;
    assert_answers("", boss_first, "41");
    let worlds = r#"{"pack":{"by":[{"name":"A"}],"worlds":[
        {"levels":[{"board":"0x8c"},{"board":"0x0"}]},
        {"levels":[{"board":"0x19b9"}]}]}}"#;
    assert_answers("", worlds, "104");
    assert_answers("--field cells", r#"{"board":{"cells":"0x8c"}}"#, "1");
    assert_answers("", r#"{"size 4\"":1,"a\\":2,"board":"0x8c"}"#, "1");

    let lacks = r#"this object has no field named "board", though others have"#;
    let mistyped = r#"{"pack":{"levels":[{"bord":"0x0"},{"board":"0x8c"}]}}"#;
    assert_refused(mistyped, &format!("1:20: {lacks}"));
    let deep = format!(
        r#"{}{{"board":"0x0"}}{}"#,
        r#"{"a":"#.repeat(9),
        "}".repeat(9)
    );
    let beside_a_level = format!(r#"{{"one":{{"board":"0x8c"}},"two":{deep}}}"#);
    assert_refused(
        &beside_a_level,
        "1:71: lists and objects nest at most 8 deep",
    );
}

#[test]
fn four_bytes_may_be_the_rows_of_one_board() {
    for (text, place) in [
        ("const uint8_t level[4] = {0x03, 0x01, 0x00, 0x00};", "1:27"),
        ("0x3 0x1 0x0 0x0", "1:1"),
        ("{\n  0x03u,\n  0x01u,\n  0x00u,\n  0x00u,\n}", "2:3"),
        (
            "{{0x30, 0x10, 0x00, 0x00}, {0x90, 0xd0, 0x90, 0x80}}",
            "1:3",
        ),
        ("{\n0x3, 0x1, 0x0, 0x0,\n0x9, 0xb, 0x9, 0x1,\n}", "2:1"),
        (r#"{"board":["0x03","0x01","0x00","0x00"]}"#, "1:10"),
    ] {
        let cause = "these may be boards, or a byte for each row of a board";
        assert_refused(text, &format!("{place}: {cause}"));
    }
    assert_answers("", "{0x008c, 0x13, 0x0, 0x0}", "1100");
    assert_answers("", "{0x8c, 0x13, 0x0, 0x0, 0x0}", "11000");
    assert_answers("", "0x8c\n0x13\n0x0\n0x0", "1100");
}

#[test]
fn four_boards_side_by_side_are_refused_however_they_are_spaced() {
    let fault = "1:1: these may be boards side by side";
    for gap in ["  ", "\t", " | ", ",,"] {
        let lines: Vec<String> = FOUR.lines().map(|row| [row; 4].join(gap)).collect();
        for line_end in ["\n", "\n\n"] {
            let band = lines.join(line_end);
            assert_refused(&band, fault);
            assert_refused(&format!("{band}{line_end}{line_end}{band}"), fault);
            assert_refused(&format!("{band}\n0x8c"), fault);
        }
        let uneven = format!("{}\n\n{}", lines[..2].join("\n"), lines[2..].join("\n"));
        assert_refused(&uneven, fault);
        let after_a_lone_line = format!("{}\n\n{}", lines[0], lines.join("\n"));
        assert_refused(&after_a_lone_line, &fault.replace("1:1", "3:1"));

        let a_board_a_line = FOUR.trim().replace('\n', gap) + "\n";
        assert_answers("", &a_board_a_line.repeat(3), "444");
        assert_answers("", &a_board_a_line.repeat(5), "44444");
    }
    assert_refused(
        &"| 1 0 0 1 | 1 1 0 1 | 1 0 0 1 | 1 0 0 0 |\n".repeat(4),
        fault,
    );
}

#[test]
fn a_decorated_row_is_never_a_title() {
    for row in [
        "│ 1 │ 0 │ 0 │ 1 │",
        "r1 │ b │ w │ w │ b",
        "║ 1001 ║ ║ ║ ║",
        "***bwwb***",
        "1 -- 0 -- 0 -- 1",
    ] {
        assert_refused(&format!("{}\n{FOUR}", format!("{row}\n").repeat(4)), "1:");
    }
}
