//! The library's parser, against a plain statement of what it accepts.

#![no_main]

use flip_game::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let plain = text.replace('\u{feff}', "").replace('/', " ").to_ascii_lowercase();
    let is_digits = !plain.contains(['b', 'w']);
    let plain = if is_digits { plain.replace('1', "b").replace('0', "w") } else { plain };
    let words: Vec<&str> = plain.split_whitespace().collect();
    let lengths: Vec<usize> = words.iter().map(|word| word.len()).collect();
    let is_board = matches!(lengths[..], [16] | [4, 4, 4, 4])
        && words.concat().chars().all(|c| matches!(c, 'b' | 'w'));
    match text.parse::<Board>() {
        Ok(board) => assert!(is_board && board.to_string().replace('/', "") == words.concat()),
        Err(error) => assert!(!is_board && error.line() + error.column() <= text.len() + 2),
    }
});
