//! Memory for the first few boards, so that a short run never sets up the system's allocator.
//!
//! That of musl makes nine system calls for one board: a tenth of the whole run.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};

const SIZE: usize = 1 << 14;

/// Hands out each of its bytes once, and then asks the system.
/// `used` comes first, so that a short run touches one page of it and not two.
#[repr(C)]
pub struct Arena {
    used: AtomicUsize,
    bytes: [AtomicU8; SIZE],
}

impl Arena {
    pub const fn new() -> Self {
        Self { used: AtomicUsize::new(0), bytes: [const { AtomicU8::new(0) }; SIZE] }
    }
}

// SAFETY: `used` only grows, and atomically, so no two blocks overlap. Each is aligned and in bounds.
unsafe impl GlobalAlloc for Arena {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let base = self.bytes.as_ptr().cast::<u8>().cast_mut();
        let start =
            |used: usize| (base.addr() + used).next_multiple_of(layout.align()) - base.addr();
        let end = |used| start(used).checked_add(layout.size()).filter(|&end| end <= SIZE);
        match self.used.fetch_update(Relaxed, Relaxed, end) {
            Ok(used) => base.wrapping_add(start(used)),
            // SAFETY: the caller promises what the system asks.
            Err(_) => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !self.bytes.as_ptr_range().contains(&block.cast_const().cast()) {
            // SAFETY: a block that is not ours came from the system.
            unsafe { System.dealloc(block, layout) }
        }
    }
}

#[test]
fn blocks_are_aligned_and_apart_within_it_and_beyond() {
    let arena = Arena::new();
    let mut random = fastrand::Rng::with_seed(1753);
    let layouts =
        (0..200).map(|_| Layout::from_size_align(random.usize(1..300), 1 << random.u8(..8)));
    // SAFETY: no size is zero.
    let mut blocks = Vec::from_iter(layouts.flatten().map(|it| (unsafe { arena.alloc(it) }, it)));
    assert!(arena.used.load(Relaxed) > SIZE - 500);
    blocks.sort_by_key(|&(block, _)| block);
    assert!(blocks.windows(2).all(|two| two[0].0.addr() + two[0].1.size() <= two[1].0.addr()));
    for (block, layout) in blocks {
        assert_eq!(block.addr() % layout.align(), 0);
        // SAFETY: it came from this arena, with this layout.
        unsafe { arena.dealloc(block, layout) }
    }
}
