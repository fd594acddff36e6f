use leptos::prelude::*;

use crate::engine::Mode;
use crate::formats::counted;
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
    let text = format!(
        "It is still open. Your first move in today’s counts it as lost, and ends your streak of {}.",
        counted(streak, "day", "days")
    );
    confirm.ask(Question { title: "Give up yesterday’s Daily?", text, yes: "Give it up" }, move || {
        dailies.accept_losing_streak(mode);
        go_on();
    });
}
