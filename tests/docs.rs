//! Every `console` example in the manual prints what it shows.

#![cfg(all(feature = "cli", unix))]

mod common;

use common::{finish, piped};

#[test]
fn console_examples() {
    for page in [include_str!("../README.md"), include_str!("../docs/command.md")] {
        let blocks =
            page.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            let script = format!("exec 2>&1; {}", command.replace("flip-game", "\"$0\""));
            let result =
                finish(piped("sh").args(["-c", &script, env!("CARGO_BIN_EXE_flip-game")]), "");
            assert_eq!(result.out, format!("{shown}\n"), "{command}");
        }
    }
}
