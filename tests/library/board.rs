//! Boards, cells and their text.

use flip_game::{Board, Cell, Colour, Goal, Presses};

use crate::oracle;

#[test]
fn pressing_and_reading_agree_with_the_grid() {
    for bits in 0..=u16::MAX {
        let board = Board::from_bits(bits);
        for (row, col) in oracle::cells(u16::MAX) {
            let cell = Cell::new(row as u8, col as u8).unwrap();
            let mut grid = oracle::grid(bits);
            assert_eq!(board.get(cell) == Colour::Black, grid[row][col]);
            for (colour, is_black) in [(Colour::White, false), (Colour::Black, true)] {
                let mut edited = grid;
                edited[row][col] = is_black;
                assert_eq!(board.with(cell, colour).bits(), oracle::bits(edited));
            }
            assert_eq!(board.toggle(cell), board.with(cell, !board.get(cell)));
            oracle::press(&mut grid, row, col);
            assert_eq!(board.press(cell).bits(), oracle::bits(grid));
        }
        assert_eq!(
            board.rotate().bits(),
            oracle::bits(oracle::turned(oracle::grid(bits)))
        );
        assert_eq!(
            board.mirror().bits(),
            oracle::bits(oracle::mirrored(oracle::grid(bits)))
        );
    }
}

#[test]
fn only_sixteen_cells_exist() {
    for (row, col) in (0..=255).flat_map(|row| (0..=255).map(move |col| (row, col))) {
        let place = Cell::new(row, col).map(|cell| (cell.row(), cell.col()));
        assert_eq!(place, (row < 4 && col < 4).then_some((row, col)));
    }
}

#[test]
fn every_board_prints_and_parses() {
    for bits in 0..=u16::MAX {
        let board = Board::from_bits(bits);
        let rows = oracle::rows(bits);
        assert_eq!(board.to_string(), rows.join("/"));
        assert_eq!(format!("{board:#}"), rows.join("\n"));
        assert_eq!(rows.join("/").parse(), Ok(board));
        assert_eq!(
            rows.join("/").replace('b', "1").replace('w', "0").parse(),
            Ok(board)
        );
        assert_eq!(
            format!("{board:x} {board:#06x}"),
            format!("{bits:x} {bits:#06x}")
        );
        assert_eq!(format!("{bits:#x}").parse(), Ok(board));
        assert_eq!((Board::from(bits), u16::from(board)), (board, bits));
    }
}

#[test]
fn printing_respects_width() {
    let cell = Cell::new(0, 1).unwrap();
    assert_eq!(
        format!(
            "{:>20}|{cell:<5}|{:^7}|",
            Board::from_bits(2),
            Colour::Black
        ),
        " wbww/wwww/wwww/wwww|r1c2 | black |"
    );
    assert_eq!(
        format!("{:>10}|{:2}|", Presses::from_bits(0x8002), Presses::EMPTY),
        " r1c2 r4c4|  |"
    );
}

#[test]
fn text_as_it_is_saved_or_typed() {
    for text in [
        "BWWB/BBWB/bwwb/bwww",
        "bwwbbbwbbwwbbwww",
        "1001110110011000",
        "\u{feff} 0X19B9\r\n",
        "\u{feff}bwwb\r\nbbwb\r\nbwwb\r\nbwww\r\n",
        "\n  bwwb / bbwb\u{a0}bwwb\tbwww ",
    ] {
        assert_eq!(text.parse(), Ok(Board::from_bits(0x19b9)), "{text:?}");
    }
}

