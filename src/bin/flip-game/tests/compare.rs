//! Holds every fast path to the general reader, for the property tests and the fuzzer.

use std::io::Read;

use flip_game::Board;

use crate::input::repeat::{self, Kernel};
use crate::input::{Pair, Reader, Stop, Window};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub boards: Vec<Board>,
    pub titles: Vec<String>,
    pub counted: bool,
    pub end: Result<(), Box<str>>,
}

/// Reads `bytes` in parts of the given sizes, over and over.
pub fn read(mut bytes: &[u8], pair: Option<Pair>, sizes: &[usize], kernel: Kernel) -> Outcome {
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
    Outcome { boards: reader.assembler.boards, titles, counted: reader.header.count.is_some(), end }
}

/// What `bytes` mean when read one at a time, with no kernel.
///
/// # Panics
///
/// If a kernel finds anything else in them, read whole or in parts of the given sizes.
pub fn agreed(bytes: &[u8], pair: Option<Pair>, sizes: &[usize]) -> Outcome {
    let expected = read(bytes, pair, &[1], |_, _, _| 0);
    for kernel in [repeat::portable, repeat::fastest] {
        assert_eq!(read(bytes, pair, &[], kernel), expected);
        if !sizes.is_empty() {
            assert_eq!(read(bytes, pair, sizes, kernel), expected);
        }
    }
    expected
}
