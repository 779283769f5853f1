//! Seeded properties of the reader. Their truth is the boards that `layouts` was given.

use std::cell::Cell;

use fastrand::Rng;

use super::compare::{Outcome, agreed, read};
use super::layouts::{Grid, Layout, PLAIN, SYMBOLS, ZOJ, grid, save};
use crate::input::repeat::{self, Kernel};
use crate::input::{Pair, Window, word};

/// A good file, before it is written.
struct File {
    boards: Vec<u16>,
    grids: Vec<Grid>,
    layout: Layout,
    symbols: (&'static str, &'static str, bool),
    title: &'static str,
    counted: bool,
}

impl File {
    fn random(random: &mut Rng) -> Self {
        let length = random.choice([1, 1, 2, 3, 4, 10, 11, 30]).unwrap();
        // Boards with few black pieces look most like counts.
        let mask = random.choice([0xffff, 0xffff, 0x8009, 0x0001]).unwrap();
        let boards: Vec<u16> = (0..length).map(|_| random.u16(..) & mask).collect();
        Self {
            grids: boards.iter().map(|&bits| grid(bits)).collect(),
            boards,
            layout: Layout::random(random),
            symbols: *random.choice(SYMBOLS).unwrap(),
            title: random.choice(["", "", "Sample Input\n", "样例输入：一\n\n"]).unwrap(),
            counted: random.bool(),
        }
    }

    fn text(&self) -> String {
        let count = if self.counted { format!("{}\n", self.boards.len()) } else { String::new() };
        let (black, white, _) = self.symbols;
        [self.title, &count, &self.layout.write(&self.grids, black, white)].concat()
    }

    fn pair(&self) -> Option<Pair> {
        let (black, white, chosen) = self.symbols;
        Pair::choose(&[black, white].concat()).filter(|_| chosen)
    }

    fn read(&self, random: &mut Rng) -> Outcome {
        agreed(&save(&self.text(), random), self.pair(), &cuts(random))
    }
}

fn for_seeds(seeds: u64, property: impl Fn(&mut Rng)) {
    (0..seeds).for_each(|seed| property(&mut Rng::with_seed(seed)));
}

fn cuts(random: &mut Rng) -> Vec<usize> {
    vec![random.usize(1..8), random.usize(1..600), random.usize(1..600)]
}

fn bits(outcome: &Outcome) -> Vec<u16> {
    outcome.boards.iter().map(|board| board.bits()).collect()
}

#[test]
fn known_boards_come_back_from_any_layout() {
    for_seeds(3000, |random| {
        let file = File::random(random);
        let outcome = file.read(random);
        assert_eq!(outcome.end, Ok(()), "{}", file.text());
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
        assert_eq!((bits(&outcome), outcome.end), (boards, Ok(())), "{text}");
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
        let outcome = read(file.text().as_bytes(), file.pair(), &[], repeat::fastest);
        assert!(outcome.end.is_err(), "{}", file.text());
        // A first row of digits that has lost a piece can pass for a count, until the boards end.
        if outcome.counted && !file.counted {
            return;
        }
        // A lost or doubled row shows late, unless something marks off the boards.
        let is_seen_at_once = file.grids[board].len() == 4;
        let answers = bits(&outcome);
        let checked = if is_seen_at_once { answers.len() } else { answers.len().min(board) };
        assert_eq!(answers[..checked], file.boards[..checked], "{}", file.text());
        assert!(!is_seen_at_once || answers.len() <= board + 1, "{}", file.text());
    });
}

#[test]
fn kernels_agree_on_damaged_bytes() {
    for_seeds(3000, |random| {
        let file = File::random(random);
        let mut bytes = save(&file.text(), random);
        for _ in 0..random.u8(1..4) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + random.usize(..6));
            let likely = *random.choice(b"bwBW10\n\n\r /,#[]x.\0\xa0").unwrap();
            let inserted = [likely, random.u8(..)].into_iter().take(random.usize(..3));
            bytes.splice(start..end, inserted);
        }
        agreed(&bytes, file.pair(), &cuts(random));
    });
}

fn varied(count: u16) -> Vec<Grid> {
    (1..=count).map(|index| grid(index.wrapping_mul(0x9e37))).collect()
}

/// Two records to learn from, a group of eight for the vector kernel, and two left over.
#[test]
fn kernels_agree_on_every_single_byte_corruption() {
    let one_line = Layout([["", "", ""], ["", "/", ""], ["", " ", ""]]);
    let spaced = Layout([["", " ", ""], ["", "\r\n", ""], ["", "\r\n", ""]]);
    for (layout, black, white) in [(ZOJ, "b", "w"), (one_line, "B", "W"), (spaced, "1", "0")] {
        let block = format!("12\n{}", layout.write(&varied(12), black, white)).into_bytes();
        for at in 0..block.len() {
            let mut bytes = block.clone();
            for byte in (0..128).chain([0x80, 0xa0, 0xe2, 0xf7]) {
                bytes[at] = byte;
                let general = read(&bytes, None, &[], |_, _, _| 0);
                assert_eq!(read(&bytes, None, &[], repeat::portable), general);
                assert_eq!(read(&bytes, None, &[], repeat::fastest), general);
            }
        }
    }
}

#[test]
fn misleading_records_are_not_repeated() {
    for record in [
        // The first of these ends two lines, and each of the others, after a CR, only one.
        "\nbwwbbbwbbwwbbwww\r",
        // Sixteen ASCII letters in four rows, but the last four are not pieces.
        "bwwbbbwbbwwbｂｗｗｗ#wwww\n",
        "bwwbbb\x1awbbwwbbwww\n",
        "0x19b9 #          wwww\n",
        // It has fewer columns than bytes.
        "bwwbbbwbbwwbbwww、",
    ] {
        let text = format!("wwwwwwwwwwwwwwww\n{}x", record.repeat(20));
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[]))[1..], [0x19b9; 20]);
    }
}

