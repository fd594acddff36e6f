use leptos::prelude::*;

use crate::engine::Day;
use crate::formats::JoinedGroup;
use crate::links::Screen;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Fetched, GroupResults, Keyed, Link, use_week};

/// One at a time of the player's groups in which this Daily counts.
#[component]
pub fn GroupOnCard() -> impl IntoView {
    let game = use_game();
    let day = game.with(|session| session.saved.record.puzzle().filter(|_| session.saved.is_daily_attempt()))?;
    let mut groups = use_store().account.state().groups;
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
    let (mode, to) = (use_game().mode, Screen::group(&group.id, Some(day)));
    let answer = use_week(group.id, day);
    let name = move || answer.get().and_then(Result::ok).map_or_else(|| group.name.clone(), |week| week.group.name);
    view! {
        <div class="card-group-head">
            <h3><bdi translate="no">{name}</bdi></h3>
            <Link to>"The week"</Link>
        </div>
        <Fetched answer children=move |week| view! { <GroupResults week mode day /> }.into_any() />
    }
}
