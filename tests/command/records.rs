//! Boards in records and behind labels, through the real command.

use crate::common::{answered, refused, run};

/// A board that tells colours and corners apart, and its answer.
const LIST: &str = "[[0,0,1,1],[0,0,0,1],[0,0,0,0],[0,0,0,0]]";
const ROWS: &str = "wwbb/wwwb/wwww/wwww";
const CORNER: &str = "1 white r1c4\n";

fn assert_holds(text: &str, boards: usize) {
    assert_eq!(
        run("--moves", text),
        answered(&CORNER.repeat(boards)),
        "{text}"
    );
}

#[test]
fn only_the_board_of_an_object_is_read() {
    let other = r##""presses":"0x0008","next":{"board":"bbbb"},"name":"# {\"board\": bwwb""##;
    for board in [
        LIST,
        "\"0x8c\"",
        &format!("\"{ROWS}\""),
        r#""wwbb\nwwwb\nwwww\nwwww""#,
    ] {
        let object = format!(r#"{{"level":1001,"board":{board},{other}}}"#);
        assert_holds(&format!("{object}\n").repeat(30), 30);
        assert_holds(&format!("[{object},\n {object}]"), 2);
    }
}

#[test]
fn a_piece_may_be_a_symbol_that_json_escapes() {
    for black in ["\"", "\\"] {
        let board = serde_json::Value::from(ROWS.replace('b', black));
        for before in ["", " ", r#""id":1,"#] {
            let text = format!(r#"{{{before}"board":{board}}}"#);
            let outcome = run(&format!("--moves --pieces {black}w"), &text);
            assert_eq!(outcome, answered(CORNER), "{text}");
        }
    }
}

#[test]
fn only_the_board_column_of_a_table_is_read() {
    assert_holds(
        &format!("id,board,par\n1001,{ROWS},bwwb\n2,\"{LIST}\",#N/A\n"),
        2,
    );
    assert_holds("Board\tnote\r\n0x8c\t\"two\r\nlines\"\r\n\r\n0x8c\t\r\n", 2);
    assert_holds("```csv\nid,board\n# easy\n1,0x8c\n```\n", 1);
    assert_holds(&format!("\"\";\"board\"\n\"1\";\"{ROWS}\""), 1);
}

#[test]
fn objects_must_be_json() {
    for (object, place) in [
        ("{'board': '0x8c', 'moves': None}", "1:2"),
        ("{ id: 1, board: '0x8c' }", "1:3"),
        ("{\r\n  // easy\r\n  \"board\": \"0x8c\"\r\n}", "2:3"),
    ] {
        let result = run("", object);
        assert_eq!(result.status, Some(1));
        assert!(
            result.err.contains(&format!(":{place}: not JSON")),
            "{result:?}"
        );
        assert!(result.err.contains("json.dumps"));
    }
    assert_holds(r#"{"Board": ["wwbb\n", "wwwb\n", "wwww\r\n", "wwww"]}"#, 1);
    assert_holds(
        "```json\n{\"board\":\"0x8c\"}\n// b\n\u{feff}{\"board\":\"0x8c\"}\n```\n\x1a",
        2,
    );
}

#[test]
fn a_field_is_chosen_only_by_its_name() {
    for (text, fields) in [
        (
            "id,start,solution\n1,0x8c,0x8",
            r#"["id", "start", "solution"]"#,
        ),
        (",start,target\n0,0x8c,0x8", r#"["", "start", "target"]"#),
        (
            "| start | target |\n|---|---|\n| 0x8c | 0x8 |",
            r#"["", "start", "target", ""]"#,
        ),
        ("id;start\n1;0x8c", r#"["id", "start"]"#),
        (r#"{"id":1,"start":"0x8c"}"#, r#"["id", "start"]"#),
        (r#"{"start":["0x8c"]}"#, r#"["start"]"#),
        (
            r#"{"levels":[{"id":1,"start":"0x8c"}]}"#,
            r#"["levels", "id", "start"]"#,
        ),
    ] {
        for (args, wanted) in [("", "board"), ("--field grid", "grid")] {
            let result = run(args, text);
            let cause =
                format!("no field is named {wanted:?}: choose one of {fields} with --field");
            assert_eq!((result.status, &*result.out), (Some(1), ""), "{text}");
            assert!(
                result
                    .err
                    .starts_with(&format!("flip-game: <stdin>:1:1: {cause}")),
                "{result:?}"
            );
        }
        assert_eq!(
            run("--moves --field START", text),
            answered(CORNER),
            "{text}"
        );
    }
    let solutions = run("", "id,start,solution\n1,6585,0x01a1");
    assert!(solutions.out.is_empty() && solutions.err.contains("--field"));
    let pack = r#"{"levels":[{"поле":"0x8c","board":"0x8"}]}"#;
    assert_eq!(run("--moves --field Поле", pack), answered(CORNER));
    assert_holds(
        r##"{"it's #1": 1, "levels": [{"board": "0x8c"}, {"board": "0x8c"}]}"##,
        2,
    );
}

#[test]
fn a_field_is_never_ignored() {
    for text in [
        "start target\n0x19b9 0x0000",
        "0x19b9",
        "bwwb\nbbwb\nbwwb\nbwww",
    ] {
        let result = run("--field start", text);
        assert_eq!((result.status, &*result.out), (Some(1), ""), "{text}");
        assert!(result.err.contains("--field"), "{result:?}");
    }
    assert_eq!(run("", "start target\n0x19b9 0x0000").status, Some(1));
    assert_eq!(run("--list 1 --field grid", "").status, Some(2));
}

#[test]
fn a_board_must_be_in_one_column() {
    let cause = "a board must be in one column, and this table spreads it over several";
    for header in ["name,r1,r2,r3,r4", "name,board,,,"] {
        let result = run("", format!("{header}\nBoss,bwwb,bbwb,bwwb,bwww"));
        assert_eq!(result, refused("", &format!("<stdin>:1:1: {cause}")));
    }
}

#[test]
fn lists_nest_eight_deep() {
    let nested = |depth| {
        format!(
            r#"{{"board":{}"0x8c","0x8c"{}}}"#,
            "[".repeat(depth),
            "]".repeat(depth)
        )
    };
    assert_holds(&nested(8), 2);
    assert!(
        run("", nested(9))
            .err
            .ends_with(":1:18: lists and objects nest at most 8 deep\n")
    );
}

#[test]
fn a_row_means_the_same_wherever_it_stands() {
    for (text, boards) in [
        ("id,board\n1,0x8c\n\u{feff}", 1),
        ("name,board\n#1,0x8c\n\"#2\",0x8c", 2),
        ("#,board\n1,0x8c\n2,0x8c", 2),
        (
            "id,board\n// 0,0x13\n1,0x8c\n#hard\n# new, or, old\n// 3,0x13\n",
            1,
        ),
        ("board,solution\n0x8c\n0x8c,0x8", 2),
        ("\"best\nsolution\",board\n0x8,0x8c", 1),
        ("id,board,\n1,0x8c,fun\n2,0x8c,", 2),
        (",,board\n0,a,0x8c", 1),
        ("| board | best |\n|---|---|\n| 0x8c | 0x8 |", 1),
        ("# board,best\n0x8c,0x8", 1),
    ] {
        assert_holds(text, boards);
    }
    let cells = "<stdin>:2:1: this row has 3 cells, and the header 2";
    assert_eq!(run("", "id,board\n1,0x19b9,fun\n"), refused("", cells));
}

#[test]
fn a_title_may_look_like_a_heading() {
    let grid = "0,0,1,1\n0,0,0,1\n0,0,0,0\n0,0,0,0\n";
    for (title, below, boards) in [
        ("Week 1", "0x8c, 0x8c", 2),
        ("Pack, week 1", grid, 1),
        ("Pack, week 1", "1\n0x8c", 1),
        ("Pack, week 1", "{\"id\":1,\"board\":\"0x8c\"}", 1),
        ("Pack, week 1", "id,board\n1,0x8c", 1),
        ("sep=;", "id;board\n1;0x8c", 1),
        (",,,Flip", grid, 1),
        (",A,B,C,D", grid, 1),
        (",0,1,2,3", grid, 1),
    ] {
        let result = run("--moves", format!("{title}\n{below}"));
        assert_eq!(
            (result.status, result.out),
            (Some(0), CORNER.repeat(boards)),
            "{title}"
        );
        assert!(
            result.err.ends_with("note: skipped this line as a title\n"),
            "{title}"
        );
    }
}

#[test]
fn a_record_never_vanishes() {
    let good = format!("{{\"board\":\"{ROWS}\"}}\n");
    let table = format!("id,board,par\n1,{ROWS},1\n");
    for (start, bad, message) in [
        (&good, r#"{"board":""}"#, "2:11: the board is missing here"),
        (
            &good,
            r#"{"board":null}"#,
            "2:10: null stands for a missing value",
        ),
        (
            &good,
            r#"{"board":"0x8c","Board":"0x8c"}"#,
            r#"2:1: two fields are named "board""#,
        ),
        (
            &good,
            r#"{"board":"0x8c 0x8c"}"#,
            "2:16: this is a second board in one field",
        ),
        (
            &good,
            "\r\n\r{\"é\":1,\r\n\"board\":\"wwbb/wwxb\"}",
            "5:17: 'x' is not a piece: use b or w",
        ),
        (
            &good,
            r#"{"id":2}"#,
            r#"2:1: this object has no field named "board", though others have"#,
        ),
        (
            &good,
            "{\"board\":[\n{}]}",
            "2:10: this field holds no board",
        ),
        (
            &good,
            r#"{"board":"wwbb\nwww"}"#,
            "2:10: a row needs 4 pieces, and this has 3",
        ),
        (
            &good,
            r#"{"board":"0x8c""#,
            "2:1: this object is never closed",
        ),
        (&good, "null", "2:1: among JSON objects, this is not one"),
        (&table, "2,,1", "3:3: the board is missing here"),
        (
            &table,
            "\r\n\r\n\"é\r\n\"\"a\",\"wwxb\",1",
            "6:9: 'x' is not a piece: use b or w",
        ),
        (
            &table,
            "0x8c,1",
            "3:1: this row has 2 cells, and the header 3",
        ),
        (
            &table,
            "2,\"0x8c,1",
            "3:1: a quote in this row is never closed",
        ),
        (
            &table,
            "2,0x8c,\"a\n3,0x8c,\"b\"",
            "3:1: a quote in this row is left open, and swallows a board",
        ),
        (
            &table,
            "#2,0x8c,1,1",
            "3:1: this row has 4 cells, and the header 3",
        ),
        (
            &table,
            "# 2,0x8c,1",
            "3:1: this may be a row or a comment: quote its first cell, or use //",
        ),
        (
            &table,
            "2,1.00111E+15,1",
            "3:3: a spreadsheet has rounded this as a number: store the column as text",
        ),
    ] {
        let result = run("--moves", format!("{start}{bad}"));
        assert_eq!(result, refused(CORNER, &format!("<stdin>:{message}")));
    }
}

#[test]
fn a_label_may_stand_before_any_board() {
    for label in [
        "int q[4][4] = ",
        "let b = ",
        "B =\n",
        "w=",
        "- ",
        "* ",
        "--- ",
        "t = tensor(",
    ] {
        for board in [LIST, ROWS, "0x8c"] {
            let end = if label.ends_with('(') { ")" } else { ";" };
            assert_holds(&format!("{label}{board}{end}\n").repeat(3), 3);
        }
    }
    let letters = LIST.replace('1', "b").replace('0', "w");
    assert_holds(&format!("a = {letters}, b = {letters}"), 2);
}

#[test]
fn a_label_never_hides_a_board() {
    for text in [
        format!("{ROWS} = 1\n{ROWS}"),
        format!("0x8c = {ROWS}"),
        format!("wwbb({ROWS})"),
    ] {
        assert_eq!(run("", &text).status, Some(1), "{text}");
    }
}

#[test]
fn a_label_never_hides_a_value() {
    for value in ["b = 140,", "b = 140;", "b = 140", "140,", "None,"] {
        let result = run("", format!("a = 0x19b9, {value} c = 0xffff"));
        let column = 13 + value.find(['1', 'N']).unwrap();
        assert_eq!((result.status, &*result.out), (Some(1), "4\n"), "{value}");
        assert!(
            [column, column + 1]
                .iter()
                .any(|it| result.err.contains(&format!(":1:{it}:")))
        );
    }
}

#[test]
fn an_index_is_decided_once() {
    let rows = "0,0,0,1,1\n1,0,0,0,1\n2,0,0,0,0\n3,0,0,0,0\n";
    for header in [
        ",0,1,2,3",
        ",A,B,C,D",
        ",Col 1,Col 2,Col 3,Col 4",
        r#""","V1","V2","V3","V4""#,
    ] {
        assert_eq!(
            run("--moves", format!("{header}\n{rows}{rows}")).out,
            CORNER.repeat(2)
        );
    }
    let short = run(
        "",
        format!(",0,1,2,3\n{}", rows.replace("1,0,0,0,1", "1,0,0,1")),
    );
    assert!(
        short
            .err
            .ends_with("<stdin>:3:3: a row needs 4 pieces, and this has 3\n")
    );
}

#[test]
fn a_row_without_its_board_is_not_taken_for_the_header() {
    let result = run("", "name,puzzle\nEasy,TBD\nHard,0x8c");
    assert_eq!((result.status, &*result.out), (Some(1), ""));
}
