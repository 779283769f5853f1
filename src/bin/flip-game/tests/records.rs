//! Seeded properties of tables and objects, with names and notes that look like
//! anything else.

use fastrand::Rng;

use super::compare::{agreed, read};
use super::layouts::{Layout, grid};
use super::reader::{bits, cuts, for_seeds};
use crate::input::fast::kernel::fastest;

const NOTES: &[&str] = &[
    "",
    "7",
    "1001",
    "#1",
    "#N/A",
    "bwwb",
    "0x0008",
    "wwww/wwww/wwww/wwww",
    "board",
    "a, b; c\td",
    "two\nlines",
    "5\" tall",
    "it's",
    "} ] {",
    "[draft]",
    "a = 1",
    "---",
    "x // y",
    "Größe 🎲",
];

/// A good file: what stands before, between and after its records, and each
/// record's board.
struct Records {
    frame: [String; 3],
    records: Vec<(u16, String)>,
}

fn spelt(board: u16, random: &mut Rng) -> String {
    let rows = |joint| Layout([["", "", ""], ["", joint, ""], ["", "", ""]]);
    let list = Layout([["[", ", ", "]"], ["[", ", ", "]"], ["", "", ""]]);
    match random.u8(..8) {
        0 => format!("{board:#x}"),
        1 => list.write(&[grid(board)], "1", "0"),
        2 => rows("").write(&[grid(board)], "1", "0"),
        3 => rows("\n").write(&[grid(board)], "B", "W"),
        _ => rows("/").write(&[grid(board)], "b", "w"),
    }
}

impl Records {
    fn random(random: &mut Rng) -> Self {
        let boards = Vec::from_iter((0..random.u8(1..6)).map(|_| random.u16(..)));
        let end = random.choice(["\n", "\r\n", "\r"]).unwrap();
        if random.bool() {
            Self::table(&boards, end, random)
        } else {
            Self::objects(&boards, end, random)
        }
    }

    fn table(boards: &[u16], end: &str, random: &mut Rng) -> Self {
        let delimiter = random.choice([",", ";", "\t"]).unwrap();
        let quotes_all = random.u8(..4) == 0;
        let row = |cells: Vec<String>| {
            let quote = |cell: String| match quotes_all
                || cell.contains(['"', '\n'])
                || cell.contains(delimiter)
            {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell,
            };
            Vec::from_iter(cells.into_iter().map(quote)).join(delimiter)
        };
        let mut names = vec!["id", "best\nsolution", "Par", "name, in full", "note"];
        random.shuffle(&mut names);
        names.truncate(random.usize(1..4));
        names.insert(
            random.usize(..=names.len()),
            random.choice(["board", "Board "]).unwrap(),
        );
        let title = random
            .choice(["", "", "\u{feff}", "My levels\n", "# easy, board\n"])
            .unwrap();
        let aside = random
            .choice(["", "", "\n", "#hard\n", "# a, \"b\n", "// 0x8c\n"])
            .unwrap();
        let joint = format!("{end}{aside}");
        let heading = row(names.iter().map(|&name| name.into()).collect());
        let last = random.choice(["", end, "\n\u{feff}", "\n\x1a"]).unwrap();
        let mut record = |&board: &u16| {
            let cell = |name: &&str| match name.contains("oard") {
                true => spelt(board, random),
                false => random.choice(NOTES).unwrap().to_string(),
            };
            (board, row(names.iter().map(cell).collect()))
        };
        Self {
            records: boards.iter().map(&mut record).collect(),
            frame: [format!("{title}{heading}{joint}"), joint, last.into()],
        }
    }

