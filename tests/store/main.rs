//! The app's real store, with no browser, against the real API on SQLite.

mod backups;
mod challenges;
mod days;
mod devices;
mod faulty_storage;
mod forks;
mod groups;
mod languages;
mod new_rules;
mod owner;
mod posting;
mod released;
mod results;
mod simulation;
mod support;
mod tabs;
