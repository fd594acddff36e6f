//! What the subcommands share in how they print and end.

use std::error::Error;
use std::io::{self, Write};

use serde::Serialize;

use crate::engine::Mode;

/// An error is printed and exits 1; a `clap::Error` is a mistake in the arguments, and exits 2.
pub type Outcome = Result<(), Box<dyn Error>>;

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn mode_help() -> String {
    format!("One of {}", Mode::all().map(Mode::id).collect::<Vec<_>>().join(", "))
}
