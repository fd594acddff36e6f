//! The native tests that look at the package from outside. They share one binary, because each binary costs a link.

#[cfg(feature = "server")]
mod cli;
mod coach;
mod custom_words;
mod damage;
mod exports;
mod fixtures;
mod folders;
mod import_graph;
mod importing;
mod inputs;
mod languages;
mod links;
mod moments;
mod properties;
mod random;
mod reviews;
mod sharing;
mod syncing;
mod tiles;
