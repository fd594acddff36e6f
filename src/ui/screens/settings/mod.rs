mod data;
mod erase;
mod import;
mod import_dialog;
mod import_report;
mod leaderboard;
mod preferences;
mod screen;

pub use screen::Settings;
