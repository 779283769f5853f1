//! Skips the titles at the top of a file, and decides once what kind of file it is.

use super::fast::usual;
use super::records::table;
use super::spelling::stray::NO_BOARD;
use super::spelling::{symbol, words};
use super::text::heading::Heading;
use super::text::{Index, margin};
use super::{Job, Line, Lines, Pair, Result};

const MOST_TITLES: usize = 20;
/// The lines in which a comment may be a header. Trying every comment would be slow.
const COMMENTED_HEADERS: u64 = 32;

pub enum Kind {
    /// With its count, if it has one.
    Text(Option<u64>, Index),
    /// With its delimiter.
    Table(u8),
    Json,
}

pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<Kind> {
    let chosen = job.settings.pair;
    let mut titles = 0;
    while let Some(start) = lines.ahead(|lines| lines.next_start().map(shown))? {
        // The commonest input starts sooner if it touches none of the code below.
        let row = usual::pieces(start.as_bytes(), job.settings);
        let has_a_bracket = start.trim_start().starts_with(['[', '{']);
        if has_a_bracket && lines.ahead(is_json)? {
            return Ok(Kind::Json);
        } else if row.is_some_and(|it| it.pair == Pair::Letters) || !job.settings.is_file {
            break;
        }
        let line = lines
            .ahead(|lines| lines.next_part().map(shown))?
            .unwrap_or_default();
        let content = margin::content(&line, chosen);
        let at = lines.at.of(content, line.as_bytes());
        let is_blank = words::is_blank(content, chosen);
        let is_an_early_comment = line.starts_with('#') && at.line < COMMENTED_HEADERS;
        if !has_a_bracket && (!is_blank || is_an_early_comment) {
            if let Some(delimiter) = table::delimiter(&line, lines, job.settings)? {
                return Ok(Kind::Table(delimiter));
            }
        }
        if is_blank {
            lines.next_part()?;
            continue;
        } else if let Some(count) = take_count(content, lines, chosen)? {
            return Ok(Kind::Text(Some(count), Index::Absent));
        }
        let Some(heading) = Heading::of(&line, content, at, chosen)? else {
            break;
        };
        titles += 1;
        if titles > MOST_TITLES {
            return at.fault(format!("after {MOST_TITLES} titles, {NO_BOARD}"));
        } else if heading == Heading::Title {
            table::refuse_spaced_columns(lines, job.settings)?;
        }
        if heading != Heading::Size && !content.ends_with('=') {
            job.sink
                .borrow_mut()
                .note(at, "skipped this line as a title");
        }
        lines.next_part()?;
        // An index may follow, which is no count.
        if let Heading::Columns(columns) = heading {
            return Ok(Kind::Text(None, Index::Possible(columns)));
        }
    }
    Ok(Kind::Text(None, Index::Absent))
}

fn shown(line: Option<Line<'_>>) -> Option<String> {
    line.map(|line| symbol::text(line.text).into_owned())
}

/// Whether a key and a colon come first in braces, as in `[{"id":` but not in `{"1001",`.
fn is_json(lines: &mut Lines<'_>) -> Result<bool> {
    let mut is_in_braces = false;
    while let Some(line) = shown(lines.next_start()?) {
        let rest = line.trim_start_matches(['[', '{', ' ', '\t']);
        is_in_braces |= line[..line.len() - rest.len()].contains('{');
        let after_key = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => rest[1..].split_once(quote).unwrap_or_default().1,
            _ if margin::content(rest, None).is_empty() => continue,
            _ => rest.trim_start_matches(char::is_alphanumeric),
        };
        return Ok(is_in_braces && after_key.trim_start().starts_with(':'));
    }
    Ok(false)
}

/// Moves past the count, if one starts the `content` of the next line.
fn take_count(content: &str, lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<Option<u64>> {
    let digits = words::first(content, chosen);
    // A leading zero belongs to a row, or to bits that have lost their x.
    let count = digits
        .parse::<u64>()
        .ok()
        .filter(|count| count.to_string() == digits);
    let parts = content
        .split_once(digits)
        .filter(|(before, _)| words::is_blank(before, chosen));
    let (Some(_), Some((_, after))) = (count, parts) else {
        return Ok(None);
    };
    let spelling = |word| words::pieces(word, chosen).map(|it| (it.length, it.pair));
    let next = spelling(words::first(after, chosen));
    let is_alone = words::is_blank(after, chosen);
    let is_count = match words::length(digits, chosen) {
        12.. => false,
        4 if is_alone => lines.ahead(|lines| is_above_a_board(lines, chosen))?,
        _ if is_alone => true,
        // A web page has run the lines together: `2 bwbw wwww …`.
        _ => {
            after.starts_with(' ')
                && matches!(next, Some((1 | 4 | 16, _)))
                && next != spelling(digits)
        }
    };
    match lines
        .buffered()
        .trim_ascii_start()
        .strip_prefix(digits.as_bytes())
    {
        _ if is_count && is_alone => _ = lines.next_part()?,
        Some(rest) if is_count => lines.consume(lines.buffered().len() - rest.len()),
        _ => return Ok(None),
    }
    Ok(count)
}

/// `1000` is a count only above a board in another spelling, or a blank line and four rows.
fn is_above_a_board(lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<bool> {
    let is_row = |word: &str| word.len() < 12 && word.bytes().all(|it| it.is_ascii_digit());
    let mut rows = 0;
    let mut has_gap = false;
    lines.next_part()?;
    while let Some(line) = shown(lines.next_part()?) {
        match Vec::from_iter(words::all(margin::content(&line, chosen), chosen).take(2))[..] {
            [] if rows == 0 => has_gap = true,
            [row] if is_row(row) && (!has_gap || rows == 3) => return Ok(has_gap),
            [row] if is_row(row) => rows += 1,
            _ => break,
        }
    }
    Ok(rows == 0)
}
