use leptos::prelude::*;

use super::day::{ArchiveDay, DayCell};
use super::picture::PictureButtons;
use crate::engine::{Day, Mode};
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{GradeLegend, Keyed, Page, TabLink};
use crate::ui::hooks::{Tab, use_address, use_screen};
use crate::ui::screens::calendar::{Month, WEEKDAYS};
use crate::ui::screens::day_pager::DayPager;

fn href(mode: Mode, day: Day) -> String {
    format!("#/archive?mode={mode}&day={day}")
}

/// One Daily's past puzzles, a month at a time.
#[component]
pub fn Archive() -> impl IntoView {
    use_screen("Archive", Some(Tab::Modes));
    let (store, address) = (use_store(), use_address());
    let shown = Memo::new(move |_| {
        let (address, today) = (address.read(), store.today.get());
        let mode = address.parameter("mode").and_then(|mode| mode.parse::<Mode>().ok()).filter(|mode| mode.is_daily());
        (mode.unwrap_or_default(), Month::of(address.day().unwrap_or(today).min(today).max(Day(1))))
    });
    let tab = move |mode: Mode| {
        let is_current = move || shown.get().0 == mode;
        let href = move || href(mode, shown.get().1.first);
        view! { <TabLink href is_current>{mode.kind().name()}</TabLink> }
    };
    view! {
        <Page class="archive" heading="Archive">
            <p class="lead">"Each Daily fires a tile. Any past day can be played, though not for a streak or a rank."</p>
            <nav class="switch" aria-label="Daily">{Mode::dailies().map(tab).collect_view()}</nav>
            <Keyed by=shown let((mode, month))>
                <Mosaic mode month />
            </Keyed>
        </Page>
    }
}

#[component]
fn Mosaic(mode: Mode, month: Month) -> impl IntoView {
    let store = use_store();
    let days: Memo<Vec<ArchiveDay>> =
        Memo::new(move |_| month.days().map(|day| ArchiveDay::find(store, mode, day)).collect());
    find_pars(move || days.read().iter().filter(|day| day.needs_par()).map(|day| day.start).collect());
    let cell = move |index: usize| {
        view! { <Keyed by=Memo::new(move |_| days.read()[index].clone()) let:entry><DayCell entry /></Keyed> }
    };
    view! {
        <div class="panel">
            <DayPager
                heading=month.title()
                earlier=month.first.plus(-1)
                later=month.next().first
                href=Callback::new(move |day| href(mode, day))
            />
            <div class="calendar">
                {WEEKDAYS.map(|name| view! { <span class="weekday">{&name[..3]}</span> })}
                {(0..month.first.weekday()).map(|_| view! { <span /> }).collect_view()}
                {(0..month.days().count()).map(cell).collect_view()}
            </div>
            <GradeLegend />
            <p class="fine-print">"A smaller tile was played after its day."</p>
            <PictureButtons mode month days />
        </div>
    }
}
