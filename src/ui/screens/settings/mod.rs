mod data;
mod erase;
mod import;
mod import_dialog;
mod import_report;
mod language;
mod leaderboard;
mod preferences;
mod screen;

pub use screen::Settings;
