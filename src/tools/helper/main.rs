//! What Cargo's aliases cannot do alone. `.cargo/config.toml` names the
//! commands.

mod cargo;
mod install;
#[cfg(feature = "_web")]
mod serve;

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: cargo install-prefix DIR [CARGO OPTION]...
       cargo web [PORT]";

fn main() -> ExitCode {
    // Cargo joins an alias's definitions, and all but the first arrive here.
    let is_alias = |word: &String| word.starts_with("--") || word == "run";
    let words: Vec<String> = std::env::args().skip(1).skip_while(is_alias).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let outcome = match words[..] {
        [_, "-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["install-prefix", prefix, ref options @ ..] if !prefix.starts_with('-') => {
            install::run(repository, prefix.as_ref(), options)
        }
        #[cfg(feature = "_web")]
        ["web"] | ["web", _] => serve::run(repository, words.get(1).unwrap_or(&"8000")),
        _ => Err(USAGE.into()),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| 0.into())
}
