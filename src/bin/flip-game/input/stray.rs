//! Says what is wrong with a word that is no pieces.

use super::lex::{Lexer, error_value};
use super::line::{Position, Stop};
use super::looks::{Looks, are_two_symbols, is_rounded, resembles_bits};
use super::symbol::{NOT_TEXT, Pair, visible};
use super::word;

/// The word starts `rest`, after so many `singles` of its row. `first_line` is the whole line,
/// if there was no data above it.
#[cold]
pub fn fault(
    rest: &str,
    at: Position,
    mut lexer: Lexer,
    singles: usize,
    first_line: &str,
) -> Result<(), Stop> {
    let word = visible(word::first(rest, lexer.pair));
    let later: Vec<usize> = lexer.words(rest).iter().map(|it| it.1).filter(|&it| it > 0).collect();
    let has_digits = word.contains(['0', '1']) && !word.starts_with(['b', 'w']);
    let pair = lexer.pair.unwrap_or(if has_digits { Pair::Digits } else { Pair::Letters });
    let is_stray = |c: char| visible(&c.to_string()).chars().any(|c| pair.is_black(c).is_none());
    let (offset, c) = rest.char_indices().find(|&(_, c)| is_stray(c)).unwrap_or_default();
    let place = at.after(&rest.as_bytes()[..offset]);
    let is_row = |pieces| pieces == 4 || pieces == 16;

    if let Some(value) = error_value(rest) {
        return at.fault(format!("{value} is a spreadsheet's error value, not a piece"));
    } else if c.is_control() || c == char::REPLACEMENT_CHARACTER || c == NOT_TEXT {
        return place.fault("this is not text in UTF-8, UTF-16 or UTF-32");
    } else if is_rounded(&word) {
        return at.fault("a spreadsheet has rounded this as a number: store the column as text");
    } else if word == "..." {
        return at.fault("... stands for boards that NumPy left out: print array.tolist() instead");
    } else if is_row(singles) && later.is_empty()
        || singles == 0 && later.iter().all(|&it| it == 1) && is_row(later.len())
    {
        return at.fault("this is a stray column beside the columns of pieces: remove it");
    } else if resembles_bits(&word) {
        return at.fault("board bits run from 0x0000 to 0xffff");
    }
    let line = Looks::of(first_line, None).symbols;
    let advice = match pair {
        Pair::Chosen(..) => "",
        _ if line.len() >= 4 && are_two_symbols(line.iter()) => {
            ", or name your two symbols with --pieces, black first"
        }
        _ if word::read(&word, &mut None).is_some() => " (a file keeps to one pair of symbols)",
        _ if word.parse::<u16>().is_ok() => {
            " (a count stands at the top, and board bits begin with 0x)"
        }
        _ => "",
    };
    let wanted = pair.symbols().map_or("true or false".into(), |(b, w)| format!("{b} or {w}"));
    let code = if c.is_ascii() { String::new() } else { format!(" (U+{:04X})", u32::from(c)) };
    place.fault(format!("{c:?}{code} is not a piece: use {wanted}{advice}"))
}
