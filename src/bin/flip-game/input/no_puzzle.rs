//! The four words that say that a board is no puzzle.
//!
//! Every board of a text is answered, and every object that has the field. So
//! a solution that is stored beside its puzzle would get an answer too.

const WORDS: [&str; 4] = ["solution", "answer", "target", "goal"];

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

/// What to say of a name that has this `word`.
pub fn cause(word: &str) -> String {
    format!("the word {word:?} says that this is no puzzle: remove its boards, or else the word")
}
