//! Quicker ways to the same boards. Tests compare each with the reader that
//! does without it.
//!
//! | Module   | Reads                                                    |
//! |----------|----------------------------------------------------------|
//! | `usual`  | one row or board, in one of the usual spellings          |
//! | `repeat` | many boards that are laid out alike, through a `kernel`  |
//! | `only`   | the one field of a JSON object that holds its board      |

#[cfg(target_arch = "x86_64")]
pub mod avx2;
mod hex;
pub mod kernel;
pub mod only;
pub mod repeat;
pub mod usual;
