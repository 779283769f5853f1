//! Writes known boards as people and programs do. It shares nothing with the
//! reader.

use fastrand::Rng;

/// Rows of pieces, of which `true` is black. Damage may leave it with any
/// shape.
pub type Grid = Vec<Vec<bool>>;

pub fn grid(bits: u16) -> Grid {
    (0..4)
        .map(|row| {
            (0..4)
                .map(|col| (bits >> (4 * row + col)) & 1 == 1)
                .collect()
        })
        .collect()
}

/// What stands before, between and after the items of one level.
type Level = [&'static str; 3];

/// The levels are the pieces of a row, the rows of a board, and the boards of a
/// file.
#[derive(Clone, Copy, Debug)]
pub struct Layout(pub [Level; 3]);

const fn separated(joint: &'static str) -> Level {
    ["", joint, ""]
}

const LIST: Level = ["[", ", ", "]"];

pub const ZOJ: Layout = Layout([separated(""), separated("\n"), ["\n", "\n\n", "\n"]]);

/// Layouts in which each board ends its line, so that one file may mix them.
pub const PLAIN: &[[Level; 2]] = &[
    [separated(""), separated("\n")],
    [separated(""), separated("/")],
    [separated(""), separated("//")],
    [separated(""), separated("")],
    [["  ", "", " "], separated("\n")],
    [
        ["\u{a0}", "\u{200b}", "\u{3000}"],
        ["", "\n", " # 🎲 wwww 1"],
    ],
    [separated(" "), separated("\n")],
    [separated("\t"), separated("\n")],
    [[",,", ",", ","], separated("\n")],
    [["\"", "\";\"", "\""], separated("\n")],
    [["| ", " | ", " |"], separated("\n")],
    [separated(" "), separated(" ")],
    [separated(" "), separated(" / ")],
    [separated(","), ["{", ", ", "},"]],
    [separated(" "), ["[", "; ", "]"]],
    [LIST, LIST],
    [LIST, separated("\n")],
    [["\"", "", "\""], LIST],
    [["[", " ", "]"], ["[", "\n ", "]"]],
    [LIST, ["array([", ",\n       ", "], dtype=uint8)"]],
    [["{", ",", "}"], ["{\n", ", // row 1\n", "\n},"]],
    [separated(", "), ["{\n", ",\n", "\n}"]],
    [separated(""), ["```text\n", "\n", "\n```"]],
];

const FILES: &[Level] = &[
    ["", "\n", "\n"],
    ["\n", "\n\n", ""],
    ["---\n", "\n---\n", "\n"],
    ["// bwwb/bbwb/bwwb/bwww\n", "\n// 1001\n", "\n"],
];

const WHOLE: &[[Level; 3]] = &[
    [separated(""), separated("\n\n"), ["", "\n\n", "\n\n"]],
    [separated(""), separated(" "), separated(" ")],
    [separated(""), separated("/"), separated(" ")],
    [separated(" "), separated("  "), separated("\n\n")],
    [["[", ",", "]"], ["[", ",", "]"], ["[", ",", "]"]],
    [separated(", "), LIST, LIST],
    [["[", " ", "]"], ["[", "\n  ", "]"], ["[", "\n\n ", "]"]],
    [
        ["[\n   ", ",\n   ", "\n  ]"],
        ["[\n  ", ",\n  ", "\n ]"],
        ["[\n ", ",\n ", "\n]"],
    ],
    [
        separated(",\n  "),
        ["[\n  ", ",\n  ", "\n ]"],
        ["[\n ", ",\n ", "\n]"],
    ],
    [
        ["\"", "", "\""],
        ["[\n  ", ",\n  ", "\n ]"],
        ["[\n ", ",\n ", "\n]"],
    ],
];

/// Black, white, and whether they need `--pieces`.
pub const SYMBOLS: &[(&str, &str, bool)] = &[
    ("b", "w", false),
    ("B", "W", false),
    ("1", "0", false),
    ("1", "0", false),
    ("X", "O", true),
    ("●", "○", true),
    ("0", "1", true),
];

impl Layout {
    pub fn random(random: &mut Rng) -> Self {
        let [row, board] = *random.choice(PLAIN).unwrap();
        match random.u8(..3) {
            0 => Self(*random.choice(WHOLE).unwrap()),
            _ => Self([row, board, *random.choice(FILES).unwrap()]),
        }
    }

    /// Whether just four boards would look like boards side by side.
    pub fn has_wide_gaps(self) -> bool {
        let [_, [_, row_joint, _], _] = self.0;
        row_joint == "  "
    }

    /// Whether one can see where a row ends.
    pub fn marks_rows(self) -> bool {
        let [[before, joint, after], [_, row_joint, _], _] = self.0;
        joint != [after, row_joint, before].concat()
    }

    pub fn write(self, grids: &[Grid], black: &str, white: &str) -> String {
        let join = |level: usize, items: Vec<String>| {
            let [before, joint, after] = self.0[level];
            [before, &items.join(joint), after].concat()
        };
        let piece = |&is_black: &bool| if is_black { black } else { white }.to_owned();
        let row = |row: &Vec<bool>| join(0, row.iter().map(piece).collect());
        let board = |grid: &Grid| join(1, grid.iter().map(row).collect());
        join(2, grids.iter().map(board).collect())
    }
}

/// The text with some line end, in some encoding.
pub fn save(text: &str, random: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', random.choice(["\n", "\n", "\r\n", "\r"]).unwrap());
    let marked = format!("\u{feff}{text}");
    match random.u8(..12) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}
