//! Short texts that are copied with no branch on their length.
//!
//! A fragment is padded to a fixed size, and all of it is copied. The end of
//! the output then moves by the true length, so the next copy overwrites the
//! padding:
//!
//! ```text
//! first copy    4 \n . . . . . . . . . . . . . .
//! second copy        I m p o s s i b l e \n . . . . .
//! ```

use std::io;

/// The last byte holds the length of the text. The alignment keeps a copy from
/// straddling more cache lines than it must.
#[derive(Clone)]
#[repr(align(32))]
pub struct Fragment<const SIZE: usize>([u8; SIZE]);

/// Writes the text of the fragment that has this number.
type Write<'a> = &'a dyn Fn(&mut Vec<u8>, usize) -> io::Result<()>;

impl<const SIZE: usize> Fragment<SIZE> {
    /// The fragments are numbered from zero. Each text is shorter than `SIZE`.
    pub fn table(count: usize, write: Write<'_>) -> Vec<Self> {
        let mut fragments = vec![Self([0; SIZE]); count];
        let mut text = Vec::new();
        for (number, Self(bytes)) in fragments.iter_mut().enumerate() {
            text.clear();
            let outcome = write(&mut text, number);
            assert!(outcome.is_ok(), "writing to memory cannot fail");
            bytes[..text.len()].copy_from_slice(&text);
            bytes[SIZE - 1] = text.len() as u8;
        }
        fragments
    }

    /// Adds this to the `text` that ends at `end`, and returns the new end.
    #[inline(always)]
    pub fn append(&self, text: &mut [u8], end: usize) -> usize {
        let Self(bytes) = self;
        text[end..][..SIZE].copy_from_slice(bytes);
        end + usize::from(bytes[SIZE - 1])
    }
}
