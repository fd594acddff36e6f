mod data;
mod import;
mod leaderboard;
mod preferences;
mod screen;

pub use screen::Settings;
