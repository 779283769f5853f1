//! Words the outcome, for a student or for a script.

mod advice;
mod excerpt;
mod json;
mod start;
mod text;

pub use json::json;
pub use start::cannot_run;
pub use text::text;
