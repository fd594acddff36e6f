use leptos::prelude::*;

use crate::engine::Mode;
use crate::locale::{t, tn};
use crate::store::Dailies;
use crate::ui::components::{Question, Questions};

/// Runs `go_on`, which leaves yesterday's Daily for today's, after asking if that would end a streak.
pub fn ask_before_giving_up(
    dailies: Dailies,
    confirm: Questions,
    mode: Mode,
    go_on: impl Fn() + Send + Sync + 'static,
) {
    let Some(streak) = untrack(|| dailies.streak_at_stake(mode)) else { return go_on() };
    let text = tn!(
        streak,
        "It is still open. Your first move in today’s counts it as lost, and ends your streak of {count} day.",
        "It is still open. Your first move in today’s counts it as lost, and ends your streak of {count} days."
    );
    confirm.ask(Question { title: t!("Give up yesterday’s Daily?"), text, yes: t!("Give it up") }, move || {
        dailies.accept_losing_streak(mode);
        go_on();
    });
}
