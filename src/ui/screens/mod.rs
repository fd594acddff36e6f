//! The routed components. `routes.rs` gives each its address.

mod answer;
mod archive;
mod calendar;
mod day_pager;
mod devices;
mod friends;
mod groups;
mod how;
mod leaderboard;
mod modes;
mod not_found;
mod not_open;
mod only_result;
mod owner;
mod play;
mod replay;
mod selftest;
mod settings;
mod stats;
mod stats_tabs;
mod with_link;

pub use answer::ChallengeAnswer;
pub use archive::Archive;
pub use devices::Devices;
pub use friends::AddFriend;
pub use groups::{Compare, GroupWeek, Groups, JoinGroup};
pub use how::HowToPlay;
pub use leaderboard::Leaderboard;
pub use modes::Modes;
pub use not_found::NotFound;
pub use owner::OwnersPage;
pub use play::Play;
pub use replay::Replay;
pub use selftest::Selftest;
pub use settings::Settings;
pub use stats::Stats;
