//! Seeded properties of the reader. Their truth is the boards that `layouts`
//! was given.

use fastrand::Rng;

use super::compare::{Outcome, agreed, read};
use super::layouts::{Grid, Layout, PLAIN, SYMBOLS, grid, save};
use crate::input::alphabet::Alphabet;
use crate::input::fast::kernel;

/// A good file, before it is written.
pub struct File {
    pub boards: Vec<u16>,
    pub grids: Vec<Grid>,
    pub layout: Layout,
    pub symbols: (&'static str, &'static str, bool),
    pub title: &'static str,
    pub counted: bool,
}

impl File {
    pub fn random(random: &mut Rng) -> Self {
        let layout = Layout::random(random);
        let four = if layout.has_wide_gaps() { 5 } else { 4 };
        let length = random.choice([1, 1, 2, 3, four, 10, 11, 30]).unwrap();
        // Boards with few black pieces look most like counts.
        let mask = random.choice([0xffff, 0xffff, 0x8009, 0x0001]).unwrap();
        let boards: Vec<u16> = (0..length).map(|_| random.u16(..) & mask).collect();
        Self {
            grids: boards.iter().map(|&bits| grid(bits)).collect(),
            boards,
            layout,
            symbols: *random.choice(SYMBOLS).unwrap(),
            title: random
                .choice(["", "", "Sample Input for week one\n", "样例输入：一\n\n"])
                .unwrap(),
            counted: random.bool(),
        }
    }

    pub fn text(&self) -> String {
        let count = if self.counted {
            format!("{}\n", self.boards.len())
        } else {
            String::new()
        };
        let (black, white, _) = self.symbols;
        [
            self.title,
            &count,
            &self.layout.write(&self.grids, black, white),
        ]
        .concat()
    }

    pub fn pieces(&self) -> Option<Alphabet> {
        let (black, white, chosen) = self.symbols;
        Alphabet::choose(&[black, white].concat()).filter(|_| chosen)
    }

    fn read(&self, random: &mut Rng) -> Outcome {
        agreed(&save(&self.text(), random), self.pieces(), &cuts(random))
    }
}

pub fn for_seeds(seeds: u64, property: impl Fn(&mut Rng)) {
    (0..seeds).for_each(|seed| property(&mut Rng::with_seed(seed)));
}

pub fn cuts(random: &mut Rng) -> Vec<usize> {
    vec![
        random.usize(1..8),
        random.usize(1..600),
        random.usize(1..600),
    ]
}

pub fn bits(outcome: &Outcome) -> Vec<u16> {
    outcome.boards.iter().map(|board| board.bits()).collect()
}

#[test]
fn known_boards_come_back_from_any_layout() {
    for_seeds(3000, |random| {
        let file = File::random(random);
        let outcome = file.read(random);
        assert_eq!(outcome.fault, None, "{}", file.text());
        assert_eq!(bits(&outcome), file.boards, "{}", file.text());
        assert_eq!(outcome.counted, file.counted, "{}", file.text());
    });
}

#[test]
fn one_file_may_mix_layouts() {
    for_seeds(300, |random| {
        let (black, white) = random.choice([("b", "w"), ("1", "0")]).unwrap();
        let mut text = String::new();
        let mut boards = Vec::new();
        for _ in 0..4 {
            let [row, board] = *random.choice(PLAIN).unwrap();
            let stretch: Vec<u16> = (0..random.u8(1..30)).map(|_| random.u16(..)).collect();
            let grids: Vec<Grid> = stretch.iter().map(|&bits| grid(bits)).collect();
            text += &Layout([row, board, ["", "\n", "\n"]]).write(&grids, black, white);
            boards.extend(stretch);
        }
        let outcome = agreed(&save(&text, random), None, &cuts(random));
        assert_eq!((bits(&outcome), outcome.fault), (boards, None), "{text}");
    });
}

#[test]
fn a_lost_doubled_or_moved_piece_or_row_is_refused() {
    for_seeds(10_000, |random| {
        let mut file = File::random(random);
        let board = random.usize(..file.grids.len());
        let grid = &mut file.grids[board];
        let row = random.usize(..4);
        let col = random.usize(..4);
        let piece = grid[row][col];
        match random.u8(..if file.layout.marks_rows() { 6 } else { 4 }) {
            0 => drop(grid[row].remove(col)),
            1 => grid[row].insert(col, piece),
            2 => drop(grid.remove(row)),
            3 => grid.insert(row, grid[row].clone()),
            4 => {
                let last = grid[row % 3].pop().unwrap();
                grid[row % 3 + 1].insert(0, last);
            }
            _ => {
                let first = grid[row % 3 + 1].remove(0);
                grid[row % 3].push(first);
            }
        }
        let outcome = read(
            file.text().as_bytes(),
            file.pieces(),
            &[],
            Some(kernel::fastest),
        );
        assert!(outcome.fault.is_some(), "{}", file.text());
        // A first row of digits that has lost a piece can pass for a count,
        // until the boards end.
        if outcome.counted && !file.counted {
            return;
        }
        // A lost or doubled row shows late, unless something marks off the
        // boards.
        let is_seen_at_once = file.grids[board].len() == 4;
        let answers = bits(&outcome);
        let checked = if is_seen_at_once {
            answers.len()
        } else {
            answers.len().min(board)
        };
        assert_eq!(
            answers[..checked],
            file.boards[..checked],
            "{}",
            file.text()
        );
        assert!(
            !is_seen_at_once || answers.len() <= board + 1,
            "{}",
            file.text()
        );
    });
}

#[test]
fn a_long_list_means_the_same_on_one_line() {
    for_seeds(50, |random| {
        let boards = Vec::from_iter((0..random.u16(50..300)).map(|_| random.u16(..)));
        let grids = Vec::from_iter(boards.iter().map(|&bits| grid(bits)));
        let list = ["[", random.choice([",", ", "]).unwrap(), "]"];
        let text = Layout([list; 3]).write(&grids, "1", "0");
        // A comment is never cut.
        let text = format!("// {text}\nlevels = {text} x");
        let outcome = agreed(text.as_bytes(), None, &cuts(random));
        assert_eq!(bits(&outcome), boards);
        let column = text.lines().last().unwrap().len();
        assert!(
            outcome
                .fault
                .unwrap()
                .starts_with(&format!("2:{column}: 'x'"))
        );
    });
}
