//! What may stand around the pieces of a line: a comment, a fence, a rule, a bullet or a name.

use super::looks::{self, Share};
use super::symbol::{Class, Pair, is_chosen, trim};
use super::words;

/// Some programs end lines with these. A comment must not run on through one.
const OTHER_LINE_ENDS: [char; 5] = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

/// The line without its comment and its bullet. Nothing is left of a fence or a rule.
pub fn content(line: &str, chosen: Option<Pair>) -> &str {
    let text = trim(&line[..comment(line, chosen).unwrap_or(line.len())], chosen);
    let is_rule =
        |text: &str| text.chars().all(|c| "-=*_~+•|: ".contains(c) && !is_chosen(c, chosen));
    let is_fence = text.starts_with("```") || text.starts_with("~~~");
    if text.len() >= 3 && is_rule(text) || is_fence && !looks::could_be_pieces(text, chosen) {
        return &text[..0];
    }
    match text.split_once(|c| c == ' ' && !is_chosen(c, chosen)) {
        Some((bullet, rest)) if is_rule(bullet) => trim(rest, chosen),
        _ => text,
    }
}

/// What follows the name, such as `Case #1:` or `int q[4][4] =`, if `content` starts with one.
pub fn after_name(content: &str, chosen: Option<Pair>) -> Option<&str> {
    let (name, rest) = content.split_once(|c| matches!(c, ':' | '=') && !is_chosen(c, chosen))?;
    let first = words::length(words::first(name, chosen), chosen);
    let parts_pieces = first > 0 && content[name.len()..].starts_with(':') && rest.contains(':');
    let joins_cells =
        name.contains([',', ';', '\t', '|']) && rest.starts_with(char::is_alphanumeric);
    let numbers_a_board = || name.parse::<u32>().is_ok() && Share::of(rest, chosen).pieces >= 16;
    let is_data = first >= 4 && !numbers_a_board() || Share::of(name, chosen).holds_a_board();
    let is_name = !(parts_pieces || joins_cells || is_data) && open_brackets(name, chosen) == 0;
    is_name.then(|| trim(rest, chosen))
}

pub fn open_brackets(text: &str, chosen: Option<Pair>) -> isize {
    let count = |class| text.chars().filter(|&c| Class::of(c, chosen) == class).count() as isize;
    count(Class::Open) - count(Class::Close)
}

/// Where the comment starts. A name may have a mark in it, but not many.
fn comment(line: &str, chosen: Option<Pair>) -> Option<usize> {
    let marks = line.match_indices(['#', '/']).filter(|&(at, mark)| {
        let is_mark = mark == "#" || line[at..].starts_with("//");
        is_mark && !mark.starts_with(|c| is_chosen(c, chosen))
    });
    marks.map(|(at, _)| at).take(8).find(|&at| is_comment(&line[..at], &line[at..], chosen))
}

fn is_comment(before: &str, comment: &str, chosen: Option<Pair>) -> bool {
    let rest = comment.trim_start_matches(['#', '/']);
    let next = words::first(rest, chosen);
    // `bwwb//bbwb`, `0x19#b9`
    let splits_data = before.ends_with(|c| Class::of(c, chosen) == Class::Word)
        && rest.starts_with(|c: char| !c.is_whitespace())
        && (looks::could_be_data(next, chosen) || u16::from_str_radix(next, 16).is_ok());
    // `Case #1:`
    let ends_a_name = rest.trim_start_matches(char::is_numeric).starts_with(':')
        && !words::is_blank(before, chosen)
        && Share::of(before, chosen).pieces < 4;
    !(splits_data
        || ends_a_name
        || loses_a_board(before, comment, chosen)
        || looks::is_error_value(comment)
        || comment.trim_end().contains(OTHER_LINE_ENDS))
}

/// `// 0x8c` and `# 0x8c` leave a board out. In `#x8c` and `Case # : 0x8c`, the mark is a slip.
fn loses_a_board(before: &str, comment: &str, chosen: Option<Pair>) -> bool {
    let is_hash = comment.starts_with('#');
    let rest = comment.trim_start_matches(['#', '/']);
    let hidden = Share::of(rest, chosen);
    if !hidden.holds_a_board() {
        return is_hash && looks::could_be_bits(words::first(comment, chosen));
    }
    let is_paired = open_brackets(rest, chosen) == 0 && rest.matches('"').count() % 2 == 0;
    let is_just_boards = before.is_empty() && hidden.pieces == hidden.symbols && is_paired;
    let is_set_off = match hidden.pieces % 16 {
        0 if is_just_boards && !rest.starts_with([',', ';', '\t']) => true,
        odd => rest.starts_with(' ') && odd != 15,
    };
    let follows_pieces = Share::of(before, chosen).pieces >= 4 && hidden.pieces >= 16;
    let is_meant = words::first(before, chosen).is_empty() || follows_pieces;
    !is_meant || is_hash && !is_set_off
}
