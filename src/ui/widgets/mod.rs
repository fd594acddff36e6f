//! Small views that every screen shares. Each takes its closures boxed and gives an `AnyView`, so that the wasm holds
//! one copy of it however often it is used.

pub mod chart;
mod controls;
pub mod definition;
pub mod dialog;
mod layout;
mod reactive;
pub mod share;
pub mod tiles;
pub mod waiting;

pub use controls::{button, choice, custom_tool, explaining_tool, icon, link, switcher, tool};
pub use layout::{block, figure, heading, hidden, legend, list, page, paragraph, section, span, table};
pub use reactive::{Pane, afresh, keyed, live, nothing, show, text, ticking};
