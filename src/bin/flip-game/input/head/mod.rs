//! Reads the top of a file, and decides once what kind of file it is.
//!
//! Each line is first only looked at. What it is then says how far to move:
//!
//! | The line                 | For example    | It is      | What follows     |
//! |--------------------------|----------------|------------|------------------|
//! | A comment                | `# easy ones`  | taken      | more of the top  |
//! | A title, name or size    | `Sample Input` | taken      | more of the top  |
//! | Column numbers           | `0 1 2 3`      | taken      | text             |
//! | A count                  | `2`            | taken      | text             |
//! | A header                 | `id,board`     | taken      | a table          |
//! | A row below `# id,board` | `1,0x19b9`     | left       | a table          |
//! | The start of an object   | `[{"id":`      | left       | JSON             |
//! | Anything else            | `bwwb`         | left       | text             |
//!
//! Only `read` and the methods named `take_…` move past anything.

mod count;
mod header;
mod json;

use count::Count;
use header::CommentedHeader;

use crate::input::alphabet::{Pair, visible};
use crate::input::doubts::column_header;
use crate::input::doubts::table_header::Header;
use crate::input::fast::usual;
use crate::input::fault::{Place, Result};
use crate::input::job::Job;
use crate::input::limits::MOST_TITLES;
use crate::input::lines::Lines;
use crate::input::margin::heading::Heading;
use crate::input::margin::parts::Parts;
use crate::input::records::rows::Rows;
use crate::input::spelling::stray;
use crate::input::text::preamble::Preamble;

pub enum Kind {
    Text(Preamble),
    Table(Header),
    Json,
}

/// What a line at the top is.
enum TopLine<'a> {
    Blank,
    Heading(Heading<'a>),
    Count(Count),
    Header(Header),
    Data,
}

/// Moves past the top of the file, and says what comes after it.
pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<Kind> {
    let settings = job.settings;
    let mut head = Head::new(job);
    // The start of a line is enough for the first tests, and a line of JSON may
    // be too long to hold whole.
    while let Some(start) = look_at_start(lines)? {
        if let Some(header) = head.commented_header.above(&start, lines, settings)? {
            return Ok(Kind::Table(header));
        }
        if opens_a_bracket(&start) && json::is_next(lines)? {
            return Ok(Kind::Json);
        }
        if !settings.is_file || head.is_plain_letters(&start) {
            break;
        }

        let line = look_at_line(lines)?;
        let parts = Parts::at(lines.at, &line, settings.alphabet);
        head.preamble.may_need_pieces |= stray::may_need_pieces(parts.line);
        match head.look_at(&parts, lines)? {
            TopLine::Blank => head.take_blank_line(&parts, lines)?,
            TopLine::Heading(heading) => {
                head.take_heading(heading, &parts, lines)?;
                // Under column numbers, the first 1 of `1 1 0 0 1` is the row's
                // index, and must not be taken for a count.
                if matches!(heading, Heading::Columns(_)) {
                    break;
                }
            }
            TopLine::Count(count) => {
                head.take_count(count, lines)?;
                break;
            }
            TopLine::Header(header) => {
                Rows::new(header.delimiter, settings).read_header(lines)?;
                return Ok(Kind::Table(header));
            }
            TopLine::Data => break,
        }
    }
    Ok(Kind::Text(head.preamble))
}

/// What the lines so far have said.
struct Head<'a, 'b> {
    job: &'a Job<'b>,
    /// The part of it that the reader of text needs.
    preamble: Preamble,
    headings: usize,
    /// The title that only comments and empty lines have come after.
    last_title: Option<LastTitle>,
    commented_header: CommentedHeader,
}

struct LastTitle {
    text: String,
    at: Place,
}

impl<'a, 'b> Head<'a, 'b> {
    fn new(job: &'a Job<'b>) -> Self {
        Self {
            job,
            preamble: Preamble::default(),
            headings: 0,
            last_title: None,
            commented_header: CommentedHeader::default(),
        }
    }

