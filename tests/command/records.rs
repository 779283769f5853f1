//! Boards in records and behind labels, through the real command.

use crate::common::{answered, refused, run};

/// A board that tells colours and corners apart, and its answer.
const LIST: &str = "[[0,0,1,1],[0,0,0,1],[0,0,0,0],[0,0,0,0]]";
const ROWS: &str = "wwbb/wwwb/wwww/wwww";
const CORNER: &str = "1 white r1c4\n";

fn assert_holds(text: &str, boards: usize) {
    assert_eq!(run("--moves", text), answered(&CORNER.repeat(boards)), "{text}");
}

#[test]
fn only_the_board_of_an_object_is_read() {
    let other = r##""presses":"0x0008","next":{"board":"bbbb"},"name":"# {\"board\": bwwb""##;
    for board in [LIST, "\"0x8c\"", &format!("\"{ROWS}\""), r#""wwbb\nwwwb\nwwww\nwwww""#] {
        let object = format!(r#"{{"level":1001,"board":{board},{other}}}"#);
        assert_holds(&format!("{object}\n").repeat(30), 30);
        assert_holds(&format!("[{object},\n {object}]"), 2);
    }
    assert_holds(&format!("{{\u{2028}\u{a0}\"board\":\u{a0}\"{ROWS}\"\u{2028}}}"), 1);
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
fn escaped_text_may_start_with_a_label_or_a_bullet() {
    assert_holds(r#"{"board":"b = wwbb\nwwwb\nwwww\nwwww"}"#, 1);
    assert_holds(r#"{"board":"- wwbb\n- wwwb\n- wwww\n- wwww\n"}"#, 1);
}

#[test]
fn only_the_board_column_of_a_table_is_read() {
    assert_holds(&format!("id,board,par\n1001,{ROWS},bwwb\n2,\"{LIST}\",#N/A\n"), 2);
    assert_holds("Board\tnote\r\n0x8c\t\"two\r\nlines\"\r\n\r\n0x8c\t\r\n", 2);
    assert_holds("```csv\nid,board\n# easy\n1,0x8c\n```\n", 1);
    assert_holds(&format!("\"\";\"board\"\n\"1\";\"{ROWS}\""), 1);
}

#[test]
fn objects_need_not_be_json() {
    for object in [
        "{'board': '0x8c', 'moves': None}",
        "{ moves: 1, board: [0x8c], presses: [ 'r1c4' ] }",
        r#"{"moves": NaN, "board": "0x8c"}"#,
        "{\n  // it's easy\n  \"board\": \"0x8c\", # or not\n}",
        "{“board”: “0x8c” “goal”: “white”}",
        r#"{"board": ["wwbb\n", "wwwb\n", "wwww\r\n", "wwww"]}"#,
    ] {
        assert_holds(&format!("{object}\n").repeat(3), 3);
    }
}

#[test]
fn a_row_means_the_same_wherever_it_stands() {
    for (text, boards) in [
        ("id,board\n1,0x8c\n\u{feff}", 1),
        ("name,board\n#1,0x8c\n\"#2\",0x8c", 2),
        ("#,board\n1,0x8c\n2,0x8c", 2),
        ("id,board\n# 0,0x13\n1,0x8c\n# 2,0x13\n#hard\n#new, or, old\n// 3,0x13\n", 1),
        ("board,solution\n0x8c\n0x8c,0x8", 2),
        ("\"best\nsolution\",board\n0x8,0x8c", 1),
        ("id,board,\n1,0x8c,fun\n2,0x8c", 2),
        (",,board\n0,a,0x8c", 1),
        ("\t0\n0\t0x8c\n1\t0x8c", 2),
        ("board,solution\u{2028}0x8c,0x8\u{2028}0x8c,0x8", 2),
    ] {
        assert_holds(text, boards);
    }
    let cells = "<stdin>:2:1: the header has 2 cells, and this row has 3";
    assert_eq!(run("", "id,board\n1,0x19b9,fun\n"), refused("", cells));
}

#[test]
fn a_title_may_look_like_a_heading() {
    let grid = "0,0,1,1\n0,0,0,1\n0,0,0,0\n0,0,0,0\n";
    for (title, below, boards) in [
        (",Week 1", "0x8c,0x8c", 2),
        ("Board,Board", "0x8c,0x8c", 2),
        ("Board, week 1", "0x8c,0x8c,0x8c", 3),
        ("Board, week 1", grid, 1),
        ("Board, week 1", "1\n0x8c", 1),
        ("Board, week 1", "{\"id\":1,\"board\":\"0x8c\"}", 1),
        ("Board, week 1", "id,board\n1,0x8c", 1),
        (",,,Board", grid, 1),
        (",,,Flip", grid, 1),
        (",A,B,C,D", grid, 1),
        (",0,1,2,3", grid, 1),
        ("|-|-|:-:|-|", grid, 1),
    ] {
        let result = run("--moves", format!("{title}\n{below}"));
        assert_eq!((result.status, result.out), (Some(0), CORNER.repeat(boards)), "{title}");
        assert!(result.err.ends_with("note: skipped this line as a title\n"), "{title}");
    }
}

#[test]
fn a_record_never_vanishes() {
    let good = format!("{{\"board\":\"{ROWS}\"}}\n");
    let table = format!("id,board,par\n1,{ROWS},1\n");
    for (start, bad, message) in [
        (&good, r#"{"board":""}"#, "2:10: this field needs one board, and has 0"),
        (&good, r#"{"board":null}"#, "2:10: this board is null"),
        (&good, "{\"board\":\"0x8c\"\n{\"board\":\"0x8c\"}", "3:1: bad JSON: expected `,` or `}`"),
        (&good, r#"{"board":"0x8c","board":"0x8c"}"#, "2:23: bad JSON: duplicate field `board`"),
        (&good, r#"{"board":"0x8c 0x8c"}"#, "2:10: this field needs one board, and has 2"),
        (&good, r#"{"board":"wwbb/wwxb"}"#, "2:18: 'x' is not a piece: use b or w"),
        (
            &good,
            r#"{"id":2}"#,
            "2:1: this object has no board field: cut the boards out, as jq can",
        ),
        (&good, r#"{"board":"wwbb\nwww"}"#, "2:10: a row needs 4 pieces, and this has 3"),
        (&good, r#"{"board":"0x8c""#, "2:1: this object is never closed"),
        (&table, "2,,1", "3:3: this cell is empty"),
        (&table, "0x8c,1", "3:1: the header has 3 cells, and this row has 2"),
        (&table, "2,\"0x8c,1", "3:3: this quote is never closed"),
        (&table, "2,0x8c,\"a\n3,0x8c,\"b\"", "3:8: this quote is never closed"),
        (&table, "2,0x8c,\"a\n3,0x8c,\"b\n", "3:8: this quote is never closed"),
        (&table, "#2,0x8c,1,1", "3:1: the header has 3 cells, and this row has 4"),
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
    for label in ["int q[4][4] = ", "let b = ", "B =\n", "w=", "- ", "* ", "--- ", "t = tensor("] {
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
    for text in [format!("{ROWS} = 1\n{ROWS}"), format!("0x8c = {ROWS}"), format!("wwbb({ROWS})")] {
        assert_eq!(run("", &text).status, Some(1), "{text}");
    }
}

#[test]
fn a_label_never_hides_a_value() {
    for value in ["b = 140,", "b = 140;", "b = 140", "140,", "None,"] {
        let result = run("", format!("a = 0x19b9, {value} c = 0xffff"));
        let column = 13 + value.find(['1', 'N']).unwrap();
        assert_eq!((result.status, &*result.out), (Some(1), "4\n"), "{value}");
        assert!([column, column + 1].iter().any(|it| result.err.contains(&format!(":1:{it}:"))));
    }
}

#[test]
fn an_index_is_decided_once() {
    let rows = "0,0,0,1,1\n1,0,0,0,1\n2,0,0,0,0\n3,0,0,0,0\n";
    assert_holds(&format!(",0,1,2,3\n{rows}"), 1);
    assert_holds(&format!("\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n{rows}{rows}"), 2);
    let short = format!(",0,1,2,3\n{}", rows.replace("1,0,0,0,1", "1,0,0,1"));
    assert_eq!(
        run("", short),
        refused("", "<stdin>:3:1: the header has 5 cells, and this row has 4")
    );
}
