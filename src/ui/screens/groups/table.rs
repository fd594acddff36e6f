use leptos::prelude::*;

use crate::api::{Member, MemberDay, Week};
use crate::formats::{points_text, short_weekday, weekday};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Glazes, Glyph, Icon, PlayerName};

/// Members by days. The day's best is round, and a day outside a member's best five is dashed.
#[component]
pub fn WeekTable(week: Week) -> impl IntoView {
    let store = use_store();
    let (own_id, today) = (store.identity.public_id(), store.today.get().0 - week.week.0);
    let best_of_day: [u32; 7] =
        std::array::from_fn(|day| week.members.iter().map(|member| member.days[day].points).max().unwrap_or(0));
    let glazes = Glazes::of(&week);
    let heading = |index: usize| {
        view! {
            <th scope="col" class="week-day" aria-current=(index as i32 == today).then_some("date")>
                <span aria-hidden="true">{short_weekday(index)}</span>
                <span class="visually-hidden">{weekday(index)}</span>
            </th>
        }
    };
    let row = |Member { player, name, rank, points, days, .. }| {
        let is_mine = own_id.as_ref() == Some(&player);
        let (glaze, is_host) = (glazes.get(&player), player == week.group.host);
        let place = match points {
            _ if week.lead.crowns(&player) => {
                view! { <Icon glyph=Glyph::Crown /> <span class="visually-hidden">"1"</span> }.into_any()
            }
            0 => "–".into_any(),
            _ => rank.to_string().into_any(),
        };
        view! {
            <tr class:is-you=is_mine>
                <td class="rank-number">{place}</td>
                <th scope="row"><PlayerName id=player name is_mine glaze is_host /></th>
                {days.into_iter().zip(best_of_day).map(|(day, best)| view! { <DayCell day best /> }).collect_view()}
                <td class="week-points">{points.to_string()}</td>
            </tr>
        }
    };
    view! {
        <table class="week">
            <caption class="visually-hidden">{t!("Points by day")}</caption>
            <thead>
                <tr>
                    <th scope="col"><span class="visually-hidden">{t!("Rank")}</span></th>
                    <th scope="col">{t!("Member")}</th>
                    {(0..7).map(heading).collect_view()}
                    <th scope="col" class="week-points">{t!("Points")}</th>
                </tr>
            </thead>
            <tbody>{week.members.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn DayCell(day: MemberDay, best: u32) -> impl IntoView {
    let points = points_text(day.points.into());
    let (class, meaning) = match day {
        MemberDay { ref results, .. } if results.is_empty() => ("week-tile", t!("Not played").to_owned()),
        MemberDay { counts: false, .. } => ("week-tile is-dropped", t!("{points}, not counted", points)),
        MemberDay { points: 0, .. } => ("week-tile is-played", points),
        _ if day.points == best => ("week-tile is-best", t!("{points}, the day’s best", points)),
        _ => ("week-tile is-won", points),
    };
    view! {
        <td class="week-day">
            <span class=class aria-hidden="true">{(!day.results.is_empty()).then(|| day.points.to_string())}</span>
            <span class="visually-hidden">{meaning}</span>
        </td>
    }
}
