//! The quick set fails whole families of faulty solvers, and needs every one of
//! its boards.

use std::collections::BTreeSet;
use std::fs;

use crate::oracle;
use crate::student::{checker, printed};

type Masks = [u16; 16];
type Solver = Box<dyn Fn(u16) -> Option<u8>>;

const BOTH: &[u16] = &[0, 0xffff];
const CROSS: [(i32, i32); 5] = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];

/// `cell` says which piece, if any, a press flips at a row and column that may
/// be off the board.
fn masks(steps: &[(i32, i32)], cell: impl Fn(i32, i32) -> Option<i32>) -> Masks {
    std::array::from_fn(|press| {
        let (row, col) = (press as i32 / 4, press as i32 % 4);
        let cells = steps
            .iter()
            .filter_map(|(down, right)| cell(row + down, col + right));
        cells
            .filter(|cell| (0..16).contains(cell))
            .fold(0, |mask, cell| mask ^ (1 << cell))
    })
}

fn on_board(row: i32, col: i32) -> Option<i32> {
    ((0..4).contains(&row) && (0..4).contains(&col)).then_some(4 * row + col)
}

fn faulty_masks() -> Vec<Masks> {
    let right = masks(&CROSS, on_board);
    let mut all = Vec::new();
    for (press, bit) in (0..16).flat_map(|press| (0..=16).map(move |bit| (press, bit))) {
        // One bit is mistyped, or else the press does nothing.
        let mut typo = right;
        typo[press] = if bit < 16 {
            typo[press] ^ (1 << bit)
        } else {
            0
        };
        all.push(typo);
    }
    for edges in 1..16 {
        let is_beyond = |row, col, margin| {
            let sides = [
                row < margin,
                row > 3 - margin,
                col < margin,
                col > 3 - margin,
            ];
            (0..4).any(|side| sides[side] && (edges >> side) & 1 == 1)
        };
        // These edges wrap, spill into the next row, hold a flip back, or are
        // never flipped.
        let beyond = |cell: fn(i32, i32) -> i32| {
            masks(&CROSS, |r, c| {
                if is_beyond(r, c, 0) {
                    Some(cell(r, c))
                } else {
                    on_board(r, c)
                }
            })
        };
        all.push(beyond(|row, col| 4 * row.rem_euclid(4) + col.rem_euclid(4)));
        all.push(beyond(|row, col| 4 * row + col));
        all.push(beyond(|row, col| 4 * row.clamp(0, 3) + col.clamp(0, 3)));
        all.push(masks(&CROSS, |row, col| {
            on_board(row, col).filter(|_| !is_beyond(row, col, 1))
        }));
    }
    for (step, wrong) in (0..5).flat_map(|step| (0..9).map(move |wrong| (step, wrong))) {
        // One of the five steps is mistyped as another, or left out.
        let mut steps = CROSS;
        steps[step] = if CROSS[step] == (wrong / 3 - 1, wrong % 3 - 1) {
            (9, 9)
        } else {
            (wrong / 3 - 1, wrong % 3 - 1)
        };
        all.push(masks(&steps, on_board));
    }
    all
}

/// The fewest presses, as breadth-first, depth-first and exhaustive searches
/// all find them.
fn search(masks: Masks, goals: &[u16]) -> Solver {
    let mut effects = vec![0; 65536];
    let mut fewest = vec![u8::MAX; 65536];
    fewest[0] = 0;
    for set in 1..65536_usize {
        effects[set] = effects[set & (set - 1)] ^ usize::from(masks[set.trailing_zeros() as usize]);
        fewest[effects[set]] = fewest[effects[set]].min(set.count_ones() as u8);
    }
    let goals = goals.to_vec();
    Box::new(move |board| {
        goals
            .iter()
            .map(|goal| fewest[usize::from(board ^ goal)])
            .filter(|&it| it < u8::MAX)
            .min()
    })
}

/// Light chasing, which tries each first row and then presses under each wrong
/// piece.
#[derive(Clone, Copy)]
struct Chase {
    masks: Masks,
    /// The cells in the order of the chase, from any side.
    cells: [usize; 16],
    /// The places in that order which its last check covers, and the first rows
    /// that it tries.
    checked: u16,
    tried: u16,
    takes_the_first: bool,
    counts_the_first_row: bool,
}

impl Chase {
    /// The presses made under this first row, and the board that they leave.
    fn run(&self, mut board: u16, top: u16) -> (u16, u16) {
        let mut presses = 0;
        for place in 0..16 {
            let cause = if place < 4 {
                top >> place
            } else {
                board >> self.cells[place - 4]
            };
            presses |= (cause & 1) << place;
            board ^= (cause & 1) * self.masks[self.cells[place]];
        }
        (presses, board)
    }

