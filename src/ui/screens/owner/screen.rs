use leptos::prelude::*;

use super::actions::OwnerActions;
use super::activity::ActivityPanel;
use super::groups::ReportedGroups;
use super::queue::{HiddenPlayers, Queue};
use super::search::SearchPanel;
use super::sign_in::SignIn;
use crate::api::Overview;
use crate::store::use_store;
use crate::ui::components::{Button, Keyed, Outcome, Page};
use crate::ui::hooks::use_screen;

#[component]
pub fn OwnersPage() -> impl IntoView {
    use_screen("Owner’s page", None);
    let owner = use_store().owner;
    view! {
        <Page class="owner" heading="Owner’s page">
            <Show when=move || owner.overview.read().is_some() fallback=SignIn>
                <SignedIn />
            </Show>
        </Page>
    }
}

#[component]
fn SignedIn() -> impl IntoView {
    let actions = OwnerActions::new();
    let panels = move |Overview { database_bytes, days, queue, groups, hidden }| {
        view! {
            <ActivityPanel days database_bytes />
            <Queue actions cases=queue />
            <ReportedGroups actions cases=groups />
            <HiddenPlayers actions players=hidden />
        }
    };
    view! {
        <div class="actions">
            <Button small=true on_press=move || actions.refresh()>"Refresh"</Button>
            <Button small=true on_press=move || actions.sign_out()>"Sign out"</Button>
        </div>
        <Keyed by=actions.owner.overview children=move |overview| overview.map(panels) />
        <SearchPanel actions />
        <div class="owner-outcome">
            <Outcome text=actions.outcome />
        </div>
    }
}
