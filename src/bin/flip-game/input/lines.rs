//! Whole lines, with any look-ahead. It blocks until it has them.
//!
//! ```text
//!            kept           start              end
//! buffer: ....|..looked at....|....buffered.....|....free....
//! ```

use std::io::{self, Read};

use crate::input::fault::{Place, Result};
use crate::input::limits::{FIRST_READ, LATER_READS, LONG_LINE, LONGEST_RECORD, TOO_LONG};

/// The longest record, with the LF of a CRLF before it and its own line end.
const LARGEST_BUFFER: usize = LONGEST_RECORD + 2;

pub struct Line<'a> {
    pub text: &'a [u8],
    /// The text with its line end. A line is whole at its CR, so that it need
    /// not wait to see whether an LF follows. That LF starts the next `raw`.
    pub raw: &'a [u8],
    pub at: Place,
}

pub struct Lines<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Where the outermost look-ahead began. The bytes from there are kept.
    kept: Option<usize>,
    /// The place of the next byte.
    pub at: Place,
    /// Whether the last byte was a CR, so that an LF now ends no line.
    pub after_cr: bool,
}

/// Is shown the start of a long line, and may choose an offset to end it at.
type Cut = fn(&[u8]) -> Option<usize>;

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input,
            buffer: vec![0; FIRST_READ],
            start: 0,
            end: 0,
            kept: None,
            at: Place::default(),
            after_cr: false,
        }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(|_| None)
    }

    /// The next line, or only the start of a long one.
    pub fn next_start(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(|start| Some(start.len()))
    }

    /// The next line, or only the next item of a long list. So a list on one
    /// line may be longer than memory.
    #[inline(always)]
    pub fn next_part(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(end_of_first_item)
    }

    #[inline(always)]
    fn next_up_to(&mut self, cut: Cut) -> Result<Option<Line<'_>>> {
        let has_half_a_crlf = self.after_cr && self.peek()? == Some(b'\n');
        let text_start = usize::from(has_half_a_crlf);
        // Nearly every line is short, and has arrived already.
        match line_end(self.short_text(), text_start) {
            Some(text_end) => Ok(Some(self.take_line(text_start, text_end))),
            None => self.wait_for_line(text_start, cut),
        }
    }

    /// The buffered bytes, as far as a line that is not long can reach.
    #[inline(always)]
    fn short_text(&self) -> &[u8] {
        &self.buffer[self.start..self.end.min(self.start + LONG_LINE)]
    }

    /// Reads until the line ends, or is cut. `cut` is always shown exactly
    /// `LONG_LINE` bytes, so it does not matter how they arrive.
    #[inline(never)]
    fn wait_for_line(&mut self, text_start: usize, cut: Cut) -> Result<Option<Line<'_>>> {
        let mut searched = text_start;
        loop {
            if searched < LONG_LINE {
                let text = self.short_text();
                let is_long = text.len() == LONG_LINE && line_end(text, searched).is_none();
                if let Some(text_end) = if is_long { cut(text) } else { None } {
                    return Ok(self.take_part(text_start, text_end));
                }
            }
            if let Some(text_end) = line_end(self.buffered(), searched) {
                return Ok(Some(self.take_line(text_start, text_end)));
            }
            searched = self.buffered().len();
            let has_more = self.fill()?;
            if !has_more {
                return Ok(self.take_part(text_start, searched));
            }
        }
    }

    /// Moves past a line, whose CR or LF is at `text_end` of the buffered
    /// bytes.
    #[inline(always)]
    fn take_line(&mut self, text_start: usize, text_end: usize) -> Line<'_> {
        let raw = &self.buffer[self.start..][..=text_end];
        let at = self.at;
        self.start += raw.len();
        self.at = Place::start_of(at.line + 1);
        self.after_cr = raw[text_end] == b'\r';
        let text = &raw[text_start..text_end];
        Line { text, raw, at }
    }

    /// Moves past text that has no line end: a part that is cut off, or the
    /// last line of the input. At the very end, there is none.
    fn take_part(&mut self, text_start: usize, text_end: usize) -> Option<Line<'_>> {
        let start = self.start;
        let at = self.at;
        self.consume(text_end);
        let raw = &self.buffer[start..][..text_end];
        let text = &raw[text_start..];
        (!text.is_empty()).then_some(Line { text, raw, at })
    }

    /// Lets `look` read on, and then comes back. Look-aheads may nest.
    pub fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let is_outermost = self.kept.is_none();
        let at = self.at;
        let after_cr = self.after_cr;
        // Reading may move the bytes, and `kept` moves with them.
        let offset = self.start - *self.kept.get_or_insert(self.start);

        let seen = look(self);

        self.start = self.kept.unwrap_or_default() + offset;
        if is_outermost {
            self.kept = None;
        }
        self.at = at;
        self.after_cr = after_cr;
        seen
    }

    /// The next byte, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        if self.start == self.end {
            self.fill()?;
        }
        Ok(self.buffered().first().copied())
    }

    /// The bytes that have arrived and are still to be read.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The last `length` bytes that were read. They stay until the next read.
    pub fn just_read(&self, length: usize) -> &[u8] {
        &self.buffer[self.start - length..self.start]
    }

    /// Moves past `length` of the buffered bytes.
    pub fn consume(&mut self, length: usize) {
        let text = &self.buffer[self.start..][..length];
        let has_half_a_crlf = self.after_cr && text.starts_with(b"\n");
        self.at = self.at.after(&text[usize::from(has_half_a_crlf)..]);
        self.after_cr = text.ends_with(b"\r");
        self.start += length;
    }

    /// Moves past `length` bytes without looking at them. They are this many
    /// whole `lines`, or else ASCII within one line. Those that are not
    /// buffered have been read from the file by someone else.
    pub fn skip(&mut self, length: u64, lines: u64) {
        self.start += length.min(self.buffered().len() as u64) as usize;
        if lines == 0 {
            self.at.column += length;
        } else {
            self.at = Place::start_of(self.at.line + lines);
        }
    }

    /// Reads more, and says whether there was any.
    #[cold]
    fn fill(&mut self) -> Result<bool> {
        let was_full = self.end == self.buffer.len();
        self.drop_finished_bytes();
        if self.end >= LARGEST_BUFFER {
            return self.at.fault(TOO_LONG);
        }
        let wanted = (2 * self.end).clamp(LATER_READS, LARGEST_BUFFER);
        if was_full && wanted > self.buffer.len() {
            self.buffer.resize(wanted, 0);
        }
        let length = self.input.read(&mut self.buffer[self.end..])?;
        self.end += length;
        Ok(length > 0)
    }

    /// Moves the bytes that are still needed to the front of the buffer.
    fn drop_finished_bytes(&mut self) {
        let finished = self.kept.unwrap_or(self.start);
        if finished == 0 {
            return;
        }
        self.buffer.copy_within(finished..self.end, 0);
        self.start -= finished;
        self.end -= finished;
        if let Some(kept) = &mut self.kept {
            *kept = 0;
        }
    }
}

/// The offset of the first CR or LF in `text`, from `start` on.
#[inline(always)]
fn line_end(text: &[u8], start: usize) -> Option<usize> {
    Some(start + memchr::memchr2(b'\n', b'\r', &text[start..])?)
}

/// The offset after the first `],` or `},`. There is none if a comment may
/// start before that, since the rest of a cut comment would be read as data.
fn end_of_first_item(text: &[u8]) -> Option<usize> {
    for (offset, two) in text.windows(2).enumerate() {
        match two {
            b"]," | b"}," => return Some(offset + two.len()),
            [b'#', _] | b"//" | b"/*" => return None,
            _ => {}
        }
    }
    None
}

/// This is for a library that reads inside a look-ahead, so it leaves the
/// place as it is.
impl Read for Lines<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.peek().map_err(io::Error::other)?;
        let length = self.buffered().read(bytes)?;
        self.start += length;
        Ok(length)
    }
}
