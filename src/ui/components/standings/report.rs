use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::api::MAX_REASON_LENGTH;
use crate::formats::isolated;
use crate::locale::t;
use crate::store::online::Reported;
use crate::store::use_store;
use crate::ui::components::button::{Button, SubmitButton};
use crate::ui::components::calls::{dispatch_once, outcome_of};
use crate::ui::components::dialog::Dialog;
use crate::ui::components::text::{LiveText, Outcome};

/// Asks the site's owner to look at a row, or at a group's name.
#[component]
pub fn ReportDialog(subject: Reported, name: String, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (account, reason) = (use_store().account, RwSignal::new(String::new()));
    let name = isolated(&name);
    let (title, what) = match subject {
        Reported::Row(_) => {
            (t!("Report this row"), t!("Ask the site’s owner to look at the name or the result of {name}.", name))
        }
        Reported::Group(_) => (t!("Report this group"), t!("Ask the site’s owner to look at the name {name}.", name)),
    };
    let report = Action::new_local(move |()| account.report(subject.clone(), reason.get_untracked()));
    let is_sent = Signal::derive(move || matches!(*report.value().read(), Some(Ok(()))));
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        if is_sent.get() { on_close.run(()) } else { dispatch_once(report, ()) }
    };
    view! {
        <Dialog title on_close>
            <form class="report fields" on:submit=send>
                <p>{what}</p>
                <label for="report-reason">{t!("What is wrong? (optional)")}</label>
                <input id="report-reason" type="text" maxlength=MAX_REASON_LENGTH readonly=is_sent bind:value=reason />
                <Outcome text=outcome_of(report, |_| t!("Thank you. The owner has your report.")) />
                <div class="actions">
                    <Show when=move || !is_sent.get()>
                        <Button autofocus=true on_press=on_close>{t!("Cancel")}</Button>
                    </Show>
                    <SubmitButton attr:data-once="">
                        <LiveText text=move || if is_sent.get() { t!("Close") } else { t!("Send report") }.to_owned() />
                    </SubmitButton>
                </div>
            </form>
        </Dialog>
    }
}
