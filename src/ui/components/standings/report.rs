use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::api::MAX_REASON_LENGTH;
use crate::store::online::Reported;
use crate::store::use_store;
use crate::ui::components::button::{Button, SubmitButton};
use crate::ui::components::calls::Caller;
use crate::ui::components::dialog::Dialog;
use crate::ui::components::text::{LiveText, Outcome};

/// Asks the site's owner to look at a row, or at a group's name.
#[component]
pub fn ReportDialog(subject: Reported, name: String, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (store, caller) = (use_store(), Caller::new());
    let (reason, is_sent) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (title, what) = match subject {
        Reported::Row(_) => ("Report this row", "the name or the result of "),
        Reported::Group(_) => ("Report this group", "the name "),
    };
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if is_sent.get() {
            return on_close.run(());
        }
        caller.call(store.account.report(subject.clone(), reason.get()), move |()| {
            is_sent.set(true);
            caller.outcome.set("Thank you. The owner has your report.".to_owned());
        });
    };
    view! {
        <Dialog title on_close>
            <form class="report fields" on:submit=send>
                <p>
                    "Ask the site’s owner to look at " {what}
                    <bdi translate="no">{name}</bdi> "."
                </p>
                <label for="report-reason">"What is wrong? (optional)"</label>
                <input id="report-reason" type="text" maxlength=MAX_REASON_LENGTH readonly=is_sent bind:value=reason />
                <Outcome text=caller.outcome />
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
