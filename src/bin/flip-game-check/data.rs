//! `--write-tests`: judge data, laid out as in an ICPC problem package.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::boards::{self, Case, SAMPLES};
use crate::format::{Format, expected};

struct TestFile {
    path: PathBuf,
    text: String,
}

/// Writes nothing if any of its files is there already. Both the success and
/// the error are messages for the user.
pub fn write(package: &Path, format: Format) -> Result<String, String> {
    let sample = match format {
        Format::Poj => boards::singly(SAMPLES),
        Format::Zoj => vec![SAMPLES.into()],
    };
    let secret = match format {
        Format::Poj => boards::singly(boards::quick_set()),
        Format::Zoj => vec![boards::quick_set(), boards::second_quick_set()],
    };
    let data = package.join("data");
    let mut files = test_files(&data.join("sample"), &sample, format);
    files.extend(test_files(&data.join("secret"), &secret, format));

    for TestFile { path, .. } in &files {
        if path.symlink_metadata().is_ok() {
            let path = path.display();
            return Err(format!("{path} exists already, so nothing was written"));
        }
    }
    for file in &files {
        create(file).map_err(|error| format!("{}: {error}", file.path.display()))?;
    }
    Ok(format!(
        "Wrote {} sample and {} secret tests under {}\n",
        sample.len(),
        secret.len(),
        data.display()
    ))
}

/// `01.in`, `01.ans` and so on.
fn test_files(folder: &Path, cases: &[Case], format: Format) -> Vec<TestFile> {
    let mut files = Vec::new();
    for (number, case) in (1..).zip(cases) {
        files.push(TestFile {
            path: folder.join(format!("{number:02}.in")),
            text: format.input(case),
        });
        files.push(TestFile {
            path: folder.join(format!("{number:02}.ans")),
            text: expected(case),
        });
    }
    files
}

fn create(file: &TestFile) -> io::Result<()> {
    if let Some(folder) = file.path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(&file.path)?.write_all(file.text.as_bytes())
}
