//! `flip-game-check`, against the right and wrong programs in `c/student.c`.

mod causes;
mod coaches;
#[path = "../common/mod.rs"]
mod common;
#[path = "../oracle/mod.rs"]
mod oracle;
#[cfg(target_os = "linux")]
mod processes;
mod quick_set;
mod student;
mod verdicts;
