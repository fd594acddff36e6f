use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::scores::{MAX_REASON_LENGTH, Row};
use crate::store::use_store;
use crate::ui::components::button::{Button, SubmitButton};
use crate::ui::components::dialog::Dialog;
use crate::ui::components::text::{LiveText, Outcome};

/// Asks the site's owner to look at a row.
#[component]
pub fn ReportDialog(row: Row, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let store = use_store();
    let (reason, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_sent = RwSignal::new(false);
    let id = row.id;
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if is_sent.get() {
            return on_close.run(());
        }
        outcome.set("Sending…".to_owned());
        let reason = reason.get();
        spawn_local(async move {
            let sent = store.api.report(&store.identity.player_or_new().key, id, reason).await;
            is_sent.try_set(sent.is_ok());
            outcome
                .try_set(sent.map_or_else(|why| why.to_string(), |()| "Thank you. The owner has your report.".into()));
        });
    };
    view! {
        <Dialog title="Report this row" on_close>
            <form class="report fields" on:submit=send>
                <p>
                    "Ask the site’s owner to look at the name or the result of "
                    <bdi translate="no">{row.name}</bdi> "."
                </p>
                <label for="report-reason">"What is wrong? (optional)"</label>
                <input id="report-reason" type="text" maxlength=MAX_REASON_LENGTH readonly=is_sent bind:value=reason />
                <Outcome text=outcome />
                <div class="actions">
                    <Show when=move || !is_sent.get()>
                        <Button autofocus=true on_press=on_close>"Cancel"</Button>
                    </Show>
                    <SubmitButton attr:data-once="">
                        <LiveText text=move || if is_sent.get() { "Close" } else { "Send report" }.to_owned() />
                    </SubmitButton>
                </div>
            </form>
        </Dialog>
    }
}
