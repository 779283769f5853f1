//! The library's parser, against a plain statement of what it accepts.

#![no_main]

use flip_game::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_separator = |c: char| c == '/' || c.is_whitespace();
    let word = text.trim_start_matches(|c| is_separator(c) || c == '\u{feff}');
    if let Some(digits) = word
        .trim_end_matches(is_separator)
        .to_lowercase()
        .strip_prefix("0x")
    {
        let is_plain = digits.len() <= 4 && !digits.starts_with('+');
        let bits = u16::from_str_radix(digits, 16).ok().filter(|_| is_plain);
        return assert_eq!(text.parse().ok().map(Board::bits), bits);
    }
    let plain = text
        .replace('\u{feff}', "")
        .replace('/', " ")
        .to_ascii_lowercase();
    let is_digits = !plain.contains(['b', 'w']);
    let plain = if is_digits {
        plain.replace('1', "b").replace('0', "w")
    } else {
        plain
    };
    let words: Vec<&str> = plain.split_whitespace().collect();
    let lengths: Vec<usize> = words.iter().map(|word| word.len()).collect();
    let is_board = matches!(lengths[..], [16] | [4, 4, 4, 4])
        && words.concat().chars().all(|c| matches!(c, 'b' | 'w'));
    match text.parse::<Board>() {
        Ok(board) => assert!(is_board && board.to_string().replace('/', "") == words.concat()),
        Err(error) => assert!(!is_board && error.line() + error.column() <= text.len() + 2),
    }
});
