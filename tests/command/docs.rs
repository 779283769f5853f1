//! The manual, the manual pages and the completions keep up with the commands.

use std::fs;
use std::path::{Path, PathBuf};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The README, the changelog, the pages under `docs`, and the packages' READMEs.
fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let readmes = [
        "README.md",
        "CHANGELOG.md",
        "bindings/python/README.md",
        "bindings/js/README.md",
    ];
    let mut pages = Vec::from_iter(docs.filter(|path| path.extension() == Some("md".as_ref())));
    pages.extend(readmes.map(PathBuf::from));
    pages
}

/// `$ cat FILE` makes the file that it shows, for the page's later examples.
/// They show what GNU's tools print, and `od` pads its numbers otherwise on macOS.
#[cfg(target_os = "linux")]
#[test]
fn console_examples_print_what_they_show() {
    use crate::common;

    let mut commands_run = 0;
    for page in pages().iter().map(read) {
        let folder = tempfile::tempdir().unwrap();
        let blocks = page
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let example = format!("{example}\n");
            let (command, shown) = example.split_once('\n').unwrap();
            if let Some(name) = command.strip_prefix("cat ") {
                fs::write(folder.path().join(name), shown).unwrap();
                continue;
            }
            let script = format!("exec 2>&1; {}", command.replace("flip-game", "\"$0\""));
            let mut shell = common::piped("sh");
            shell
                .args(["-c", &script, &common::program()])
                .current_dir(&folder);
            assert_eq!(common::finish(&mut shell, "").out, shown, "{command}");
            commands_run += 1;
        }
    }
    assert!(commands_run > 20);
}

/// The name by which a link points at a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || " -_".contains(c);
    heading
        .trim_start_matches(['#', ' '])
        .to_lowercase()
        .replace(|c| !is_kept(c), "")
        .replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut headings_found = 0;
    for page in pages() {
        for link in read(&page)
            .split("](")
            .skip(1)
            .map(|rest| rest.split_once(')').unwrap().0)
        {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            assert!(target.exists(), "{page:?} links to {link}");
            if !wanted.is_empty() {
                let text = read(target);
                let mut anchors = text
                    .lines()
                    .filter(|line| line.starts_with('#'))
                    .map(anchor);
                assert!(
                    anchors.any(|found| found == wanted),
                    "{page:?} links to {link}"
                );
                headings_found += 1;
            }
        }
    }
    assert!(headings_found > 5);
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-')
        .collect()
}

#[test]
fn every_flag_and_choice_in_the_help_is_in_each_page_and_completion() {
    for (command, page) in [("flip-game", "command"), ("flip-game-check", "check")] {
        let help = read(format!("src/bin/{command}/help.txt"));
        let mut wanted = words(&help);
        wanted.retain(|word| word.starts_with("--") && word.len() > 2);
        assert!(wanted.contains(&"--format"));
        let choices = help
            .split_whitespace()
            .filter(|word| word.contains('|'))
            .flat_map(words);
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
