//! What an import would change, in plain words, and the choices that it leaves to the player.

use leptos::prelude::*;

use super::import_report::{additions, changes, conflict};
use crate::formats::import::{Choices, Conflict, ImportReport};
use crate::formats::isolated;
use crate::locale::{t, tn};
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, LiveText, Switch, Variant};

#[component]
pub fn ImportDialog(
    report: ImportReport,
    #[prop(into)] on_import: Callback<(Choices,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (additions, changes) = (additions(&report), changes(&report));
    let ImportReport { conflicts, settings_differ, newer_name, other_player, .. } = report;
    let has_posted = use_store().identity.public_id().is_some();
    let choices = RwSignal::new(Choices::usual(has_posted));
    let switch = move |name: String, help: &str, field: fn(&mut Choices) -> &mut bool| {
        let change = move |is_on| *field(&mut choices.write()) = is_on;
        view! { <Switch name help checked=move || *field(&mut choices.get()) on_change=change /> }
    };
    let conflict_count = conflicts.len();
    let left_out = move || match (conflict_count - choices.read().take_games.len()) as u32 {
        0 => String::new(),
        count => {
            tn!(
                count,
                "{count} game in progress is left out, so as not to replace yours.",
                "{count} games in progress are left out, so as not to replace yours."
            )
        }
    };
    view! {
        <Dialog title=t!("Import this export?") on_close>
            <Lines lead=t!("This will be added:") lines=additions />
            <Lines lead=t!("This will change:") lines=changes />
            {conflicts.into_iter().map(|games| view! { <GameChoice games choices /> }).collect_view()}
            {(conflict_count > 0).then(|| view! { <LiveText attr:class="fine-print" text=left_out /> })}
            {settings_differ.then(|| {
                switch(t!("Use the export’s settings").to_owned(), t!("They differ from yours."), |all| &mut all.take_settings)
            })}
            {newer_name.map(|name| {
                let name = isolated(&name);
                switch(t!("Take the name {name}", name), t!("The export has it for you."), |all| &mut all.take_name)
            })}
            {other_player.map(|name| {
                let name = isolated(&name);
                switch(t!("Sign in as {name}", name), t!("This device then posts as that player."), |all| &mut all.sign_in)
            })}
            <div class="actions">
                <Button autofocus=true on_press=on_close>{t!("Cancel")}</Button>
                <Button variant=Variant::Primary on_press=move || on_import.run((choices.get(),))>{t!("Import")}</Button>
            </div>
        </Dialog>
    }
}

#[component]
fn Lines(lead: &'static str, lines: Vec<String>) -> impl IntoView {
    (!lines.is_empty()).then(|| {
        view! {
            <div>
                <p>{lead}</p>
                <ol class="additions">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
            </div>
        }
    })
}

#[component]
fn GameChoice(games: Conflict, choices: RwSignal<Choices>) -> impl IntoView {
    let (id, (name, help)) = (games.theirs.id, conflict(&games));
    let change = move |is_taken| {
        let mut choices = choices.write();
        choices.take_games.retain(|&taken| taken != id);
        if is_taken {
            choices.take_games.push(id);
        }
    };
    view! { <Switch name help checked=move || choices.read().take_games.contains(&id) on_change=change /> }
}
