//! Recognises UTF-16 and UTF-32, and passes everything on as UTF-8 in whole characters.

use std::borrow::Cow;
use std::mem;

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has not been read yet.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Wide { width: usize, big_endian: bool },
}

impl Decoder {
    /// Decodes the next bytes; none at all means the end of the file. UTF-8 is not copied.
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let at_end = bytes.is_empty();
        let mut bytes = Cow::Borrowed(bytes);
        if !self.held.is_empty() {
            self.held.extend_from_slice(&bytes);
            bytes = Cow::Owned(mem::take(&mut self.held));
        }
        self.encoding = self.encoding.or_else(|| recognise(&bytes, at_end));
        let (text, used) = match self.encoding {
            None => (Vec::new(), 0),
            Some(Encoding::Utf8) => match unfinished_utf8(&bytes) {
                Some(start) if !at_end => (bytes[..start].to_vec(), start),
                _ => return bytes,
            },
            Some(Encoding::Wide { width, big_endian }) => {
                transcode(&bytes, width, big_endian, at_end)
            }
        };
        self.held.extend_from_slice(&bytes[used..]);
        Cow::Owned(text)
    }
}

/// Goes by the byte-order mark, or else by the zero bytes of a first ASCII character.
/// `None` asks for more bytes.
fn recognise(start: &[u8], at_end: bool) -> Option<Encoding> {
    let wide = |width, big_endian| Some(Encoding::Wide { width, big_endian });
    match start {
        [0xff, 0xfe, 0, 0, ..] | [1..=0x7f, 0, 0, 0, ..] => wide(4, false),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0x7f, ..] => wide(4, true),
        [_] | [_, 0 | 0xfe] | [_, 0 | 0xfe, _] if !at_end => None,
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => wide(2, false),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => wide(2, true),
        _ => Some(Encoding::Utf8),
    }
}

/// Where the last character starts, if `bytes` stop in the middle of it.
fn unfinished_utf8(bytes: &[u8]) -> Option<usize> {
    (bytes.len().saturating_sub(3)..bytes.len()).find(|&start| {
        std::str::from_utf8(&bytes[start..])
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    })
}

/// The text as UTF-8, and the number of bytes that it took. Broken characters become U+FFFD.
fn transcode(bytes: &[u8], width: usize, big_endian: bool, at_end: bool) -> (Vec<u8>, usize) {
    let shift_in = |value: u32, &byte: &u8| (value << 8) | u32::from(byte);
    let mut units = bytes.chunks_exact(width).map(|unit| match big_endian {
        true => unit.iter().fold(0, shift_in),
        false => unit.iter().rfold(0, shift_in),
    });
    let mut text = String::with_capacity(bytes.len());
    let mut used = units.len() * width;
    if width == 2 {
        if units.clone().next_back().is_some_and(|unit| (0xd800..0xdc00).contains(&unit)) {
            units.next_back();
            used -= width;
        }
        let chars = char::decode_utf16(units.map(|unit| unit as u16));
        text.extend(chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    } else {
        text.extend(units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)));
    }
    if at_end && used < bytes.len() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    (text.into_bytes(), used)
}
