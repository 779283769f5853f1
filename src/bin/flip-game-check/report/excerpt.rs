//! What the program wrote, cut short and made harmless to a terminal.

use crate::process::Errors;

/// The most bytes of output, and the most characters of a line of standard
/// error.
const WIDTH: usize = 200;
/// The lines shown from each end of standard error.
const LINES: usize = 10;

pub fn quoted(bytes: &[u8]) -> String {
    let shown = &bytes[..bytes.len().min(WIDTH)];
    let dots = if shown.len() < bytes.len() { "..." } else { "" };
    format!("\"{}\"{dots}", shown.escape_ascii())
}

/// All that was kept, with a line of dots for what was not.
pub fn whole(errors: &Errors) -> String {
    let gap: &[u8] = if errors.has_a_gap { b"\n...\n" } else { b"" };
    String::from_utf8_lossy(&[&errors.start, gap, &errors.end].concat()).into()
}

/// One short line is quoted. Otherwise each line is shown as a line.
pub fn lines(errors: &Errors) -> Vec<String> {
    let text = whole(errors);
    let lines: Vec<&str> = text.trim_ascii().lines().collect();
    if lines.len() <= 1 && text.len() <= WIDTH {
        return vec![quoted(&errors.start)];
    }
    both_ends(&lines).into_iter().map(harmless).collect()
}

/// The first and the last `lines`, with dots for those that are left out.
fn both_ends<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    // Dots in place of one line would save nothing.
    if lines.len() <= 2 * LINES + 1 {
        return lines.into();
    }
    let (first, rest) = lines.split_at(LINES);
    let (middle, last) = rest.split_at(rest.len() - LINES);
    // A sanitizer ends with a long legend, after the line that matters most.
    let gap = match middle.iter().find(|line| line.starts_with("SUMMARY: ")) {
        Some(summary) => vec!["...", summary, "..."],
        None => vec!["..."],
    };
    [first, &gap, last].concat()
}

/// The start of `line`, with an escape for all that could steer a terminal.
fn harmless(line: &str) -> String {
    let mut shown = String::new();
    let mut rest = line.chars();
    for c in rest.by_ref().take(WIDTH) {
        match c {
            '\t' => shown += "    ",
            ' '..='~' => shown.push(c),
            _ if c.is_ascii() => shown += &(c as u8).escape_ascii().to_string(),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if rest.next().is_some() {
        shown += "...";
    }
    shown
}
