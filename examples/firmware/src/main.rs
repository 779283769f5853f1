//! Lights Out with levels and hints, over the serial port of a BBC micro:bit v1 (Cortex-M0).
//! With QEMU installed, from this folder:
//!
//!     rustup target add thumbv6m-none-eabi
//!     cargo run --release --example firmware
//!
//! `1` to `7` deals a game of that many presses, `a` to `p` presses a cell, and `?` is a hint.

#![no_std]
#![no_main]

mod chip;

use flip_game::{Board, Cell, Colour, Goal, Presses};

#[cortex_m_rt::entry]
fn main() -> ! {
    chip::start();
    chip::print(b"1-7 new game, a-p press, ? hint\r\n");
    let mut board = Board::default();
    loop {
        let key = chip::read();
        if let b'1'..=b'7' = key {
            board = deal(usize::from(key - b'0'));
        } else if let Some(cell) = Cell::from_index(key.wrapping_sub(b'a').into()) {
            board = board.press(cell);
        } else if key != b'?' {
            continue;
        }
        let hint = solve(board).first().filter(|_| key == b'?');
        draw(board, hint);
        if board.has_reached(Goal::White) {
            chip::print(b"You win!\r\n");
        }
    }
}

/// Presses never make a board impossible. Out of line, one copy serves dealing and hints.
#[inline(never)]
fn solve(board: Board) -> Presses {
    board.solve(Goal::White).unwrap_or_default()
}

/// Each board that needs exactly this many presses is equally likely.
fn deal(presses: usize) -> Board {
    loop {
        let board = Board::default().apply(Presses::from_bits(chip::random()));
        if solve(board).len() == presses {
            return board;
        }
    }
}

/// Each cell's key, with `*` if it is lit and `<` if it is the hint.
fn draw(board: Board, hint: Option<Cell>) {
    chip::print(b"\r\n");
    for cell in Cell::ALL {
        let light = if board.get(cell) == Colour::Black { b'*' } else { b'.' };
        let mark = if hint == Some(cell) { b'<' } else { b' ' };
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
