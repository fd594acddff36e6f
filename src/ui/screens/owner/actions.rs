//! What the owner's buttons do, and the one line that says how it went.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::api::Case;
use crate::formats::isolated;
use crate::links::{ReplayView, Screen};
use crate::store::online::{Measure, Owner};
use crate::store::{Store, use_store};
use crate::ui::components::{Question, Questions, use_confirm};
use crate::ui::hooks::{Arrival, Navigation, use_arrival, use_navigation};

#[derive(Clone, Copy)]
pub struct OwnerActions {
    pub owner: Owner,
    pub outcome: RwSignal<String>,
    store: Store,
    navigation: Navigation,
    arrival: Arrival,
    questions: Questions,
}

impl OwnerActions {
    pub fn new() -> Self {
        let (store, outcome) = (use_store(), RwSignal::new(String::new()));
        Self {
            owner: store.owner,
            outcome,
            store,
            navigation: use_navigation(),
            arrival: use_arrival(),
            questions: use_confirm(),
        }
    }

    pub fn refresh(self) {
        self.tell(
            async move { self.owner.refresh().await.map_or_else(|why| why.to_string(), |()| "Up to date.".into()) },
        );
    }

    pub fn sign_out(self) {
        self.owner.sign_out();
        self.arrival.focus_heading();
    }

    /// Whatever takes something from a player asks first.
    pub fn take(self, measure: Measure) {
        let (title, text, yes) = match measure {
            Measure::Remove(_) => {
                ("Remove this result?", "The game is deleted for good, and its player cannot post it again.", "Remove")
            }
            Measure::ResetName(_) => {
                ("Reset this name?", "The player becomes a guest, until they choose another.", "Reset")
            }
            Measure::Hide(_) => {
                ("Hide this player?", "They leave every board and group, until you restore them.", "Hide")
            }
            Measure::RenameGroup(..) => ("Rename this group?", "Its host can change the name again.", "Rename"),
            Measure::Dismiss(_) | Measure::DismissGroup(_) | Measure::Restore(_) => return self.carry_out(measure),
        };
        let question = Question { title, text: format!("{text} They will be told."), yes };
        self.questions.ask(question, move || self.carry_out(measure.clone()));
    }

    pub fn watch(self, case: &Case) {
        let (id, mode) = (case.row.id, case.mode);
        let is_unplayed = |day| day >= self.store.dailies.current(mode) && !self.store.dailies.is_finished(mode, day);
        if case.day.is_some_and(is_unplayed) {
            let text = "You have not finished this Daily, and its replay would spoil it.".to_owned();
            self.questions
                .ask(Question { title: "Watch it anyway?", text, yes: "Watch" }, move || self.open_replay(id));
        } else {
            self.open_replay(id);
        }
    }

    fn open_replay(self, id: u64) {
        spawn_local(async move {
            match self.owner.record(id).await {
                _ if self.outcome.is_disposed() => {}
                Ok(record) => self.navigation.go(Screen::replay(record, ReplayView::Watch)),
                Err(failure) => self.outcome.set(failure.to_string()),
            }
        });
    }

    fn carry_out(self, measure: Measure) {
        self.tell(async move {
            let done = match self.owner.take(&measure).await {
                Ok(name) => describe(&measure, &name),
                Err(failure) => return failure.to_string(),
            };
            match self.owner.refresh().await {
                Ok(()) => {
                    // The button that was pressed has gone with the old list.
                    self.arrival.focus_heading();
                    done
                }
                Err(failure) => format!("{done} This page could not be refreshed. {failure}"),
            }
        });
    }

    fn tell(self, work: impl Future<Output = String> + 'static) {
        self.outcome.set("Working…".to_owned());
        spawn_local(async move { _ = self.outcome.try_set(work.await) });
    }
}

fn describe(measure: &Measure, name: &str) -> String {
    let name = isolated(name);
    match measure {
        Measure::Remove(id) => format!("Result {id} has been removed."),
        Measure::Dismiss(id) => format!("Result {id} stays on its board."),
        Measure::ResetName(_) => format!("The player is now {name}."),
        Measure::Hide(_) => format!("{name} is off the boards."),
        Measure::Restore(_) => format!("{name} is back on the boards."),
        Measure::RenameGroup(..) => format!("The group is now {name}."),
        Measure::DismissGroup(_) => format!("{name} keeps its name."),
    }
}
