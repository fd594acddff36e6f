use leptos::prelude::*;

use crate::engine::Day;
use crate::formats::JoinedGroup;
use crate::links::Screen;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Fetched, GroupResults, Link, result_on, use_week};

/// A dot for each member who has played, for each of the player's groups in which this Daily counts.
#[component]
pub fn GroupsOnCard() -> impl IntoView {
    let game = use_game();
    let day = game.with(|session| session.saved.record.puzzle().filter(|_| session.saved.is_daily_attempt()))?;
    let mut groups = use_store().account.state().groups;
    groups.retain(|group| group.modes.contains(&game.mode));
    Some(groups.into_iter().map(|group| view! { <GroupLine group day /> }).collect_view())
}

#[component]
fn GroupLine(group: JoinedGroup, day: Day) -> impl IntoView {
    let (mode, to) = (use_game().mode, Screen::group(&group.id, Some(day)));
    let answer = use_week(group.id, day);
    let name = Memo::new(move |_| {
        answer.get().and_then(Result::ok).map_or_else(|| group.name.clone(), |week| week.group.name)
    });
    let dots = move || {
        let members = answer.get()?.ok()?.members;
        let played = members.iter().filter(|member| result_on(member, mode, day).is_some()).count();
        let dot = |index| view! { <span class="dot" class:is-lit={index < played} /> };
        let dots = (0..members.len()).map(dot).collect_view();
        let label = format!("{played} of {} have played", members.len());
        Some(view! { <span class="dots" role="img" aria-label=label>{dots}</span> })
    };
    view! {
        <section class="card-group" aria-label=name>
            <details>
                <summary>{dots} <bdi translate="no">{name}</bdi></summary>
                <Fetched answer children=move |week| view! { <GroupResults week mode day /> }.into_any() />
                <div class="links"><Link to>"The week"</Link></div>
            </details>
        </section>
    }
}
