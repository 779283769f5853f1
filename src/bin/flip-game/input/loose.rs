//! Objects that are not JSON: as Python or JavaScript prints them, or with `NaN`, comments,
//! trailing commas or Unicode spaces. This is here only because released versions read them.

use std::{mem::replace, ops::Range};

use super::line::line_end;
use super::symbol::{Class, Pair};

/// The next string, word or mark, past comments and non-ASCII text. A last `/` may be half a `//`.
pub fn token(bytes: &[u8], mut from: usize, pair: Option<Pair>) -> Option<Range<usize>> {
    loop {
        let start = (from..bytes.len()).find(|&at| bytes[at].is_ascii_graphic())?;
        let closes = |&at: &usize| bytes[at] == bytes[start] && bytes[at - 1] != b'\\';
        let mut later = start + 1..bytes.len();
        let end = match Class::of(bytes[start].into(), pair) {
            Class::Word => later.find(|&at| !bytes[at].is_ascii_alphabetic())?,
            Class::Quote => 1 + later.find(closes)?,
            _ if matches!(bytes[start..], [b'#', ..] | [b'/', b'/', ..] | [b'/']) => {
                from = later.find(|&at| line_end(&bytes[at..]).is_some())?;
                continue;
            }
            _ => start + 1,
        };
        return Some(start..end);
    }
}

/// The place of the object's one board, and the object's length. `None` if it has no end.
pub fn find_board(bytes: &[u8], pair: Option<Pair>) -> Option<(Option<Range<usize>>, usize)> {
    let is_board = |word: &[u8]| matches!(word, b"board" | b"'board'" | b"\"board\"");
    let mut board: Option<Range<usize>> = None;
    let mut is_named = false;
    let mut depth = 0;
    let mut last = 0..0;
    loop {
        let next = token(bytes, last.end, pair)?;
        let up_to = |end: usize| board.clone().map(|it| it.start..end.clamp(it.start, it.end));
        match (&bytes[next.clone()], depth) {
            (b"{" | b"[", _) => depth += 1,
            (b"}" | b"]", 2..) => depth -= 1,
            (b"}", _) => return Some((up_to(next.start), next.end)),
            (b":", 1) if is_board(&bytes[last.clone()]) => board = Some(next.end..bytes.len()),
            (b":", 1) => board = up_to(last.start),
            // It may have run into the next object.
            (word, 1) if is_board(word) && replace(&mut is_named, true) => return Some((None, 0)),
            _ => {}
        }
        last = next;
    }
}
