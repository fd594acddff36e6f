mod data;
mod import;
mod import_dialog;
mod leaderboard;
mod preferences;
mod screen;

pub use screen::Settings;
