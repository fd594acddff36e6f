//! Choosing a name, in Settings and once after the first Daily.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::{elements, page};
use crate::store::{player, settings, table};
use crate::ui::feedback::announce;
use crate::ui::widgets::{Pane, block, button, dialog, paragraph};

/// `choices` stand before the Save button, and `saved` runs once the name is taken.
pub fn form(mut choices: Vec<AnyView>, saved: fn()) -> AnyView {
    let outcome = Pane::new();
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        outcome.say("Saving…".to_owned());
        spawn_local(async move {
            let refusal = player::rename(&elements::value("#player-name")).await.err();
            refusal.is_none().then(saved);
            outcome.say(refusal.unwrap_or("Saved".to_owned()));
        });
    };
    choices.push(view! { <button type="submit" class="button primary">"Save name"</button> }.into_any());
    view! {
        <form class="name-form" on:submit=submit>
            <label for="player-name">"Player name"</label>
            <input id="player-name" type="text" autocomplete="nickname" prop:value=player::get().name />
            {block("actions", choices)}
            {outcome.status()}
        </form>
    }
    .into_any()
}

pub fn offer_once() {
    if settings::habits().name_offered || !settings::get().post || page::is_single_file() || dialog::is_open() {
        return;
    }
    settings::remember(&|habits| habits.name_offered = true);
    dialog::open("Sign your work", || {
        // On a small screen the dialog covers the end card, so it repeats the news.
        let result = table::read(|session| announce::ending(&session.game));
        let text = format!("{result} Your result goes on the leaderboard under this name.");
        block("", vec![paragraph("", &text), form(vec![button("No change", "", dialog::close)], dialog::close)])
    });
}
