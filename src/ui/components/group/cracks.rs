//! Lost games: those that wait for a mend, and those that have one.

use leptos::prelude::*;

use super::open_game::{OpenGame, Reason, WatchMend};
use super::wall::SeamedTile;
use super::week::Glazes;
use crate::api::{Member, MemberResult, WallTile, Week};
use crate::engine::Day;
use crate::formats::{isolated, weekday};
use crate::links::MendLink;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::button::Variant;

/// The wall's latest cracks that the player could mend, and its latest seams.
#[component]
pub fn Cracks(week: Week, most: usize) -> impl IntoView {
    let (glazes, own_id) = (Glazes::of(&week), use_store().identity.public_id());
    let line = |tile: &WallTile| {
        let member = week.member(&tile.player)?;
        let days = (0..7).map(|index| week.week.plus(index));
        let (day, result) = days
            .flat_map(|day| member.results_on(day).iter().map(move |result| (day, result)))
            .find(|(_, result)| result.id == tile.result)?;
        let (name, weekday, glaze) = (isolated(&member.name), day_name(day), glazes.get(&tile.player));
        let text = match &result.mend {
            Some(mend) if own_id.as_ref() == Some(&member.player) => {
                t!("{weekday}: {mender} mended your tile", weekday, mender = isolated(&mend.mender))
            }
            Some(mend) => {
                t!("{weekday}: {mender} mended {name}’s tile", weekday, mender = isolated(&mend.mender), name)
            }
            None if can_mend(&week, member, result, day) => t!("{weekday}: {name}’s tile cracked", weekday, name),
            None => return None,
        };
        Some(view! {
            <li class="news" class:is-open=result.mend.is_none()>
                <SeamedTile glaze />
                <p>{text}</p>
                {mend_buttons(&week, member, result, day)}
            </li>
        })
    };
    let lines: Vec<_> = week.wall.tiles.iter().rev().filter(|tile| tile.cracked).filter_map(line).take(most).collect();
    (!lines.is_empty()).then(|| view! { <ol class="news-list">{lines}</ol> }).into_any()
}

/// Of a day in a week that is on the screen.
pub fn day_name(day: Day) -> &'static str {
    if day == use_store().today.get() { t!("Today") } else { weekday(day.weekday()) }
}

fn can_mend(week: &Week, member: &Member, result: &MemberResult, day: Day) -> bool {
    let own =
        use_store().identity.public_id().and_then(|id| week.member(&id)).filter(|own| own.player != member.player);
    let has_finished = |own: &Member| {
        let counted = own.result(result.mode, day);
        counted.is_some_and(|own| {
            own.lang == result.lang || use_store().dailies.in_language(result.lang).is_finished(result.mode, day)
        })
    };
    // No mend takes back fewer than one.
    let has_room = result.mend.as_ref().is_none_or(|mend| mend.taken_back > 1);
    result.cracked && has_room && !week.lead.closed && own.is_some_and(has_finished)
}

pub fn mend_buttons(week: &Week, member: &Member, result: &MemberResult, day: Day) -> AnyView {
    let target = || MendLink { group: week.group.id.clone(), result: result.id };
    let (label, variant) =
        if result.mend.is_some() { (t!("Mend it better"), Variant::Plain) } else { (t!("Mend it"), Variant::Honey) };
    let (watched, mended) = (result.mend.is_some().then(target), can_mend(week, member, result, day).then(target));
    if use_store().account.state().unsent_mends.iter().any(|mend| mend.result == result.id) {
        return view! { <span class="fine-print">{t!("Your mend waits to be sent.")}</span> }.into_any();
    }
    view! {
        <div class="actions">
            {watched.map(|target| view! { <WatchMend target /> })}
            {mended.map(|target| view! { <OpenGame reason=Reason::Mend target label variant /> })}
        </div>
    }
    .into_any()
}
