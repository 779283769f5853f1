//! Why a program cannot be started.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::args::Options;

/// This much of a file shows whether it is a script, source code or a program.
const START_BYTES: u64 = 256;

pub fn cannot_run(options: &Options, error: &io::Error) -> String {
    let path = Path::new(&options.program);
    let message = format!("cannot run {}: {error}", path.display());
    match error.raw_os_error().and_then(|number| hint(path, number)) {
        Some(hint) => format!("{message}\n{hint}"),
        None => message,
    }
}

/// What to do about the system's `error`, if the file shows its cause.
fn hint(path: &Path, error: i32) -> Option<String> {
    let name = path.display();
    let start = start_of(path).unwrap_or_default();
    let is_a_script = start.starts_with(b"#!");
    let is_source_code = !start.is_empty() && !is_a_script && !start.contains(&0);
    // A name with no slash is looked for on the PATH, and not in this folder.
    let has_a_slash = path.as_os_str().as_encoded_bytes().contains(&b'/');

    let hint = match error {
        libc::EMFILE => "The checker has too few file descriptors: raise `ulimit -n`.".into(),
        libc::ENOENT | libc::EACCES | libc::ENOEXEC if is_source_code => {
            "It is text with no #! line. Compile source code first, or name its interpreter.".into()
        }
        libc::ENOENT if path.is_file() && !has_a_slash => {
            format!("For the file in this folder, write ./{name}")
        }
        libc::ENOENT if is_a_script => {
            let first_line = start.split(|&byte| byte == b'\n').next()?.escape_ascii();
            format!("Its first line names no program on this machine: {first_line}")
        }
        libc::EACCES if lacks_the_execute_bit(path) => {
            format!("It is not executable: chmod +x {name}")
        }
        _ => return None,
    };
    Some(hint)
}

/// Only a plain file is read, since anything else might block.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?
            .take(START_BYTES)
            .read_to_end(&mut start)?;
    }
    Ok(start)
}

fn lacks_the_execute_bit(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|about| about.permissions().mode() & 0o111 == 0)
}
