//! The block reader: it reads records that repeat one which the assembler has accepted.
//!
//! A record is the text of one board with all that parts it from the last. Another record that
//! differs only in the colours of its pieces must mean the same, and every other byte is compared.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
mod pattern;
pub mod portable;

use flip_game::Board;

pub use pattern::Pattern;

/// Fills `boards` from the leading records of the text that fit the pattern, and counts them.
pub type Kernel = fn(&Pattern, &[u8], &mut [Board]) -> usize;

/// Records of one pattern, at most `limit` of them.
pub struct Run {
    pub(super) pattern: Pattern,
    pub(super) kernel: Kernel,
    pub(super) limit: u64,
}

impl Run {
    pub fn record_length(&self) -> usize {
        self.pattern.length
    }

    /// Appends the boards from the start of `text`, which comes after `before` records of the run,
    /// and counts them.
    ///
    /// It leaves the last record that fits, since what follows that may lengthen its last word.
    pub fn read(&self, text: &[u8], before: u64, boards: &mut Vec<Board>) -> usize {
        let length = self.record_length();
        let start = boards.len();
        let most = self.limit.saturating_sub(before).min((text.len() / length) as u64) as usize;
        let mut done = 0;
        // The room grows with success, so that a short stretch costs little.
        while done < most && boards.len() == start + done {
            boards.resize(start + most.min(64 + 16 * done), Board::default());
            let room = &mut boards[start + done..];
            done += (self.kernel)(&self.pattern, &text[done * length..], room);
        }
        done = done.saturating_sub(1);
        boards.truncate(start + done);
        done
    }
}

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
