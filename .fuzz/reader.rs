//! The command's reader: every fast path against the plain reader.

#![no_main]

#[path = "../src/bin/flip-game/tests/compare.rs"]
mod compare;
#[allow(
    dead_code,
    unused_imports,
    reason = "the rest of the command is not here"
)]
#[path = "../src/bin/flip-game/input/mod.rs"]
mod input;

use input::alphabet::Alphabet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cuts = [1 + bytes.len() % 7, 1 + bytes.len() % 401];
    compare::agreed(bytes, Alphabet::choose("#."), &cuts);
    read_with_a_field(bytes);
    let outcome = compare::agreed(bytes, None, &cuts);
    // Where both parsers accept a text, they must see the same board.
    if let Some(board) = String::from_utf8_lossy(bytes)
        .parse()
        .ok()
        .filter(|_| outcome.fault.is_none())
    {
        assert_eq!(outcome.boards, [board]);
    }
    if let Some(fault) = outcome.fault {
        assert!(!fault.contains(char::is_control));
    }
});

/// Any outcome will do, but a panic.
fn read_with_a_field(mut bytes: &[u8]) {
    let settings = input::job::Settings {
        alphabet: Alphabet::USUAL,
        field: Some("id"),
        is_file: true,
        kernel: Some(input::fast::kernel::fastest),
    };
    let _ = input::read(&mut bytes, settings, &mut compare::Outcome::default());
}
