//! Lights Out with levels and hints, over the serial port of a BBC micro:bit v1
//! (Cortex-M0). With QEMU installed, from this folder:
//!
//!     rustup target add thumbv6m-none-eabi
//!     cargo run --release --example firmware
//!
//! `1` to `7` deals a game of that many presses, `a` to `p` presses a cell, and
//! `?` gives hints.

#![no_std]
#![no_main]

mod chip;

use flip_game::{Board, Cell, Colour, Goal, Presses, deal};

#[cortex_m_rt::entry]
fn main() -> ! {
    chip::start();
    chip::print(b"1-7 new game, a-p press, ? hint\r\n");
    let mut board = Board::WHITE;
    loop {
        let key = chip::read();
        if let b'1'..=b'7' = key {
            board = deal(Goal::White, key - b'0', chip::random()).unwrap_or(board);
        } else if let Some(cell) = Cell::from_index(key.wrapping_sub(b'a').into()) {
            board = board.press(cell);
        } else if key != b'?' {
            continue;
        }
        let hints = match board.solve(Goal::White) {
            Some(presses) if key == b'?' => presses,
            _ => Presses::EMPTY,
        };
        draw(board, hints);
        if board.has_reached(Goal::White) {
            chip::print(b"You win!\r\n");
        }
    }
}

/// Each cell's key, with `*` if it is lit and `<` if it is a hint.
fn draw(board: Board, hints: Presses) {
    chip::print(b"\r\n");
    for cell in (0..16).filter_map(Cell::from_index) {
        let light = if board.get(cell) == Colour::Black {
            b'*'
        } else {
            b'.'
        };
        let mark = if hints.contains(cell) { b'<' } else { b' ' };
        chip::print(&[b' ', b'a' + cell.index() as u8, light, mark]);
        if cell.col() == 3 {
            chip::print(b"\r\n");
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
