//! The Leptos app. It reads the store, and sends it actions. Imports run one way: screens, games, game parts,
//! components, feedback, background, hooks.

mod app;
mod background;
mod components;
mod feedback;
mod game_parts;
mod games;
mod hooks;
mod routes;
mod screens;
mod shell;

pub use app::start;
