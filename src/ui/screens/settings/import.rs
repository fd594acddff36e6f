use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::import_dialog::ImportDialog;
use crate::formats::BACKUP_LIMIT;
use crate::formats::import::{Choices, ImportReport};
use crate::jobs::import::ImportReply;
use crate::locale::t;
use crate::store::backup;
use crate::store::use_store;
use crate::ui::background::{Importer, JobRunner, no_worker};
use crate::ui::components::{Button, Outcome};

/// The worker reads and merges the file, so that the page keeps answering however large that is.
#[component]
pub fn ImportFields() -> impl IntoView {
    let (store, reader, Importer(importer)) = (use_store(), JobRunner::new(), expect_context());
    let (pasted, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (file, preview) = (StoredValue::new(Vec::<u8>::new()), RwSignal::new(None::<ImportReport>));
    let on_reply = move |reply| match reply {
        Some(ImportReply::Report(report)) if report.is_empty() => {
            outcome.set(t!("There is nothing new in this export.").to_owned())
        }
        Some(ImportReply::Report(report)) => {
            outcome.set(String::new());
            preview.set(Some(*report));
        }
        Some(ImportReply::Changes(changes)) => spawn_local(async move {
            let text = match backup::import(store, *changes).await {
                true => t!("Imported"),
                false => t!("Imported for this visit only: the browser would not save it all."),
            };
            outcome.try_set(text.to_owned());
        }),
        Some(ImportReply::Refused(reason)) => _ = outcome.try_set(t!("Nothing was imported. {reason}", reason)),
        None => _ = outcome.try_set(t!("Nothing was imported. {reason}", reason = no_worker())),
    };
    let start = move |worker: JobRunner, choices: Option<Choices>, status: &str| {
        outcome.set(status.to_owned());
        worker.start_import(&backup::import_job(store, choices), &file.read_value(), on_reply);
    };
    let read = move |bytes: Vec<u8>| {
        file.set_value(bytes);
        start(reader, None, t!("Reading…"));
    };
    let choose = move |input: HtmlInputElement| {
        let Some(chosen) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            match read_as_bytes(&chosen.slice(0, BACKUP_LIMIT as u64 + 1)).await {
                _ if outcome.is_disposed() => {}
                Ok(bytes) => untrack(|| read(bytes)),
                Err(_) => outcome.set(t!("That file could not be read.").to_owned()),
            }
        });
    };
    let import = move |choices: Choices| {
        preview.set(None);
        start(importer, Some(choices), t!("Importing…"));
    };
    let close = move || preview.set(None);
    let dialog = move |report| view! { <ImportDialog report on_import=import on_close=close /> };
    view! {
        <div class="fields">
            <label for="import-file">{t!("Import a file")}</label>
            <input id="import-file" type="file" on:change:target=move |event| choose(event.target()) />
            <label for="import-text">{t!("Or paste an export")}</label>
            <textarea id="import-text" rows="2" spellcheck="false" bind:value=pasted />
        </div>
        <Button small=true on_press=move || read(pasted.get().into_bytes())>{t!("Import text")}</Button>
        <Outcome text=outcome />
        <ShowLet some=preview children=dialog />
    }
}
