//! The part of Today that needs a server.

use leptos::prelude::*;

use super::group::GroupCard;
use crate::engine::Day;
use crate::formats::JoinedGroup;
use crate::links::{Screen, TodayLink};
use crate::locale::t;
use crate::store::{CallError, use_store};
use crate::ui::components::{Keyed, Link};
use crate::ui::hooks::use_link;
use crate::ui::screens::poster::Poster;

#[component]
pub fn Online() -> impl IntoView {
    let (store, link) = (use_store(), use_link::<TodayLink>());
    let ids = Memo::new(move |_| {
        let first = link.get().ok().and_then(|link| link.group);
        let mut ids: Vec<_> = store.account.state().groups.into_iter().map(|group| group.id).collect();
        ids.sort_by_key(|id| Some(id) != first.as_ref());
        (ids, store.today.get())
    });
    let draw = |(ids, today): (Vec<String>, Day)| match ids.is_empty() {
        true => Alone().into_any(),
        false => view! { <Groups ids today /> }.into_any(),
    };
    view! { <Keyed by=ids children=draw /> }
}

/// A device that has never reached a server asks whether there is one.
#[component]
fn Alone() -> impl IntoView {
    let store = use_store();
    let must_ask = store.identity.public_id().is_none() && store.settings.get().post;
    let answer = LocalResource::new(move || async move {
        match store.account.has_network() {
            false => Err(CallError::NoServer),
            true if must_ask => store.account.check_server().await,
            true => Ok(()),
        }
    });
    let line = |answer: Result<(), CallError>| match answer {
        Ok(()) => view! { <Link to=Screen::Groups>{t!("Play with friends: start a group")}</Link> }.into_any(),
        Err(failure) => format!("{failure} {}", t!("You can play all the same.")).into_any(),
    };
    view! { <p class="today-note fine-print">{move || answer.get().map(line)}</p> }
}

/// A new week opens on each group's poster in turn. A group's own week is fetched only after its poster.
#[component]
fn Groups(ids: Vec<String>, today: Day) -> impl IntoView {
    let account = use_store().account;
    let is_due = |id: &&String| account.seen(id).week.is_none_or(|seen| seen < today.monday());
    let due = RwSignal::new(ids.iter().filter(is_due).cloned().collect::<Vec<_>>());
    let card = |id: String| {
        let name = account.state().groups.into_iter().find(|group| group.id == id).map(|JoinedGroup { name, .. }| name);
        let group = StoredValue::new((id, name.unwrap_or_default()));
        let is_ready = move || !due.read().contains(&group.read_value().0);
        view! { <Show when=is_ready><GroupCard id=group.get_value().0 name=group.get_value().1 today on_poster=move || due.write().push(group.get_value().0) /></Show> }
    };
    let poster = move |id: String| view! { <LastWeek id today on_done=move || _ = due.write().remove(0) /> };
    view! {
        <div class="today-groups">{ids.into_iter().map(card).collect_view()}</div>
        <Keyed by=Memo::new(move |_| due.read().first().cloned()) let:id>{id.map(poster)}</Keyed>
    }
}

/// There is no poster of a week in which nobody played. One from before the player's time comes only when asked for.
#[component]
fn LastWeek(id: String, today: Day, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (store, id) = (use_store(), StoredValue::new(id));
    let answer = LocalResource::new(move || {
        let id = id.get_value();
        async move {
            let week = store.account.week(&id, today.monday().plus(-1)).await?;
            let was_in = untrack(|| store.identity.public_id()).is_some_and(|own| week.member(&own).is_some());
            let is_asked_for = untrack(|| store.account.seen(&id).week) == Some(today.monday());
            Ok::<_, CallError>(Some(week).filter(|week| (was_in || is_asked_for) && !week.wall.tiles.is_empty()))
        }
    });
    Effect::new(move || {
        let Some(answer) = answer.get() else { return };
        // After a failure, the next visit tries again.
        if answer.is_ok() {
            store.account.note_seen(&id.get_value(), |seen| seen.week = Some(today.monday()));
        }
        if !matches!(answer, Ok(Some(_))) {
            on_done.run(());
        }
    });
    let poster = move |week| view! { <Poster week close_label=t!("On to the new week") on_close=on_done /> };
    view! { <Keyed by=Memo::new(move |_| answer.get().and_then(Result::ok).flatten()) let:week>{week.map(poster)}</Keyed> }
}