    fn solver(self) -> Solver {
        let places = (0..16).filter(|place| (self.checked >> place) & 1 == 1);
        let checked: u16 = places.map(|place| 1 << self.cells[place]).sum();
        let counted: u16 = if self.counts_the_first_row {
            0xffff
        } else {
            0xfff0
        };
        // What the board causes and what the first row causes add up, so each
        // is chased once.
        let tops = (0..16).filter(|top| (self.tried >> top) & 1 == 1);
        let tops = Vec::from_iter(tops.map(|top| self.run(0, top)));
        let to_white = move |board| {
            let (presses, left) = self.run(board, 0);
            let solutions = tops.iter().filter(|top| (left ^ top.1) & checked == 0);
            let mut found = solutions.map(|top| ((presses ^ top.0) & counted).count_ones() as u8);
            if self.takes_the_first {
                found.next()
            } else {
                found.min()
            }
        };
        Box::new(move |board| BOTH.iter().filter_map(|goal| to_white(board ^ goal)).min())
    }
}

fn faulty_chasers() -> Vec<Solver> {
    let orders: [fn(usize) -> usize; 4] = [
        |it| it,
        |it| 15 - it,
        |it| it % 4 * 4 + it / 4,
        |it| 15 - (it % 4 * 4 + it / 4),
    ];
    let mut all = Vec::new();
    for order in orders {
        let right = Chase {
            masks: masks(&CROSS, on_board),
            cells: std::array::from_fn(order),
            checked: 0xf000,
            tried: 0xffff,
            takes_the_first: false,
            counts_the_first_row: true,
        };
        for masks in faulty_masks() {
            all.extend([0xf000, 0xffff].map(|checked| Chase {
                masks,
                checked,
                ..right
            }));
        }
        all.extend((0..15).map(|cells| Chase {
            checked: cells << 12,
            ..right
        }));
        all.extend((0..16).map(|top| Chase {
            tried: !(1 << top),
            ..right
        }));
        all.push(Chase {
            takes_the_first: true,
            ..right
        });
        all.push(Chase {
            counts_the_first_row: false,
            ..right
        });
    }
    all.into_iter().map(Chase::solver).collect()
}

fn faulty_solvers() -> Vec<Solver> {
    let right = masks(&CROSS, on_board);
    let mut all = faulty_chasers();
    all.extend(faulty_masks().into_iter().map(|masks| search(masks, BOTH)));
    for goal in [0, 0xffff] {
        // It tries one colour, or takes the first that works.
        all.push(search(right, &[goal]));
        let (first, second) = (search(right, &[goal]), search(right, &[!goal]));
        all.push(Box::new(move |board| first(board).or(second(board))));
    }
    for bit in (0..16).map(|cell| 1 << cell) {
        // It never looks at this cell of the result, or never reads it.
        all.push(search(right, &[0, bit, 0xffff, !bit]));
        all.push(Box::new(move |board| oracle::min_moves(board & !bit)));
    }
    for depth in 0..6 {
        all.push(Box::new(move |board| {
            oracle::min_moves(board).filter(|&moves| moves <= depth)
        }));
    }
    // It presses before it first looks.
    all.push(Box::new(|board| {
        oracle::min_moves(board).map(|it| if it == 0 { 2 } else { it })
    }));
    all
}

fn quick_set() -> Vec<u16> {
    let folder = tempfile::tempdir().unwrap();
    printed(checker("--write-tests").arg(folder.path()), 0);
    let input =
        |number| fs::read_to_string(folder.path().join(format!("data/secret/{number:02}.in")));
    let bits = |text: String| text.parse::<flip_game::Board>().unwrap().bits();
    (1..)
        .map_while(|number| input(number).ok())
        .map(bits)
        .collect()
}

#[test]
fn it_fails_every_faulty_solver_and_has_no_board_to_spare() {
    let quick_set = quick_set();
    assert!(quick_set.len() < 100);
    // The boards that alone meet some demand.
    let mut needed = BTreeSet::new();
    let mut meets = |demand: &dyn Fn(u16) -> bool| {
        let boards = Vec::from_iter(quick_set.iter().copied().filter(|&board| demand(board)));
        needed.extend(boards.first().filter(|_| boards.len() == 1));
        !boards.is_empty()
    };

    // Two boards are of one class if presses lead from one to the other.
    for top_row in 1..16 {
        assert!(
            meets(&|board| oracle::min_moves(board ^ top_row).is_some()),
            "class {top_row}"
        );
    }
    for moves in 0..=6 {
        assert!(
            meets(&|board| oracle::min_moves(board) == Some(moves)),
            "{moves} presses"
        );
    }
    // A report is easiest to follow on a finished board, or on the one press
    // that is wrong.
    assert!(BOTH.iter().all(|&goal| meets(&|board| board == goal)));
    assert!(
        masks(&CROSS, on_board)
            .iter()
            .all(|&it| meets(&|board| board == it || board == !it))
    );

    let mut caught = 0;
    for (number, solver) in faulty_solvers().iter().enumerate() {
        let is_wrong = |board| solver(board) != oracle::min_moves(board);
        if meets(&is_wrong) {
            caught += 1;
        } else {
            assert_eq!(
                (0..=u16::MAX).find(|&board| is_wrong(board)),
                None,
                "solver {number}"
            );
        }
    }
    assert!(caught > 3000);
    assert_eq!(needed, BTreeSet::from_iter(quick_set));
}
