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
use super::prose::is_prose;
use super::records::header::Header;
use super::spelling::{stray, symbol, words};
use super::text::heading::Heading;
use super::text::margin::Parts;
use super::text::{Top, columns};
use super::{Job, Lines, Pair, Place, Result, Settings};

pub enum Kind {
    Text(Top),
    Table(Header),
    Json,
}

/// Moves past the top of the file, and says what comes after it.
pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<Kind> {
    let mut head = Head {
        job,
        top: Top::default(),
        titles: 0,
        last_title: None,
        commented_header: None,
    };
    // The start of a line is enough for the first tests, and a line of JSON may
    // be too long to hold whole.
    while let Some(start) = lines.ahead(next_start)? {
        if let Some(header) = head.header_above(&start, lines)? {
            return Ok(Kind::Table(header));
        }
        if opens_a_bracket(&start) && lines.ahead(is_json)? {
            return Ok(Kind::Json);
        }
        if !job.settings.is_file || is_plain_letters(&start, job.settings) {
            break;
        }
        match head.read_line(lines)? {
            Next::MoreOfTheTop => {}
            Next::Text => break,
            Next::Table(header) => return Ok(Kind::Table(header)),
        }
    }
    Ok(Kind::Text(head.top))
}

struct Head<'a, 'b> {
    job: &'a Job<'b>,
    /// What the lines so far have said, for the reader of text.
    top: Top,
    titles: usize,
    /// The title that only comments and empty lines have come after.
    last_title: Option<(String, Place)>,
    /// A comment that is a header if the first row below it fits.
    commented_header: Option<Header>,
}

/// What comes next, once a line has been looked at.
enum Next {
    MoreOfTheTop,
    Text,
    Table(Header),
}

impl Head<'_, '_> {
    /// The comment that heads a table whose first row is `line`, if one does.
    fn header_above(&mut self, line: &str, lines: &mut Lines<'_>) -> Result<Option<Header>> {
        match &self.commented_header {
            Some(header) if header.heads_the_line(line, lines, self.job.settings)? => {
                Ok(self.commented_header.take())
            }
            _ => Ok(None),
        }
    }

    /// Looks at the next line, and moves past it if it belongs to the top.
    fn read_line(&mut self, lines: &mut Lines<'_>) -> Result<Next> {
        let settings = self.job.settings;
        let chosen = settings.pair;
        let line = lines.ahead(next_part)?;
        let start = lines.at;
        let parts = Parts::of(&line, chosen);
        let content = parts.content();
        let at = parts.place(content, start);
        self.top.may_need_pieces |= chosen.is_none() && stray::may_need_pieces(&line);

        if parts.is_blank() {
            self.top.headed.add_comment(&parts, start);
            if parts.comment().starts_with('#') {
                self.remember_a_comment(&line, start);
            }
            lines.next_part()?;
            return Ok(Next::MoreOfTheTop);
        }
        self.commented_header = None;
        // The comment of `0x8c # easy, board` has no cells.
        let is_commented_data = !parts.comment().is_empty()
            && !words::is_blank(content, chosen)
            && !is_prose(content, chosen);
        if !opens_a_bracket(&line) && !is_commented_data {
            if let Some(header) = Header::take(&line, lines, settings)? {
                return Ok(Next::Table(header));
            }
        }
        if parts.has_a_false_comment() {
            return Ok(Next::Text);
        }
        if let Some((title, at)) = self.last_title.take() {
            columns::refuse_a_word_for_each(&title, at, content, chosen)?;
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
            self.top.headed.add_prose(content, at);
            self.last_title = Some((content.into(), at));
        }
        self.top.headed.add_comment(&parts, start);
        // `4 4` and `B =` plainly belong to a board, and need no note.
        if heading != Heading::Size && !content.ends_with('=') {
            self.job.note(at, "skipped this line as a title");
        }
        lines.next_part()?;
        Ok(self.remember(heading, at))
    }

    fn remember_a_comment(&mut self, line: &str, at: Place) {
        let Some(header) = Header::in_comment(line, at, self.job.settings) else {
            return;
        };
        let earlier = self.commented_header.as_ref();
        if earlier.is_none_or(|earlier| earlier.gives_way_to(&header)) {
            self.commented_header = Some(header);
        }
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
        if !Parts::of(rest, None).content().is_empty() {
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
