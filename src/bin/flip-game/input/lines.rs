//! Whole lines, with any look-ahead. It blocks until it has them.

use std::io::{self, Read};

use super::fault::{Place, Result};

pub const LONGEST_RECORD: usize = 1 << 26;
pub const TOO_LONG: &str = "a line or a record takes at most 64 MiB";
/// A longer line may be cut into parts.
const LONG_LINE: usize = 1 << 11;
/// The buffer starts small, since one board is the commonest input.
const FIRST_READ: usize = 1 << 9;
const LATER_READS: usize = 1 << 17;

pub struct Line<'a> {
    pub text: &'a [u8],
    /// The same with its line end. The LF of a CRLF starts the next, so that no line waits for it.
    pub raw: &'a [u8],
    pub at: Place,
}

pub struct Lines<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Where a look ahead began.
    kept: Option<usize>,
    pub at: Place,
    pub after_cr: bool,
}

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

    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(|_| None)
    }

    /// The next line, or only the start of a long one.
    pub fn next_start(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(|start| Some(start.len()))
    }

    /// The next line, or only the next item of a long list, so that such a line needs no limit.
    #[inline]
    pub fn next_part(&mut self) -> Result<Option<Line<'_>>> {
        self.next_up_to(|text| {
            let end = text
                .windows(2)
                .position(|two| matches!(two, b"]," | b"},"))?
                + 2;
            let has_a_comment = text[..end]
                .windows(2)
                .any(|two| two[0] == b'#' || two == b"//");
            (!has_a_comment).then_some(end)
        })
    }

    /// `cut` is shown the start of a long line, and may choose a place there to end it.
    #[inline(always)]
    fn next_up_to(&mut self, cut: fn(&[u8]) -> Option<usize>) -> Result<Option<Line<'_>>> {
        let first = usize::from(self.after_cr && self.peek()? == Some(b'\n'));
        let mut seen = first;
        let (last, has_end) = loop {
            let text = self.buffered();
            let sight = if seen < LONG_LINE {
                text.len().min(LONG_LINE)
            } else {
                text.len()
            };
            if let Some(length) = memchr::memchr2(b'\n', b'\r', &text[seen..sight]) {
                break (seen + length, true);
            }
            let is_newly_long = seen < LONG_LINE && sight == LONG_LINE;
            if let Some(end) = is_newly_long.then(|| cut(&text[..sight])).flatten() {
                break (end, false);
            }
            seen = sight;
            if seen == text.len() && !self.fill()? {
                break (seen, false);
            }
        };
        let Self { start, at, .. } = *self;
        let length = last + usize::from(has_end);
        if has_end {
            self.start += length;
            self.at = Place {
                line: at.line + 1,
                column: 0,
            };
            self.after_cr = self.buffer[start + last] == b'\r';
        } else {
            self.consume(length);
        }
        let raw = &self.buffer[start..start + length];
        Ok((length > first).then(|| Line {
            text: &raw[first..last],
            raw,
            at,
        }))
    }

    /// Lets `look` read on, and then comes back.
    pub fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let Self {
            kept: outer,
            at,
            after_cr,
            ..
        } = *self;
        let offset = self.start - *self.kept.get_or_insert(self.start);
        let seen = look(self);
        self.start = self.kept.unwrap_or_default() + offset;
        self.kept = outer.and(self.kept);
        self.at = at;
        self.after_cr = after_cr;
        seen
    }

    pub fn peek(&mut self) -> Result<Option<u8>> {
        if self.start == self.end {
            self.fill()?;
        }
        Ok(self.buffered().first().copied())
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Moves past so many of the buffered bytes.
    pub fn consume(&mut self, length: usize) {
        let text = &self.buffer[self.start..][..length];
        let half_an_end = usize::from(self.after_cr && text.starts_with(b"\n"));
        self.at = self.at.after(&text[half_an_end..]);
        self.after_cr = text.ends_with(b"\r");
        self.start += length;
    }

    /// Moves past whole `lines`, or past ASCII within a line. Any more than is buffered has been
    /// read by someone else.
    pub fn skip(&mut self, length: u64, lines: u64) {
        self.start += length.min((self.end - self.start) as u64) as usize;
        self.at.line += lines;
        self.at.column = if lines == 0 {
            self.at.column + length
        } else {
            0
        };
    }

    /// Reads more, and says whether there was any.
    #[cold]
    fn fill(&mut self) -> Result<bool> {
        let was_full = self.end == self.buffer.len();
        let done = self.kept.unwrap_or(self.start);
        if done > 0 {
            self.buffer.copy_within(done..self.end, 0);
            self.kept = self.kept.map(|_| 0);
            self.start -= done;
            self.end -= done;
        }
        if self.end > LONGEST_RECORD + 1 {
            return self.at.fault(TOO_LONG);
        } else if was_full {
            let size = (2 * self.end).clamp(LATER_READS, LONGEST_RECORD + 2);
            self.buffer.resize(size.max(self.buffer.len()), 0);
        }
        let length = self.input.read(&mut self.buffer[self.end..])?;
        self.end += length;
        Ok(length > 0)
    }
}

/// For a library that looks ahead by itself. It leaves the place as it is.
impl Read for Lines<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.peek().map_err(io::Error::other)?;
        let length = self.buffered().read(bytes)?;
        self.start += length;
        Ok(length)
    }
}
