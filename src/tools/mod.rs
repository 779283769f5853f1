//! The parts of the build script that do no searching. Each does nothing without its feature.
//!
//! `helper`, beside them, is a program of its own.

#[cfg(feature = "_archive")]
mod archive;
#[cfg(feature = "cli")]
mod link;

/// For `cargo staticlib`. It must come first, since a copy of the build script does the trimming.
pub fn trim_the_archive() {
    #[cfg(feature = "_archive")]
    archive::stand_in_for_rustc();
}

pub fn link_the_command() {
    #[cfg(feature = "cli")]
    link::statically_if_that_works();
}
