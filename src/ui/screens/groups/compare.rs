//! The screen that fetches another member's Daily, to show beside the player's own.

use leptos::prelude::*;

use super::side_by_side::{Side, SideBySide};
use crate::api::Member;
use crate::links::CompareLink;
use crate::locale::t;
use crate::store::CallError;
use crate::store::{Store, use_store};
use crate::ui::background::load_word_list;
use crate::ui::components::{Button, Fetched, Glazes, Keyed, PageHeading, WithDictionary, game_result};
use crate::ui::hooks::{Tab, use_navigation, use_screen};
use crate::ui::screens::with_link::with_link;

/// The player's side, then the other member's, or why one is missing. The server keeps an open Daily's games from one who has not posted it.
async fn fetch(
    store: Store,
    CompareLink { group, player, mode, day }: CompareLink,
) -> Result<Result<[Side; 2], &'static str>, CallError> {
    let week = store.account.week(&group, day).await?;
    let own = untrack(|| store.identity.player_or_new());
    let side = async |id: Option<&String>, absent: &'static str| {
        let member: Option<&Member> = week.members.iter().find(|member| Some(&member.player) == id);
        let Some((member, result)) = member.and_then(|member| Some((member, member.result(mode, day)?))) else {
            return Ok(Err(absent));
        };
        let record = store.account.record(result.id).await?;
        load_word_list(record.lang).await.then_some(()).ok_or(CallError::NO_ANSWER)?;
        Ok::<_, CallError>(Ok(Side {
            player: member.player.clone(),
            name: member.name.clone(),
            glaze: Glazes::of(&week).get(&member.player),
            result: game_result(result),
            record,
        }))
    };
    let can_play = untrack(|| store.dailies.is_current(mode, day) && !store.dailies.is_finished(mode, day));
    let own_absent = match can_play && untrack(|| store.settings.get().post) {
        true => t!("Finish this Daily first, and then you can compare."),
        false => t!("The group has no result of yours for this Daily, so there is nothing to compare."),
    };
    let own = match side(own.id.as_ref(), own_absent).await? {
        Ok(own) => own,
        Err(absent) => return Ok(Err(absent)),
    };
    Ok(side(Some(&player), t!("That member has no result for this Daily.")).await?.map(|other| [own, other]))
}

#[component]
pub fn Compare() -> impl IntoView {
    use_screen(t!("Side by side"), Some(Tab::Stats));
    with_link(|link| view! { <Keyed by=link let:link><Comparison link /></Keyed> }.into_any())
}

#[component]
fn Comparison(link: CompareLink) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="page compare">
            <div class="group-head">
                <PageHeading text=format!("{} {}", link.mode.full_name(), link.day) />
                <Button small=true on_press=move || navigation.back()>{t!("Close")}</Button>
            </div>
            <FetchedGames query=link />
        </div>
    }
}

#[component]
fn FetchedGames(query: CompareLink) -> impl IntoView {
    let store = use_store();
    let is_ready = RwSignal::new(!query.mode.kind().needs_dictionary());
    let answer = LocalResource::new(move || fetch(store, query.clone()));
    let draw = |sides| match sides {
        Ok(sides) => view! { <SideBySide sides /> }.into_any(),
        Err(absent) => view! { <p class="callout" role="status">{absent}</p> }.into_any(),
    };
    let fallback = move || view! { <WithDictionary on_ready=move || is_ready.set(true) /> };
    view! {
        <Show when=move || is_ready.get() fallback>
            <Fetched answer children=draw />
        </Show>
    }
}
