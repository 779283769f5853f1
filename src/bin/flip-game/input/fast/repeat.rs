//! Learns the pattern of a record that the text reader has accepted, so that a
//! kernel can read those that repeat it.

use crate::input::alphabet::Pair;
use crate::input::run::Run;

pub const LONGEST_PATTERN: usize = 128;

/// The pattern of a `record` that gave one board in this `pair`. If it has just
/// sixteen of those symbols, they must be its pieces.
pub fn learn(record: &[u8], pair: Pair, limit: u64) -> Option<Run> {
    let (black, white) = pair.symbols()?;
    let is_ascii = black.is_ascii() && white.is_ascii() && record.is_ascii();
    if !is_ascii || record.len() > LONGEST_PATTERN {
        return None;
    }
    let cells: Vec<usize> = (0..record.len())
        .filter(|&offset| pair.is_black(record[offset].into()).is_some())
        .collect();
    let mut run = Run {
        white: record.into(),
        black: record.into(),
        cells: cells.try_into().ok()?,
        limit,
    };
    for offset in run.cells {
        let [white, black] = in_the_case_of(record[offset], [white as u8, black as u8])?;
        run.white[offset] = white;
        run.black[offset] = black;
    }
    Some(run)
}

/// Both `symbols`, in the letter case in which one of them is `piece`.
fn in_the_case_of(piece: u8, symbols: [u8; 2]) -> Option<[u8; 2]> {
    let capitals = symbols.map(|symbol| symbol.to_ascii_uppercase());
    let small = symbols.map(|symbol| symbol.to_ascii_lowercase());
    [symbols, capitals, small]
        .into_iter()
        .find(|both| both.contains(&piece))
}
