use leptos::prelude::*;

use super::manage::{HostPanel, InvitePanel, MemberActions};
use super::posting_off::PostingOff;
use super::table::WeekTable;
use super::week_text::{dates, first_place, standings};
use crate::api::{Lead, Week};
use crate::engine::{Day, Mode};
use crate::links::{GroupLink, Screen};
use crate::store::CallError;
use crate::store::use_store;
use crate::ui::components::{
    Button, ButtonLink, Copier, CopyOutcome, Fetched, Glyph, GroupResults, Icon, Keyed, Link, Names, Panel, Variant,
    use_week,
};
use crate::ui::hooks::{Tab, use_arrival, use_screen};
use crate::ui::screens::day_pager::DayPager;
use crate::ui::screens::with_link::with_link;

#[component]
pub fn GroupWeek() -> impl IntoView {
    use_screen("Group", Some(Tab::Stats));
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
        groups.into_iter().find(|group| group.id == id).map_or("Group".to_owned(), |group| group.name)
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
                <Link to=Screen::Groups>"All groups"</Link>
            </div>
            <PostingOff />
            <Fetched answer children=move |week| view! { <WeekPanel week /> }.into_any() />
            <Show when=move || group.read().is_some()>{untrack(panels)}</Show>
        </div>
    }
}

#[component]
fn WeekPanel(week: Week) -> impl IntoView {
    let (today, copier, text) = (use_store().today.get(), Copier::new(), standings(&week));
    let (monday, id) = (week.week, week.group.id.clone());
    let has_today = (monday..monday.plus(7)).contains(&today);
    let earlier = if week.last_week.is_some() { monday.plus(-1) } else { Day(0) };
    let last_week = week.last_week.clone().map(|lead| view! { <LastWeek lead /> });
    let crown = match first_place(&week.lead) {
        Some((names, rest)) => view! { <Names names /> {rest} }.into_any(),
        None if week.members.iter().any(|member| member.points > 0) => "The winner has erased their results".into_any(),
        None if week.lead.closed => "Nobody won this week".into_any(),
        None => "The first win takes the lead".into_any(),
    };
    let (is_won, is_waiting) = (!week.lead.winners.is_empty(), !week.lead.closed && today >= monday.plus(7));
    let remark = is_waiting.then_some("It is final on Tuesday at noon, UTC.");
    let dailies = has_today.then(|| view! { <TodayPanel week=week.clone() today /> });
    view! {
        <div class="group-week">
            <section class="panel">
                <DayPager
                    heading=dates(monday)
                    earlier
                    later=monday.plus(7)
                    to=Callback::new(move |day| Screen::group(&id, Some(day)))
                />
                <div class="crown" class:is-won=is_won>
                    <Icon glyph=Glyph::Crown />
                    <div>
                        <p class="crown-line">{crown}</p>
                        {remark.map(|remark| view! { <p>{remark}</p> })}
                        {last_week}
                    </div>
                </div>
                <WeekTable week />
                <p class="fine-print">
                    "A win earns 1 point, and 1 more for each member who did worse. A round tile is the day’s best. \
                    Your best five days count, and the rest are dashed."
                </p>
                <Button small=true on_press=move || copier.copy(text.clone())>"Copy standings"</Button>
                <CopyOutcome copier />
            </section>
            {dailies}
        </div>
    }
}

#[component]
fn LastWeek(lead: Lead) -> impl IntoView {
    let (names, rest) = first_place(&lead)?;
    Some(view! { <p>"Last week: " <Names names /> {rest} {(!lead.closed).then_some(", until Tuesday")}</p> })
}

#[component]
fn TodayPanel(week: Week, today: Day) -> impl IntoView {
    let (dailies, modes) = (use_store().dailies, week.modes().to_vec());
    let daily = move |mode: Mode| {
        let play = (!dailies.is_finished(mode, today)).then(|| {
            view! {
                <ButtonLink
                    variant=Variant::Primary
                    small=true
                    to=Screen::own_game(mode)
                    attr:aria-label=format!("Play {}", mode.full_name())
                >
                    "Play"
                </ButtonLink>
            }
        });
        view! {
            <div class="card-group">
                <div class="card-group-head"><h3>{mode.kind().name()}</h3> {play}</div>
                <GroupResults week=week.clone() mode day=today />
            </div>
        }
    };
    view! { <Panel heading="Today">{modes.into_iter().map(daily).collect_view()}</Panel> }
}
