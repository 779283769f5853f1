//! The reader's limits and the sizes of its buffers.
//!
//! A fuzzer's inputs are short, and would never reach them. So each has a
//! second, small value, which is used under `cfg(fuzzing)`.

const fn limit(usual: usize, for_fuzzing: usize) -> usize {
    if cfg!(fuzzing) { for_fuzzing } else { usual }
}

/// The bytes of a line, a row or an object.
pub const LONGEST_RECORD: usize = limit(1 << 26, 300);
pub const TOO_LONG: &str = "a line or a record takes at most 64 MiB";
/// A line of this many bytes may be cut into parts.
pub const LONG_LINE: usize = limit(1 << 11, 100);
/// The buffer starts small, since one board is the commonest input.
pub const FIRST_READ: usize = limit(1 << 9, 16);
pub const LATER_READS: usize = limit(1 << 17, 200);
/// A run of like records that fills this many bytes is likely to go on.
pub const LONG_RUN: usize = limit(1 << 15, 64);

/// A file that is all prose is refused early, and not with a note a line.
pub const MOST_TITLES: usize = limit(20, 3);
/// The bytes of a title or a name.
pub const LONGEST_PROSE: usize = limit(1 << 16, 60);

/// The cells of a row. It is four times what a spreadsheet has.
pub const MOST_CELLS: usize = limit(1 << 16, 20);
/// The most names of fields that an error lists.
pub const LISTED_NAMES: usize = limit(20, 3);

/// No one board takes this many bytes of JSON.
pub const LONG_VALUE: usize = limit(1 << 16, 80);
/// How deep lists and objects may nest inside the outermost object. Each level
/// passes over its text again, so the limit keeps the time linear.
pub const DEEPEST: usize = limit(8, 4);
pub const TOO_DEEP: &str = "lists and objects nest at most 8 deep";
