//! Skips the titles at the top of a file, and decides once what kind of file it is.

use super::fault::Result;
use super::heading::Heading;
use super::job::Job;
use super::lines::Lines;
use super::stray::NO_BOARD;
use super::symbol::{self, Pair};
use super::text::Index;
use super::{margin, table, usual, words};

const MOST_TITLES: usize = 20;
/// A header may stand in a comment. Trying each of any number would take ever longer.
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
    let mut index = Index::Absent;
    let mut titles = 0;
    while let Some(line) = lines.ahead(next)? {
        // The commonest input starts sooner if it touches none of the code below.
        if usual::pieces(line.as_bytes(), job.settings).is_some_and(|it| it.pair == Pair::Letters) {
            break;
        }
        let content = margin::content(&line, chosen);
        let at = lines.at.of(content, line.as_bytes());
        if content.starts_with(['[', '{']) && lines.ahead(is_json)? {
            return Ok(Kind::Json);
        } else if !job.settings.is_file {
            break;
        }
        let is_blank = words::is_blank(content, chosen);
        if words::is_blank(&line, chosen) || is_blank && at.line >= COMMENTED_HEADERS {
            lines.next_part()?;
            continue;
        } else if let Some(delimiter) = table::delimiter(&line, lines, job.settings)? {
            return Ok(Kind::Table(delimiter));
        } else if let Some(count) = take_count(content, lines, chosen)? {
            return Ok(Kind::Text(Some(count), index));
        } else if !is_blank {
            let Some(heading) = Heading::of(content, at, chosen)? else { break };
            titles += 1;
            if titles > MOST_TITLES {
                return at.fault(format!("after {MOST_TITLES} titles, {NO_BOARD}"));
            } else if let Heading::Columns(columns) = heading {
                index = Index::Possible(columns);
            }
            if heading != Heading::Size && !content.ends_with('=') {
                job.sink.borrow_mut().note(at, "skipped this line as a title");
            }
        }
        lines.next_part()?;
    }
    Ok(Kind::Text(None, index))
}

fn next(lines: &mut Lines<'_>) -> Result<Option<String>> {
    Ok(lines.next_part()?.map(|line| symbol::text(line.text).into_owned()))
}

/// Whether the first thing inside any brackets is a key and a colon.
fn is_json(lines: &mut Lines<'_>) -> Result<bool> {
    let mut is_in_braces = false;
    while let Some(line) = next(lines)? {
        let content = margin::content(&line, None);
        let rest = content.trim_start_matches(['[', '{', ' ', '\t']);
        is_in_braces |= content[..content.len() - rest.len()].contains('{');
        let after_key = match rest.strip_prefix(['"', '\'']) {
            _ if rest.is_empty() => continue,
            Some(key) => key.split_once(['"', '\'']).unwrap_or_default().1,
            None => rest.trim_start_matches(char::is_alphanumeric),
        };
        return Ok(is_in_braces && after_key.trim_start().starts_with(':'));
    }
    Ok(false)
}

/// Moves past the count, if one starts the `content` of the next line.
fn take_count(content: &str, lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<Option<u64>> {
    let digits = words::first(content, chosen);
    // A leading zero belongs to a row, or to bits that have lost their x.
    let count = digits.parse::<u64>().ok().filter(|count| count.to_string() == digits);
    let parts = content.split_once(digits).filter(|(before, _)| words::is_blank(before, chosen));
    let (Some(_), Some((_, after))) = (count, parts) else { return Ok(None) };
    let spelling = |word| words::pieces(word, chosen).map(|it| (it.length, it.pair));
    let next = spelling(words::first(after, chosen));
    let is_alone = words::is_blank(after, chosen);
    let is_count = match words::length(digits, chosen) {
        12.. => false,
        4 if is_alone => lines.ahead(|lines| is_above_a_board(lines, chosen))?,
        _ if is_alone => true,
        // A web page has run the lines together.
        _ => {
            after.starts_with(' ')
                && matches!(next, Some((1 | 4 | 16, _)))
                && next != spelling(digits)
        }
    };
    match memchr::memmem::find(lines.buffered(), digits.as_bytes()) {
        _ if !is_count => return Ok(None),
        Some(start) if !is_alone => lines.consume(start + digits.len()),
        _ => _ = lines.next_part()?,
    }
    Ok(count)
}

/// `1000` is a count only above a board in another spelling, or a blank line and four rows.
fn is_above_a_board(lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<bool> {
    let is_row = |word: &str| word.len() < 12 && word.bytes().all(|it| it.is_ascii_digit());
    let mut rows = 0;
    let mut has_gap = false;
    lines.next_part()?;
    while let Some(line) = next(lines)? {
        match Vec::from_iter(words::all(margin::content(&line, chosen), chosen).take(2))[..] {
            [] if rows == 0 => has_gap = true,
            [row] if is_row(row) && (!has_gap || rows == 3) => return Ok(has_gap),
            [row] if is_row(row) => rows += 1,
            _ => break,
        }
    }
    Ok(rows == 0)
}
