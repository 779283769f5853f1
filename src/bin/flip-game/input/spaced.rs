//! Single pieces with gaps between them, which must make one row or one board.

use super::gap::{Gap, Part};
use super::line::Stop;

/// Refuses anything but a row with no empty cell, or a board whose marked rows hold four each.
pub fn check(pieces: &[Part]) -> Result<(), Stop> {
    let narrowest = pieces[1..].iter().map(|piece| piece.gap.columns()).min();
    let starts = match pieces.len() {
        4 => pieces_where(pieces, |gap| Some(gap.columns()) > narrowest),
        _ => row_starts(pieces),
    };
    let mut start = 0;
    for end in (1..=pieces.len()).filter(|&end| end == pieces.len() || starts & (1 << end) != 0) {
        if starts != 0 && end - start != 4 {
            return match pieces.get(end).filter(|next| next.gap.columns() > 1) {
                Some(next) => next.at.fault("the cell before this piece is empty"),
                None => pieces[start].at.fault(wrong_row(end - start)),
            };
        }
        start = end;
    }
    let length = match pieces.len() {
        4 | 16 => return Ok(()),
        5 => "5: is one a stray column?".into(),
        17 => "more than 16: is one a stray column?".into(),
        length => length.to_string(),
    };
    pieces[0]
        .at
        .fault(format!("spaced pieces come 4 or 16 to a line or list, and this has {length}"))
}

pub fn wrong_row(pieces: usize) -> String {
    let length = if pieces > 16 { "more than 16".into() } else { pieces.to_string() };
    format!("a row needs 4 pieces, and this has {length}")
}

/// A bit for each piece that a gap of its own kind shows to begin a row.
fn row_starts(pieces: &[Part]) -> u32 {
    let by_line = pieces_where(pieces, |gap| gap.line_ends > 0);
    let by_delimiter = unusual(pieces, |gap| (gap.delimiters, gap.columns().into()));
    let by_spacing = unusual(pieces, |gap| (gap.marks, gap.spaces));
    let width = by_line.trailing_zeros() as usize;
    if by_line != (width..pieces.len()).step_by(width).map(|piece| 1 << piece).sum::<u32>() {
        // A list that is merely wrapped has lines of one length.
        by_line
    } else if by_delimiter == 0 && by_line == 0 && by_spacing.count_ones() == 3 {
        // Any other number of wider spaces is only loose typing.
        by_spacing
    } else {
        by_delimiter
    }
}

/// The pieces whose gap is not of the commonest kind.
fn unusual(pieces: &[Part], kind: impl Fn(&Gap) -> (u32, u32)) -> u32 {
    let unlike = |usual: &Part| pieces_where(pieces, |gap| kind(gap) != kind(&usual.gap));
    pieces[1..].iter().take(4).map(unlike).min_by_key(|set| set.count_ones()).unwrap_or(0)
}

/// A bit for each piece but the first whose gap passes `test`.
fn pieces_where(pieces: &[Part], test: impl Fn(&Gap) -> bool) -> u32 {
    (1..pieces.len()).map(|index| u32::from(test(&pieces[index].gap)) << index).sum()
}
