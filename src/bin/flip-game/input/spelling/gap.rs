//! What stands between two words. Gaps show where rows and boards end, so the
//! reader never just counts to sixteen.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub delimiters: Delimiters,
    pub spaces: u8,
    pub closed_brackets: u8,
    /// One list holds both words. Line ends then count only as spaces.
    pub is_in_list: bool,
    pub ends_line: bool,
    pub blank_lines: u32,
}

/// How many delimiters a gap has, and the last of them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Delimiters {
    count: u8,
    last: char,
}

impl Gap {
    /// The start and the end of the input separate boards as well as any number
    /// of empty lines.
    pub const EDGE_OF_INPUT: u32 = u32::MAX;

    pub fn add_delimiter(&mut self, delimiter: char) {
        self.delimiters.count = self.delimiters.count.saturating_add(1);
        self.delimiters.last = delimiter;
    }

    /// Whether the words on each side share a line, and no list.
    #[inline]
    pub fn separates_columns(&self) -> bool {
        !self.is_in_list && !self.ends_line && self.blank_lines == 0
    }

    pub fn has_a_comma(&self) -> bool {
        self.delimiters.last == ','
    }

    /// Whether both gaps close the same brackets, and end a line or do not.
    #[inline]
    pub fn has_the_shape_of(self, other: Self) -> bool {
        self.closed_brackets == other.closed_brackets
            && self.ends_line == other.ends_line
            && self.is_in_list == other.is_in_list
    }
}
