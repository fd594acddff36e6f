//! The screen that fetches another member's Daily, to show beside the player's own.

use leptos::prelude::*;

use super::side_by_side::{Side, SideBySide};
use crate::api::{Code, Member};
use crate::links::CompareLink;
use crate::store::CallError;
use crate::store::{Store, use_store};
use crate::ui::components::{Button, Fetched, Keyed, PageHeading, WithDictionary, game_result};
use crate::ui::hooks::{Tab, use_navigation, use_screen};
use crate::ui::screens::with_link::with_link;

/// The player's side, then the other member's. The server keeps an open Daily's games from one who has not posted it.
async fn fetch(store: Store, CompareLink { group, player, mode, day }: CompareLink) -> Result<[Side; 2], CallError> {
    let week = store.account.week(&group, day).await?;
    let own = untrack(|| store.identity.player_or_new());
    let side = async |id: Option<&String>, absent: &str| {
        let member: Option<&Member> = week.members.iter().find(|member| Some(&member.player) == id);
        let Some((member, result)) = member.and_then(|member| Some((member, member.result(mode, day)?))) else {
            return Err(CallError::Refused { code: Code::NotFound, message: absent.to_owned() });
        };
        let record = store.account.record(result.id).await?;
        Ok(Side { player: member.player.clone(), name: member.name.clone(), result: game_result(result), record })
    };
    let can_play = untrack(|| store.dailies.is_current(mode, day) && !store.dailies.is_finished(mode, day));
    let own_absent = match can_play && untrack(|| store.settings.get().post) {
        true => "Finish this Daily first, and then you can compare.",
        false => "The group has no result of yours for this Daily, so there is nothing to compare.",
    };
    Ok([
        side(own.id.as_ref(), own_absent).await?,
        side(Some(&player), "That member has no result for this Daily.").await?,
    ])
}

#[component]
pub fn Compare() -> impl IntoView {
    use_screen("Side by side", Some(Tab::Stats));
    with_link(|link| view! { <Keyed by=link let:link><Comparison link /></Keyed> }.into_any())
}

#[component]
fn Comparison(link: CompareLink) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="page compare">
            <div class="group-head">
                <PageHeading text=format!("{} {}", link.mode.full_name(), link.day) />
                <Button small=true on_press=move || navigation.back()>"Close"</Button>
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
    let fallback = move || view! { <WithDictionary on_ready=move || is_ready.set(true) /> };
    view! {
        <Show when=move || is_ready.get() fallback>
            <Fetched answer children=|sides| view! { <SideBySide sides /> }.into_any() />
        </Show>
    }
}
