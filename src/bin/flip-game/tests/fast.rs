//! The reader's fast paths: they agree with the plain ones, and are really
//! taken.

use std::cell::Cell;

use super::compare::{agreed, read};
use super::layouts::{Grid, Layout, ZOJ, grid, save};
use super::reader::{File, bits, cuts, for_seeds};
use crate::input::alphabet::Alphabet;
use crate::input::fast::{kernel, usual};
use crate::input::job::Settings;
use crate::input::run::Kernel;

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
        agreed(&bytes, file.pieces(), &cuts(random));
    });
}

fn varied(count: u16) -> Vec<Grid> {
    (1..=count)
        .map(|index| grid(index.wrapping_mul(0x9e37)))
        .collect()
}

/// Two records to learn from, a group of eight for the vector kernel, and two
/// left over.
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
                let plain = read(&bytes, None, &[], None);
                assert_eq!(read(&bytes, None, &[], Some(kernel::portable)), plain);
                assert_eq!(read(&bytes, None, &[], Some(kernel::fastest)), plain);
            }
        }
    }
}

#[test]
fn misleading_records_are_not_repeated() {
    for record in [
        // The first of these ends two lines, and each of the others, after a
        // CR, only one.
        "\nbwwbbbwbbwwbbwww\r",
        // Sixteen ASCII letters in four rows, but the last four are not pieces.
        "bwwbbbwbbwwbｂｗｗｗ #wwww\n",
        "bwwbbb\x1awbbwwbbwww\n",
        "0x19b9 #          wwww\n",
    ] {
        let text = format!("wwwwwwwwwwwwwwww\n{}x", record.repeat(20));
        assert_eq!(bits(&agreed(text.as_bytes(), None, &[]))[1..], [0x19b9; 20]);
    }
}

#[test]
fn the_rest_of_a_board_is_not_taken_for_a_record() {
    let text = "1 0 0 1\n".repeat(4 * 30);
    for first_read in 1..100 {
        assert_eq!(
            bits(&agreed(text.as_bytes(), None, &[first_read, 500])),
            [0x9999; 30]
        );
    }
}

/// How many of the boards a kernel reads.
pub fn taken(text: &str, pieces: Option<Alphabet>, kernel: Kernel) -> (usize, Vec<u16>) {
    thread_local! {
        static KERNEL: Cell<Kernel> = const { Cell::new(kernel::fastest) };
        static TAKEN: Cell<usize> = const { Cell::new(0) };
    }
    KERNEL.set(kernel);
    let outcome = read(
        text.as_bytes(),
        pieces,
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
    kernels.extend(
        is_x86_feature_detected!("avx2").then_some(crate::input::fast::avx2::read as Kernel),
    );
    let boards: Vec<u16> = (1..=200u16)
        .map(|index| index.wrapping_mul(0x9e37))
        .collect();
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
        let file = File {
            grids: varied(200),
            counted: false,
            ..File::random(random)
        };
        let text = File { title: "", ..file }.text() + "\n";
        let (black, white, chosen) = file.symbols;
        let pieces = Alphabet::choose(&[black, white].concat()).filter(|_| chosen);
        // A comment may hold more of these, and then the plain reader has to
        // tell them apart.
        let symbols = text
            .to_lowercase()
            .matches(|c: char| [black, white].concat().to_lowercase().contains(c))
            .count();
        let has_lines = text.lines().count() >= 200 || text.contains("],");
        if has_lines && text.is_ascii() && text.len() <= 200 * 128 && symbols == 200 * 16 {
            assert!(taken(&text, pieces, kernel::fastest).0 >= 160, "{text}");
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
fn usual_spellings_are_taken_and_agree_on_every_single_byte_corruption() {
    let settings = Settings {
        alphabet: Alphabet::USUAL,
        field: None,
        is_file: true,
        kernel: Some(kernel::fastest),
    };
    let rows = ["bwwb", "1001", "B W W B", "1 0 0 1"].map(|text| (text, 0x9));
    let boards = [
        "bwwb/bbwb/bwwb/bwww",
        "BWWBBBWBBWWBBWWW",
        "1001110110011000",
        "0x19B9",
    ];
    for (text, bits) in rows.into_iter().chain(boards.map(|text| (text, 0x19b9))) {
        assert_eq!(usual::pieces(text.as_bytes(), settings).unwrap().bits, bits);
        for (at, byte) in (0..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes = text.as_bytes().to_vec();
            bytes[at] = byte;
            let below = format!("\n{text}").repeat(3);
            agreed(&[b"0x0\n", &*bytes, below.as_bytes()].concat(), None, &[]);
            agreed(&[b"id,board\n1,", &*bytes].concat(), None, &[]);
        }
    }
}
