//! Firmware that is only measured. With no feature it looks nothing up.

#![no_std]
#![no_main]

use core::hint::black_box;

use flip_game::{Board, Goal, compact, deal, puzzles};

#[cortex_m_rt::entry]
fn main() -> ! {
    const LEVEL: Board = puzzles(Goal::White, 5)[100];
    const SAMPLE: Option<u8> = LEVEL.min_moves();
    loop {
        let (board, goal) = black_box((Board::default(), Goal::Either));
        black_box(if cfg!(feature = "constant") {
            (LEVEL, SAMPLE)
        } else {
            (Board::from_bits(0x1234), Some(1))
        });
        if cfg!(feature = "table") {
            black_box(board.min_moves());
        }
        if cfg!(feature = "compact") {
            black_box(compact::min_moves(board));
        }
        if cfg!(feature = "solve") {
            black_box(board.solve(goal));
        }
        if cfg!(feature = "count") {
            black_box(board.min_moves_to(goal));
        }
        if cfg!(feature = "hints") {
            black_box(board.hints(goal));
        }
        if cfg!(feature = "deal") {
            black_box(deal(Goal::White, black_box(3), board.bits()));
        }
        if cfg!(feature = "nearest") {
            black_box(board.nearest_solvable());
        }
        if cfg!(feature = "solutions") {
            black_box(board.solutions(goal).last());
        }
        if cfg!(feature = "puzzles") {
            black_box(puzzles(Goal::Either, black_box(3)));
        }
        if cfg!(feature = "save-bits") {
            let mut room = [0; 32];
            black_box(postcard::to_slice(&board.bits(), &mut room).is_ok());
            black_box(postcard::from_bytes::<u16>(black_box(&room)).ok());
        }
        if cfg!(feature = "save-text") {
            let mut room = [0; 32];
            black_box(postcard::to_slice(&board, &mut room).is_ok());
            black_box(postcard::from_bytes::<Board>(black_box(&room)).ok());
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