    /// Whether the line is such as `bwwb`. `look_at` would also find it to be
    /// data, but the commonest input starts sooner if it touches none of that.
    fn is_plain_letters(&self, line: &str) -> bool {
        let pieces = usual::pieces(line.as_bytes(), self.job.settings);
        pieces.is_some_and(|pieces| pieces.pair == Pair::Letters)
    }

    /// Says what the next of `lines` is. It has these `parts`.
    fn look_at<'t>(&self, parts: &'t Parts<'_>, lines: &mut Lines<'_>) -> Result<TopLine<'t>> {
        if parts.is_blank() {
            return Ok(TopLine::Blank);
        }
        if !opens_a_bracket(parts.line.text) {
            if let Some(header) = header::in_line(parts, lines, self.job.settings)? {
                return Ok(TopLine::Header(header));
            }
        }
        // The reader of text refuses it, after any boards before it.
        if parts.has_a_false_comment() {
            return Ok(TopLine::Data);
        }
        if let Some(title) = &self.last_title {
            column_header::refuse_a_word_for_each(&title.text, title.at, parts.content())?;
        }
        if let Some(count) = count::in_line(parts.content(), lines)? {
            return Ok(TopLine::Count(count));
        }
        Ok(Heading::of(parts)?.map_or(TopLine::Data, TopLine::Heading))
    }

    fn take_blank_line(&mut self, parts: &Parts<'_>, lines: &mut Lines<'_>) -> Result<()> {
        self.preamble.column_header.add_comment(parts);
        self.commented_header.add_comment(parts, self.job.settings);
        lines.next_part().map(drop)
    }

    fn take_heading(
        &mut self,
        heading: Heading<'_>,
        parts: &Parts<'_>,
        lines: &mut Lines<'_>,
    ) -> Result<()> {
        let text = parts.content().text;
        let at = parts.place();
        self.headings += 1;
        if self.headings > MOST_TITLES {
            let cause = stray::no_board(self.preamble.may_need_pieces);
            return at.fault(format!("after {MOST_TITLES} titles, {cause}"));
        }

        self.last_title = None;
        self.commented_header = CommentedHeader::default();
        match heading {
            Heading::Size => {}
            Heading::Columns(columns) => self.preamble.columns = Some(columns),
            Heading::Name(name) => self.preamble.keys.name(name, at),
            Heading::Title => {
                self.preamble.column_header.add_prose(text, at);
                let text = text.into();
                self.last_title = Some(LastTitle { text, at });
            }
        }
        self.preamble.column_header.add_comment(parts);

        // `4 4` and `B =` plainly belong to a board, and need no note.
        if heading != Heading::Size && !text.ends_with('=') {
            self.job.note(at, "skipped this line as a title");
        }
        lines.next_part().map(drop)
    }

    fn take_count(&mut self, count: Count, lines: &mut Lines<'_>) -> Result<()> {
        match count {
            Count::OnItsOwnLine(count) => {
                self.preamble.count = Some(count);
                lines.next_part()?;
            }
            Count::BeforeBoards { count, bytes } => {
                self.preamble.count = Some(count);
                lines.consume(bytes);
            }
        }
        Ok(())
    }
}

/// The start of the next line, as a person sees it.
fn look_at_start(lines: &mut Lines<'_>) -> Result<Option<String>> {
    lines.ahead(|lines| {
        let line = lines.next_start()?;
        Ok(line.map(|line| visible::text(line.text).into_owned()))
    })
}

/// The next line as a person sees it, or the first item of a long list.
fn look_at_line(lines: &mut Lines<'_>) -> Result<String> {
    lines.ahead(|lines| {
        let bytes = lines.next_part()?.map_or(&[][..], |line| line.text);
        Ok(visible::text(bytes).into_owned())
    })
}

fn opens_a_bracket(line: &str) -> bool {
    line.trim_start().starts_with(['[', '{'])
}
