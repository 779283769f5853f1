//! What each character is to the reader.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Piece,
    Space,
    /// A visible separator.
    Mark,
    LineEnd,
    Comment,
    /// Something that editors do not show, which is ignored even inside a row.
    Invisible,
    Control,
    Other,
}

pub const BYTE_ORDER_MARK: char = '\u{feff}';

impl Class {
    #[inline]
    pub fn of(c: char) -> Self {
        if c.is_ascii() { Self::of_byte(c as u8) } else { Self::work_out(c) }
    }

    /// `Other` for a byte that is not ASCII.
    #[inline]
    pub fn of_byte(byte: u8) -> Self {
        static ASCII: [Class; 256] = {
            let (mut table, mut byte) = ([Class::Other; 256], 0);
            while byte < 128 {
                table[byte as usize] = Class::work_out(byte as u8 as char);
                byte += 1;
            }
            table
        };
        ASCII[usize::from(byte)]
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Space | Self::Mark)
    }

    #[inline(never)]
    const fn work_out(c: char) -> Self {
        match c {
            'b' | 'w' | 'B' | 'W' => Self::Piece,
            '#' => Self::Comment,
            '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
            '\t' | ' ' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => Self::Space,
            '\u{202f}' | '\u{205f}' | '\u{3000}' => Self::Space,
            ',' | ';' | ':' | '/' | '\\' | '|' | '、' | '،' => Self::Mark,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Mark,
            '(' | ')' | '[' | ']' | '{' | '}' => Self::Mark,
            // The DOS end-of-file mark, the soft hyphen, and zero-width and direction marks.
            '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {
                Self::Invisible
            }
            '\u{2060}'..='\u{2069}' | BYTE_ORDER_MARK => Self::Invisible,
            '\0'..='\x1f' | '\x7f' => Self::Control,
            _ => Self::Other,
        }
    }
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

/// Bytes that are not UTF-8 stand in this private-use block, so that titles and comments in
/// older encodings pass, and errors can name the byte.
const UNDECODED: u32 = 0x10_ff00;

/// The first character of `text`, which is not empty, and its length in bytes.
pub fn first_char(text: &[u8]) -> (char, usize) {
    let chunk = text[..text.len().min(4)].utf8_chunks().next();
    match (chunk.and_then(|chunk| chunk.valid().chars().next()), text[0]) {
        (Some(c), _) => (narrow(c), c.len_utf8()),
        // The no-break space of Latin-1 and the Windows code pages.
        (None, 0xa0) => (' ', 1),
        (None, byte) => (char::from_u32(UNDECODED + u32::from(byte)).unwrap_or_default(), 1),
    }
}

pub fn undecoded_byte(c: char) -> Option<u8> {
    u8::try_from(u32::from(c).checked_sub(UNDECODED)?).ok()
}
