//! Quicker ways to the same boards. Tests compare each with the reader that does without it.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
pub mod kernel;
pub mod only;
pub mod repeat;
pub mod usual;
