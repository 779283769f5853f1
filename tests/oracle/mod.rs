//! An independent solver: it tries every set of presses on a plain grid.
//!
//! It shares no code with `build.rs` or the library, and does no breadth-first
//! search.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::sync::LazyLock;

/// `true` is black.
pub type Grid = [[bool; 4]; 4];

pub const WHITE: Grid = [[false; 4]; 4];
pub const BLACK: Grid = [[true; 4]; 4];

pub fn grid(bits: u16) -> Grid {
    std::array::from_fn(|row| std::array::from_fn(|col| bits & (1 << (4 * row + col)) != 0))
}

pub fn bits(grid: Grid) -> u16 {
    let pieces = grid.as_flattened().iter().rev();
    pieces.fold(0, |bits, &black| 2 * bits + u16::from(black))
}

pub fn rows(bits: u16) -> [String; 4] {
    grid(bits).map(|row| row.iter().map(|&b| if b { 'b' } else { 'w' }).collect())
}

pub fn press(grid: &mut Grid, row: usize, col: usize) {
    for (r, pieces) in grid.iter_mut().enumerate() {
        for (c, piece) in pieces.iter_mut().enumerate() {
            if r.abs_diff(row) + c.abs_diff(col) <= 1 {
                *piece = !*piece;
            }
        }
    }
}

/// A quarter turn clockwise: the left column, read upwards, becomes the top
/// row.
pub fn turned(grid: Grid) -> Grid {
    std::array::from_fn(|row| std::array::from_fn(|col| grid[3 - col][row]))
}

pub fn mirrored(grid: Grid) -> Grid {
    grid.map(|[a, b, c, d]| [d, c, b, a])
}

/// A board's eight turns and mirror images.
pub fn images(board: u16) -> impl Iterator<Item = u16> {
    let turns = std::iter::successors(Some(grid(board)), |&it| Some(turned(it))).take(4);
    turns.flat_map(|grid| [grid, mirrored(grid)]).map(bits)
}

/// The rows and columns in a set of presses, in reading order.
pub fn cells(presses: u16) -> impl Iterator<Item = (usize, usize)> {
    let all = (0..4).flat_map(|row| (0..4).map(move |col| (row, col)));
    all.filter(move |&(row, col)| grid(presses)[row][col])
}

/// Each board's smallest sets of presses that reach one of `goals`, in
/// ascending order.
pub fn all_solutions(goals: &[Grid]) -> Vec<Vec<u16>> {
    let mut sets: Vec<u16> = (0..=u16::MAX).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut best = vec![Vec::<u16>::new(); 65536];
    for set in sets {
        for mut grid in goals.iter().copied() {
            cells(set).for_each(|(row, col)| press(&mut grid, row, col));
            let known = &mut best[usize::from(bits(grid))];
            if known
                .iter()
                .all(|other| other.count_ones() == set.count_ones())
            {
                known.push(set);
            }
        }
    }
    best
}

/// The first of them for each board.
pub fn solutions(goals: &[Grid]) -> Vec<Option<u16>> {
    all_solutions(goals)
        .iter()
        .map(|sets| sets.first().copied())
        .collect()
}

pub fn min_moves(bits: u16) -> Option<u8> {
    static EITHER: LazyLock<Vec<Option<u16>>> = LazyLock::new(|| solutions(&[WHITE, BLACK]));
    EITHER[usize::from(bits)].map(|set| set.count_ones() as u8)
}

/// The judges' answer, without its line end.
pub fn answer(bits: u16) -> String {
    min_moves(bits).map_or("Impossible".into(), |moves| moves.to_string())
}
