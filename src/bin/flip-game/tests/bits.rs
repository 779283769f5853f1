//! Runs of board bits: a kernel reads them, and just as the plain reader does.

use super::compare::{agreed, read};
use super::fast::taken;
use super::reader::bits;
use crate::input::alphabet::Alphabet;
use crate::input::fast::kernel::fastest;

/// What stands before the records, around each one's digits, and after them
/// all.
const LAYOUTS: [[&str; 4]; 5] = [
    ["", "0x", "\n", ""],
    ["", "0X", "\r\n", ""],
    ["levels[] = {\n", "    0x", "u,\n", "};\n"],
    ["", "face = \"0x", "\" # bad cafe\n", ""],
    ["", "\n/* a */ [0x", "],\r", ""],
];

fn boards(count: u16) -> Vec<u16> {
    Vec::from_iter((1..=count).map(|index| index.wrapping_mul(0x9e37)))
}

fn digits_of(boards: &[u16]) -> Vec<String> {
    Vec::from_iter(boards.iter().map(|bits| format!("{bits:04x}")))
}

fn file([top, before, after, end]: [&str; 4], digits: &[String]) -> String {
    let records = digits
        .iter()
        .map(|digits| format!("{before}{digits}{after}"));
    format!("{top}{}{end}", String::from_iter(records))
}

#[test]
fn a_kernel_takes_every_value_in_small_letters_and_in_capitals() {
    let all = Vec::from_iter(0..=u16::MAX);
    let small = digits_of(&all);
    let capitals = Vec::from_iter(small.iter().map(|digits| digits.to_uppercase()));
    for layout in LAYOUTS {
        for digits in [&small, &capitals] {
            let (taken, found) = taken(&file(layout, digits), None, fastest);
            assert!(taken > 65_000 && found == all, "{taken} of {layout:?}");
        }
    }
}

/// The buffer ends after each byte of a record in turn, since the first read
/// takes each of these lengths.
#[test]
fn an_odd_value_means_the_same_at_every_place_in_a_buffer() {
    let odd_values = [
        ("AbCd", Some(0xabcd)),
        ("8c", Some(0x8c)),
        ("19b", Some(0x19b)),
        ("019b9", Some(0x19b9)),
        ("19g9", None),
        ("119b9", None),
        ("", None),
    ];
    for layout in LAYOUTS {
        for (odd, value) in odd_values {
            for place in 0..24 {
                let mut expected = boards(24);
                let mut digits = digits_of(&expected);
                digits[place] = odd.into();
                match value {
                    Some(value) => expected[place] = value,
                    None => expected.truncate(place),
                }
                let text = file(layout, &digits);
                for first_read in 150..175 {
                    let outcome = agreed(text.as_bytes(), None, &[first_read, 500]);
                    assert_eq!(bits(&outcome), expected, "{text}");
                    assert_eq!(outcome.fault.is_some(), value.is_none(), "{text}");
                }
            }
        }
    }
}

#[test]
fn every_single_byte_corruption_means_the_same() {
    for layout in &LAYOUTS[..3] {
        let text = file(*layout, &digits_of(&boards(6)));
        for at in 0..text.len() {
            let mut bytes = text.clone().into_bytes();
            for byte in 0..=255 {
                bytes[at] = byte;
                let plain = read(&bytes, None, &[], None);
                assert_eq!(read(&bytes, None, &[], Some(fastest)), plain);
            }
        }
    }
}

#[test]
fn digits_that_are_not_the_board_are_not_taken_for_it() {
    for before in ["0x19b9 # 0x", "0\x1ax19b9 # 0x"] {
        let text = file(["", before, "\n", ""], &digits_of(&boards(20)));
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[])), [0x19b9; 20]);
    }
    let padded = "0x000019b9\n".repeat(20);
    assert_eq!(bits(&agreed(padded.as_bytes(), None, &[])), [0x19b9; 20]);
    // The last line is six pieces.
    let text = "0x19b9\n".repeat(20) + "0x0000\n";
    let outcome = agreed(text.as_bytes(), Alphabet::choose("x0"), &[]);
    assert!(outcome.fault.unwrap().starts_with("21:1: a row needs 4"));
}
