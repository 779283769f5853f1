//! The reader's fast paths: they agree with the plain ones, and are really taken.

use std::cell::Cell;

use fastrand::Rng;

use super::compare::{agreed, read};
use super::layouts::{Grid, Layout, ZOJ, grid, save};
use super::reader::{File, bits, cuts, for_seeds};
use crate::input::csv::Csv;
use crate::input::field::{self, Fields};
use crate::input::general::General;
use crate::input::line::{Position, Text};
use crate::input::repeat::Kernel;
use crate::input::{self, Pair, kernel, word};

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
                let general = read(&bytes, None, &[], None);
                assert_eq!(read(&bytes, None, &[], Some(kernel::portable)), general);
                assert_eq!(read(&bytes, None, &[], Some(kernel::fastest)), general);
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
fn a_comment_in_an_object_may_arrive_in_halves() {
    for text in ["{\n// a\nboard: '0x19b9'}", "{'board'\n// a\n: '0x19b9'}"] {
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[])), [0x19b9]);
    }
}

#[test]
fn the_rest_of_a_board_is_not_taken_for_a_record() {
    let text = "1 0 0 1\n".repeat(4 * 30);
    for first_read in 1..100 {
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[first_read, 500])), [0x9999; 30]);
    }
}

/// How many of the boards a kernel reads.
fn taken(text: &str, pair: Option<Pair>, kernel: Kernel) -> (usize, Vec<u16>) {
    thread_local! {
        static KERNEL: Cell<Kernel> = const { Cell::new(kernel::fastest) };
        static TAKEN: Cell<usize> = const { Cell::new(0) };
    }
    KERNEL.set(kernel);
    let outcome = read(
        text.as_bytes(),
        pair,
        &[],
        Some(|pattern, text, boards| {
            let taken = KERNEL.get()(pattern, text, boards);
            TAKEN.set(TAKEN.get() + taken);
            taken
        }),
    );
    (TAKEN.take(), bits(&outcome))
}

/// Agreement would prove nothing if a kernel never took a record.
#[test]
fn each_kernel_takes_records_of_every_length() {
    #[allow(unused_mut, reason = "only x86-64 has a third")]
    let mut kernels: Vec<Kernel> = vec![kernel::portable, kernel::fastest];
    #[cfg(target_arch = "x86_64")]
    kernels.extend(is_x86_feature_detected!("avx2").then_some(kernel::avx2::read as Kernel));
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
    let cases = Cell::new(0);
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
            assert!(taken(&text, pair, kernel::fastest).0 >= 160, "{text}");
            cases.set(cases.get() + 1);
        }
    });
    assert!(cases.get() >= 150, "only {} cases", cases.get());
}

#[test]
fn a_kernel_resumes_after_an_irregular_record() {
    let stretch = ZOJ.write(&varied(100), "b", "w") + "b w w b b b w b b w w b b w w w\n";
    assert!(taken(&stretch.repeat(10), None, kernel::fastest).0 >= 900);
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

#[test]
fn lists_of_bits_agree_on_every_single_byte_corruption() {
    for joint in ["\n", ", ", "\r\n"] {
        let boards = [0x19b9, 0x8c, 0xffff, 0x1, 0xabc, 0x13, 0x9b05, 0x0, 0x10f0];
        let block = format!("9\n{}", boards.map(|bits| format!("{bits:#x}")).join(joint));
        assert_eq!(bits(&agreed(block.as_bytes(), None, &[])), boards);
        for at in 0..block.len() {
            let mut bytes = block.clone().into_bytes();
            for byte in (0..128).chain([0x80, 0xa0, 0xe2]) {
                bytes[at] = byte;
                let general = read(&bytes, None, &[], None);
                assert_eq!(read(&bytes, None, &[], Some(kernel::fastest)), general);
            }
        }
    }
}

#[test]
fn a_list_of_bits_is_taken_but_for_its_last() {
    let lead = input::bits::lead(b",\r\n0x8c").unwrap();
    let mut text = Text::whole(b",\r\n0x19B9,\r\n0x1,\r\n0x13");
    let mut general = General::default();
    assert_eq!(input::bits::read(lead, 1, &mut text, &mut general), 2);
    assert_eq!(general.assembler.boards, [0x19b9, 0x1].map(flip_game::Board::from_bits));
}

#[test]
fn common_fields_are_read_as_any_field_is() {
    let mut taken = 0;
    let list = "[[1,0,0,1], [1,1,0,1], [1,0,0,1], [1,0,0,0]]";
    for field in
        ["bwwb/bbwb/bwwb/bwww", "\"BWWBBBWBBWWBBWWW\"", "1001110110011000", list, " 0x19b9"]
    {
        for chosen in [None, Pair::choose("01"), Pair::choose("wb"), Pair::choose("0x")] {
            let mut fields = Fields::new(chosen);
            let _ = fields.read(field.as_bytes(), Position::default);
            for (at, byte) in (0..field.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte)))
            {
                let mut bytes = field.as_bytes().to_vec();
                bytes[at] = byte;
                if let Some(fast) = fields.common(&bytes) {
                    assert_eq!(field::read(&bytes, Position::default(), chosen), Ok(fast));
                    taken += 1;
                }
            }
        }
    }
    assert!(taken > 400, "only {taken}");
}

#[test]
fn plain_rows_are_cut_as_any_row_is() {
    let mut taken = 0;
    let mut random = Rng::with_seed(1753);
    let mut csv = Csv::new(b',', b"\n");
    for _ in 0..20_000 {
        let mut bytes = vec![*random.choice(b"a,\"").unwrap()];
        bytes.extend(
            (0..random.u8(..40)).map(|_| *random.choice(b"aaaa ,,,;\t\\\xe9\"\r\n").unwrap()),
        );
        let (text, at) = (Text::whole(&bytes), Position::default());
        let fast = (csv.row(text, at), csv.cells.clone());
        assert_eq!((csv.any_row(text, at), csv.cells.clone()), fast);
        taken += usize::from(fast.0.is_ok_and(|row| !row.contains(&b'"')));
    }
    assert!(taken > 5000, "only {taken}");
}
