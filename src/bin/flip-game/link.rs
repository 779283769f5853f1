//! How the command is linked. This is a part of the build script, and not of the command.
//!
//! Most of a small program's start-up is the dynamic loader, which a static PIE does without.
//! `cargo install --git` reads none of our Cargo settings, so `crt-static` is out of reach. Instead,
//! linker scripts take the names of the shared libraries that `std` asks for, and lead to archives.
//!
//! With one shared library left, such a program links cleanly and then crashes. So a trial is built
//! first with the same compiler, linker and flags. Unless it reads no shared library, and runs, the
//! command is linked as usual.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Threads and unwinding are what a half-static C library gets wrong.
const TRIAL: &str = "fn main() { assert!(std::thread::spawn(|| panic!()).join().is_err()) }";

pub fn statically_if_that_works() {
    println!("cargo::rerun-if-env-changed=FLIP_GAME_SHARED_UNWINDER");
    // Sanitizers, and the tools that people use on a debug build, need the loader.
    let is_wanted = setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("HOST") == setting("TARGET")
        && setting("PROFILE") == "release"
        && setting("CARGO_CFG_SANITIZE").is_empty()
        && setting("FLIP_GAME_SHARED_UNWINDER").is_empty();
    let folder = setting("OUT_DIR") + "/static-link";
    let arguments = [format!("-L{folder}"), "-static-pie".into()];
    if is_wanted && write_scripts(folder.as_ref()).is_ok() && trial_works(&folder, &arguments) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bin=flip-game={argument}");
        }
    }
}

fn write_scripts(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("libc.so"), "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)")?;
    fs::write(folder.join("libgcc_s.so"), "INPUT(-l:libgcc_eh.a)")?;
    for name in ["util", "rt", "pthread", "m", "dl"] {
        fs::write(folder.join(format!("lib{name}.so")), format!("INPUT(-l:lib{name}.a)"))?;
    }
    fs::write(folder.join("trial.rs"), TRIAL)
}

fn trial_works(folder: &str, arguments: &[String]) -> bool {
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(format!("{folder}/trial.rs")).args(["--out-dir", folder]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    rustc.args(["-Cpanic=unwind", "-Clink-arg=-Xlinker"]);
    rustc.arg(format!("-Clink-arg=--dependency-file={folder}/inputs"));

    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    let is_shared = |file: &str| {
        let name = file.rsplit('/').next().unwrap_or(file);
        name.split(['.', ':']).any(|part| part == "so") && !file.contains("/static-link/")
    };
    succeeds(&mut rustc)
        && fs::read_to_string(format!("{folder}/inputs"))
            .is_ok_and(|inputs| !inputs.split_whitespace().any(is_shared))
        && succeeds(Command::new(format!("{folder}/trial")).current_dir(folder))
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
