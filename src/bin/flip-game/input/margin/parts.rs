//! Cuts the comment, the bullet and any rules off a line.

use std::borrow::Cow;
use std::ops::Range;

use super::comment::{self, Plain};
use super::missing::{self, is_missing};
use super::prose::is_prose;
use crate::input::alphabet::{Alphabet, Phrase};
use crate::input::fault::{Place, Result, offset_in};

/// What bullets and rules are drawn with, as in `*`, `---` and `|:-:|`.
const RULE_MARKS: &str = "-=*_~+•|: ";
/// As in Markdown, a rule or a fence takes this many marks.
const SHORTEST_RULE: usize = 3;

/// A line, cut into its parts.
pub struct Parts<'a> {
    /// The line as it is written.
    pub line: Phrase<'a>,
    /// Where it starts in the file.
    pub start: Place,
    /// The line with spaces in place of each `/* */`. The offsets are in this.
    text: Cow<'a, str>,
    content: Range<usize>,
    comment_start: usize,
}

impl<'a> Parts<'a> {
    /// This is for a line whose place does not matter.
    pub fn of(line: &'a str, alphabet: Alphabet) -> Self {
        Self::at(Place::default(), line, alphabet)
    }

    pub fn at(start: Place, line: &'a str, alphabet: Alphabet) -> Self {
        let line = Phrase::new(line, alphabet);
        let Plain { text, end } = comment::plain(line);
        let body = without_bullet(line.with(&text[..end]).trim());
        let comment_start = match comment::by_its_place(body) {
            Some(at) => offset_in(text.as_bytes(), body.text) + at,
            None => end,
        };
        let content = undecorated(line.with(&text[..comment_start]).trim()).text;
        let content_start = offset_in(text.as_bytes(), content);
        Self {
            line,
            start,
            content: content_start..content_start + content.len(),
            comment_start,
            text,
        }
    }

    /// The line without its comments and its bullet. Nothing is left of a rule
    /// such as `---`, or of a fence such as `~~~text`.
    pub fn content(&self) -> Phrase<'_> {
        self.line.with(&self.text[self.content.clone()])
    }

    /// The comment at the end of the line, with its mark. It may be empty.
    pub fn comment(&self) -> &str {
        &self.text[self.comment_start..]
    }

    /// Where the content starts in the file.
    pub fn place(&self) -> Place {
        self.place_of(self.content().text)
    }

    /// Where a `part` of the content or of the comment starts in the file.
    pub fn place_of(&self, part: &str) -> Place {
        self.start.of(part, self.text.as_bytes())
    }

    /// Whether a reader has nothing to do with this line.
    pub fn is_blank(&self) -> bool {
        self.content().is_blank() && !self.has_a_false_comment()
    }

    /// To skip a `/*` that stays open would have the lines below it answered,
    /// and to skip a spreadsheet's `#N/A` would lose a board.
    pub fn has_a_false_comment(&self) -> bool {
        let comment = self.line.with(self.comment());
        comment.text.starts_with("/*")
            || (comment.text.starts_with('#') && is_missing(comment.first_word().text))
    }

    pub fn refuse_a_false_comment(&self) -> Result<()> {
        if !self.has_a_false_comment() {
            return Ok(());
        }
        let comment = self.comment();
        let at = self.place_of(comment);
        if comment.starts_with("/*") {
            return at.fault("this /* is not closed on its line: start each line of it with //");
        }
        let cause = missing::cause(comment);
        at.fault(format!("{cause} (for a comment, put a space after the #)"))
    }
}

/// What is left of `line` without a bullet, rules and fences.
fn undecorated(line: Phrase<'_>) -> Phrase<'_> {
    let is_a_rule = line.text.len() >= SHORTEST_RULE && has_only_rule_marks(line);
    if is_a_rule || is_a_fence(line) {
        return line.with(&line.text[..0]);
    }
    let body = without_bullet(line);
    if body.text.len() == line.text.len() {
        return line;
    }
    title_before_a_rule(body).unwrap_or(body)
}

fn without_bullet(line: Phrase<'_>) -> Phrase<'_> {
    match line
        .text
        .split_once(|c| c == ' ' && !line.alphabet.is_chosen(c))
    {
        Some((bullet, rest)) if has_only_rule_marks(line.with(bullet)) => line.with(rest).trim(),
        _ => line,
    }
}

/// `Level 1` for the `Level 1 ===` of `=== Level 1 ===`. One mark is no rule,
/// since it may end a name.
fn title_before_a_rule(body: Phrase<'_>) -> Option<Phrase<'_>> {
    let (title, rule) = body.text.rsplit_once(' ')?;
    let title = body.with(title);
    let is_a_rule = rule.len() > 1 && has_only_rule_marks(body.with(rule));
    (is_a_rule && is_prose(title)).then(|| title.trim())
}

fn has_only_rule_marks(Phrase { text, alphabet }: Phrase<'_>) -> bool {
    text.chars()
        .all(|c| RULE_MARKS.contains(c) && !alphabet.is_chosen(c))
}

fn is_a_fence(line: Phrase<'_>) -> bool {
    let Phrase { text, alphabet } = line;
    let language = text.trim_start_matches(|c| matches!(c, '`' | '~') && !alphabet.is_chosen(c));
    text.len() - language.len() >= SHORTEST_RULE && is_prose(line.with(language))
}
