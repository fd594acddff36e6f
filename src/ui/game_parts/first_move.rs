//! A linked device asks the server before it begins a Daily or goes on with one, since another device may have finished it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::Action;
use crate::ui::background::{CatchUp, use_catch_up};
use crate::ui::hooks::Timer;

/// Play waits no longer than this for a server that is slow or out of reach.
const PATIENCE_MS: u32 = 1_200;

#[derive(Clone, Copy)]
pub struct FirstMove {
    /// The actions that wait for the answer. `None` once it has come.
    held: StoredValue<Option<Vec<Action>>>,
    catch_up: CatchUp,
    patience: Timer,
}

impl FirstMove {
    pub fn new() -> Self {
        Self { held: StoredValue::new(Some(Vec::new())), catch_up: use_catch_up(), patience: Timer::new() }
    }

    /// Says whether it has taken the action, to hand to `act` later with any that follow.
    pub fn hold(self, action: &Action, act: impl Fn(Vec<Action>) + Copy + 'static) -> bool {
        let Some(held) = &mut *self.held.write_value() else { return false };
        if held.is_empty() {
            let release = move || self.held.try_update_value(Option::take).flatten().into_iter().for_each(act);
            self.patience.after(PATIENCE_MS, release);
            spawn_local(async move {
                self.catch_up.now().await;
                untrack(release);
            });
        }
        held.push(action.clone());
        true
    }
}
