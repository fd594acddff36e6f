//! Export, import and erase, in Settings.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::formats::{BACKUP_LIMIT, Backup, counted};
use crate::platform::{elements, files, page};
use crate::store::backup::{self, Import};
use crate::store::{calendar, player};
use crate::ui::widgets::share::pass_on;
use crate::ui::widgets::{Pane, block, button, choice, dialog, heading, list, paragraph, span};

pub fn controls() -> Vec<AnyView> {
    let (exported, imported) = (Pane::new(), Pane::new());
    let save = move || {
        let name = format!("wordkiln-{}.json", calendar::today().date());
        let saved = files::save(&name, &backup::export().to_text());
        exported.say(if saved.is_ok() {
            format!("Exported as {name}")
        } else {
            "This browser would not save a file. Copy the text instead.".to_owned()
        });
    };
    let copy = move || spawn_local(pass_on(backup::export().to_text(), false, exported));
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move {
            match files::read(file, BACKUP_LIMIT + 1).await {
                Some(bytes) => preview(&bytes, imported),
                None => imported.say("That file could not be read.".to_owned()),
            }
        });
    };
    let fields = view! {
        <div class="fields">
            <label for="import-file">"Import a file"</label>
            <input id="import-file" type="file" on:change=choose />
            <label for="import-text">"Or paste an export"</label>
            <textarea id="import-text" rows="2" spellcheck="false"></textarea>
        </div>
    };
    let erase = || {
        backup::erase();
        page::reload_with_note("Your data has been erased from this device.");
    };
    let warning = "Your streak, history, games, settings and player key are removed from this device for good. \
        Results already posted stay on the leaderboards.";
    vec![
        paragraph(
            "fine-print",
            "An export holds your streak, history and games, and also your player key: whoever has it \
             can post as you, so keep it to yourself.",
        ),
        block("actions", vec![button("Export file", "small primary", save), button("Copy export", "small", copy)]),
        exported.status(),
        fields.into_any(),
        button("Import text", "small", move || preview(elements::value("#import-text").as_bytes(), imported)),
        imported.status(),
        heading(3, "Start afresh"),
        button("Erase data", "small danger", move || {
            dialog::confirm("Erase all your data?", warning, "Erase data", erase)
        }),
    ]
}

/// Shows what an export would add, and asks.
fn preview(bytes: &[u8], outcome: Pane) {
    let backup = match Backup::parse(bytes) {
        Ok(backup) => backup,
        Err(error) => return outcome.say(format!("Nothing was imported. {error}")),
    };
    let import = Import::of(backup.clone());
    let additions = &import.additions;
    let counts = [
        (import.dailies(), "Daily", "Dailies"),
        (additions.history.len(), "finished game", "finished games"),
        (import.games_in_progress(), "game in progress", "games in progress"),
        (additions.friends.len(), "friend", "friends"),
    ];
    let mut lines: Vec<String> =
        counts.iter().filter(|count| count.0 > 0).map(|&(count, one, many)| counted(count as u32, one, many)).collect();
    lines.extend(additions.settings.as_ref().map(|_| "Your settings".to_owned()));
    let other_player = additions.player.as_ref().map(|player| format!("Sign in as {}", player.name));
    let left_out = match import.left_out {
        0 => String::new(),
        count => format!(
            " {} left out, so as not to replace yours.",
            counted(count as u32, "game in progress is", "games in progress are")
        ),
    };
    if lines.is_empty() && other_player.is_none() {
        return outcome.say(format!("There is nothing new in this export.{left_out}"));
    }
    outcome.clear();
    dialog::open("Import this export?", move || {
        let sign_in = RwSignal::new(player::known().is_none_or(|player| player.id.is_none()));
        let backup = backup.clone();
        let apply = move || {
            // Worked out again, since another tab may have played meanwhile.
            let is_saved = Import::of(backup.clone()).apply(sign_in.get());
            dialog::close();
            outcome.say(
                if is_saved { "Imported" } else { "Imported for this visit only: the browser would not save it all." }
                    .to_owned(),
            );
        };
        let mut parts = vec![
            paragraph(
                "",
                &format!(
                    "Nothing on this device is removed.{left_out}{}",
                    if lines.is_empty() { "" } else { " This will be added:" }
                ),
            ),
            list("additions", lines.iter().map(|line| span("", line)).collect()),
        ];
        parts.extend(other_player.as_ref().map(|label| {
            let label = vec![span("setting-name", label), span("fine-print", "This device then posts as that player.")];
            choice(None, label, Box::new(move || sign_in.get()), Some(Box::new(move |is_on| sign_in.set(is_on))))
        }));
        parts.push(block("actions", vec![button("Cancel", "", dialog::close), button("Import", "primary", apply)]));
        block("", parts)
    });
}
