//! The exported tables. `.ci/c` also compiles and runs the headers.

use crate::common::{self, flip_game, run};
use crate::oracle;

fn answers() -> Vec<u8> {
    (0..=u16::MAX).map(|bits| oracle::min_moves(bits).unwrap_or(255)).collect()
}

fn array(header: &str) -> Vec<u8> {
    let (_, rest) = header.split_once("= {").unwrap();
    let (numbers, _) = rest.rsplit_once(",\n").unwrap();
    numbers.split(',').map(|number| number.trim().parse().unwrap()).collect()
}

#[test]
fn raw_is_an_answer_a_board() {
    assert!(flip_game("--export raw").output().unwrap().stdout == answers());
}

#[test]
fn raw_counts_to_the_goal() {
    for (goal, grid) in [("white", oracle::WHITE), ("black", oracle::BLACK)] {
        let count = |best: Option<u16>| best.map_or(255, |presses| presses.count_ones() as u8);
        let found = flip_game(&format!("--export raw --goal {goal}")).output().unwrap().stdout;
        assert!(oracle::solutions(&[grid]).into_iter().map(count).eq(found), "{goal}");
    }
}

#[test]
fn the_c_header_holds_the_same() {
    assert!(array(&run("--export c", "").out) == answers());
}

#[test]
fn the_compact_header_holds_a_byte_for_each_solvable_board() {
    let solvable = (0..=u16::MAX).filter_map(|bits| Some((bits, oracle::min_moves(bits)?)));
    let expected: Vec<u8> = solvable.map(|(bits, moves)| 16 * moves + (bits % 16) as u8).collect();
    assert_eq!(expected.len(), 4096);
    assert!(array(&run("--export c-compact", "").out) == expected);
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
    for form in ["c-compact", "c-game"] {
        let header = common::run(&format!("--export {form}"), "").out;
        assert!(header.contains("#define FLIP_GAME_IN_FLASH_ PROGMEM") && !header.contains('@'));
    }
}
