//! What Cargo's aliases cannot do alone. `.cargo/config.toml` names the
//! commands.

mod cargo;
mod error;
mod files;
mod install;
mod notices;
#[cfg(feature = "_web")]
mod serve;
mod target;

use std::path::Path;
use std::process::ExitCode;

use error::Result;

const USAGE: &str = "usage: cargo install-prefix DIR [--zigbuild] [CARGO OPTION]...
       cargo web [PORT]";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments
        .iter()
        .map(String::as_str)
        .skip_while(|word| is_part_of_an_alias(word))
        .collect();
    match run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Cargo joins the two definitions of an alias, and the second arrives here.
/// `.cargo/host.toml` says why there are two.
fn is_part_of_an_alias(word: &str) -> bool {
    word == "run" || word.starts_with("--")
}

fn run(words: &[&str]) -> Result<()> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    match *words {
        [_, "-h" | "--help"] => println!("{USAGE}"),
        ["install-prefix", prefix, ref options @ ..] if !prefix.starts_with('-') => {
            install::run(repository, prefix.as_ref(), options)?;
        }
        // This is for developers: it renews `bindings/python/NOTICES.txt`.
        ["python-notices"] => print!("{}", notices::of_the_python_package(repository)?),
        #[cfg(feature = "_web")]
        ["web"] => serve::run(repository, "8000")?,
        #[cfg(feature = "_web")]
        ["web", port] => serve::run(repository, port)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
