//! The text reader would hide it if the second thread were never used, or
//! stopped early.

use std::fs::File;
use std::io::{Read, Seek, Write};

use flip_game::Goal;

use crate::delivery::Delivery;
use crate::input;
use crate::input::alphabet::{Alphabet, Pair};
use crate::input::fast::kernel::fastest;
use crate::input::fast::repeat;
use crate::input::job::Settings;
use crate::input::run::Run;
use crate::output::{FastWriter, Form, Printer, Spacing, Style};
use crate::parallel;

const RECORD: &str = "bwwb/bbwb/bwwb/bwww\n";

fn file_of(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.rewind().unwrap();
    file
}

#[test]
fn little_of_a_large_file_is_read_in_order() {
    let run = RECORD.repeat(150_000);
    let file = file_of(&format!("{run}# A long run may follow another.\n{run}"));
    let mut in_order = (&file).take(u64::MAX);
    let mut out = Vec::new();
    let mut printer = Printer::new(
        &mut out,
        Goal::Either,
        Style::Line(Form::Count),
        Spacing::Close,
    );
    let settings = Settings {
        alphabet: Alphabet::USUAL,
        field: None,
        is_file: true,
        kernel: Some(fastest),
    };
    let mut delivery = Delivery {
        name: "",
        file: Some(&file),
        printer: &mut printer,
    };
    input::read(&mut in_order, settings, &mut delivery).unwrap();
    assert!(out == "4\n".repeat(300_000).as_bytes());
    assert!(u64::MAX - in_order.limit() < 1_000_000);
}

#[test]
fn the_threads_answer_the_whole_of_a_run() {
    let file = file_of(&RECORD.repeat(100_000));
    let run = Run {
        pattern: repeat::learn(RECORD.as_bytes(), Pair::Letters, Alphabet::USUAL).unwrap(),
        limit: u64::MAX,
    };
    let writer = FastWriter::new(Form::Count, Goal::Either, false);
    let mut out = Vec::new();
    assert_eq!(
        parallel::answer(&file, 20, &run, &writer, &mut out).unwrap(),
        99_999
    );
    assert!(out == "4\n".repeat(99_999).as_bytes());
}
