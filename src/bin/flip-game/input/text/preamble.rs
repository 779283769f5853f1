//! What the top of a file has said, for the reader of text.

use crate::input::doubts::column_header::ColumnHeader;
use crate::input::doubts::keys::Keys;

#[derive(Default)]
pub struct Preamble {
    /// The number of boards that it promises.
    pub count: Option<u64>,
    /// The number of columns, if a line has named them.
    pub columns: Option<usize>,
    /// It has the last name that had a line to itself.
    pub keys: Keys,
    pub column_header: ColumnHeader,
    /// Whether a skipped line would be a row, with the right `--pieces`.
    pub may_need_pieces: bool,
}
