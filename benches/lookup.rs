//! Each way to answer a board. A sample of `lookup` is a million boards, so read ms as ns a board.

mod common;

use std::collections::VecDeque;
use std::hint::black_box;
use std::sync::LazyLock;

use divan::Bencher;
use flip_game::{Board, Goal, IMPOSSIBLE, MIN_MOVES, Presses, compact};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| common::random_boards(1_000_000));

fn main() {
    divan::main();
    if common::is_bench() {
        let [_, (_, ratio)] = common::race(501, [&|| _ = sum(raw_index), &|| _ = sum(table)]);
        println!("Board::min_moves takes {ratio:.3} x a raw array index, in alternating turns");
    }
}

/// Adds up the answers, so that none can be optimised away.
#[inline(never)]
fn sum(answer: impl Fn(Board) -> u32) -> u32 {
    let boards = black_box(BOARDS.as_slice());
    black_box(boards.iter().fold(0, |sum, &board| answer(board).wrapping_add(sum)))
}

fn raw_index(board: Board) -> u32 {
    MIN_MOVES[usize::from(board.bits())].into()
}

fn table(board: Board) -> u32 {
    board.min_moves().unwrap_or(IMPOSSIBLE).into()
}

fn flip(bits: u16, presses: u16) -> u16 {
    Board::from_bits(bits).apply(Presses::from_bits(presses)).bits()
}

mod lookup {
    use super::*;

    fn time(bencher: Bencher, answer: impl Fn(Board) -> u32 + Sync) {
        bencher.counter(BOARDS.len()).bench(|| sum(&answer));
    }

    fn mask(presses: Option<Presses>) -> u32 {
        presses.map_or(1 << 16, |presses| presses.bits().into())
    }

    #[divan::bench]
    fn raw_array_index(bencher: Bencher) {
        time(bencher, raw_index);
    }

    #[divan::bench]
    fn min_moves(bencher: Bencher) {
        time(bencher, table);
    }

    #[divan::bench]
    fn compact_min_moves(bencher: Bencher) {
        time(bencher, |board| compact::min_moves(board).unwrap_or(IMPOSSIBLE).into());
    }

    #[divan::bench(args = [Goal::White, Goal::Either], sample_count = 30)]
    fn solve_by_phf(bencher: Bencher, goal: Goal) {
        time(bencher, |board| mask(board.solve(goal)));
    }

    /// What the map could be: the presses to white at `bits >> 4`, checked by playing them.
    #[divan::bench]
    fn solve_by_plain_array(bencher: Bencher) {
        let mut array = [Presses::default(); 4096];
        for board in (0..=u16::MAX).map(Board::from_bits) {
            if let Some(presses) = board.solve(Goal::White) {
                array[usize::from(board.bits() >> 4)] = presses;
            }
        }
        let solve = |board: Board| {
            let presses = array[usize::from(board.bits() >> 4)];
            mask((board.apply(presses).bits() == 0).then_some(presses))
        };
        assert_eq!(sum(solve), sum(|board| mask(board.solve(Goal::White))));
        time(bencher, solve);
    }
}

/// A sample here is a hundred boards.
#[divan::bench_group(sample_count = 30)]
mod search {
    use super::*;

    fn time(bencher: Bencher, search: fn(u16) -> Option<u32>) {
        let boards = &BOARDS[..100];
        assert!(boards.iter().all(|b| search(b.bits()) == b.min_moves().map(u32::from)));
        bencher.counter(boards.len()).bench(|| {
            black_box(boards).iter().filter_map(|board| search(board.bits())).sum::<u32>()
        });
    }

    fn is_finished(bits: u16) -> bool {
        bits == 0 || bits == u16::MAX
    }

    #[divan::bench]
    fn breadth_first(bencher: Bencher) {
        time(bencher, |start| {
            let (mut seen, mut queue) = (vec![false; 65536], VecDeque::from([(start, 0)]));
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
        });
    }

    #[divan::bench]
    fn press_enumeration(bencher: Bencher) {
        time(bencher, |bits| {
            (0..=u16::MAX).filter(|&set| is_finished(flip(bits, set))).map(u16::count_ones).min()
        });
    }

    #[divan::bench]
    fn light_chasing(bencher: Bencher) {
        time(bencher, |bits| {
            let chase = |start: u16, top_row: u16| {
                let below = |set, row: u16| set | ((flip(start, set) & (15 << (4 * row))) << 4);
                let set = (0..3).fold(top_row, below);
                (flip(start, set) == 0).then_some(set.count_ones())
            };
            (0..16)
                .flat_map(|top_row| [chase(bits, top_row), chase(!bits, top_row)])
                .flatten()
                .min()
        });
    }
}
