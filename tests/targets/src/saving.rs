//! Saves and loads each kind of value with no allocator, in a format that then
//! takes only whole strings.

use flip_game::{Board, Cell, Colour, Goal, Presses};
use minicbor_serde::Serializer;
use serde::Serialize;

pub fn check() {
    let values = (
        Board::from_bits(0x8c),
        Cell::ALL[3],
        Presses::from_bits(0x28),
        Goal::Either,
        Colour::Black,
    );
    let mut room = [0; 64];
    let outcome = values.serialize(&mut Serializer::new(&mut room[..]));
    assert!(outcome.is_ok(), "saving fails");
    let loaded = minicbor_serde::from_slice(&room).ok();
    assert!(loaded == Some(values), "other values are loaded");
}
