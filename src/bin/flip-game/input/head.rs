//! Reads the top of a file, and decides once what kind of file it is.
//!
//! ```text
//! # easy ones          A comment is skipped.
//! Sample Input         A title is skipped, with a note.
//! 2                    A count ends the top, and the file is text.
//! ```
//!
//! A table's header, the start of a JSON object and any line that may be data
//! end the top too. Those are left for the reader that is chosen.

use super::count;
use super::fast::usual;
use super::limits::MOST_TITLES;
use super::records::header;
use super::spelling::{stray, symbol, words};
use super::text::heading::Heading;
use super::text::{Top, margin};
use super::{Job, Lines, Pair, Place, Result, Settings};

/// Only in so many lines may a comment be a header. To try every comment of a
/// long file would be slow.
const LINES_FOR_COMMENTED_HEADERS: u64 = 32;

pub enum Kind {
    Text(Top),
    Table { delimiter: u8 },
    Json,
}

/// Moves past the top of the file, and says what comes after it.
pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<Kind> {
    let mut head = Head {
        job,
        top: Top::default(),
        titles: 0,
    };
    // The start of a line is enough for the first two tests, and a line of JSON
    // may be too long to hold whole.
    while let Some(start) = lines.ahead(next_start)? {
        if opens_a_bracket(&start) && lines.ahead(is_json)? {
            return Ok(Kind::Json);
        }
        if !job.settings.is_file || is_plain_letters(&start, job.settings) {
            break;
        }
        match head.read_line(lines)? {
            Next::MoreOfTheTop => {}
            Next::Text => break,
            Next::Table { delimiter } => return Ok(Kind::Table { delimiter }),
        }
    }
    Ok(Kind::Text(head.top))
}

struct Head<'a, 'b> {
    job: &'a Job<'b>,
    /// What the lines so far have said, for the reader of text.
    top: Top,
    titles: usize,
}

/// What comes next, once a line has been looked at.
enum Next {
    MoreOfTheTop,
    Text,
    Table { delimiter: u8 },
}

impl Head<'_, '_> {
    /// Looks at the next line, and moves past it if it belongs to the top.
    fn read_line(&mut self, lines: &mut Lines<'_>) -> Result<Next> {
        let settings = self.job.settings;
        let chosen = settings.pair;
        let line = lines.ahead(next_part)?;
        // This is the line without its comment, and the place of that.
        let content = margin::content(&line, chosen);
        let at = lines.at.of(content, line.as_bytes());
        self.top.may_need_pieces |= chosen.is_none() && stray::may_need_pieces(&line);

        let is_blank = words::is_blank(content, chosen);
        let may_be_a_header = !is_blank || is_an_early_comment(&line, at);
        if may_be_a_header && !opens_a_bracket(&line) {
            if let Some(delimiter) = header::delimiter(&line, lines, settings)? {
                return Ok(Next::Table { delimiter });
            }
        }
        if is_blank {
            if may_be_a_header {
                header::refuse_board_above_boards(&line, lines, settings)?;
            }
            lines.next_part()?;
            return Ok(Next::MoreOfTheTop);
        }

        self.top.count = count::take(content, lines, chosen)?;
        if self.top.count.is_some() {
            return Ok(Next::Text);
        }
        let Some(heading) = Heading::of(&line, content, at, chosen)? else {
            return Ok(Next::Text);
        };
        self.count_a_title(at)?;
        if heading == Heading::Title {
            header::refuse_a_doubtful_title(&line, lines, settings)?;
        }
        // `4 4` and `B =` plainly belong to a board, and need no note.
        if heading != Heading::Size && !content.ends_with('=') {
            self.job.note(at, "skipped this line as a title");
        }
        lines.next_part()?;
        Ok(self.remember(heading, at))
    }

    fn count_a_title(&mut self, at: Place) -> Result<()> {
        self.titles += 1;
        if self.titles > MOST_TITLES {
            let cause = stray::no_board(self.top.may_need_pieces);
            return at.fault(format!("after {MOST_TITLES} titles, {cause}"));
        }
        Ok(())
    }

    /// Keeps what a skipped heading says of the boards below it.
    fn remember(&mut self, heading: Heading<'_>, at: Place) -> Next {
        match heading {
            Heading::Size | Heading::Title => {}
            Heading::Name(name) => self.top.name = Some((name.into(), at)),
            // Under column numbers, the first 1 of `1 1 0 0 1` is the row's
            // index. The top ends here, so that it is not taken for a count.
            Heading::Columns(columns) => {
                self.top.columns = Some(columns);
                return Next::Text;
            }
        }
        Next::MoreOfTheTop
    }
}

/// The start of the next line, as a person sees it.
fn next_start(lines: &mut Lines<'_>) -> Result<Option<String>> {
    let line = lines.next_start()?;
    Ok(line.map(|line| symbol::text(line.text).into_owned()))
}

/// The next line as a person sees it, or the first item of a long list.
fn next_part(lines: &mut Lines<'_>) -> Result<String> {
    let bytes = lines.next_part()?.map_or(&[][..], |line| line.text);
    Ok(symbol::text(bytes).into_owned())
}

fn opens_a_bracket(line: &str) -> bool {
    line.trim_start().starts_with(['[', '{'])
}

/// Whether the line is such as `bwwb`. The other tests would also find it to
/// be data, but the commonest input starts sooner if it touches none of them.
fn is_plain_letters(line: &str, settings: Settings<'_>) -> bool {
    usual::pieces(line.as_bytes(), settings).is_some_and(|pieces| pieces.pair == Pair::Letters)
}

/// A header may look like a comment: `# board,par`, or `| # | board |`. A line
/// that starts with `//` is none, and nor is a comment that a tab indents.
fn is_an_early_comment(line: &str, at: Place) -> bool {
    let is_only_a_comment = line.trim_start().starts_with("//") || line.starts_with('\t');
    at.line < LINES_FOR_COMMENTED_HEADERS && line.contains('#') && !is_only_a_comment
}

/// Whether the first thing in braces is a key with its colon, as in `[{"id":`.
/// In `{"1001", "1101",` it is not, and the braces are C's.
///
/// A key in single quotes or in none counts too. The JSON reader refuses such
/// an object, and says how to write it.
fn is_json(lines: &mut Lines<'_>) -> Result<bool> {
    let mut is_in_braces = false;
    while let Some(line) = next_start(lines)? {
        let rest = line.trim_start_matches(['[', '{', ' ', '\t']);
        let brackets = &line[..line.len() - rest.len()];
        is_in_braces |= brackets.contains('{');
        if !margin::content(rest, None).is_empty() {
            return Ok(is_in_braces && after_key(rest).trim_start().starts_with(':'));
        }
    }
    Ok(false)
}

/// What follows the quoted string or the bare word that starts `text`.
fn after_key(text: &str) -> &str {
    let mut rest = text.chars();
    let Some(quote @ ('"' | '\'')) = rest.next() else {
        return text.trim_start_matches(char::is_alphanumeric);
    };
    while let Some(c) = rest.next() {
        if c == quote {
            break;
        }
        if c == '\\' {
            rest.next();
        }
    }
    rest.as_str()
}
