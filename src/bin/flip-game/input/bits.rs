//! Reads a list of board bits, whose records repeat one that the assembler has accepted.
//!
//! Such a record is a lead, such as `, 0x`, and up to four hex digits. As in `repeat`, another
//! record with the same lead must mean the same, but for its digits.

use flip_game::Board;

use super::general::General;
use super::line::Text;
use super::symbol::Class;

/// The value of each hex digit, and 16 for any other byte. Branches could not be predicted.
static DIGITS: [u8; 256] = {
    let mut digits = [16; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(digit) = (byte as u8 as char).to_digit(16) {
            digits[byte] = digit as u8;
        }
        byte += 1;
    }
    digits
};

/// The lead of a `record` that gave one board. Its first byte must end the word before it.
pub fn lead(record: &[u8]) -> Option<&[u8]> {
    let lead = &record[..=record.iter().rposition(|byte| !byte.is_ascii_hexdigit())?];
    let is_apart = Class::of(lead[0].into(), None) != Class::Word;
    (is_apart && lead.is_ascii() && lead.ends_with(b"0x")).then_some(lead)
}

/// Reads the records that start `text`, each with the `lead` and its `lines`, and counts them.
pub fn read(lead: &[u8], lines: u64, text: &mut Text<'_>, general: &mut General) -> usize {
    let General { assembler, at, .. } = general;
    let mut rest = text.bytes;
    let mut last = &rest[..0];
    let mut records = 0;
    let room = if rest.starts_with(lead) { assembler.room() } else { 0 };
    while let Some((board, length)) = record(lead, rest).filter(|_| records < room) {
        assembler.boards.push(board);
        (last, rest) = rest.split_at(length);
        records += 1;
    }
    let length = text.bytes.len() - rest.len();
    at.lines += records.saturating_sub(1) * lines;
    *at = at.after(if lines == 0 { &text.bytes[..length] } else { last });
    *text = text.after(length);
    assembler.boards_read += records;
    records as usize
}

/// The board of the record that starts `text`, and the record's length. Only the same lead after
/// it shows that its word has ended.
#[inline]
fn record(lead: &[u8], text: &[u8]) -> Option<(Board, usize)> {
    let mut bits = 0;
    let mut length = lead.len();
    for &byte in text.get(length..length + 4)? {
        match DIGITS[usize::from(byte)] {
            16 => break,
            digit => bits = (bits << 4) | u16::from(digit),
        }
        length += 1;
    }
    let is_followed = text.get(length..length + lead.len())?.iter().eq(lead);
    (is_followed && length > lead.len()).then_some((Board::from_bits(bits), length))
}
