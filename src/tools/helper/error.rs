//! Any error ends the helper, with its message.

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
