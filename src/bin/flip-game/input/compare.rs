//! Holds every fast path to the general reader, for the property tests and the fuzzer.

use std::io::Read;

use super::fast::{self, Kernel};
use super::{Fault, Found, Pair, Reader, Window};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub found: Found,
    pub counted: bool,
    pub end: Result<(), Fault>,
}

/// Reads `bytes` in parts of the given sizes, over and over.
pub fn read(mut bytes: &[u8], pair: Option<Pair>, sizes: &[usize], kernel: Kernel) -> Outcome {
    let mut reader = Reader { kernel, ..Reader::for_file(pair) };
    let mut found = Found::default();
    let mut window = Window::default();
    let mut sizes = sizes.iter().cycle();
    loop {
        let size = sizes.next().map_or(u64::MAX, |&size| size as u64);
        let at_end = window.fill(&mut (&mut bytes).take(size)).unwrap();
        let mut text = window.text();
        let end = reader.read(&mut text, at_end, &mut found);
        window.keep(text.len());
        if end.is_err() || at_end {
            return Outcome { found, counted: reader.is_counted(), end };
        }
    }
}

/// What `bytes` mean when read one at a time, with no kernel.
///
/// # Panics
///
/// If a kernel finds anything else in them, read whole or in parts of the given sizes.
pub fn agreed(bytes: &[u8], pair: Option<Pair>, sizes: &[usize]) -> Outcome {
    let expected = read(bytes, pair, &[1], |_, _, _| 0);
    for kernel in [fast::portable::read, fast::fastest] {
        assert_eq!(read(bytes, pair, &[], kernel), expected);
        if !sizes.is_empty() {
            assert_eq!(read(bytes, pair, sizes, kernel), expected);
        }
    }
    expected
}
