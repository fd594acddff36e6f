use leptos::prelude::*;

use crate::api::{EMOJI, Reaction};
use crate::formats::isolated;
use crate::links::MendLink;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::calls::{dispatch_once, on_success, outcome_of};
use crate::ui::components::icon::{Glyph, Icon};
use crate::ui::components::text::{LiveText, Outcome};
use crate::ui::hooks::focus;

/// The emoji on a result. With a `target`, a press unfolds the six to choose from.
#[component]
pub fn Reactions(reactions: Vec<Reaction>, name: String, target: Option<MendLink>) -> impl IntoView {
    let (store, reactions, is_open) = (use_store(), RwSignal::new(reactions), RwSignal::new(false));
    let summary = Signal::derive(move || {
        let counted = |emoji: &str| match reactions.read().iter().filter(|reaction| reaction.emoji == emoji).count() {
            0 => String::new(),
            1 => emoji.to_owned(),
            count => format!("{emoji}{count} "),
        };
        EMOJI.map(counted).concat()
    });
    let Some((target, own_id)) = target.zip(store.identity.public_id()) else {
        return view! { <LiveText attr:class="reactions" text=summary /> }.into_any();
    };
    let (own_id, opener) = (StoredValue::new(own_id), NodeRef::<leptos::html::Button>::new());
    let send = Action::new_local(move |&emoji: &Option<&'static str>| {
        let target = target.clone();
        async move { store.account.react(&target.group, target.result, emoji).await.map(|()| emoji) }
    });
    on_success(send, move |emoji| {
        let player = own_id.get_value();
        reactions.write().retain(|reaction| reaction.player != player);
        reactions.write().extend(emoji.map(|emoji| Reaction { player, emoji: emoji.to_owned() }));
        is_open.set(false);
        opener.get_untracked().inspect(|opener| focus(opener));
    });
    let choice = move |emoji: &'static str| {
        let is_own =
            move || reactions.read().iter().any(|one| one.emoji == emoji && one.player == *own_id.read_value());
        let choose = move |_| dispatch_once(send, (!is_own()).then_some(emoji));
        view! { <button type="button" aria-pressed=move || is_own().to_string() on:click=choose>{emoji}</button> }
    };
    view! {
        <button node_ref=opener type="button" class="reactions" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
            <LiveText text=summary />
            <Icon glyph=Glyph::Smile />
            <span class="visually-hidden">{t!("React to {name}’s result", name = isolated(&name))}</span>
        </button>
        <Show when=move || is_open.get()>
            <div class="emoji-choices">{EMOJI.map(choice)} <Outcome text=outcome_of(send, |_| "") /></div>
        </Show>
    }
    .into_any()
}
