//! Devices and a server in one thread, on a clock that the test moves.

mod device;
mod games;
mod memory;
mod server;
mod wire;

pub use device::{Device, Figures, Task, finish};
pub use games::{Skill, dictionary, log_of, log_where};
pub use memory::Memory;
pub use server::Server;
pub use wire::{Exchange, Fault};

use wordkiln::engine::Day;

/// The day on which every test begins.
pub const FIRST_DAY: Day = Day(359);
pub const MINUTE_MS: i64 = 60_000;
