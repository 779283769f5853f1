//! The judges' input and output.

use flip_game::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Poj,
    Zoj,
}

impl Format {
    pub fn other(self) -> Self {
        match self {
            Self::Poj => Self::Zoj,
            Self::Zoj => Self::Poj,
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
        let output = match self {
            Self::Poj => output.trim_ascii_end(),
            Self::Zoj => output,
        };
        output.lines().eq(expected(boards).lines())
    }
}

/// The right output, which has an empty line between answers.
pub fn expected(boards: &[Board]) -> String {
    let mut lines = Vec::new();
    for board in boards {
        lines.push(match board.min_moves() {
            Some(moves) => format!("{moves}\n"),
            None => "Impossible\n".into(),
        });
    }
    lines.join("\n")
}

#[derive(PartialEq)]
pub enum Answer {
    Number(i128),
    Impossible,
}

/// The answers in `text`, in any letter case and whatever stands around them.
pub fn answers(text: &str) -> impl Iterator<Item = Answer> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter_map(answer)
}

fn answer(word: &str) -> Option<Answer> {
    if word.eq_ignore_ascii_case("impossible") {
        return Some(Answer::Impossible);
    }
    word.parse().ok().map(Answer::Number)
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
