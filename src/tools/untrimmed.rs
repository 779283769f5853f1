//! Joins the library only when `cargo staticlib` has not reached the compiler
//! through `archive.rs`.
//!
//! Rust has no `compile_warning!`, so this uses something that is deprecated.

// It stays a warning under `-D warnings` and `-A warnings`.
#![warn(warnings)]

#[deprecated = "the archive also defines sqrt, fmod and the like: unset RUSTC and RUSTC_WRAPPER"]
const THE_ARCHIVE_IS_NOT_TRIMMED: () = ();
const _: () = THE_ARCHIVE_IS_NOT_TRIMMED;
