//! The Leptos app. It reads the store, and sends it actions. Imports run one way: screens, games, game parts,
//! components, feedback, hooks.

mod app;
mod components;
mod feedback;
mod game_parts;
mod games;
mod hooks;
mod routes;
mod screens;
mod shell;

pub use app::start;
