use leptos::prelude::*;

use super::day::DayPanel;
use super::manage::{HostPanel, InvitePanel, MemberActions};
use super::posting_off::PostingOff;
use super::table::WeekTable;
use crate::api::Week;
use crate::engine::Day;
use crate::formats::week_dates;
use crate::links::{GroupLink, Screen, first_place, standings_text, streak_line, when_final};
use crate::locale::{t, tn};
use crate::platform::page;
use crate::store::CallError;
use crate::store::use_store;
use crate::ui::components::{
    Button, ButtonLink, Copier, CopyOutcome, Cracks, Fetched, Glyph, Icon, Keyed, Link, WallPicture, use_week,
};
use crate::ui::hooks::{Tab, use_arrival, use_screen};
use crate::ui::screens::day_pager::DayPager;
use crate::ui::screens::poster::Poster;
use crate::ui::screens::with_link::with_link;

const CRACKS_SHOWN: usize = 6;

#[component]
pub fn GroupWeek() -> impl IntoView {
    use_screen(t!("Group"), Some(Tab::Stats));
    let today = use_store().today;
    let page = move |link: Memo<GroupLink>| {
        let asked = Memo::new(move |_| (link.get().id, link.get().week.unwrap_or(today.get())));
        view! { <Keyed by=asked let((id, day))><GroupPage id day /></Keyed> }.into_any()
    };
    with_link(page)
}

#[component]
fn GroupPage(id: String, day: Day) -> impl IntoView {
    let (store, answer) = (use_store(), use_week(id.clone(), day));
    let name = move || {
        let groups = store.account.state().groups;
        groups.into_iter().find(|group| group.id == id).map_or(t!("Group").to_owned(), |group| group.name)
    };
    let group = Memo::new(move |last: Option<&Option<Week>>| match answer.get() {
        None | Some(Err(CallError::Unreachable { .. })) => last.cloned().flatten(),
        Some(answer) => answer.ok(),
    });
    let is_host = move || group.read().as_ref().map(|week| week.group.host.clone()) == store.identity.public_id();
    // They keep their fields and their focus while the week is fetched again, even in vain.
    let panels = move || {
        let Some(first) = group.get_untracked() else { return ().into_any() };
        let week = Signal::derive(move || group.get().unwrap_or_else(|| first.clone()));
        view! {
            <div class="panels">
                <InvitePanel week />
                <Show when=is_host><HostPanel week on_change=move || answer.refetch() /></Show>
            </div>
            <MemberActions week />
        }
        .into_any()
    };
    let is_alone = move || group.read().as_ref().is_some_and(|week| week.members.len() == 1);
    view! {
        <div class="page group" class:is-alone=is_alone>
            <div class="group-head">
                <h1 tabindex="-1" translate="no" node_ref=use_arrival().heading prop:textContent=name />
                <Link to=Screen::Groups>{t!("All groups")}</Link>
            </div>
            <PostingOff />
            <Fetched answer children=move |week| view! { <WeekPanels week day /> }.into_any() />
            <Show when=move || group.read().is_some()>{untrack(panels)}</Show>
        </div>
    }
}

#[component]
fn WeekPanels(week: Week, day: Day) -> impl IntoView {
    let is_past = week.week < use_store().today.get().monday();
    let one_day = view! { <DayPanel week=week.clone() day /> }.into_any();
    // A past week is opened for its wall and its winner.
    let (first, last) = if is_past { (None, Some(one_day)) } else { (Some(one_day), None) };
    view! { <div class="group-week">{first} <WallPanel week=week.clone() /> <TablePanel week /> {last}</div> }
}

#[component]
fn WallPanel(week: Week) -> impl IntoView {
    let (monday, id, has_poster) = (week.week, week.group.id.clone(), RwSignal::new(false));
    let (has_past, walls) = (week.last_week.is_some(), Screen::Walls(GroupLink { id: id.clone(), week: None }));
    let earlier = if has_past { monday.plus(-1) } else { Day(0) };
    let fired =
        tn!(week.wall.places, "{fired} of {count} tile", "{fired} of {count} tiles", fired = week.wall.tiles.len());
    let (streak, has_tiles, week) = (streak_line(week.streak), !week.wall.tiles.is_empty(), StoredValue::new(week));
    view! {
        <section class="panel group-wall">
            <DayPager heading=week_dates(monday) earlier later=monday.plus(7) to=Callback::new(move |day| Screen::group(&id, Some(day))) />
            <WallPicture week=week.get_value() />
            <p class="wall-caption fine-print"><span>{fired}</span> <span class="streak">{streak}</span></p>
            <Cracks week=week.get_value() most=CRACKS_SHOWN />
            <p class="fine-print">
                {t!("Each member’s first Daily of a day fires a tile, and the wall is whole when all have played five \
                    days. The streak grows on each day that half of you play, and one missed day a week is forgiven.")}
            </p>
            <div class="actions">
                {has_tiles.then(|| view! { <Button small=true on_press=move || has_poster.set(true)>{t!("Poster")}</Button> })}
                {has_past.then(|| view! { <ButtonLink small=true to=walls>{t!("Past walls")}</ButtonLink> })}
            </div>
            <Show when=move || has_poster.get()>
                <Poster week=week.get_value() close_label=t!("Close") on_close=move || has_poster.set(false) />
            </Show>
        </section>
    }
}

#[component]
fn TablePanel(week: Week) -> impl IntoView {
    let (today, copier) = (use_store().today.get(), Copier::new());
    let text = standings_text(&week, today, &page::site_address());
    let crown = first_place(&week.lead, week.is_final).unwrap_or_else(|| {
        let text = match week.members.iter().any(|member| member.points > 0) {
            true => t!("The winner has erased their results"),
            false if week.is_final => t!("Nobody won this week"),
            false => t!("The first win takes the lead"),
        };
        text.to_owned()
    });
    let remark = when_final(&week, today);
    let last_week = week.last_week.as_ref().and_then(|lead| {
        let first = first_place(lead, lead.closed)?;
        Some(if lead.closed { t!("Last week: {first}", first) } else { t!("Last week: {first}, until Tuesday", first) })
    });
    let is_won = week.is_final && !week.lead.first().is_empty();
    view! {
        <section class="panel group-table">
            <div class="crown" class:is-won=is_won>
                <Icon glyph=Glyph::Crown />
                <div>
                    <p class="crown-line">{crown}</p>
                    {remark.map(|remark| view! { <p>{remark}</p> })}
                    {last_week.map(|line| view! { <p>{line}</p> })}
                </div>
            </div>
            <WeekTable week />
            <p class="fine-print">
                {t!("A win earns 1 point, and 1 more for each member who did worse. A round tile is the day’s best. \
                    Your best five days count, and the rest are dashed.")}
            </p>
            <Button small=true on_press=move || copier.copy(text.clone())>{t!("Copy standings")}</Button>
            <CopyOutcome copier />
        </section>
    }
}
