//! What each character and each word is to the reader.
//!
//! An `Alphabet` knows the value of `--pieces`, and a `Phrase` is some text
//! with the alphabet to read it in. `visible` makes such text of a file's
//! bytes.

mod phrase;
mod symbols;
pub mod visible;

pub use phrase::{Phrase, Pieces};
pub use symbols::{Alphabet, Class, Pair};
