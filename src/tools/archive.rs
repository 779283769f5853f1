//! For `cargo staticlib`: an archive with nothing in it but this crate's own
//! object.
//!
//! Rust also packs in its `compiler_builtins`, which would take the place of
//! `sqrt`, `fmod` and many other functions of the C library in any program that
//! links it. Cargo has no step after a build, and a program that an alias runs
//! would be compiled with the flags meant for the chip. A build script is not.
//! So it puts a copy of itself on the path under the name `rustc`, and that
//! copy runs the real compiler and then trims the archive. If the compiler is
//! reached some other way, `untrimmed.rs` tells the user.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use object::read::archive::{ArchiveFile, ArchiveKind as Found};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Returns only in the build script itself, and not in its copy.
pub fn stand_in_for_rustc() {
    match env::var("FLIP_GAME_REAL_PATH") {
        Ok(path) => process::exit(compile(&path).expect("the archive can be trimmed")),
        Err(_) => put_copy_on_path().expect("OUT_DIR is writable"),
    }
}

fn put_copy_on_path() -> Result<()> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::copy(
        env::current_exe()?,
        folder
            .join("rustc")
            .with_extension(env::consts::EXE_EXTENSION),
    )?;
    let real_path = env::var("PATH")?;
    let path = env::join_paths([folder].into_iter().chain(env::split_paths(&real_path)))?;
    // All but the first can go round the copy. Once such a setting is gone,
    // the archive must be built again.
    for setting in [
        "PATH",
        "RUSTC",
        "RUSTC_WRAPPER",
        "RUSTC_WORKSPACE_WRAPPER",
        "CARGO_BUILD_RUSTC_WRAPPER",
    ] {
        println!("cargo::rerun-if-env-changed={setting}");
    }
    println!("cargo::rustc-env=PATH={}", path.to_string_lossy());
    println!("cargo::rustc-env=FLIP_GAME_REAL_PATH={real_path}");
    // The copy needs some of these, and `cargo install-prefix` reads the others
    // in Cargo's report.
    for fact in ["ARCH", "ENV", "FAMILY", "OS", "POINTER_WIDTH", "VENDOR"] {
        let value = env::var(format!("CARGO_CFG_TARGET_{fact}")).unwrap_or_default();
        println!("cargo::rustc-env=FLIP_GAME_{fact}={value}");
    }
    println!("cargo::rustc-env=FLIP_GAME_TARGET={}", env::var("TARGET")?);
    Ok(())
}

/// Runs the real compiler with our arguments, trims the archive if it has made
/// one, and returns its exit status.
fn compile(real_path: &str) -> Result<i32> {
    let arguments = Vec::from_iter(env::args().skip(1));
    // sccache asks for a toolchain to learn whether this is rustup, which it
    // would then go round.
    if arguments
        .first()
        .is_some_and(|first| first.starts_with('+'))
    {
        return Ok(1);
    }
    let mut rustc = Command::new("rustc");
    rustc
        .args(&arguments)
        .arg("--cfg=trimmed")
        .env("PATH", real_path);
    let status = rustc.status()?;
    let is_archive = value_of("--crate-type", &arguments).is_some_and(|kind| kind == "staticlib");
    // sccache also runs it just to ask for the archive's name.
    let has_built = status.success() && !arguments.iter().any(|word| word.starts_with("--print"));
    if let Some(folder) = value_of("--out-dir", &arguments).filter(|_| is_archive && has_built) {
        let name = String::from_utf8(rustc.arg("--print=file-names").output()?.stdout)?;
        let archive = Path::new(folder).join(name.lines().next().unwrap_or_default());
        fs::write(&archive, own_objects(&fs::read(&archive)?)?)?;
    }
    Ok(status.code().unwrap_or(1))
}

fn value_of<'a>(flag: &str, arguments: &'a [String]) -> Option<&'a String> {
    let place = arguments.iter().position(|word| word == flag)?;
    arguments.get(place + 1)
}

/// The archive in `bytes`, with only the objects of this crate.
fn own_objects(bytes: &[u8]) -> Result<Vec<u8>> {
    let is_bare_arm = env::var("FLIP_GAME_ARCH")? == "arm" && env::var("FLIP_GAME_OS")? == "none";
    let archive = ArchiveFile::parse(bytes)?;
    let mut members = Vec::new();
    for member in archive.members() {
        let member = member?;
        let name = String::from_utf8_lossy(member.name()).into_owned();
        if name.starts_with("flip_game") {
            let mut object = member.data(bytes)?.to_vec();
            // Rewritten with WebAssembly or LLVM bitcode in it, the archive
            // would have no index.
            if !(DEFAULT_OBJECT_READER.get_symbols)(&object, &mut |_| Ok(()))? {
                return Ok(bytes.into());
            }
            if is_bare_arm {
                drop_stack_note(&mut object);
            }
            members.push(NewArchiveMember::new(object, &DEFAULT_OBJECT_READER, name));
        }
    }
    let kind = match archive.kind() {
        Found::Bsd | Found::Bsd64 => ArchiveKind::Darwin,
        Found::Coff => ArchiveKind::Coff,
        _ => ArchiveKind::Gnu,
    };
    let mut own = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut own, &members, kind, false, false)?;
    Ok(own.into_inner())
}

/// `arm-none-eabi-gcc` writes no such note, and its linker warns if only some
/// objects have one. The section is empty, so under another name it means
/// nothing.
fn drop_stack_note(object: &mut [u8]) {
    const NOTE: &[u8] = b".note.GNU-stack\0";
    if let Some(start) = object.windows(NOTE.len()).position(|name| name == NOTE) {
        object[start..][..9].copy_from_slice(b".comment\0");
    }
}
