//! Files large enough for the second thread. They must give the oracle's
//! answers, as the same bytes must through a pipe, which is read in order.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};

use crate::common::{Run, answered, finish, flip_game, refused, run};
use crate::oracle;

const BOARDS: usize = 150_000;

fn boards() -> impl Iterator<Item = u16> {
    let mut random = fastrand::Rng::with_seed(2050);
    (0..BOARDS).map(move |_| random.u16(..))
}

fn records(layout: fn([String; 4]) -> String) -> Vec<String> {
    boards().map(oracle::rows).map(layout).collect()
}

fn zoj(rows: [String; 4]) -> String {
    format!("\n{}\n", rows.join("\n"))
}

fn answers(count: usize, gap: &str) -> String {
    let best = oracle::solutions(&[oracle::WHITE, oracle::BLACK]);
    let answer = |bits: u16| match best[usize::from(bits)] {
        Some(presses) => format!("{}\n", presses.count_ones()),
        None => "Impossible\n".into(),
    };
    boards()
        .take(count)
        .map(answer)
        .collect::<Vec<_>>()
        .join(gap)
}

/// A line for each board, from its text and the names of its presses.
fn lines(gap: &str, goal: oracle::Grid, line: fn(String, Option<Vec<String>>) -> String) -> String {
    let best = oracle::solutions(&[goal]);
    let name = |(row, col)| format!("r{}c{}", row + 1, col + 1);
    let cells = |bits| best[usize::from(bits)].map(|set| oracle::cells(set).map(name).collect());
    let line = |bits| line(oracle::rows(bits).join("/"), cells(bits)) + "\n";
    boards().map(line).collect::<Vec<_>>().join(gap)
}

/// The result from a redirected file, which must be that from a pipe.
fn from_a_file(args: &str, text: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &text).unwrap();
    let result = finish(flip_game(args).stdin(File::open(&file).unwrap()), "");
    assert!(result == run(args, text), "{args}: {}", result.err);
    result
}

#[test]
fn every_form_and_kind_of_layout() {
    let counted = format!("{BOARDS}\n{}", records(zoj).concat());
    assert!(from_a_file("", &counted) == answered(&answers(BOARDS, "\n")));
    let white = lines("\n", oracle::WHITE, |_, cells| match cells {
        Some(cells) => cells.len().to_string(),
        None => "Impossible".into(),
    });
    assert!(from_a_file("--goal white", &counted) == answered(&white));
    let moves = lines("", oracle::BLACK, |_, cells| match cells {
        Some(cells) => format!("{} black {}", cells.len(), cells.join(" "))
            .trim_end()
            .into(),
        None => "Impossible".into(),
    });
    assert!(from_a_file("--goal black --moves", &counted) == answered(&moves));
    let json = lines("", oracle::WHITE, |board, cells| {
        let fields = cells.map_or(r#"null,"goal":null,"presses":null"#.into(), |cells| {
            format!(r#"{},"goal":"white","presses":{cells:?}"#, cells.len()).replace(' ', "")
        });
        format!(r#"{{"board":"{board}","moves":{fields}}}"#)
    });
    assert!(from_a_file("--goal white --format json", &counted) == answered(&json));
    let one_line = records(|rows| rows.join("/") + " ").concat();
    let wide = records(|rows| rows.join(&" ".repeat(20)) + "\r\n").concat();
    let utf16: Vec<u8> = format!("\u{feff}{wide}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for text in [one_line.as_bytes(), wide.as_bytes(), &utf16] {
        assert!(from_a_file("", text) == answered(&answers(BOARDS, "")));
    }
}

#[test]
fn board_bits_on_their_own_and_in_a_list() {
    let lines = |end: &str| Vec::from_iter(boards().map(|bits| format!("    {bits:#06x}{end}")));
    let list = format!("levels[] = {{\n{}}};", lines(",\n").concat());
    for text in [lines("\n").concat(), lines("\r\n").concat(), list] {
        assert!(from_a_file("", text) == answered(&answers(BOARDS, "")));
    }
    let mut damaged = lines("\n");
    damaged[120_000].replace_range(7..8, "g");
    let message = "<stdin>:120001:5: board bits run from 0x0000 to 0xffff";
    assert!(from_a_file("", damaged.concat()) == refused(&answers(120_000, ""), message));
}

#[test]
fn a_fault_comes_after_the_answers_before_it() {
    for bad in [20_000, 70_001, BOARDS - 1] {
        let mut records = records(zoj);
        records[bad].replace_range(2..3, "x");
        let message = format!("<stdin>:{}:2: 'x' is not a piece: use b or w", 5 * bad + 2);
        assert!(from_a_file("", records.concat()) == refused(&answers(bad, ""), &message));
    }
}

#[test]
fn a_change_of_layout_is_no_fault() {
    let mut records = records(zoj);
    for place in [60_000, 140_000, 141_000] {
        records[place] += "# a comment\n";
    }
    assert!(from_a_file("", records.concat()) == answered(&answers(BOARDS, "")));
}

#[test]
fn the_count_still_binds() {
    for count in [100_000, BOARDS - 1, BOARDS + 1] {
        let result = from_a_file("", format!("{count}\n{}", records(zoj).concat()));
        assert!(result.status == Some(1) && result.out == answers(count, "\n"));
    }
}

#[test]
fn a_named_file_and_one_that_is_partly_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, records(zoj).concat()).unwrap();
    let all = answers(BOARDS, "");
    assert!(finish(flip_game("").args([file.path(); 2]), "") == answered(&all.repeat(2)));

    let mut rest = File::open(&file).unwrap();
    rest.seek(SeekFrom::Start(21 * 1000)).unwrap();
    assert!(finish(flip_game("").stdin(rest), "") == answered(&all[answers(1000, "").len()..]));
}

#[test]
fn both_threads_stop_when_the_output_closes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, records(zoj).concat()).unwrap();
    let mut child = flip_game("").arg(file.path()).spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 400_000])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
