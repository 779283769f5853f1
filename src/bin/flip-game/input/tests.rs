//! Properties of the reader that need a choice of kernel, or of where reads are cut.

#[path = "../../../../tests/oracle/mod.rs"]
mod oracle;

use flip_game::Board;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::block::{self, Kernel, Pattern};
use super::compare::agreed;

/// Ways to write a board. `p` stands for a piece, and `P` for one in upper case.
const LAYOUTS: &[&str] = &[
    "\npppp\npppp\npppp\npppp\n",
    "pppp\npppp\npppp\npppp\n",
    "pppp/pppp/pppp/pppp\n",
    "pppppppppppppppp\n",
    "PPPP\nPpPp\npppp\nPPPP\n",
    "pppp\n\npppp\n\npppp\n\npppp\n\n",
    "pppp\npppp\n\npppp\npppp\n\n",
    "pppp, pppp pppp/pppp\n",
    "  pppp \n\tpppp\npppp\npppp \n",
    "p p p p\np,p,p,p\np, p, p, p\n|p|p|p|p|\n",
    "p p p p p p p p p p p p p p p p\n",
    "pppppppppppppppp#wwww\n",
    "pppp/pppp/pppp/pppp # 1\n",
    "\u{a0}pppp\u{3000}\npp\u{200b}pp\npppp\npppp # 🎲\n",
];

fn write(layout: &str, bits: u16) -> String {
    let mut pieces = oracle::rows(bits).concat().into_bytes().into_iter().map(char::from);
    let fill = |c| match c {
        'p' => pieces.next().unwrap(),
        'P' => pieces.next().unwrap().to_ascii_uppercase(),
        _ => c,
    };
    layout.chars().map(fill).collect()
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        _ => text.into(),
    }
}

prop_compose! {
    /// A good file, made of stretches in different layouts, and the boards in it.
    fn file()(
        stretches in vec((select(LAYOUTS), vec(any::<u16>(), 1..40)), 1..4),
        title in select(&["", "Sample Input\n", "样例输入\n\n"]),
        counted: bool,
        line_end in select(&["\n", "\n", "\r\n", "\r", "\u{2028}"]),
        final_line_end: bool,
        encoding in 0..12u8,
    ) -> (Vec<u8>, Vec<u16>, bool) {
        let boards: Vec<u16> = stretches.iter().flat_map(|(_, boards)| boards.clone()).collect();
        let mut text = if counted { format!("{title}{}\n", boards.len()) } else { title.into() };
        for (layout, boards) in stretches {
            text.extend(boards.iter().map(|&bits| write(layout, bits)));
        }
        let text = if final_line_end { &text } else { text.trim_end() };
        (encode(&text.replace('\n', line_end), encoding), boards, counted)
    }
}

fn cuts() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1..8usize, 1..600usize], 1..6)
}

fn likely_byte() -> impl Strategy<Value = u8> {
    prop_oneof![4 => select(b"bwbwBW\n\n\r /,#1\0\xa0".as_slice()), 1 => any::<u8>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1753),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_layout_cut_anywhere_gives_the_oracles_answers(
        (bytes, boards, counted) in file(),
        cuts in cuts(),
    ) {
        let outcome = agreed(&bytes, &cuts);
        prop_assert_eq!((outcome.end, outcome.counted), (Ok(()), counted));
        prop_assert!(outcome.found.boards.iter().map(|board| board.bits()).eq(boards.clone()));

        let gap = if counted { "\n" } else { "" };
        let answers: Vec<_> = boards.iter().map(|&bits| [gap, &oracle::answer(bits), "\n"].concat()).collect();
        let text = crate::answers::render(&outcome.found.boards, counted, &mut Vec::new()).to_vec();
        prop_assert_eq!(String::from_utf8(text).unwrap(), answers.concat());
    }

    #[test]
    fn kernels_agree_on_damaged_files(
        (mut bytes, ..) in file(),
        damage in vec((any::<Index>(), 0..6usize, vec(likely_byte(), 0..3)), 1..4),
        cuts in cuts(),
    ) {
        for (place, removed, inserted) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        agreed(&bytes, &cuts);
    }

    #[test]
    fn kernels_agree_on_any_bytes(
        bytes in prop_oneof![vec(any::<u8>(), 0..200), vec(likely_byte(), 0..200)],
        cuts in cuts(),
    ) {
        agreed(&bytes, &cuts);
    }
}

fn varied(count: u16) -> impl Iterator<Item = u16> {
    (1..=count).map(|index| index.wrapping_mul(0x9e37))
}

/// Two records to learn from, a group of eight for the vector kernel, and one left over.
#[test]
fn kernels_agree_on_every_single_byte_corruption() {
    for layout in [LAYOUTS[0], &LAYOUTS[0].replace('\n', "\r\n"), LAYOUTS[2]] {
        let records: String = varied(11).map(|bits| write(layout, bits)).collect();
        let block = format!("11\n{records}").into_bytes();
        for at in 0..block.len() {
            let mut bytes = block.clone();
            for byte in 0..=u8::MAX {
                bytes[at] = byte;
                agreed(&bytes, &[]);
            }
            bytes.remove(at);
            agreed(&bytes, &[]);
        }
    }
}

#[test]
fn misleading_records_are_not_learnt() {
    // The first of these ends two lines, and each of the others, after a CR, only one.
    let after_cr = "\nbwwbbbwbbwwbbwww\r";
    // Sixteen ASCII letters in four rows, but the last four are not pieces.
    let commented = "bwwbbbwbbwwbｂｗｗｗ#wwww\n";
    for record in [after_cr, commented] {
        let text = format!("wwwwwwwwwwwwwwww\n{}x", record.repeat(20));
        assert_eq!(agreed(text.as_bytes(), &[]).found.boards[1..], [Board::from_bits(0x19b9); 20]);
    }
}

/// Agreement would prove nothing if a kernel never took a record.
#[test]
fn each_kernel_takes_records_of_every_length() {
    let mut kernels: Vec<Kernel> = vec![block::portable, block::fastest];
    #[cfg(target_arch = "x86_64")]
    kernels.extend(is_x86_feature_detected!("avx2").then_some(super::avx2::groups as Kernel));
    let expected: Vec<Board> = varied(64).map(Board::from_bits).collect();
    for (spaces, row) in (0..16).flat_map(|spaces| [0, 4, 8, 12, 16].map(|row| (spaces, row))) {
        let layout =
            ["p".repeat(row), " ".repeat(spaces), "p".repeat(16 - row), "\n".into()].concat();
        let pattern = Pattern::learn(write(&layout, 0x1234).as_bytes()).unwrap();
        let text: String = varied(64).map(|bits| write(&layout, bits)).collect();
        for &kernel in &kernels {
            let mut boards = Vec::new();
            pattern.read(kernel, text.as_bytes(), u64::MAX, &mut boards);
            assert_eq!(boards, expected, "{layout:?}");
        }
    }
}

#[test]
fn the_block_reader_resumes_after_an_irregular_record() {
    thread_local!(static TAKEN: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });
    let kernel: Kernel = |pattern, text, boards| {
        let taken = block::fastest(pattern, text, boards);
        TAKEN.set(TAKEN.get() + taken);
        taken
    };
    let stretch = write(LAYOUTS[0], 1).repeat(100) + &write(LAYOUTS[9], 2);
    let mut reader = super::Reader { kernel, ..super::Reader::for_file() };
    reader.feed(stretch.repeat(10).as_bytes(), &mut super::Found::default()).unwrap();
    assert!(TAKEN.get() >= 970, "{}", TAKEN.get());
}
