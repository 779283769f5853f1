//! An allocator that serves the first few requests from a static buffer.
//!
//! One board then needs no heap. The first `malloc` makes system calls, and on musl so do many more.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering};

const SIZE: usize = 2048;
const ALIGN: usize = 16;

#[repr(C, align(16))]
pub struct Arena {
    bytes: UnsafeCell<[u8; SIZE]>,
    used: AtomicUsize,
}

// SAFETY: `used` only grows, atomically, so no two callers get the same bytes.
unsafe impl Sync for Arena {}

impl Arena {
    pub const fn new() -> Self {
        Self { bytes: UnsafeCell::new([0; SIZE]), used: AtomicUsize::new(0) }
    }

    /// Bytes that were never used, and so are still zero.
    fn take(&self, layout: Layout) -> Option<*mut u8> {
        let size = layout.size().next_multiple_of(ALIGN);
        let claim = |used| (layout.align() <= ALIGN && size <= SIZE - used).then(|| used + size);
        let start = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, claim).ok()?;
        Some(self.bytes.get().cast::<u8>().wrapping_add(start))
    }

    fn holds(&self, block: *mut u8) -> bool {
        block.addr().wrapping_sub(self.bytes.get().addr()) < SIZE
    }
}

// SAFETY: each block from `take` is aligned, large enough and given out once. All others are the
// system's, and go back to it. `inline(never)` keeps this code out of every caller.
unsafe impl GlobalAlloc for Arena {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !self.holds(block) {
            // SAFETY: as above, and the block came from `System`.
            unsafe { System.dealloc(block, layout) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_aligned_and_apart_before_and_after_it_fills() {
        let arena = Arena::new();
        let mut blocks = Vec::new();
        for size in 1..=255 {
            let layout = Layout::from_size_align(size.into(), 1 << (size % 7)).unwrap();
            // SAFETY: the size is not zero, and the block is freed below.
            let block = unsafe {
                std::slice::from_raw_parts_mut(arena.alloc_zeroed(layout), layout.size())
            };
            assert!(block.as_ptr().addr() % layout.align() == 0 && block.iter().all(|&b| b == 0));
            block.fill(size);
            blocks.push((block, layout));
        }
        assert!(arena.holds(blocks[0].0.as_mut_ptr()) && !arena.holds(blocks[254].0.as_mut_ptr()));
        for (block, layout) in blocks {
            assert!(block.iter().all(|&byte| usize::from(byte) == layout.size()));
            // SAFETY: it came from this arena with this layout.
            unsafe { arena.dealloc(block.as_mut_ptr(), layout) };
        }
    }
}
