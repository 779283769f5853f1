//! Each upgrade step of 0.2.1 is needed, and leads to an answer.

use crate::common::run;

/// The input that a cell of the changelog's table shows.
fn input(cell: &str) -> String {
    let [_, code, words] = Vec::from_iter(cell.split('`'))[..] else {
        panic!("{cell} is not one example");
    };
    let times = if words == " four times" { 4 } else { 1 };
    code.replace("\\n", "\n").repeat(times)
}

#[test]
fn each_example_reads_as_the_changelog_says() {
    let changelog = std::fs::read_to_string("CHANGELOG.md").unwrap();
    let mut sections = changelog.split("\n## ");
    let section = sections.find(|text| text.starts_with("0.2.1")).unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| "));
    let steps = Vec::from_iter(rows.skip(1));
    assert!(steps.len() >= 10);
    for step in steps {
        let cells = step.trim_matches(['|', ' ']).split(" | ");
        let [_, example, is_now, remedy] = Vec::from_iter(cells)[..] else {
            panic!("{step} has not four cells");
        };
        let result = run("", input(example));
        let has_no_board = result.err.contains("no board found");
        assert_eq!(result.status, Some(1), "{step}");
        assert_eq!(has_no_board, is_now == "A comment", "{step}");
        let result = run("", input(remedy));
        assert!(result.status == Some(0) && !result.out.is_empty(), "{step}");
    }
}
