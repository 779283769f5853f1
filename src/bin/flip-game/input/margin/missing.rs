//! What programs write where a value is missing. To skip it would lose a board.

const VALUES: [&str; 6] = ["NaN", "NA", "None", "null", "...", "…"];

/// Whether `word` is such as `NaN`, or is in capitals after a `#`, as a
/// spreadsheet's `#REF!` is in every language.
pub fn is_missing(word: &str) -> bool {
    let is_in_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    (word.starts_with('#') && is_in_capitals)
        || VALUES.iter().any(|value| value.eq_ignore_ascii_case(word))
}

/// What to say of the missing value that starts `rest`.
pub fn cause(rest: &str) -> String {
    // The word of `#N/A` ends at its slash, but the user sees the whole value.
    let mut values = rest.split(|c: char| c.is_control() || " ,;]".contains(c));
    match values.next().unwrap_or_default() {
        "..." => "... stands for boards that NumPy left out: print array.tolist() instead".into(),
        value => format!("{value:.20} stands for a missing value"),
    }
}
