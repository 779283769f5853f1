//! Turns bytes into the text that a person sees.

use std::borrow::Cow;

/// Stands for a byte that is not UTF-8. The usual U+FFFD takes three bytes,
/// which would triple the memory that such text needs.
pub const UNREADABLE: char = '\x7f';
/// DOS ends a file with this byte.
pub const CTRL_Z: u8 = 0x1a;

/// `bytes` as text of the same length.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| UNREADABLE));
    }
    text.into()
}

/// `bytes` as a person sees them.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let text = lossy(bytes);
    if text.is_ascii() && !bytes.contains(&CTRL_Z) {
        return text;
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(narrow).collect()
}

/// Whether a field's `name` is the `wanted` one, in any letter case.
pub fn is_named(name: &str, wanted: &str) -> bool {
    if wanted.is_ascii() {
        name.eq_ignore_ascii_case(wanted)
    } else {
        text(name.as_bytes()).to_lowercase() == text(wanted.as_bytes()).to_lowercase()
    }
}

fn is_invisible(c: char) -> bool {
    match c {
        // A soft hyphen, and a byte-order mark.
        '\u{ad}' | '\u{feff}' => true,
        // Zero-width spaces, joiners and direction marks.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => true,
        // The marks that choose between a symbol and its emoji.
        '\u{fe0e}' | '\u{fe0f}' => true,
        _ => c == char::from(CTRL_Z),
    }
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (u32::from(c) - u32::from('！')) as u8),
        _ => c,
    }
}
