//! The screen that fetches another member's Daily, to show beside the player's own.

use leptos::prelude::*;

use super::side_by_side::{Side, SideBySide};
use crate::api::{Code, Member};
use crate::engine::{Day, Mode};
use crate::formats::{Address, Friend};
use crate::store::Failure;
use crate::store::{Store, use_store};
use crate::ui::components::{Button, Fetched, Keyed, PageHeading, WithDictionary, game_result, result_on};
use crate::ui::hooks::{Tab, use_address, use_navigation, use_screen};

#[derive(Clone, PartialEq)]
struct CompareQuery {
    group: String,
    player: String,
    mode: Mode,
    day: Day,
}

impl CompareQuery {
    fn of(address: &Address) -> Option<Self> {
        let id = |name| address.parameter(name).filter(|id| Friend::is_id(id)).map(str::to_ascii_lowercase);
        let mode = address.parameter("mode")?.parse().ok().filter(|mode: &Mode| mode.is_daily())?;
        Some(Self { group: id("group")?, player: id("player")?, mode, day: address.day()? })
    }
}

/// The player's side, then the other member's. The server keeps an open Daily's games from one who has not posted it.
async fn fetch(store: Store, CompareQuery { group, player, mode, day }: CompareQuery) -> Result<[Side; 2], Failure> {
    let week = store.account.week(&group, day).await?;
    let own = untrack(|| store.identity.player_or_new());
    let side = async |id: Option<&String>, absent: &str| {
        let member: Option<&Member> = week.members.iter().find(|member| Some(&member.player) == id);
        let Some((member, result)) = member.and_then(|member| Some((member, result_on(member, mode, day)?))) else {
            return Err(Failure::Refused { code: Code::NotFound, message: absent.to_owned() });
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
    let (address, navigation) = (use_address(), use_navigation());
    let page = move |query: Option<CompareQuery>| {
        let title = query.as_ref().map(|query| format!("{} {}", query.mode.full_name(), query.day));
        let games = match query {
            Some(query) => view! { <FetchedGames query /> }.into_any(),
            None => view! { <p class="callout">"This link was cut short, and names no game."</p> }.into_any(),
        };
        view! {
            <div class="page compare">
                <div class="group-head">
                    <PageHeading text=title.unwrap_or("Side by side".to_owned()) />
                    <Button small=true on_press=move || navigation.back()>"Close"</Button>
                </div>
                {games}
            </div>
        }
    };
    view! { <Keyed by=Memo::new(move |_| address.with(CompareQuery::of)) children=page /> }
}

#[component]
fn FetchedGames(query: CompareQuery) -> impl IntoView {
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