#[test]
fn errors_say_what_and_where() {
    for (text, line, column, cause) in [
        ("", 1, 1, "a board needs 4 rows, and this has 0"),
        (
            "bwwb\nbbwb\nbwwb\n",
            3,
            5,
            "a board needs 4 rows, and this has 3",
        ),
        (
            "bwwb/bbwb/bwwb/bwww/b",
            1,
            21,
            "a board needs 4 rows, and this has more",
        ),
        (
            "bwwb/bbw/bbwwb/bwww",
            1,
            6,
            "a row needs 4 pieces, and this has 3",
        ),
        (
            "bwwb/bwwbbbwbbwwbbwww",
            1,
            6,
            "a row needs 4 pieces, and this has 16",
        ),
        (
            &"b".repeat(260),
            1,
            1,
            "a row needs 4 pieces, and this has 260",
        ),
        ("bwwb\r\n\u{a0}bé", 2, 3, "'é' is not a piece: use b or w"),
        (
            "\u{feff}x001",
            1,
            1,
            "'x' is not a piece: use b and w, or 1 and 0",
        ),
        (
            "bwwb/1101/bwwb/bwww",
            1,
            6,
            "'1' is not a piece: use b or w",
        ),
        (
            "1001/1101/1001/100w",
            1,
            19,
            "'w' is not a piece: use 1 or 0",
        ),
        (" 0x119b9", 1, 2, "board bits run from 0x0000 to 0xffff"),
        ("0x", 1, 1, "board bits run from 0x0000 to 0xffff"),
        ("0x8c 0x8c", 1, 1, "board bits run from 0x0000 to 0xffff"),
        ("1001/1201", 1, 7, "'2' is not a piece: use 1 or 0"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{text:?}");
        assert_eq!(
            error.to_string(),
            format!("line {line}, column {column}: {cause}")
        );
    }
}

#[test]
fn rows_are_separated_by_exactly_unicodes_white_space() {
    for c in '\0'..=char::MAX {
        let parses = format!("bwwb{c}bbwb/bwwb/bwww").parse::<Board>().is_ok();
        assert_eq!(parses, c == '/' || c.is_whitespace(), "{c:?}");
    }
}

#[test]
fn cells_have_indices_and_read_back() {
    for (index, (row, col)) in oracle::cells(u16::MAX).enumerate() {
        let cell = Cell::new(row as u8, col as u8).unwrap();
        assert_eq!(
            (Cell::ALL[index], Cell::from_index(index)),
            (cell, Some(cell))
        );
        assert_eq!(cell.index(), index);
        assert_eq!(format!("r{}c{}", row + 1, col + 1).parse(), Ok(cell));
        assert_eq!(format!(" R{}C{}\r\n", row + 1, col + 1).parse(), Ok(cell));
    }
    assert_eq!([16, 256, usize::MAX].map(Cell::from_index), [None; 3]);
    for (text, cause) in [
        ("r2c", "a cell is written as in r2c3"),
        ("r0c1", "a cell's row runs from r1 to r4"),
        ("r4c5", "a cell's column runs from c1 to c4"),
    ] {
        assert_eq!(text.parse::<Cell>().unwrap_err().to_string(), cause);
    }
}

#[test]
fn presses_read_back() {
    for bits in 0..=u16::MAX {
        let presses = Presses::from(bits);
        let cells = oracle::cells(bits).map(|(row, col)| format!("r{}c{}", row + 1, col + 1));
        let text = Vec::from_iter(cells).join(" ");
        assert_eq!((text.parse(), u16::from(presses)), (Ok(presses), bits));
        assert_eq!(presses.to_string(), text);
    }
    assert_eq!(" R4C4\tr1c2\r\n".parse(), Ok(Presses::from_bits(0x8002)));
    for (text, message) in [
        ("r1c1 r5c1", "press 2: a cell's row runs from r1 to r4"),
        (
            &"r1c1 r2c2 ".repeat(200)[..],
            "press 3: this cell is in the set already",
        ),
    ] {
        assert_eq!(text.parse::<Presses>().unwrap_err().to_string(), message);
    }
}

#[test]
fn goals_read_back() {
    for (goal, name) in [
        (Goal::Either, "either"),
        (Goal::White, "white"),
        (Goal::Black, "black"),
    ] {
        assert_eq!(goal.to_string(), name);
        assert_eq!(
            [name.parse(), (name.to_uppercase() + "\n").parse()],
            [Ok(goal), Ok(goal)]
        );
    }
    assert_eq!(
        "w".parse::<Goal>().unwrap_err().to_string(),
        "a goal is either, white or black"
    );
}

#[test]
fn boards_invert_and_differ() {
    let board = flip_game::board!("bwwb/bbwb/bwwb/bwww");
    assert_eq!((!board).to_string(), "wbbw/wwbw/wbbw/wbbb");
    assert_eq!(
        (board ^ Board::from_bits(0x00ff)).to_string(),
        "wbbw/wwbw/bwwb/bwww"
    );
}

#[test]
fn each_colour_has_its_board_and_its_goal() {
    assert_eq!(
        [Board::WHITE, Board::BLACK],
        [flip_game::board!("0x0"), flip_game::board!("0xffff")]
    );
    assert_eq!(
        [Colour::White, Colour::Black].map(Goal::from),
        [Goal::White, Goal::Black]
    );
}

#[test]
fn presses_combine_with_sets_and_cells() {
    let [a, b] = [0b0011, 0b0110].map(Presses::from_bits);
    assert_eq!(
        [a | b, a & b, a ^ b].map(Presses::bits),
        [0b0111, 0b0010, 0b0101]
    );
    let mut presses = a;
    presses |= Cell::ALL[15];
    presses ^= Cell::ALL[0];
    presses &= Presses::from_bits(0xff01);
    assert_eq!(presses.to_string(), "r4c4");
}

#[test]
fn boards_cells_and_presses_print() {
    let cell = Cell::new(1, 2).unwrap();
    let presses = Presses::from_bits(0x8002);
    assert_eq!(format!("{cell} {presses}"), "r2c3 r1c2 r4c4");
    assert_eq!(
        format!("{cell:?} {presses:?} {:?}", Board::from_bits(1)),
        "r2c3 {r1c2, r4c4} Board(bwww/wwww/wwww/wwww)"
    );
    assert!(!presses.is_empty() && Presses::default().is_empty());
}
