//! What the smaller tables are made from.

/// A solvable board, with its best presses to some goal.
#[derive(Clone, Copy)]
pub struct Solved {
    pub board: u16,
    pub presses: u16,
}

impl Solved {
    pub fn moves(&self) -> u8 {
        self.presses.count_ones() as u8
    }
}

/// The same boards, easiest first. Those of one level stay in ascending order.
pub fn by_difficulty(boards: &[Solved]) -> Vec<Solved> {
    let mut sorted = boards.to_vec();
    sorted.sort_by_key(Solved::moves);
    sorted
}
