//! Records: the rows of a table, and JSON objects.
//!
//! Each holds its board in the field of one name. We never choose a field by
//! what it holds, since one that holds boards may hold the solutions.
//!
//! ```text
//! table ──> rows
//! json ───> object ──> search ──> raw_json
//! ```

mod causes;
pub mod json;
mod object;
mod raw_json;
pub mod rows;
mod search;
pub mod table;
