//! Every refusal of input that has two readings. The table is the manual's, in
//! `docs/command.md`, and each module explains its rule.
//!
//! | It may be                | Module          | For example                   |
//! |--------------------------|-----------------|-------------------------------|
//! | No puzzle                | `no_puzzle`     | `solution = 0x01a1`           |
//! | The keys of YAML or TOML | `keys`          | `board:`, and then `best:`    |
//! | A header of columns      | `column_header` | `# puzzle solution`           |
//! | A table's header         | `table_header`  | `start,best`                  |
//! | A table's row            | `hidden_row`    | `# 2,0x008c`                  |
//! | A byte for each row      | `bytes`         | `{0x03, 0x01, 0x00, 0x00}`    |
//! | Boards side by side      | `side_by_side`  | four lines of `bwwb  bbwb  …` |

pub mod bytes;
pub mod column_header;
pub mod hidden_row;
pub mod keys;
pub mod no_puzzle;
pub mod side_by_side;
pub mod table_header;
