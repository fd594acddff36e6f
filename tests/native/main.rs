//! The native tests that look at the package from outside. They share one binary, because each binary costs a link.

#[cfg(feature = "server")]
mod cli;
mod coach;
mod damage;
mod exports;
mod fixtures;
mod folders;
mod imports;
mod inputs;
mod merging;
mod properties;
mod random;
mod reviews;
mod sharing;
mod syncing;
mod tiles;