#[test]
fn the_rest_of_a_board_is_not_taken_for_a_record() {
    let text = "1 0 0 1\n".repeat(4 * 30);
    for first_read in 1..100 {
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[first_read, 500])), [0x9999; 30]);
    }
}

#[test]
fn a_broken_character_is_a_fault_wherever_reads_are_cut() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let board = utf16("bwwb/bbwb/bwwb/bwww\n");
    for tail in [&b"b"[..], &[0x3c, 0xd8]] {
        let fault = agreed(&[&board, tail].concat(), None, &[3]).end.unwrap_err();
        assert!(fault.starts_with("2:1: this is not text"));
    }
    let fault = agreed(&[board, utf16("🎲")].concat(), None, &[2]).end.unwrap_err();
    assert!(fault.starts_with("2:1: '🎲' (U+1F3B2) is not a piece"));
}

/// How many of the boards a kernel reads.
fn taken(text: &str, pair: Option<Pair>, kernel: Kernel) -> (usize, Vec<u16>) {
    thread_local! {
        static KERNEL: Cell<Kernel> = const { Cell::new(repeat::fastest) };
        static TAKEN: Cell<usize> = const { Cell::new(0) };
    }
    KERNEL.set(kernel);
    let outcome = read(text.as_bytes(), pair, &[], |pattern, text, boards| {
        let taken = KERNEL.get()(pattern, text, boards);
        TAKEN.set(TAKEN.get() + taken);
        taken
    });
    (TAKEN.take(), bits(&outcome))
}

/// Agreement would prove nothing if a kernel never took a record.
#[test]
fn each_kernel_takes_records_of_every_length() {
    #[allow(unused_mut, reason = "only x86-64 has a third")]
    let mut kernels: Vec<Kernel> = vec![repeat::portable, repeat::fastest];
    #[cfg(target_arch = "x86_64")]
    kernels.extend(is_x86_feature_detected!("avx2").then_some(crate::input::avx2::read as Kernel));
    let boards: Vec<u16> = (1..=200u16).map(|index| index.wrapping_mul(0x9e37)).collect();
    for length in 17..=128 {
        let cell = " ".repeat((length - 17) / 15).leak();
        let end = format!("{}\n", " ".repeat((length - 17) % 15)).leak();
        let text = Layout([["", cell, ""], ["", cell, ""], ["", end, end]]);
        let text = text.write(&varied(200), "1", "0");
        assert_eq!(text.len(), 200 * length);
        for &kernel in &kernels {
            let (taken, read) = taken(&text, None, kernel);
            assert!(taken >= 160 && read == boards, "{taken} of length {length}");
        }
    }
}

#[test]
fn a_kernel_takes_any_short_ascii_layout() {
    for_seeds(300, |random| {
        let file = File { grids: varied(200), counted: false, ..File::random(random) };
        let text = File { title: "", ..file }.text() + "\n";
        let (black, white, chosen) = file.symbols;
        let pair = Pair::choose(&[black, white].concat()).filter(|_| chosen);
        // A comment may hold more of these, and then the general reader has to tell them apart.
        let symbols = text
            .to_lowercase()
            .matches(|c: char| [black, white].concat().to_lowercase().contains(c))
            .count();
        if text.is_ascii() && text.len() <= 200 * 128 && symbols == 200 * 16 {
            assert!(taken(&text, pair, repeat::fastest).0 >= 160, "{text}");
        }
    });
}

#[test]
fn a_kernel_resumes_after_an_irregular_record() {
    let stretch = ZOJ.write(&varied(100), "b", "w") + "b w w b b b w b b w w b b w w w\n";
    assert!(taken(&stretch.repeat(10), None, repeat::fastest).0 >= 900);
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct InterruptedOnce(bool);
    impl std::io::Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            let is_first = std::mem::take(&mut self.0);
            if is_first { Err(std::io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    assert!(Window::default().fill(&mut InterruptedOnce(true)).unwrap());
}

#[test]
fn the_window_starts_small_and_grows_in_any_encoding() {
    for unit in [&b"b"[..], b"b\0", b"b\0\0\0"] {
        let mut bytes = &unit.repeat(1 << 19)[..];
        let mut window = Window::default();
        for size in [1 << 9, 1 << 17, 1 << 17] {
            window.keep(0);
            window.fill(&mut bytes).unwrap();
            assert_eq!(window.text().len(), size / unit.len());
        }
    }
}

#[test]
fn common_words_are_read_as_any_word_is() {
    let mut taken = 0;
    let mut random = Rng::with_seed(1753);
    for _ in 0..200_000 {
        let symbols =
            random.choice(["bwBW", "bbww ,\u{200b}x\x02", "10", "0x1fU+.\x11 é"]).unwrap();
        let symbols = Vec::from_iter(symbols.chars());
        let text: String =
            (0..random.u8(1..18)).map(|_| random.choice(&symbols).unwrap()).collect();
        for mut pair in [None, Some(Pair::Letters), Some(Pair::Digits)] {
            let first = word::first(&text, pair);
            if let Some((pieces, length)) = word::common(&text, pair).filter(|_| !first.is_empty())
            {
                let plain = word::read(first, &mut pair).unwrap();
                assert_eq!((length, pieces.length), (first.len(), plain.length), "{text:?}");
                assert!(pieces.bits == plain.bits || plain.length > 16, "{text:?}");
                taken += 1;
            }
        }
    }
    assert!(taken > 100_000);
}
