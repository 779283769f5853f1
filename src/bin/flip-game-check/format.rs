//! The judges' input and output.

use flip_game::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Poj,
    Zoj,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Poj => "poj",
            Self::Zoj => "zoj",
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Poj {
            Self::Zoj
        } else {
            Self::Poj
        }
    }

    pub fn input(self, boards: &[Board]) -> String {
        let rows: Vec<_> = boards.iter().map(|board| format!("{board:#}\n")).collect();
        match self {
            Self::Poj => rows.concat(),
            Self::Zoj => format!("{}\n\n{}", boards.len(), rows.join("\n")),
        }
    }

    /// Only ZOJ minds white space at the end of a line or of the output.
    pub fn accepts(self, output: &str, boards: &[Board]) -> bool {
        let output = if self == Self::Poj {
            output.trim_ascii_end()
        } else {
            output
        };
        output.lines().eq(expected(boards).lines())
    }
}

pub fn expected(boards: &[Board]) -> String {
    let answer = |board: &Board| match board.min_moves() {
        Some(moves) => format!("{moves}\n"),
        None => "Impossible\n".into(),
    };
    boards.iter().map(answer).collect::<Vec<_>>().join("\n")
}

/// The numbers, and `None` for "impossible" in any case, whatever stands around them.
pub fn answers(text: &str) -> impl Iterator<Item = Option<i128>> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter_map(|word| match word.eq_ignore_ascii_case("impossible") {
        true => Some(None),
        false => word.parse().ok().map(Some),
    })
}

/// Whether the answers are right, whatever their form. They may even be run
/// together, as in `40`, since no answer has two digits.
pub fn has_right_answers(output: &str, boards: &[Board]) -> bool {
    let expected = expected(boards);
    answers(output).eq(answers(&expected))
        || without_spaces(output).eq_ignore_ascii_case(&without_spaces(&expected))
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
