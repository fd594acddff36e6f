use leptos::prelude::*;
use leptos::task::spawn_local;

use super::preferences::SettingSwitch;
use crate::store::use_store;
use crate::ui::components::{Button, NameForm, Outcome, Panel, Question, use_confirm};

#[component]
pub fn LeaderboardPanel() -> impl IntoView {
    let (store, confirm) = (use_store(), use_confirm());
    let outcome = RwSignal::new(String::new());
    let leave = move || {
        spawn_local(async move {
            outcome.try_set(match store.outbox.leave_leaderboards().await {
                Ok(()) => "Your results have been erased from the leaderboards, and posting is off.".to_owned(),
                Err(failure) => failure.to_string(),
            });
        });
    };
    let ask = move || {
        let text = "Your name, your posted results, your codes and your places in groups are erased from the server, \
            and posting is turned off. The games on this device stay.";
        confirm.ask(Question { title: "Leave the leaderboards?", text: text.to_owned(), yes: "Erase results" }, leave);
    };
    view! {
        <Panel heading="Leaderboard">
            <NameForm />
            <SettingSwitch
                name="Post my results"
                help="Finished ranked games go on the leaderboards."
                field=|settings| &mut settings.post
            />
            <Button small=true on_press=ask>"Erase my posted results"</Button>
            <Outcome text=outcome />
        </Panel>
    }
}
