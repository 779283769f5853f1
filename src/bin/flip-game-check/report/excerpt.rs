//! What the program wrote, cut short and made harmless to a terminal.

use crate::process::Errors;

/// The most bytes of output, and the most characters of a line of standard error.
const WIDTH: usize = 200;
/// The lines shown from each end of standard error.
const LINES: usize = 10;

pub fn quoted(bytes: &[u8]) -> String {
    let (shown, cut) = bytes.split_at(bytes.len().min(WIDTH));
    format!(
        "\"{}\"{}",
        shown.escape_ascii(),
        if cut.is_empty() { "" } else { "..." }
    )
}

/// All that was kept, with a line of dots for what was not.
pub fn whole(errors: &Errors) -> String {
    let gap: &[u8] = if errors.has_a_gap { b"\n...\n" } else { b"" };
    String::from_utf8_lossy(&[&errors.start, gap, &errors.end].concat()).into()
}

/// One short line is quoted. Otherwise each line is shown as a line.
pub fn lines(errors: &Errors) -> Vec<String> {
    let text = whole(errors);
    let mut lines: Vec<&str> = text.trim_ascii().lines().collect();
    if lines.len() <= 1 && text.len() <= WIDTH {
        return vec![quoted(&errors.start)];
    }
    if lines.len() > 2 * LINES + 1 {
        let middle = LINES..lines.len() - LINES;
        // A sanitizer ends with a long legend, after the line that matters most.
        let summary = lines[middle.clone()]
            .iter()
            .find(|line| line.starts_with("SUMMARY: "));
        lines.splice(
            middle,
            summary.map_or(vec!["..."], |&line| vec!["...", line, "..."]),
        );
    }
    lines.into_iter().map(harmless).collect()
}

fn harmless(line: &str) -> String {
    let mut shown = String::new();
    for (index, c) in line.chars().enumerate() {
        match c {
            _ if index == WIDTH => return shown + "...",
            '\t' => shown += "    ",
            ' '..='~' => shown.push(c),
            _ if c.is_ascii() => shown += &[c as u8].escape_ascii().to_string(),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
