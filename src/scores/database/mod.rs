//! What the API asks of a database. Each call is one transaction, and answers with a JSON object.
//!
//! The calls carry decisions that are already made, so neither SQL dialect knows a rule of submission. A call `x` is
//! the function `api_x` of schema.sql, and the file `x.sql` in src/server/sqlite/calls.

mod answers;
mod arguments;
mod call;
mod roster;

pub use answers::*;
pub use arguments::*;
pub use call::Call;
pub use roster::{Roster, RosterMember};

use super::{BoardId, Period};

/// What `wordkiln.schema_version()` answers once `POSTGRES_SCHEMA` has run.
pub const SCHEMA_VERSION: i32 = 4;
pub const POSTGRES_SCHEMA: &str = include_str!("../../../schema.sql");

/// What a rules version adds to the stored name of a board or a claim. Version 1 has the names that it always had.
pub fn edition(rules: u32) -> String {
    if rules == 1 { String::new() } else { format!("/{rules}") }
}

/// A board's stored name, as the view `entries` also puts it together.
pub fn board_key(board: BoardId, rules: u32, period: Period) -> String {
    format!("{}{}{}", board.id(), edition(rules), if period == Period::Week { "/week" } else { "" })
}
