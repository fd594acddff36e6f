//! What an end card has for a player with a group, a challenger or a streak to keep.

use leptos::prelude::*;

use crate::engine::Day;
use crate::formats::{Answer, Challenge, JoinedGroup};
use crate::platform::page;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{
    ButtonLink, Fetched, GroupResults, Keyed, Link, ShareButton, Variant, group_href, use_week,
};

const STREAK_WORTH_KEEPING: u32 = 3;

/// One at a time of the player's groups in which this Daily counts.
#[component]
pub fn GroupOnCard() -> impl IntoView {
    let game = use_game();
    let day = game.with(|session| session.saved.record.puzzle().filter(|_| session.saved.is_daily_attempt()))?;
    let mut groups = use_store().account.state.get().groups;
    groups.retain(|group| group.modes.contains(&game.mode));
    let chosen = RwSignal::new(groups.first()?.clone());
    let choice = |group: JoinedGroup| {
        let (id, name) = (group.id.clone(), group.name.clone());
        let is_chosen = move || if chosen.read().id == id { "true" } else { "false" };
        let choose = move |_| chosen.set(group.clone());
        view! {
            <button type="button" class="button small" aria-pressed=is_chosen on:click=choose>
                <bdi translate="no">{name}</bdi>
            </button>
        }
    };
    Some(view! {
        <section class="card-group" aria-label="Group">
            {(groups.len() > 1).then(|| view! {
                <div class="actions">{groups.into_iter().map(choice).collect_view()}</div>
            })}
            <Keyed by=chosen let:group><ChosenGroup group day /></Keyed>
        </section>
    })
}

#[component]
fn ChosenGroup(group: JoinedGroup, day: Day) -> impl IntoView {
    let (mode, href) = (use_game().mode, format!("{}&week={day}", group_href(&group.id)));
    let answer = use_week(group.id, day);
    view! {
        <div class="card-group-head">
            <h3><bdi translate="no">{group.name}</bdi></h3>
            <Link href>"The week"</Link>
        </div>
        <Fetched answer children=move |week| view! { <GroupResults week mode day /> }.into_any() />
    }
}

#[component]
pub fn SendResultBack() -> impl IntoView {
    let (identity, game) = (use_store().identity, use_game());
    let to_beat = game.with(|session| session.to_beat().map(|challenge| challenge.result))?;
    let text = move || {
        let challenge = Challenge { result: to_beat, from: identity.chosen_name() };
        let result = game.with(|session| session.summary().result());
        Answer { record: game.start().into(), challenge, result }.text(&page::site_address())
    };
    Some(view! { <ShareButton variant=Variant::Honey label="Send my result back" text /> })
}

/// Once, and only to a player whom a server knows.
#[component]
pub fn RecoveryOffer() -> impl IntoView {
    let (store, mode) = (use_store(), use_game().mode);
    let is_due = !store.account.state.get().recovery_offered
        && store.identity.public_id().is_some()
        && store.dailies.stats(mode).streak >= STREAK_WORTH_KEEPING;
    is_due.then(|| {
        store.account.state.update(|state| state.recovery_offered = true);
        view! {
            <div class="recovery-offer">
                <p class="fine-print">"A browser can forget a streak. A recovery code brings it back."</p>
                <ButtonLink small=true href="#/devices?show=recovery">"Keep my streak"</ButtonLink>
            </div>
        }
    })
}
