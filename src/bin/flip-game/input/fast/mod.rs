//! The block reader: it reads records that repeat one which the assembler has accepted.
//!
//! A record is the text of one board with all that parts it from the last. Another record that
//! differs only in the colours of its pieces must mean the same, and every other byte is compared.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
mod pattern;
pub mod portable;

use flip_game::Board;

pub use pattern::{Kernel, Pattern};

/// The best kernel for this processor.
pub fn fastest(pattern: &Pattern, text: &[u8], boards: &mut [Board]) -> usize {
    #[cfg(target_arch = "x86_64")]
    let done = avx2::read(pattern, text, boards);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    done + portable::read(pattern, &text[done * pattern.length..], &mut boards[done..])
}

/// Tries the block reader ever more rarely while it fails, so irregular input hardly pays for it.
#[derive(Default)]
pub struct Backoff {
    interval: u8,
    wait: u8,
}

impl Backoff {
    pub fn is_due(&mut self) -> bool {
        self.wait = self.wait.saturating_sub(1);
        self.wait == 0
    }

    pub fn update(&mut self, repeats: usize) {
        self.interval = if repeats < 4 { self.interval.saturating_mul(2) | 1 } else { 0 };
        self.wait = self.interval;
    }
}
