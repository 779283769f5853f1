//! Holds every fast path to the general reader, for the property tests and the fuzzer.

use super::block::{self, Kernel};
use super::{Fault, Found, Reader};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub found: Found,
    pub counted: bool,
    pub end: Result<(), Fault>,
}

/// Reads `bytes` in pieces of the given sizes, over and over.
fn read(mut bytes: &[u8], sizes: &[usize], kernel: Kernel) -> Outcome {
    let (mut reader, mut found) = (Reader { kernel, ..Reader::for_file() }, Found::default());
    let mut sizes = sizes.iter().cycle();
    loop {
        let piece;
        (piece, bytes) = bytes.split_at(sizes.next().map_or(bytes.len(), |&n| n.min(bytes.len())));
        let end = reader.feed(piece, &mut found);
        if end.is_err() || piece.is_empty() {
            return Outcome { found, counted: reader.is_counted(), end };
        }
    }
}

/// What `bytes` mean when read one at a time, which leaves no room for a short cut.
///
/// # Panics
///
/// If a kernel finds anything else in them, read whole or in pieces of the given sizes.
pub fn agreed(bytes: &[u8], sizes: &[usize]) -> Outcome {
    let expected = read(bytes, &[1], |_, _, _| 0);
    for kernel in [block::portable, block::fastest] {
        assert_eq!(read(bytes, &[], kernel), expected);
        if !sizes.is_empty() {
            assert_eq!(read(bytes, sizes, kernel), expected);
        }
    }
    expected
}
