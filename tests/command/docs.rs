//! The manual, the manual pages and the completions keep up with the commands.

use std::fs;

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[cfg(unix)]
#[test]
fn console_examples_print_what_they_show() {
    use crate::common;

    for page in ["README.md", "docs/command.md"].map(read) {
        let blocks =
            page.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            let script = format!("exec 2>&1; {}", command.replace("flip-game", "\"$0\""));
            let mut shell = common::piped("sh");
            let result = common::finish(shell.args(["-c", &script, &common::program()]), "");
            assert_eq!(result.out, format!("{shown}\n"), "{command}");
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').collect()
}

#[test]
fn every_flag_and_choice_in_the_help_is_in_each_page_and_completion() {
    for (command, page) in [("flip-game", "command"), ("flip-game-check", "check")] {
        let help = read(&format!("src/bin/{command}/help.txt"));
        let mut wanted = words(&help);
        wanted.retain(|word| word.starts_with("--") && word.len() > 2);
        assert!(wanted.contains(&"--format"));
        let choices = help.split_whitespace().filter(|word| word.contains('|')).flat_map(words);
        wanted.extend(choices.filter(|choice| choice.starts_with(char::is_lowercase)));
        for path in [
            format!("docs/{page}.md"),
            format!("docs/man/{command}.1"),
            format!("docs/completions/{command}"),
            format!("docs/completions/_{command}"),
            format!("docs/completions/{command}.fish"),
        ] {
            let text = read(&path).replace(r"\-", "-").replace(" -l ", " --");
            let found = words(&text);
            for word in &wanted {
                assert!(found.contains(word), "{path} lacks {word}");
            }
        }
    }
}
