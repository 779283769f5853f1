//! The C functions, which `flip_game.h` documents. `table.rs` exports the table
//! itself.
//!
//! They take and return only integers, so no argument can make them unsound.
//! The `flip_game_` prefix keeps the unmangled names apart from everyone
//! else's.

use core::ffi::{c_int, c_uint};

use crate::{Board, Cell, Goal, IMPOSSIBLE, Presses, compact, deal, puzzles};

const NO_SOLUTION: i32 = -1;
const BAD_ARGUMENT: i32 = -2;

/// The header says `uint16_t`, which travels in a whole register. JavaScript
/// and `ctypes` may fill that with any number, so only its low 16 bits are
/// trusted.
fn board_from(bits: c_uint) -> Board {
    Board::from_bits(bits as u16)
}

fn goal_from(goal: c_int) -> Option<Goal> {
    match goal {
        0 => Some(Goal::Either),
        1 => Some(Goal::White),
        2 => Some(Goal::Black),
        _ => None,
    }
}

fn cell_from(row: c_int, col: c_int) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, col.try_into().ok()?)
}

fn dealt_board(goal: c_int, moves: c_int, random: c_uint) -> Option<Board> {
    deal(goal_from(goal)?, moves.try_into().ok()?, random as u16)
}

/// The boards that need this many `moves`. There are none for a bad argument.
fn level(goal: c_int, moves: c_int) -> &'static [Board] {
    match (goal_from(goal), moves.try_into()) {
        (Some(goal), Ok(moves)) => puzzles(goal, moves),
        _ => &[],
    }
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_min_moves(board: c_uint) -> u8 {
    board_from(board).min_moves().unwrap_or(IMPOSSIBLE)
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_compact_min_moves(board: c_uint) -> u8 {
    compact::min_moves(board_from(board)).unwrap_or(IMPOSSIBLE)
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_press(board: c_uint, row: c_int, col: c_int) -> u16 {
    let board = board_from(board);
    match cell_from(row, col) {
        Some(cell) => board.press(cell).bits(),
        None => board.bits(),
    }
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_apply(board: c_uint, presses: c_uint) -> u16 {
    board_from(board)
        .apply(Presses::from_bits(presses as u16))
        .bits()
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_solve(board: c_uint, goal: c_int) -> i32 {
    let Some(goal) = goal_from(goal) else {
        return BAD_ARGUMENT;
    };
    board_from(board)
        .solve(goal)
        .map_or(NO_SOLUTION, |presses| presses.bits().into())
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_min_moves_to(board: c_uint, goal: c_int) -> i32 {
    let Some(goal) = goal_from(goal) else {
        return BAD_ARGUMENT;
    };
    board_from(board)
        .min_moves_to(goal)
        .unwrap_or(IMPOSSIBLE)
        .into()
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_hints(board: c_uint, goal: c_int) -> i32 {
    let Some(goal) = goal_from(goal) else {
        return BAD_ARGUMENT;
    };
    board_from(board).hints(goal).bits().into()
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_nearest_solvable(board: c_uint) -> u16 {
    board_from(board).nearest_solvable().bits()
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_canonical(board: c_uint) -> u16 {
    board_from(board).canonical().bits()
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_deal(goal: c_int, moves: c_int, random: c_uint) -> i32 {
    dealt_board(goal, moves, random).map_or(BAD_ARGUMENT, |board| board.bits().into())
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_puzzle_count(goal: c_int, moves: c_int) -> c_int {
    level(goal, moves).len() as c_int
}

#[unsafe(no_mangle)]
extern "C" fn flip_game_puzzle(goal: c_int, moves: c_int, index: c_int) -> i32 {
    let Ok(index) = usize::try_from(index) else {
        return BAD_ARGUMENT;
    };
    let board = level(goal, moves).get(index);
    board.map_or(BAD_ARGUMENT, |board| board.bits().into())
}

/// A static library without `std` needs a panic handler. This one calls a
/// function that exists nowhere, so a program links only if the optimiser has
/// proved that nothing in it can panic.
#[cfg(all(feature = "capi", panic = "abort", not(feature = "cli")))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn flip_game_has_a_reachable_panic() -> !;
    }
    flip_game_has_a_reachable_panic()
}
