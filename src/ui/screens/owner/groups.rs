use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::actions::OwnerActions;
use crate::api::GroupCase;
use crate::locale::tn;
use crate::store::online::Measure;
use crate::ui::components::{Button, Panel, SubmitButton};

#[component]
pub fn ReportedGroups(actions: OwnerActions, cases: Vec<GroupCase>) -> impl IntoView {
    let item = move |GroupCase { id, name, reports, reasons }| {
        let about = format!("Reported by {}.", tn!(reports, "{count} member", "{count} members"));
        view! { <GroupItem actions id name about reasons=Some(reasons) /> }
    };
    (!cases.is_empty()).then(|| {
        view! {
            <Panel heading="Reported groups">
                <ol class="cases">{cases.into_iter().map(item).collect_view()}</ol>
            </Panel>
        }
    })
}

/// One that is in the queue has `reasons`, and can be dismissed.
#[component]
pub fn GroupItem(
    actions: OwnerActions,
    id: String,
    name: String,
    about: String,
    reasons: Option<Vec<String>>,
) -> impl IntoView {
    let (id, new_name) = (StoredValue::new(id), RwSignal::new(String::new()));
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        actions.take(Measure::RenameGroup(id.get_value(), new_name.get()));
    };
    let dismiss = move || actions.take(Measure::DismissGroup(id.get_value()));
    let dismiss = reasons.is_some().then(|| {
        view! { <div class="actions"><Button small=true on_press=dismiss>"Dismiss"</Button></div> }
    });
    let reason = |reason| view! { <blockquote dir="auto">{reason}</blockquote> };
    view! {
        <li>
            <strong><bdi translate="no">{name}</bdi></strong>
            <p class="fine-print">{about}</p>
            {reasons.into_iter().flatten().map(reason).collect_view()}
            <form class="name-form" on:submit=rename>
                <input type="text" aria-label="New name" placeholder="New name" required bind:value=new_name />
                <SubmitButton>"Rename group"</SubmitButton>
            </form>
            {dismiss}
        </li>
    }
}
