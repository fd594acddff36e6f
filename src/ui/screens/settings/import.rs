use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::formats::{BACKUP_LIMIT, Backup, counted};
use crate::store::backup::Import;
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, Keyed, Outcome, Switch, Variant};

#[derive(Clone)]
struct Preview {
    backup: Backup,
    additions: Vec<String>,
    left_out: String,
    other_player: Option<String>,
}

#[component]
pub fn ImportFields() -> impl IntoView {
    let store = use_store();
    let (pasted, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let preview = RwSignal::new(None);
    let read = move |bytes: &[u8]| {
        let backup = match Backup::parse(bytes) {
            Ok(backup) => backup,
            Err(error) => return outcome.set(format!("Nothing was imported. {error}")),
        };
        let found = describe(&Import::of(store, backup.clone()), backup);
        if found.additions.is_empty() && found.other_player.is_none() {
            return outcome.set(format!("There is nothing new in this export.{}", found.left_out));
        }
        outcome.set(String::new());
        preview.set(Some(found));
    };
    let choose = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            match read_as_bytes(&file.slice(0, BACKUP_LIMIT as u64 + 1)).await {
                _ if outcome.is_disposed() => {}
                Ok(bytes) => read(&bytes),
                Err(_) => outcome.set("That file could not be read.".to_owned()),
            }
        });
    };
    view! {
        <div class="fields">
            <label for="import-file">"Import a file"</label>
            <input id="import-file" type="file" on:change:target=move |event| choose(event.target()) />
            <label for="import-text">"Or paste an export"</label>
            <textarea id="import-text" rows="2" spellcheck="false" bind:value=pasted />
        </div>
        <Button small=true on_press=move || read(pasted.get().as_bytes())>"Import text"</Button>
        <Outcome text=outcome />
        <Keyed by=preview let:found>
            {found.map(|found| view! { <ImportDialog found outcome on_close=move || preview.set(None) /> })}
        </Keyed>
    }
}

fn describe(import: &Import, backup: Backup) -> Preview {
    let new = &import.additions;
    let counts = [
        (import.dailies(), "Daily", "Dailies"),
        (new.history.len(), "finished game", "finished games"),
        (import.games_in_progress(), "game in progress", "games in progress"),
        (new.friends.len(), "friend", "friends"),
    ];
    let mut additions: Vec<String> =
        counts.iter().filter(|count| count.0 > 0).map(|&(count, one, many)| counted(count as u32, one, many)).collect();
    additions.extend(new.settings.map(|_| "Your settings".to_owned()));
    let left_out = match import.left_out as u32 {
        0 => String::new(),
        count => {
            let games = counted(count, "game in progress is", "games in progress are");
            format!(" {games} left out, so as not to replace yours.")
        }
    };
    Preview { backup, additions, left_out, other_player: new.player.as_ref().map(|player| player.name.clone()) }
}

#[component]
fn ImportDialog(found: Preview, outcome: RwSignal<String>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (store, Preview { backup, additions, left_out, other_player }) = (use_store(), found);
    let sign_in = RwSignal::new(store.identity.public_id().is_none());
    let apply = Callback::new(move |()| {
        // Worked out again, since another tab may have played meanwhile.
        let is_saved = Import::of(store, backup.clone()).apply(store, sign_in.get());
        let text =
            if is_saved { "Imported" } else { "Imported for this visit only: the browser would not save it all." };
        outcome.set(text.to_owned());
        on_close.run(());
    });
    let lead = if additions.is_empty() { "" } else { " This will be added:" };
    let sign_in_switch = move |name: String| {
        view! {
            <Switch
                name=format!("Sign in as {name}")
                help="This device then posts as that player."
                checked=sign_in
                on_change=move |is_on| sign_in.set(is_on)
            />
        }
    };
    view! {
        <Dialog title="Import this export?" on_close>
            <p>{format!("Nothing on this device is removed.{left_out}{lead}")}</p>
            <ol class="additions">{additions.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
            {other_player.map(sign_in_switch)}
            <div class="actions">
                <Button autofocus=true on_press=on_close>"Cancel"</Button>
                <Button variant=Variant::Primary on_press=apply>"Import"</Button>
            </div>
        </Dialog>
    }
}
