//! Holds every fast path to the plain reader, for the property tests and the
//! fuzzer.

use std::io::{self, Read};

use flip_game::Board;

use crate::input;
use crate::input::alphabet::Alphabet;
use crate::input::fast::kernel;
use crate::input::fault::{self, Place};
use crate::input::job::{Settings, Sink};
use crate::input::run::{Kernel, Run};

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    pub boards: Vec<Board>,
    pub notes: Vec<String>,
    pub counted: bool,
    pub fault: Option<String>,
}

impl Sink for Outcome {
    fn answer(&mut self, boards: &[Board], counted: bool) -> fault::Result<()> {
        self.boards.extend(boards);
        self.counted = counted;
        Ok(())
    }

    fn answer_run(&mut self, _: &Run, _: usize, _: bool) -> fault::Result<u64> {
        Ok(0)
    }

    fn note(&mut self, at: Place, note: &str) {
        self.notes.push(format!("{at}: {note}"));
    }
}

/// Bytes that arrive in parts of the given sizes, over and over.
struct Parts<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Parts<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().map_or(u64::MAX, |&size| size as u64);
        Read::take(&mut self.0, size).read(bytes)
    }
}

pub fn read(
    bytes: &[u8],
    pieces: Option<Alphabet>,
    sizes: &[usize],
    kernel: Option<Kernel>,
) -> Outcome {
    let settings = Settings {
        alphabet: pieces.unwrap_or_default(),
        field: None,
        is_file: true,
        kernel,
    };
    let mut outcome = Outcome::default();
    let end = input::read(
        &mut Parts(bytes, sizes.iter().cycle()),
        settings,
        &mut outcome,
    );
    Outcome {
        fault: end.err().map(|fault| fault.to_string()),
        ..outcome
    }
}

/// What `bytes` mean with no fast path.
///
/// # Panics
///
/// If a fast path finds anything else in them, read whole or in parts of the
/// given sizes.
pub fn agreed(bytes: &[u8], pieces: Option<Alphabet>, sizes: &[usize]) -> Outcome {
    let expected = read(bytes, pieces, &[], None);
    assert_eq!(read(bytes, pieces, &[], Some(kernel::fastest)), expected);
    assert_eq!(read(bytes, pieces, sizes, Some(kernel::portable)), expected);
    expected
}
