//! `--write-tests`: judge data, laid out as in an ICPC problem package.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::boards::{self, SAMPLES};
use crate::format::{Format, expected};

/// Writes nothing if any of its files is there already. Both results are messages.
pub fn write(package: &Path, format: Format) -> Result<String, String> {
    let groups = match format {
        Format::Poj => [boards::singly(SAMPLES), boards::singly(boards::spread())],
        Format::Zoj => [
            vec![SAMPLES.into()],
            vec![boards::spread(), boards::second_spread()],
        ],
    };
    let data = package.join("data");
    let mut files = Vec::new();
    for (group, cases) in ["sample", "secret"].into_iter().zip(&groups) {
        for (number, case) in (1..).zip(cases) {
            files.push((
                data.join(group).join(format!("{number:02}.in")),
                format.input(case),
            ));
            files.push((
                data.join(group).join(format!("{number:02}.ans")),
                expected(case),
            ));
        }
    }
    if let Some((path, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(format!(
            "{} exists already, so nothing was written",
            path.display()
        ));
    }
    for (path, text) in &files {
        create(path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    let [sample, secret] = groups.map(|cases| cases.len());
    Ok(format!(
        "Wrote {sample} sample and {secret} secret tests under {}\n",
        data.display()
    ))
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}
