//! How the command is linked.
//!
//! Most of a small program's start-up is the dynamic loader, which a static PIE
//! does without. `cargo install --git` reads none of our Cargo settings, so
//! `crt-static` is out of reach. Instead, linker scripts take the names of the
//! shared libraries that `std` asks for, and lead to archives.
//!
//! Such a program links cleanly and then crashes if it still names a shared
//! library or an rpath. `GUARD` turns that into an error of the linker. A trial
//! is built first, with the same compiler, linker and flags, and unless it
//! links and runs, the command is linked as usual. So a user meets the error
//! only with flags that a build script cannot see, such as those after
//! `cargo rustc --`.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// `.dynstr` holds every name that is meant for the loader. With none, it is
/// one zero byte.
const GUARD: &str = r#"ASSERT(SIZEOF(.dynstr) <= 1, "these flags need a dynamic flip-game: build with FLIP_GAME_SHARED_UNWINDER=1")"#;

/// Threads and unwinding are what a half-static C library gets wrong.
const TRIAL: &str = "fn main() { assert!(std::thread::spawn(|| panic!()).join().is_err()) }";

pub fn statically_if_that_works() {
    println!("cargo::rerun-if-env-changed=FLIP_GAME_SHARED_UNWINDER");
    // This is how `mold -run` swaps the linker.
    println!("cargo::rerun-if-env-changed=LD_PRELOAD");
    // Sanitizers, and the tools that people use on a debug build, need the
    // loader.
    let is_wanted = setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("HOST") == setting("TARGET")
        && setting("PROFILE") == "release"
        && setting("CARGO_CFG_SANITIZE").is_empty()
        && setting("FLIP_GAME_SHARED_UNWINDER").is_empty()
        && !profile_adds_an_rpath();
    let folder = setting("OUT_DIR") + "/static-link";
    let arguments = [
        format!("-L{folder}"),
        "-static-pie".into(),
        format!("{folder}/guard.ld"),
    ];
    if is_wanted && write_scripts(folder.as_ref()).is_ok() && trial_works(&folder, &arguments) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bin=flip-game={argument}");
        }
    }
}

/// Cargo does not tell a build script of `rpath = true`, but it links the
/// script that way too.
fn profile_adds_an_rpath() -> bool {
    // Spelt out, it would be found in this very program.
    let mark = "$origin/".to_uppercase();
    let script = env::current_exe().and_then(fs::read).unwrap_or_default();
    String::from_utf8_lossy(&script).contains(&mark)
}

fn write_scripts(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(
        folder.join("libc.so"),
        "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)",
    )?;
    fs::write(folder.join("libgcc_s.so"), "INPUT(-l:libgcc_eh.a)")?;
    for name in ["util", "rt", "pthread", "m", "dl"] {
        fs::write(
            folder.join(format!("lib{name}.so")),
            format!("INPUT(-l:lib{name}.a)"),
        )?;
    }
    fs::write(folder.join("guard.ld"), GUARD)?;
    fs::write(folder.join("trial.rs"), TRIAL)
}

fn trial_works(folder: &str, arguments: &[String]) -> bool {
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg("trial.rs");
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(
        arguments
            .iter()
            .map(|argument| format!("-Clink-arg={argument}")),
    );
    // The last of two such flags wins, so a map that the user asks for is not
    // the trial's.
    rustc.args(["-Cpanic=unwind", "-Clink-arg=-Wl,-Map=trial.map"]);
    succeeds_within(folder, rustc)
        && succeeds_within(folder, Command::new(format!("{folder}/trial")))
}

/// A build script may write only under `OUT_DIR`. That goes for temporary files
/// and profiles too.
fn succeeds_within(folder: &str, mut command: Command) -> bool {
    command
        .current_dir(folder)
        .env("TMPDIR", folder)
        .env("LLVM_PROFILE_FILE", "trial.profraw");
    command.output().is_ok_and(|output| output.status.success())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
