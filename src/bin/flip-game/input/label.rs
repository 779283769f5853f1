//! What may stand around boards and is not data. Each function gives its length, if it starts `text`.

use super::line::SIGHT;
use super::looks::Looks;
use super::symbol::{Pair, visible};
use super::word;

/// Where a name could end.
#[inline]
pub fn sign(text: &str) -> Option<usize> {
    text.bytes().take(SIGHT).position(|byte| byte == b'=' || byte == b'#')
}

/// `name =`, as in `int q[4][4] =`.
pub fn name(text: &str, pair: Option<Pair>) -> Option<usize> {
    let equals = sign(text)?;
    let (name, sign) = text.split_at(equals);
    let is_subscript = |part: &&str| part.parse::<u32>().is_ok();
    let parts: Vec<&str> = name.split(['[', ']']).filter(|part| !is_subscript(part)).collect();
    let is_name = !name.is_empty() && !name.ends_with("dtype") && !name.contains("//");
    let is_sign = sign.starts_with('=') && !sign.starts_with("==");
    let is_piece = pair.is_some_and(|pair| pair.is_black('=').is_some());
    (is_name && is_sign && !is_piece && !Looks::of(&parts.join(" "), pair).holds_data())
        .then_some(equals + 1)
}

/// A call such as `tensor(`, NumPy's `dtype=`, or a bullet, where the first word is no pieces.
pub fn other(text: &str, pair: Option<Pair>, starts_line: bool) -> Option<usize> {
    let word = word::first(text, pair);
    let after = &text[word.len()..];
    let length = match &*visible(word) {
        "-" | "*" | "+" | "•" if starts_line && !after.trim_start().is_empty() => word.len(),
        name if name.starts_with("dtype=") => text.bytes().take(SIGHT).position(|it| it == b')')?,
        name if name.starts_with(char::is_alphabetic) && after.starts_with('(') => word.len(),
        _ => return None,
    };
    (!Looks::of(&text[..length], pair).holds_data()).then_some(length)
}

/// A Markdown fence, with the name of its language.
#[inline(always)]
pub fn fence(text: &str, pair: Option<Pair>) -> Option<usize> {
    let mark =
        text.chars().next().filter(|_| text.starts_with("```") || text.starts_with("~~~"))?;
    let after = text.trim_start_matches([mark, ' ']);
    let word = word::first(after, pair);
    let looks = Looks::of(word, pair);
    let is_language = word.len() <= 12 && !looks.holds_data() && !looks.is_mostly_pieces(4);
    let is_piece = pair.is_some_and(|pair| pair.is_black(mark).is_some());
    (!is_piece).then_some(text.len() - after.len() + if is_language { word.len() } else { 0 })
}
