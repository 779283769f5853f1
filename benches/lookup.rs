//! Each way to answer a board, in nanoseconds and against a raw index into the table.

mod common;

use std::collections::VecDeque;
use std::hint::black_box;

use flip_game::{Board, Goal, IMPOSSIBLE, MIN_MOVES, Presses, compact, deal};

fn main() {
    if !common::is_bench() {
        return;
    }
    let boards = common::random_boards(1_000_000);
    let count = |moves: Option<u8>| u32::from(moves.unwrap_or(IMPOSSIBLE));
    let mask = |presses: Option<Presses>| presses.map_or(1 << 16, |presses| presses.bits().into());
    let every_way = |board: Board| {
        board
            .solutions(Goal::White)
            .map(|way| mask(Some(way)))
            .sum()
    };
    let quiet: [u16; 16] = std::array::from_fn(|top_row| chase(0, top_row as u16));
    let few = &boards[..100];
    for &board in few {
        let answers = [
            chase_once(board, &quiet),
            enumerate(board),
            breadth_first(board),
        ];
        assert_eq!(answers, [board.min_moves(); 3]);
    }

    let entries: [(&str, usize, &dyn Fn()); 16] = [
        ("raw index", boards.len(), &|| {
            sum(&boards, |b| MIN_MOVES[usize::from(b.bits())].into())
        }),
        ("min_moves", boards.len(), &|| {
            sum(&boards, |b| count(b.min_moves()))
        }),
        ("compact", boards.len(), &|| {
            sum(&boards, |b| count(compact::min_moves(b)))
        }),
        ("solve to white", boards.len(), &|| {
            sum(&boards, |b| mask(b.solve(Goal::White)))
        }),
        ("solve to either", boards.len(), &|| {
            sum(&boards, |b| mask(b.solve(Goal::Either)))
        }),
        ("count to white", boards.len(), &|| {
            sum(&boards, |b| count(b.min_moves_to(Goal::White)))
        }),
        ("count to either", boards.len(), &|| {
            sum(&boards, |b| count(b.min_moves_to(Goal::Either)))
        }),
        ("hints to white", boards.len(), &|| {
            sum(&boards, |b| b.hints(Goal::White).bits().into())
        }),
        ("hints to either", boards.len(), &|| {
            sum(&boards, |b| b.hints(Goal::Either).bits().into())
        }),
        ("nearest", boards.len(), &|| {
            sum(&boards, |b| b.nearest_solvable().bits().into())
        }),
        ("canonical", boards.len(), &|| {
            sum(&boards, |b| b.canonical().bits().into())
        }),
        ("deal", boards.len(), &|| {
            sum(&boards, |b| {
                deal(Goal::White, b.bits() as u8 & 7, b.bits())
                    .map_or(0, u16::from)
                    .into()
            })
        }),
        ("solutions", 100_000, &|| sum(&boards[..100_000], every_way)),
        ("light chasing", boards.len(), &|| {
            sum(&boards, |b| count(chase_once(b, &quiet)))
        }),
        ("enumeration", few.len(), &|| {
            sum(few, |b| count(enumerate(b)))
        }),
        ("breadth first", few.len(), &|| {
            sum(few, |b| count(breadth_first(b)))
        }),
    ];
    let times = common::race(51, entries.map(|(_, _, run)| run));
    for ((name, done, _), (seconds, ratio)) in entries.into_iter().zip(times) {
        let ratio = ratio * boards.len() as f64 / done as f64;
        println!(
            "{name:16}{:10.2} ns a board {ratio:10.2} x",
            seconds * 1e9 / done as f64
        );
    }
}

/// Adds up the answers, so that none can be optimised away.
#[inline(never)]
fn sum(boards: &[Board], answer: impl Fn(Board) -> u32) {
    black_box(
        black_box(boards)
            .iter()
            .fold(0, |sum, &board| answer(board).wrapping_add(sum)),
    );
}

fn flip(bits: u16, presses: u16) -> u16 {
    Board::from_bits(bits)
        .apply(Presses::from_bits(presses))
        .bits()
}

fn is_finished(bits: u16) -> bool {
    bits == 0 || bits == u16::MAX
}

fn chase(bits: u16, top_row: u16) -> u16 {
    (0..3).fold(top_row, |set, row| {
        set | ((flip(bits, set) & (15 << (4 * row))) << 4)
    })
}

/// The best method with no table: chase once, and then try the 16 sets that change nothing.
fn chase_once(board: Board, quiet: &[u16; 16]) -> Option<u8> {
    let to_white = chase(board.bits(), 0);
    let to_black = to_white ^ chase(u16::MAX, 0);
    let shorter = |set: u16| {
        (to_white ^ set)
            .count_ones()
            .min((to_black ^ set).count_ones()) as u8
    };
    let fewest = quiet
        .iter()
        .fold(u8::MAX, |fewest, &set| fewest.min(shorter(set)));
    (flip(board.bits(), to_white) == 0).then_some(fewest)
}

fn enumerate(board: Board) -> Option<u8> {
    let sets = (0..=u16::MAX).filter(|&set| is_finished(flip(board.bits(), set)));
    sets.map(|set| set.count_ones() as u8).min()
}

fn breadth_first(board: Board) -> Option<u8> {
    let mut seen = vec![false; 65536];
    let mut queue = VecDeque::from([(board.bits(), 0)]);
    while let Some((bits, moves)) = queue.pop_front() {
        if is_finished(bits) {
            return Some(moves);
        }
        for next in (0..16).map(|cell| flip(bits, 1 << cell)) {
            if !std::mem::replace(&mut seen[usize::from(next)], true) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
