use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::import_dialog::ImportDialog;
use crate::formats::BACKUP_LIMIT;
use crate::formats::merge::{Choices, Preview};
use crate::jobs::import::{ImportJob, ImportReply};
use crate::store::backup::{self, Importer};
use crate::store::{JobRunner, use_store};
use crate::ui::components::{Button, Keyed, Outcome};

/// The worker reads and merges the file, so that the page keeps answering however large that is.
#[component]
pub fn ImportFields() -> impl IntoView {
    let (store, reader, Importer(importer)) = (use_store(), JobRunner::new(), expect_context());
    let (pasted, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (file, preview) = (StoredValue::new(Vec::<u8>::new()), RwSignal::new(None::<Preview>));
    let on_reply = move |reply| match reply {
        ImportReply::Preview(None) => outcome.set("There is nothing new in this export.".to_owned()),
        ImportReply::Preview(found) => {
            outcome.set(String::new());
            preview.set(found);
        }
        ImportReply::Changes(changes) => spawn_local(async move {
            let text = match backup::import(store, *changes).await {
                true => "Imported",
                false => "Imported for this visit only: the browser would not save it all.",
            };
            store.account.note_result();
            outcome.try_set(text.to_owned());
        }),
        ImportReply::Failed(reason) => outcome.set(format!("Nothing was imported. {reason}")),
    };
    let start = move |worker: JobRunner, job: ImportJob, status: &str| {
        outcome.set(status.to_owned());
        worker.start_import(&job, &file.read_value(), on_reply);
    };
    let read = move |bytes: Vec<u8>| {
        file.set_value(bytes);
        start(reader, ImportJob::Preview(backup::export(store), store.today.get()), "Reading…");
    };
    let choose = move |input: HtmlInputElement| {
        let Some(chosen) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            match read_as_bytes(&chosen.slice(0, BACKUP_LIMIT as u64 + 1)).await {
                _ if outcome.is_disposed() => {}
                Ok(bytes) => untrack(|| read(bytes)),
                Err(_) => outcome.set("That file could not be read.".to_owned()),
            }
        });
    };
    let import = move |choices: Choices| {
        preview.set(None);
        start(importer, ImportJob::Merge(backup::export(store), choices), "Importing…");
    };
    let close = move || preview.set(None);
    let dialog = move |preview| view! { <ImportDialog preview on_import=import on_close=close /> };
    view! {
        <div class="fields">
            <label for="import-file">"Import a file"</label>
            <input id="import-file" type="file" on:change:target=move |event| choose(event.target()) />
            <label for="import-text">"Or paste an export"</label>
            <textarea id="import-text" rows="2" spellcheck="false" bind:value=pasted />
        </div>
        <Button small=true on_press=move || read(pasted.get().into_bytes())>"Import text"</Button>
        <Outcome text=outcome />
        <Keyed by=preview let:preview>{preview.map(dialog)}</Keyed>
    }
}
