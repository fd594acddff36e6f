use leptos::prelude::*;

use super::erase::EraseButton;
use super::import::ImportFields;
use crate::locale::t;
use crate::platform::files;
use crate::store::{backup, use_store};
use crate::ui::components::{Button, Copier, CopyOutcome, KeepDataOffer, Outcome, Panel, Variant};

#[component]
pub fn DataPanel() -> impl IntoView {
    view! {
        <Panel heading=t!("Your data")>
            <p class="fine-print">
                {t!("An export holds your streak, history and games, and also your player key: whoever has it can post as \
                you, so keep it to yourself.")}
            </p>
            <KeepDataOffer class="fields" />
            <ExportButtons />
            <ImportFields />
            <h3>{t!("Start afresh")}</h3>
            <EraseButton />
        </Panel>
    }
}

#[component]
fn ExportButtons() -> impl IntoView {
    let (store, copier) = (use_store(), Copier::new());
    let saved = RwSignal::new(String::new());
    let save = move || {
        let name = format!("wordkiln-{}.json", store.today.get().date());
        saved.set(match files::save(&name, "application/json", &backup::export(store).into_text()) {
            Ok(()) => t!("Exported as {name}", name),
            Err(_) => t!("This browser would not save a file. Copy the text instead.").to_owned(),
        });
    };
    let copy = move || {
        saved.set(String::new());
        copier.copy(backup::export(store).into_text());
    };
    view! {
        <div class="actions">
            <Button variant=Variant::Primary small=true on_press=save>{t!("Export file")}</Button>
            <Button small=true on_press=copy>{t!("Copy export")}</Button>
        </div>
        <Outcome text=saved />
        <CopyOutcome copier />
    }
}
