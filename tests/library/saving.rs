//! The feature `serde`, through the JSON library that the command uses.

use flip_game::{Board, Cell, Colour, Goal, Presses};

#[test]
fn each_value_is_saved_as_its_text() {
    let values = (
        Board::from_bits(0x8c),
        Cell::ALL[3],
        Presses::from_bits(0x28),
        Goal::Either,
        Colour::Black,
    );
    let json = r#"["wwbb/wwwb/wwww/wwww","r1c4","r1c4 r2c2","either","black"]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(values));
    assert_eq!(serde_json::from_reader(json.as_bytes()).ok(), Some(values));
}

#[test]
fn an_error_gives_the_cause() {
    for (error, cause) in [
        (
            serde_json::from_str::<Board>(r#""bwwb""#).unwrap_err(),
            "a board needs 4 rows",
        ),
        (
            serde_json::from_str::<Board>("140").unwrap_err(),
            "expected text such as \"bwwb/",
        ),
        (
            serde_json::from_str::<Colour>(r#""either""#).unwrap_err(),
            "a colour is white or black",
        ),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}
