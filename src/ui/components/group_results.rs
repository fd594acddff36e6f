//! How a group did on one Daily.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::button::{Button, Variant};
use super::link::Link;
use super::standings::PlayerName;
use crate::api::{Member, MemberResult, Week};
use crate::engine::{Day, Mode};
use crate::formats::{Performance, counted};
use crate::links::{CompareLink, Screen};
use crate::store::CallError;
use crate::store::use_store;
use crate::ui::hooks::on_coming_back;

const SHOWN_AT_FIRST: usize = 8;
const MOST_NAMED: usize = 6;

pub type WeekAnswer = LocalResource<Result<Week, CallError>>;

/// A group's week. It is fetched again when one of the player's posts is answered, or the page comes back.
pub fn use_week(id: String, day: Day) -> WeekAnswer {
    let store = use_store();
    let week = LocalResource::new(move || {
        store.outbox.track_answers();
        let id = id.clone();
        async move { store.account.week(&id, day).await }
    });
    on_coming_back(move || week.refetch());
    week
}

pub fn result_on(member: &Member, mode: Mode, day: Day) -> Option<&MemberResult> {
    member.days[day.weekday()].results.iter().find(|result| result.mode == mode)
}

/// `None` for a loss.
pub fn game_result(result: &MemberResult) -> Option<Performance> {
    match (result.guesses, result.moves, result.score) {
        (Some(guesses), Some(moves), _) => Some(Performance::Solved { guesses, moves }),
        (_, Some(moves), _) => Some(Performance::Moves(moves)),
        (_, _, score) => score.map(Performance::Score),
    }
}

/// Once the player's own result is among them, each other member's row opens their game.
#[component]
pub fn GroupResults(week: Week, mode: Mode, day: Day) -> impl IntoView {
    let store = use_store();
    let (own_id, has_finished) = (store.identity.public_id(), store.dailies.is_finished(mode, day));
    let is_own = |member: &Member| own_id.as_ref() == Some(&member.player);
    let mut played: Vec<_> =
        week.members.iter().filter_map(|member| Some((member, result_on(member, mode, day)?))).collect();
    played.sort_by_key(|(_, result)| Reverse(result.points));
    let waited_for = |member: &&Member| result_on(member, mode, day).is_none() && !(has_finished && is_own(member));
    let waiting: Vec<_> = week.members.iter().filter(waited_for).map(|member| member.name.clone()).collect();

    let has_own = played.iter().any(|(member, _)| is_own(member));
    let has_games = has_own && played.iter().any(|(member, _)| !is_own(member));
    let (count, shows_all) = (played.len(), RwSignal::new(played.len() <= SHOWN_AT_FIRST));
    let row = |(index, (member, result)): (usize, (&Member, &MemberResult))| {
        let is_mine = is_own(member);
        let content = view! {
            <PlayerName id=member.player.clone() name=member.name.clone() />
            <span class="earned">
                {format!("+{}", result.points)}
                <span class="visually-hidden">{if result.points == 1 { " point" } else { " points" }}</span>
            </span>
            <span class="fine-print">{Performance::text(game_result(result), mode)}</span>
        };
        let to =
            Screen::Compare(CompareLink { group: week.group.id.clone(), player: member.player.clone(), mode, day });
        let content = match has_own && !is_mine {
            true => view! { <Link class="member-result" to>{content}</Link> }.into_any(),
            false => view! { <div class="member-result" class:is-you=is_mine>{content}</div> }.into_any(),
        };
        view! { <li hidden=move || { index >= SHOWN_AT_FIRST && !is_mine && !shows_all.get() }>{content}</li> }
    };
    view! {
        <div class="group-results">
            {(count > 0).then(|| view! { <ol>{played.into_iter().enumerate().map(row).collect_view()}</ol> })}
            <Show when=move || !shows_all.get()>
                <Button variant=Variant::Plain small=true on_press=move || shows_all.set(true)>
                    {format!("Show all {count}")}
                </Button>
            </Show>
            {has_games.then(|| view! { <p class="fine-print">"Open a result to see that game beside yours."</p> })}
            {(!waiting.is_empty()).then(|| view! { <p class="fine-print">"No result yet: " <Names names=waiting /></p> })}
        </div>
    }
    .into_any()
}

/// `Ann, Bo and Cy`, with only the number of any beyond the first few.
#[component]
pub fn Names(names: Vec<String>) -> impl IntoView {
    let others = names.len().saturating_sub(MOST_NAMED) as u32;
    let named = names.into_iter().take(MOST_NAMED).map(|name| view! { <bdi translate="no">{name}</bdi> }.into_any());
    let parts: Vec<_> = named.chain((others > 0).then(|| counted(others, "other", "others").into_any())).collect();
    let count = parts.len();
    let separator = |index| {
        if index == 0 {
            ""
        } else if index + 1 == count {
            " and "
        } else {
            ", "
        }
    };
    parts.into_iter().enumerate().map(|(index, part)| (separator(index), part)).collect_view()
}
