//! The four words that say that a board is no puzzle.
//!
//! Every board of a text is answered, and every object that has the field. So
//! a solution that is stored beside its puzzle would get an answer too.

use crate::input::fault::{Place, Result};
use crate::input::job::BOARD;

const WORDS: [&str; 4] = ["solution", "answer", "target", "goal"];

/// Refuses a board's `name`, which is at `at`, if it has one of the words.
pub fn refuse_name(name: &str, at: Place) -> Result<()> {
    match word_in(name) {
        Some(word) => at.fault(cause(word)),
        None => Ok(()),
    }
}

/// Why a `title` between boards is refused, if it is. There `Solution` is as
/// good as a name, but `Goal: all lights off` is none.
pub fn cause_in_title(title: &str) -> Option<String> {
    if title.contains([':', '=']) {
        return None;
    }
    word_in(title).map(cause)
}

/// Why a JSON `key` on the way to the `wanted` field is refused, if it is.
pub fn cause_in_key(key: &str, wanted: &str) -> Option<String> {
    let mut cause = cause(word_in(key)?);
    // In the field that `--field` names, only `board` is looked for.
    if wanted == BOARD {
        cause += ", or choose a key with --field";
    }
    Some(cause)
}

/// The first of the four words in `text`, in any letter case, or as a plural.
pub fn word_in(text: &str) -> Option<&'static str> {
    words_of(text).find_map(|word| {
        let singular = match word {
            [stem @ .., b's' | b'S'] => stem,
            _ => word,
        };
        WORDS
            .into_iter()
            .find(|known| known.as_bytes().eq_ignore_ascii_case(singular))
    })
}

/// The words of prose, and of names such as `best_solution2` and `goalState`.
pub fn words_of(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().chunk_by(|left, right| {
        let starts_a_word = left.is_ascii_lowercase() && right.is_ascii_uppercase();
        left.is_ascii_alphabetic() && right.is_ascii_alphabetic() && !starts_a_word
    })
}

fn cause(word: &str) -> String {
    format!("the word {word:?} says that this is no puzzle: remove its boards, or else the word")
}
