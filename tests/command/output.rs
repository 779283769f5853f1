//! The command's goals, output forms and lists.

use crate::common::{FOUR, STUCK, answered, misused, run};
use crate::oracle::{self, BLACK, Grid, WHITE};

const GOALS: [(&str, &[Grid]); 3] = [
    ("either", &[WHITE, BLACK]),
    ("white", &[WHITE]),
    ("black", &[BLACK]),
];

fn line(bits: u16) -> String {
    oracle::rows(bits).join("/") + "\n"
}

/// The colour in which the presses leave the board, and their names.
fn played(bits: u16, presses: u16) -> (&'static str, Vec<String>) {
    let mut grid = oracle::grid(bits);
    let mut cells = Vec::new();
    for (row, col) in oracle::cells(presses) {
        oracle::press(&mut grid, row, col);
        cells.push(format!("r{}c{}", row + 1, col + 1));
    }
    (if grid == WHITE { "white" } else { "black" }, cells)
}

fn moves_line(bits: u16, presses: u16) -> String {
    let (colour, cells) = played(bits, presses);
    format!("{} {colour} {}", cells.len(), cells.join(" "))
        .trim_end()
        .to_owned()
        + "\n"
}

#[test]
fn counts_moves_and_json_for_every_board_and_goal() {
    let input: String = (0..=u16::MAX).map(line).collect();
    for (goal, grids) in GOALS {
        let [mut counts, mut moves, mut json] = [const { String::new() }; 3];
        for (bits, best) in (0..=u16::MAX).zip(oracle::solutions(grids)) {
            json += &format!(r#"{{"board":"{}","#, line(bits).trim_end());
            let Some(best) = best else {
                counts += "Impossible\n";
                moves += "Impossible\n";
                json += "\"moves\":null,\"goal\":null,\"presses\":null}\n";
                continue;
            };
            let (colour, cells) = played(bits, best);
            let count = cells.len();
            counts += &format!("{count}\n");
            moves += &moves_line(bits, best);
            json += &format!(r#""moves":{count},"goal":"{colour}","presses":{cells:?}}}"#)
                .replace(' ', "");
            json += "\n";
        }
        assert!(run(&format!("--goal {goal}"), &input) == answered(&counts));
        assert!(run(&format!("--goal {goal} --moves"), &input) == answered(&moves));
        assert!(run(&format!("--goal {goal} --format json"), &input) == answered(&json));
        assert!(run(&format!("--goal {goal} --format json --list all"), "") == answered(&json));
    }
}

#[test]
fn a_count_parts_only_plain_answers() {
    let zoj = format!("2\n\n{STUCK}\n{FOUR}");
    let moves = "4 white r1c1 r2c2 r2c4 r3c1\n";
    assert_eq!(run("--goal black", &zoj), answered("Impossible\n\n4\n"));
    assert_eq!(
        run("--moves", &zoj),
        answered(&format!("Impossible\n{moves}"))
    );
    assert_eq!(
        run("--moves --format zoj", &zoj),
        answered(&format!("Impossible\n\n{moves}"))
    );
    assert_eq!(run("--format json", &zoj).out.lines().count(), 2);
}

#[test]
fn explain_draws_each_press() {
    let drawing = "\
wwbb/wwwb/wwww/wwww: 1 press to all white

     start          press r1c4
     c1 c2 c3 c4    c1 c2 c3 c4
r1   w  w  b  b     w  w  w [w]
r2   w  w  w  b     w  w  w  w
r3   w  w  w  w     w  w  w  w
r4   w  w  w  w     w  w  w  w

bwbw/wwww/bbwb/bwwb: Impossible

     start
     c1 c2 c3 c4
r1   b  w  b  w
r2   w  w  w  w
r3   b  b  w  b
r4   b  w  w  b

     why
     c1 c2 c3 c4
r1  (b) w  b  w
r2  (w)(w) w  w
r3  (b) b (w) b
r4   b (w)(w)(b)

Every press flips an even number of the 8 marked pieces, so the number of
black ones among them, now 3, stays odd. All white needs 0 and all black
needs 8, and both are even.
";
    assert_eq!(
        run("--explain wwbb/wwwb/wwww/wwww -", STUCK),
        answered(drawing)
    );
}

#[test]
fn every_impossible_board_gets_a_true_proof() {
    let impossible: Vec<u16> = (0..=u16::MAX)
        .filter(|&bits| oracle::min_moves(bits).is_none())
        .collect();
    let drawing = run(
        "--explain",
        impossible.iter().copied().map(line).collect::<String>(),
    )
    .out;
    let proofs: Vec<&str> = drawing.split(" why\n").skip(1).collect();
    assert_eq!(proofs.len(), 61_440);
    for (bits, proof) in impossible.into_iter().zip(proofs) {
        let rows: Vec<&[u8]> = proof.lines().skip(1).take(4).map(str::as_bytes).collect();
        let marked: Vec<_> = oracle::cells(u16::MAX)
            .filter(|&(row, col)| rows[row][4 + 3 * col] == b'(')
            .collect();
        let black_among = |grid: Grid| marked.iter().filter(|&&(row, col)| grid[row][col]).count();
        for (row, col) in oracle::cells(u16::MAX) {
            assert_eq!(rows[row][5 + 3 * col] == b'b', oracle::grid(bits)[row][col]);
            let mut flipped = WHITE;
            oracle::press(&mut flipped, row, col);
            assert_eq!(black_among(flipped) % 2, 0);
        }
        let black = black_among(oracle::grid(bits));
        assert_eq!((black % 2, marked.len() % 2), (1, 0));
        assert!(proof.contains(&format!("the {} marked", marked.len())));
        assert!(proof.contains(&format!("now {black}, stays odd")));
    }
}

#[test]
fn all_moves_for_every_board_and_goal() {
    let input: String = (0..=u16::MAX).map(line).collect();
    for (goal, grids) in GOALS {
        let lines = |(bits, sets): (u16, Vec<u16>)| match sets.is_empty() {
            true => "Impossible\n".to_owned(),
            false => sets.into_iter().map(|set| moves_line(bits, set)).collect(),
        };
        let boards: Vec<String> = (0..=u16::MAX)
            .zip(oracle::all_solutions(grids))
            .map(lines)
            .collect();
        assert!(run(&format!("--all-moves --goal {goal}"), &input) == answered(&boards.join("\n")));
    }
}

#[test]
fn explain_fits_the_longest_solutions_in_80_columns() {
    let drawing = run(
        "--goal white --explain",
        run("--goal white --list 7", "").out,
    )
    .out;
    assert_eq!(drawing.matches('[').count(), 32 * 7);
    assert!(drawing.lines().all(|line| line.len() <= 80));
}

#[test]
fn lists_are_in_ascending_order_and_respect_the_goal() {
    for (goal, grids) in GOALS {
        let best = oracle::solutions(grids);
        let check = |which: &str, wanted: &dyn Fn(Option<u32>) -> bool| {
            let moves = |bits: u16| best[usize::from(bits)].map(u16::count_ones);
            let boards: String = (0..=u16::MAX)
                .filter(|&bits| wanted(moves(bits)))
                .map(line)
                .collect();
            assert!(
                run(&format!("--list {which} --goal {goal}"), "") == answered(&boards),
                "{which}"
            );
        };
        for moves in 0..=best
            .iter()
            .flatten()
            .map(|best| best.count_ones())
            .max()
            .unwrap()
        {
            check(&moves.to_string(), &|needs| needs == Some(moves));
        }
        check("solvable", &|needs| needs.is_some());
        check("impossible", &|needs| needs.is_none());
        check("all", &|_| true);
    }
}

#[test]
fn a_list_can_be_a_judges_file() {
    let file = format!("2\n\n{}\n{}", "wwww\n".repeat(4), "bbbb\n".repeat(4));
    assert_eq!(run("--list 0 --format zoj", ""), answered(&file));
}

#[test]
fn usage_errors() {
    let range = "for this goal, solvable, impossible or all";
    for (args, message) in [
        (
            "--list 7",
            &*format!("--list takes 0 to 6 {range}, not \"7\""),
        ),
        (
            "--list -1 --goal black",
            &format!("--list takes 0 to 7 {range}, not \"-1\""),
        ),
        (
            "--goal red",
            "--goal takes either, white or black, not \"red\"",
        ),
        (
            "--pieces XX",
            "--pieces takes two different symbols, black first, as in XO, not \"XX\"",
        ),
        ("--format", "missing argument for option '--format'"),
        (
            "--goal white --goal black",
            "--goal is given twice, with different values",
        ),
        (
            "--export rust",
            "--export takes raw, c, c-compact or c-game, not \"rust\"",
        ),
        (
            "--export c-game --goal white",
            "--export c-game cannot be used with --goal",
        ),
        ("--list 1 -", "--list cannot be used with a board or file"),
        ("--list 1 --moves", "--list cannot be used with --moves"),
        ("--list 1 --explain", "--list cannot be used with --explain"),
        (
            "--all-moves --format json",
            "--all-moves cannot be used with --format",
        ),
        ("--moves --explain", "--explain cannot be used with --moves"),
        (
            "--explain --format zoj",
            "--explain cannot be used with --format",
        ),
        (
            "--moves --format json",
            "--moves cannot be used with --format json",
        ),
    ] {
        assert_eq!(run(args, ""), misused(message));
    }
}
