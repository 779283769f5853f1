//! The general reader, which takes boards in any layout: it hands tokens to the assembler.

use super::assemble::Assembler;
use super::lex::{Last, Lexer, Token};
use super::line::{Line, Position, Stop, Text};
use super::stray;
use super::symbol::Pair;

#[derive(Clone, Default)]
pub struct General {
    pub lexer: Lexer,
    pub assembler: Assembler,
    pub at: Position,
}

impl General {
    pub fn new(pair: Option<Pair>, at: Position) -> Self {
        Self { lexer: Lexer::new(pair), assembler: Assembler::default(), at }
    }

    /// Takes the `token` that the lexer has found in the `length` bytes at `offset` of the `line`.
    #[inline(always)]
    pub fn take(
        &mut self,
        token: Token,
        line: &Line<'_>,
        offset: usize,
        length: usize,
    ) -> Result<(), Stop> {
        match token {
            Token::Mark(class, c) => self.assembler.mark(class, c, self.at)?,
            Token::Pieces(pieces) => self.assembler.pieces(pieces, self.at)?,
            Token::Ignored => {}
            Token::Stray => {
                let Assembler { boards_read, rows, singles, .. } = &self.assembler;
                let first_line = if *boards_read == 0 && rows.is_empty() { &line.text } else { "" };
                let rest = &line.text[offset..];
                return stray::fault(rest, self.at, self.lexer, singles.len(), first_line);
            }
        }
        match line.is_plain {
            true => self.at.columns += length as u64,
            false => self.at = self.at.after(&line.text.as_bytes()[offset..][..length]),
        }
        Ok(())
    }

    #[inline]
    pub fn end_line(&mut self) -> Result<(), Stop> {
        self.at = Position { lines: self.at.lines + 1, columns: 0 };
        self.lexer.last = Last::Nothing;
        self.assembler.end_line()
    }

    /// Reads all of `bytes`, which hold no title and no record.
    pub fn read(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        let mut text = Text::whole(bytes);
        while let Some(line) = text.line()? {
            let mut offset = 0;
            while offset < line.stop {
                let Some((token, length)) = self.lexer.token(&line.text[offset..]) else { break };
                self.take(token, &line, offset, length)?;
                offset += length;
            }
            if !line.end.is_empty() {
                self.end_line()?;
            }
            text = text.after(offset + line.end.len());
        }
        Ok(())
    }
}