    fn objects(boards: &[u16], end: &str, random: &mut Rng) -> Self {
        let mut record = |&board: &u16| {
            let text = spelt(board, random);
            let mut fields = vec![
                format!(
                    "\"board\": {}",
                    if text.starts_with('[') {
                        text
                    } else {
                        format!("{text:?}")
                    }
                ),
                format!(
                    "\"name\": {:?}",
                    random.choice(NOTES).unwrap().replace("board", "Board")
                ),
                r#""next": {"board": "0x13", "par": [-1.5e3, null]}"#.into(),
            ];
            fields.truncate(random.usize(1..4));
            random.shuffle(&mut fields);
            (
                board,
                format!(
                    "{{{}}}",
                    fields.join(random.choice([",", ",\n  "]).unwrap())
                ),
            )
        };
        let records = boards.iter().map(&mut record).collect();
        Self {
            records,
            frame: random
                .choice([["", end, end], ["[", ", ", "]"]])
                .unwrap()
                .map(String::from),
        }
    }

    fn text(&self) -> String {
        let [before, joint, after] = &self.frame;
        let records = Vec::from_iter(self.records.iter().map(|record| &*record.1));
        format!("{before}{}{after}", records.join(joint))
    }

    fn boards(&self) -> Vec<u16> {
        self.records.iter().map(|record| record.0).collect()
    }
}

#[test]
fn shuffling_the_records_only_shuffles_the_boards() {
    for_seeds(1000, |random| {
        let mut file = Records::random(random);
        for _ in 0..3 {
            let outcome = agreed(file.text().as_bytes(), None, &cuts(random));
            assert_eq!(
                (bits(&outcome), outcome.fault),
                (file.boards(), None),
                "{}",
                file.text()
            );
            random.shuffle(&mut file.records);
        }
    });
}

/// Bits that are cut short are other bits, so the board at the cut may differ.
#[test]
fn a_file_cut_at_any_byte_ends_with_the_right_boards_before_the_cut() {
    for_seeds(100, |random| {
        let file = Records::random(random);
        let (text, boards) = (file.text(), file.boards());
        let mut end = file.frame[0].len();
        for (whole, (_, record)) in file.records.iter().enumerate() {
            let start = end;
            end += record.len() + file.frame[1].len();
            for cut in if whole == 0 { 0 } else { start }..end.min(text.len()) {
                let found = bits(&read(&text.as_bytes()[..cut], None, &[], Some(fastest)));
                assert_eq!(
                    found.get(..whole),
                    Some(&boards[..whole]),
                    "{text}\nat {cut}"
                );
                assert!(found.len() <= whole + 1, "{text}\nat {cut}");
            }
        }
    });
}

#[test]
fn a_row_with_a_bad_board_is_refused_wherever_it_stands() {
    for bad in [
        "Boss,",
        "#1,",
        "Boss,0x1g",
        "Boss,bwwb",
        "Boss,1.00111E+15",
        "1,0x8c,9",
        "#1,0x8c,9",
        "Boss",
    ] {
        for place in 0..3 {
            let mut rows = vec!["#7,0x19b9", "8,0x13"];
            rows.insert(place, bad);
            let outcome = agreed(
                format!("name,board\n{}", rows.join("\n")).as_bytes(),
                None,
                &[],
            );
            assert_eq!(bits(&outcome), [0x19b9, 0x13][..place], "{rows:?}");
            assert!(
                outcome
                    .fault
                    .unwrap()
                    .starts_with(&format!("{}:", place + 2)),
                "{rows:?}"
            );
        }
    }
}

#[test]
fn damaged_records_mean_the_same_however_they_arrive() {
    for_seeds(300, |random| {
        let mut bytes = Records::random(random).text().into_bytes();
        let at = random.usize(..bytes.len());
        bytes[at] = *random.choice(b"\"\"\n\r,;\t#{}[]:\\bw0 \xef").unwrap();
        agreed(&bytes, None, &cuts(random));
    });
}

#[test]
fn a_comment_among_objects_may_arrive_in_parts() {
    let text = "{\"board\":\"0x8c\"}\n// not {\"board\":\"0x13\"}\n{\"board\":\"0x0\"} // last";
    for first_read in 1..text.len() {
        let outcome = agreed(text.as_bytes(), None, &[first_read, 500]);
        assert_eq!((bits(&outcome), outcome.fault), (vec![0x8c, 0], None));
    }
}
