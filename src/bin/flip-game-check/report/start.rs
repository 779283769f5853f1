//! Why a program cannot be started.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::args::Options;

pub fn cannot_run(options: &Options, error: &io::Error) -> String {
    let path = Path::new(&options.program);
    let name = path.display();
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    let is_script = start.starts_with(b"#!");
    let is_source = !start.is_empty() && !is_script && !start.contains(&0);
    let lacks_the_bit = path
        .metadata()
        .is_ok_and(|about| about.permissions().mode() & 0o111 == 0);
    let hint = match error.raw_os_error().unwrap_or_default() {
        libc::EMFILE => "\nThe checker has too few file descriptors: raise `ulimit -n`.".into(),
        libc::ENOENT | libc::EACCES | libc::ENOEXEC if is_source => {
            "\nCompile source code first, or name its interpreter.".into()
        }
        libc::ENOENT if path.is_file() && !options.program.as_encoded_bytes().contains(&b'/') => {
            format!("\nFor the file in this folder, write ./{name}")
        }
        libc::ENOENT if is_script => {
            let line = start
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default();
            format!(
                "\nIts first line names no program on this machine: {}",
                line.escape_ascii()
            )
        }
        libc::EACCES if lacks_the_bit => format!("\nIt is not executable: chmod +x {name}"),
        _ => String::new(),
    };
    format!("cannot run {name}: {error}{hint}")
}
