//! The command's goals, output forms and lists.

#![cfg(feature = "cli")]

mod common;
mod oracle;

use common::{FOUR, STUCK, answered, misused, run};
use oracle::{BLACK, Grid, WHITE};

const GOALS: [(&str, &[Grid]); 3] =
    [("either", &[WHITE, BLACK]), ("white", &[WHITE]), ("black", &[BLACK])];

fn line(bits: u16) -> String {
    oracle::rows(bits).join("/") + "\n"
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
            let (mut grid, mut cells) = (oracle::grid(bits), Vec::new());
            for (row, col) in oracle::cells(best) {
                oracle::press(&mut grid, row, col);
                cells.push(format!("r{}c{}", row + 1, col + 1));
            }
            let (count, colour) = (cells.len(), if grid == WHITE { "white" } else { "black" });
            counts += &format!("{count}\n");
            moves +=
                &(format!("{count} {colour} {}", cells.join(" ")).trim_end().to_owned() + "\n");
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
    let (zoj, moves) = (format!("2\n\n{STUCK}\n{FOUR}"), "4 white r1c1 r2c2 r2c4 r3c1\n");
    assert_eq!(run("--goal black", &zoj), answered("Impossible\n\n4\n"));
    assert_eq!(run("--moves", &zoj), answered(&format!("Impossible\n{moves}")));
    assert_eq!(run("--moves --format zoj", &zoj), answered(&format!("Impossible\n\n{moves}")));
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
";
    assert_eq!(run("--explain wwbb/wwwb/wwww/wwww -", STUCK), answered(drawing));
}

#[test]
fn explain_fits_the_longest_solutions_in_80_columns() {
    let drawing = run("--goal white --explain", run("--goal white --list 7", "").out).out;
    assert_eq!(drawing.matches('[').count(), 32 * 7);
    assert!(drawing.lines().all(|line| line.len() <= 80));
}

#[test]
fn lists_are_in_ascending_order_and_respect_the_goal() {
    for (goal, grids) in GOALS {
        let best = oracle::solutions(grids);
        let check = |which: &str, wanted: &dyn Fn(Option<u32>) -> bool| {
            let moves = |bits: u16| best[usize::from(bits)].map(u16::count_ones);
            let boards: String =
                (0..=u16::MAX).filter(|&bits| wanted(moves(bits))).map(line).collect();
            assert!(
                run(&format!("--list {which} --goal {goal}"), "") == answered(&boards),
                "{which}"
            );
        };
        for moves in 0..=best.iter().flatten().map(|best| best.count_ones()).max().unwrap() {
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
        ("--list 7", &*format!("--list takes 0 to 6 {range}, not \"7\"")),
        ("--list -1 --goal black", &format!("--list takes 0 to 7 {range}, not \"-1\"")),
        ("--goal red", "--goal takes either, white or black, not \"red\""),
        ("--pieces XX", "--pieces takes two different symbols, black first, as in XO, not \"XX\""),
        ("--format", "missing argument for option '--format'"),
        ("--goal white --goal black", "--goal is given twice, with different values"),
        ("--export rust", "--export takes raw, c or c-compact, not \"rust\""),
        ("--export c --goal white", "--export cannot be used with --goal"),
        ("--list 1 -", "--list cannot be used with a board or file"),
        ("--list 1 --moves", "--list cannot be used with --moves"),
        ("--list 1 --explain", "--list cannot be used with --explain"),
        ("--moves --explain", "--explain cannot be used with --moves"),
        ("--explain --format zoj", "--explain cannot be used with --format"),
        ("--moves --format json", "--moves cannot be used with --format json"),
    ] {
        assert_eq!(run(args, ""), misused(message));
    }
}
