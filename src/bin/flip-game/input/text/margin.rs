//! What may stand around the pieces of a line.
//!
//! ```text
//! - Level #1: bwwb/bbwb/bwwb/bwww  # easy
//! ^ ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^  ^^^^^^
//! | content: a name, and data      comment
//! bullet
//! ```

use std::borrow::Cow;
use std::ops::Range;

use super::comment::{self, Plain};
use crate::input::prose::{is_missing, is_prose};
use crate::input::spelling::symbol::{Pair, is_chosen, trim};
use crate::input::spelling::{stray, words};
use crate::input::{Place, Result};

/// What bullets and rules are drawn with, as in `*`, `---` and `|:-:|`.
const RULE_MARKS: &str = "-=*_~+•|: ";
/// As in Markdown, a rule or a fence takes this many marks.
const SHORTEST_RULE: usize = 3;

/// A line, cut into its parts.
pub struct Parts<'a> {
    /// The line, with spaces in place of each `/* */`.
    text: Cow<'a, str>,
    content: Range<usize>,
    /// Where the comment that runs to the end of the line starts.
    comment_start: usize,
    chosen: Option<Pair>,
}

impl<'a> Parts<'a> {
    pub fn of(line: &'a str, chosen: Option<Pair>) -> Self {
        let Plain { text, end } = comment::plain(line, chosen);
        let body = without_bullet(trim(&text[..end], chosen), chosen);
        let comment_start = match comment::by_its_place(body, chosen) {
            Some(at) => offset_in(&text, body) + at,
            None => end,
        };
        let content = undecorated(trim(&text[..comment_start], chosen), chosen);
        let content_start = offset_in(&text, content);
        Self {
            content: content_start..content_start + content.len(),
            text,
            comment_start,
            chosen,
        }
    }

    /// The line without its comments and its bullet. Nothing is left of a rule
    /// such as `---`, or of a fence such as `~~~text`.
    pub fn content(&self) -> &str {
        &self.text[self.content.clone()]
    }

    /// The comment at the end of the line, with its mark. It may be empty.
    pub fn comment(&self) -> &str {
        &self.text[self.comment_start..]
    }

    /// Whether a reader has nothing to do with this line.
    pub fn is_blank(&self) -> bool {
        words::is_blank(self.content(), self.chosen) && !self.has_a_false_comment()
    }

    /// Where `part` of the content or the comment is, if the line is at `start`.
    pub fn place(&self, part: &str, start: Place) -> Place {
        start.of(part, self.text.as_bytes())
    }

    /// To skip a `/*` that stays open would have the lines below it answered,
    /// and to skip a spreadsheet's `#N/A` would lose a board.
    pub fn has_a_false_comment(&self) -> bool {
        let comment = self.comment();
        comment.starts_with("/*")
            || (comment.starts_with('#') && is_missing(words::first(comment, self.chosen)))
    }

    /// The error for such a comment, in the line that is at `start`.
    pub fn refuse_the_comment<T>(&self, start: Place) -> Result<T> {
        let comment = self.comment();
        let at = self.place(comment, start);
        if comment.starts_with("/*") {
            return at.fault("this /* is not closed on its line: start each line of it with //");
        }
        let cause = stray::missing_value(comment);
        at.fault(format!("{cause} (for a comment, put a space after the #)"))
    }
}

/// `part` is a slice of `text`.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What is left of `text` without a bullet, rules and fences.
fn undecorated(text: &str, chosen: Option<Pair>) -> &str {
    let is_a_rule = text.len() >= SHORTEST_RULE && has_only_rule_marks(text, chosen);
    if is_a_rule || is_a_fence(text, chosen) {
        return &text[..0];
    }
    let body = without_bullet(text, chosen);
    if body.len() == text.len() {
        return text;
    }
    title_before_a_rule(body, chosen).unwrap_or(body)
}

fn without_bullet(text: &str, chosen: Option<Pair>) -> &str {
    match text.split_once(|c| c == ' ' && !is_chosen(c, chosen)) {
        Some((bullet, rest)) if has_only_rule_marks(bullet, chosen) => trim(rest, chosen),
        _ => text,
    }
}

/// `Level 1` for the `Level 1 ===` of `=== Level 1 ===`. One mark is no rule,
/// since it may end a name.
fn title_before_a_rule(text: &str, chosen: Option<Pair>) -> Option<&str> {
    let (title, rule) = text.rsplit_once(' ')?;
    let is_a_rule = rule.len() > 1 && has_only_rule_marks(rule, chosen);
    (is_a_rule && is_prose(title, chosen)).then(|| trim(title, chosen))
}

fn has_only_rule_marks(text: &str, chosen: Option<Pair>) -> bool {
    text.chars()
        .all(|c| RULE_MARKS.contains(c) && !is_chosen(c, chosen))
}

fn is_a_fence(text: &str, chosen: Option<Pair>) -> bool {
    let language = text.trim_start_matches(|c| matches!(c, '`' | '~') && !is_chosen(c, chosen));
    text.len() - language.len() >= SHORTEST_RULE && is_prose(language, chosen)
}
