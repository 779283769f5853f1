//! Boards in records and behind labels, through the real command.

#![cfg(feature = "cli")]

mod common;

use common::{answered, refused, run};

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
fn only_the_board_column_of_a_table_is_read() {
    assert_holds(&format!("id,board,par\n1001,{ROWS},bwwb\n2,\"{LIST}\",#N/A\n"), 2);
    assert_holds("Board\tnote\r\n0x8c\t\"two\r\nlines\"\r\n\r\n0x8c\t\r\n", 2);
    assert_holds("```csv\nid,board\n# easy\n1,0x8c\n```\n", 1);
    assert_holds(&format!("\"\";\"board\"\n\"1\";\"{ROWS}\""), 1);
}

#[test]
fn a_record_never_vanishes() {
    let good = format!("{{\"board\":\"{ROWS}\"}}\n");
    let table = format!("id,board,par\n1,{ROWS},1\n");
    for (start, bad, message) in [
        (&good, r#"{"board":""}"#, "2:10: this field needs one board, and has 0"),
        (&good, r#"{"board":[0x8c]}"#, "2:12: bad JSON: expected `,` or `]`"),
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
        (&table, "2,\"0x8c,1", "3:1: a quote in this row is never closed"),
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
