//! How a group did on one Daily.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::cracks::mend_buttons;
use super::open_game::{OpenGame, Reason};
use super::reactions::Reactions;
use super::week::{Glazes, game_result};
use crate::api::{Member, MemberResult, Mend, Week};
use crate::engine::{Day, Kind, Mode};
use crate::formats::{Performance, isolated, names};
use crate::links::{CompareLink, MendLink, Screen};
use crate::locale::{t, tn};
use crate::store::use_store;
use crate::ui::components::button::{Button, Variant};
use crate::ui::components::language::LanguageTag;
use crate::ui::components::link::Link;
use crate::ui::components::standings::PlayerName;

const SHOWN_AT_FIRST: usize = 8;

/// Once the player's own result is among them, each other member's row opens their game beside it.
#[component]
pub fn GroupResults(week: Week, mode: Mode, day: Day) -> impl IntoView {
    let store = use_store();
    let (own_id, has_finished) = (store.identity.public_id(), store.dailies.is_finished(mode, day));
    let is_own = |member: &Member| own_id.as_ref() == Some(&member.player);
    let mut played: Vec<_> =
        week.members.iter().filter_map(|member| Some((member, member.result(mode, day)?))).collect();
    played.sort_by_key(|(_, result)| Reverse(result.points));
    let is_waited_for = |member: &&Member| member.result(mode, day).is_none() && !(has_finished && is_own(member));
    let waiting = names(week.members.iter().filter(is_waited_for).map(|member| &member.name));
    let is_past = day < store.today.get();
    let waiting = (!waiting.is_empty()).then(|| match is_past {
        true => t!("No result: {waiting}", waiting),
        false => t!("No result yet: {waiting}", waiting),
    });
    // A Word in another language is another puzzle.
    let own_lang = played.iter().find(|(member, _)| is_own(member)).map(|(_, result)| result.lang);
    let has_games = played.iter().any(|(member, result)| !is_own(member) && Some(result.lang) == own_lang);
    let (count, shows_all, glazes) = (played.len(), RwSignal::new(played.len() <= SHOWN_AT_FIRST), Glazes::of(&week));
    let row = |(index, (member, result)): (usize, (&Member, &MemberResult))| {
        let (is_mine, id, name) = (is_own(member), member.player.clone(), member.name.clone());
        let (glaze, points) = (glazes.get(&id), result.points);
        let (has_own, language) = (Some(result.lang) == own_lang, (mode.kind() == Kind::Word).then_some(result.lang));
        let content = view! {
            <PlayerName id name glaze />
            <span class="earned" role="img" aria-label=tn!(points, "{count} point", "{count} points")>{format!("+{points}")}</span>
            <span class="fine-print">{Performance::text(game_result(result), mode)} " " {language.map(|language| view! { <LanguageTag language /> })}</span>
        };
        let to =
            Screen::Compare(CompareLink { group: week.group.id.clone(), player: member.player.clone(), mode, day });
        let content = match has_own && !is_mine {
            true => view! { <Link class="member-result" to>{content}</Link> }.into_any(),
            false => view! { <div class="member-result">{content}</div> }.into_any(),
        };
        let target = MendLink { group: week.group.id.clone(), result: result.id };
        let watch = (is_past && !has_own).then(|| target.clone());
        let (reactions, name) = (result.reactions.clone(), member.name.clone());
        let target = (!is_mine && !week.lead.closed).then_some(target);
        let mender = result.mend.as_ref().map(|Mend { mender, taken_back, .. }| {
            tn!(
                *taken_back,
                "Mended by {mender}, who took back {count} action",
                "Mended by {mender}, who took back {count} actions",
                mender = isolated(mender)
            )
        });
        view! {
            <li class:is-you=is_mine hidden=move || { index >= SHOWN_AT_FIRST && !is_mine && !shows_all.get() }>
                {content}
                {watch.map(|target| view! { <OpenGame reason=Reason::Watch target label=t!("Watch") /> })}
                <Reactions reactions name target />
                {result.cracked.then(|| view! {
                    <div class="mend-line">
                        {mender.map(|mender| view! { <span class="fine-print">{mender}</span> })}
                        {mend_buttons(&week, member, result, day)}
                    </div>
                })}
            </li>
        }
    };
    view! {
        <div class="group-results">
            {(count > 0).then(|| view! { <ol>{played.into_iter().enumerate().map(row).collect_view()}</ol> })}
            <Show when=move || !shows_all.get()>
                <Button variant=Variant::Plain small=true on_press=move || shows_all.set(true)>{t!("Show all {count}", count)}</Button>
            </Show>
            {has_games.then(|| view! { <p class="fine-print">{t!("Open a result to see that game beside yours.")}</p> })}
            {waiting.map(|waiting| view! { <p class="fine-print">{waiting}</p> })}
        </div>
    }
    .into_any()
}
