//! Each way to answer a board, in nanoseconds and against a raw index into the
//! table.

mod common;

use std::collections::VecDeque;
use std::hint::black_box;

use flip_game::Goal::{Either, White};
use flip_game::{Board, Goal, IMPOSSIBLE, MIN_MOVES, Presses, compact, deal};

/// One way to answer, with the boards to time it on.
struct Entry<'a> {
    name: &'static str,
    boards: usize,
    run: Box<dyn Fn() + 'a>,
}

impl<'a> Entry<'a> {
    fn new(name: &'static str, boards: &'a [Board], answer: impl Fn(Board) -> u32 + 'a) -> Self {
        Self {
            name,
            boards: boards.len(),
            run: Box::new(move || sum(boards, &answer)),
        }
    }
}

fn main() {
    if !common::is_bench() {
        return;
    }
    let all = &common::random_boards(1_000_000);
    // The slow methods get fewer.
    let some = &all[..100_000];
    let few = &all[..100];
    let quiet: [u16; 16] = std::array::from_fn(|top_row| chase(0, top_row as u16));
    for &board in few {
        assert_eq!(chase_once(board, &quiet), board.min_moves());
        assert_eq!(enumerate(board), board.min_moves());
        assert_eq!(breadth_first(board), board.min_moves());
    }

    let entries = [
        Entry::new("raw index", all, |b| {
            MIN_MOVES[usize::from(b.bits())].into()
        }),
        Entry::new("min_moves", all, |b| count(b.min_moves())),
        Entry::new("compact", all, |b| count(compact::min_moves(b))),
        Entry::new("solve to white", all, |b| mask(b.solve(White))),
        Entry::new("solve to either", all, |b| mask(b.solve(Either))),
        Entry::new("count to white", all, |b| count(b.min_moves_to(White))),
        Entry::new("count to either", all, |b| count(b.min_moves_to(Either))),
        Entry::new("hints to white", all, |b| b.hints(White).bits().into()),
        Entry::new("hints to either", all, |b| b.hints(Either).bits().into()),
        Entry::new("nearest", all, |b| b.nearest_solvable().bits().into()),
        Entry::new("canonical", all, |b| b.canonical().bits().into()),
        Entry::new("deal", all, deal_any_level),
        Entry::new("ways to white", some, |b| every_way(b, White)),
        Entry::new("ways to either", some, |b| every_way(b, Either)),
        Entry::new("light chasing", all, |b| count(chase_once(b, &quiet))),
        Entry::new("enumeration", few, |b| count(enumerate(b))),
        Entry::new("breadth first", few, |b| count(breadth_first(b))),
    ];
    let times = common::race(51, entries.len(), |number| (entries[number].run)());
    for (entry, time) in entries.iter().zip(times) {
        let nanoseconds = time.seconds * 1e9 / entry.boards as f64;
        let ratio = time.ratio * all.len() as f64 / entry.boards as f64;
        println!(
            "{:16}{nanoseconds:10.2} ns a board {ratio:10.2} x",
            entry.name
        );
    }
}

/// Adds up the answers, so that none can be optimised away.
#[inline(never)]
fn sum(boards: &[Board], answer: impl Fn(Board) -> u32) {
    let mut sum: u32 = 0;
    for &board in black_box(boards) {
        sum = sum.wrapping_add(answer(board));
    }
    black_box(sum);
}

fn count(moves: Option<u8>) -> u32 {
    moves.unwrap_or(IMPOSSIBLE).into()
}

fn mask(presses: Option<Presses>) -> u32 {
    presses.map_or(1 << 16, |presses| presses.bits().into())
}

/// The board serves as a random number, which picks the level too.
fn deal_any_level(board: Board) -> u32 {
    let random = board.bits();
    deal(White, random as u8 % 8, random)
        .map_or(0, u16::from)
        .into()
}

fn every_way(board: Board, goal: Goal) -> u32 {
    board.solutions(goal).map(|way| mask(Some(way))).sum()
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
    let mut presses = top_row;
    for row in [0x000f, 0x00f0, 0x0f00] {
        let still_black = flip(bits, presses) & row;
        presses |= still_black << 4;
    }
    presses
}

/// The best method with no table: chase once, and then try the 16 `quiet` sets,
/// which change nothing.
fn chase_once(board: Board, quiet: &[u16; 16]) -> Option<u8> {
    let to_white = chase(board.bits(), 0);
    let to_black = to_white ^ chase(u16::MAX, 0);
    let mut fewest = u8::MAX;
    for set in quiet {
        let white_moves = (to_white ^ set).count_ones();
        let black_moves = (to_black ^ set).count_ones();
        fewest = fewest.min(white_moves.min(black_moves) as u8);
    }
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
            if !seen[usize::from(next)] {
                seen[usize::from(next)] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
