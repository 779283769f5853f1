//! Holds every fast path to the general reader, for the property tests and the fuzzer.

use std::io::Read;

use flip_game::Board;

use crate::input::repeat::Kernel;
use crate::input::{Pair, Reader, Stop, Window, kernel};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub boards: Vec<Board>,
    pub titles: Vec<String>,
    pub counted: bool,
    pub end: Result<(), Box<str>>,
}

/// Reads `bytes` in parts of the given sizes, over and over.
pub fn read(
    mut bytes: &[u8],
    pair: Option<Pair>,
    sizes: &[usize],
    kernel: Option<Kernel>,
) -> Outcome {
    let mut reader = Reader::new(pair, true);
    let mut window = Window::default();
    let mut sizes = sizes.iter().cycle();
    let end = 'file: loop {
        let size = sizes.next().map_or(u64::MAX, |&size| size as u64);
        let at_end = window.fill(&mut Read::take(&mut bytes, size)).unwrap();
        loop {
            let mut text = window.text();
            let outcome = reader.read(&mut text, at_end, kernel);
            window.keep(text.len());
            match outcome {
                Ok(Some(_)) => {}
                Err(Stop::Fault(fault)) => break 'file Err(fault),
                Ok(None) if at_end => break 'file Ok(()),
                _ => break assert!(!at_end, "it waits after the end"),
            }
        }
    };
    let titles = reader.header.titles.iter().map(ToString::to_string).collect();
    Outcome {
        boards: reader.general.assembler.boards,
        titles,
        counted: reader.header.count.is_some(),
        end,
    }
}

/// What `bytes` mean with no kernel.
///
/// # Panics
///
/// If a kernel finds anything else in them, read whole or in parts of the given sizes.
pub fn agreed_in_parts(bytes: &[u8], pair: Option<Pair>, sizes: &[usize]) -> Outcome {
    let expected = read(bytes, pair, &[], None);
    for kernel in [kernel::portable, kernel::fastest] {
        assert_eq!(read(bytes, pair, &[], Some(kernel)), expected);
        if !sizes.is_empty() {
            assert_eq!(read(bytes, pair, sizes, Some(kernel)), expected);
        }
    }
    expected
}

/// The same, and a byte at a time too. That is slow, since each byte starts its line again.
pub fn agreed(bytes: &[u8], pair: Option<Pair>, sizes: &[usize]) -> Outcome {
    let expected = agreed_in_parts(bytes, pair, sizes);
    assert_eq!(read(bytes, pair, &[1], None), expected);
    expected
}
