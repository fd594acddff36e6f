//! The player's groups: the list, an invite, a group's week, and two members' games side by side.

mod compare;
mod dailies;
mod day;
mod join;
mod list;
mod manage;
mod posting_off;
mod screen;
mod side_by_side;
mod table;
mod walls;

pub use compare::Compare;
pub use join::JoinGroup;
pub use list::Groups;
pub use screen::GroupWeek;
pub use walls::Walls;
