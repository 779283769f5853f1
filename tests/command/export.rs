//! The exported tables. `.ci/c` also compiles and runs the headers.

use crate::common::{flip_game, run};
use crate::oracle;

fn array(header: &str) -> Vec<u8> {
    let (_, rest) = header.split_once("= {").unwrap();
    let (numbers, _) = rest.rsplit_once(",\n").unwrap();
    numbers
        .split(',')
        .map(|number| number.trim().parse().unwrap())
        .collect()
}

#[test]
fn each_table_counts_to_its_goal_and_is_named_for_it() {
    for (goal, suffix, grids) in [
        ("", "", &[oracle::WHITE, oracle::BLACK][..]),
        ("--goal white", "_to_white", &[oracle::WHITE]),
        ("--goal black", "_to_black", &[oracle::BLACK]),
    ] {
        let count = |best: Option<u16>| best.map_or(255, |presses| presses.count_ones() as u8);
        let answers = Vec::from_iter(oracle::solutions(grids).into_iter().map(count));
        let solvable = (0..=u16::MAX)
            .zip(&answers)
            .filter(|&(_, &moves)| moves < 255);
        let compact = Vec::from_iter(solvable.map(|(bits, moves)| 16 * moves + (bits % 16) as u8));

        assert!(
            flip_game(&format!("--export raw {goal}"))
                .output()
                .unwrap()
                .stdout
                == answers
        );
        for (form, table) in [("c", answers), ("c-compact", compact)] {
            let header = run(&format!("--export {form} {goal}"), "").out;
            assert!(array(&header) == table, "{form} {goal}");
            assert!(
                header.contains(&format!(" flip_game_min_moves{suffix}(")) && !header.contains('@')
            );
        }
    }
}

#[test]
fn the_committed_header_is_fresh() {
    let path = "bindings/c/flip_game_game.h";
    let committed = std::fs::read_to_string(path).unwrap();
    let is_fresh = committed.lines().eq(run("--export c-game", "").out.lines());
    assert!(is_fresh, "renew it: cargo run -- --export c-game > {path}");
}

#[test]
fn the_small_headers_keep_their_tables_in_flash() {
    for (form, expected_tables) in [("c-compact", 1), ("c-game", 4)] {
        let header = run(&format!("--export {form}"), "").out;
        assert!(header.contains("#define FLIP_GAME_IN_FLASH_ PROGMEM") && !header.contains('@'));
        let tables: Vec<&str> = header
            .lines()
            .filter(|line| line.ends_with("= {"))
            .collect();
        assert_eq!(tables.len(), expected_tables);
        for table in tables {
            assert!(table.ends_with("] FLIP_GAME_IN_FLASH_ = {"), "{table}");
        }
        // A table in flash cannot be indexed. Only the macro may read it.
        for line in header.lines().filter(|line| line.contains("table[")) {
            assert!(line.ends_with("= {"), "{line}");
        }
    }
}
