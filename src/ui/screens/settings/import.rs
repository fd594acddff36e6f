use std::sync::Arc;

use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::import_dialog::{ImportDialog, Preview};
use crate::formats::merge::Choices;
use crate::formats::{BACKUP_LIMIT, Backup};
use crate::store::{backup, use_store};
use crate::ui::components::{Button, Keyed, Outcome};

#[component]
pub fn ImportFields() -> impl IntoView {
    let store = use_store();
    let (pasted, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let asked = RwSignal::new(None::<(Arc<Backup>, Preview)>);
    let read = move |bytes: &[u8]| {
        let theirs = match Backup::parse(bytes) {
            Ok(theirs) => theirs,
            Err(error) => return outcome.set(format!("Nothing was imported. {error}")),
        };
        let preview = Preview::of(&backup::export(store), &theirs, store.today.get());
        if preview.is_empty() {
            return outcome.set("There is nothing new in this export.".to_owned());
        }
        outcome.set(String::new());
        asked.set(Some((Arc::new(theirs), preview)));
    };
    let choose = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            match read_as_bytes(&file.slice(0, BACKUP_LIMIT as u64 + 1)).await {
                _ if outcome.is_disposed() => {}
                Ok(bytes) => untrack(|| read(&bytes)),
                Err(_) => outcome.set("That file could not be read.".to_owned()),
            }
        });
    };
    let import = move |choices: Choices| {
        let Some((theirs, _)) = asked.write().take() else { return };
        outcome.set("Importing…".to_owned());
        spawn_local(async move {
            let text = match backup::import(store, &theirs, &choices).await {
                true => "Imported",
                false => "Imported for this visit only: the browser would not save it all.",
            };
            outcome.try_set(text.to_owned());
        });
    };
    let dialog =
        move |(_, preview)| view! { <ImportDialog preview on_import=import on_close=move || asked.set(None) /> };
    view! {
        <div class="fields">
            <label for="import-file">"Import a file"</label>
            <input id="import-file" type="file" on:change:target=move |event| choose(event.target()) />
            <label for="import-text">"Or paste an export"</label>
            <textarea id="import-text" rows="2" spellcheck="false" bind:value=pasted />
        </div>
        <Button small=true on_press=move || read(pasted.get().as_bytes())>"Import text"</Button>
        <Outcome text=outcome />
        <Keyed by=asked let:asked>{asked.map(dialog)}</Keyed>
    }
}
