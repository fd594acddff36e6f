use leptos::prelude::*;

use super::day::{ArchiveDay, DayCell};
use super::picture;
use crate::engine::{Day, Mode};
use crate::formats::{Month, short_weekday};
use crate::links::{ArchiveLink, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{GradeLegend, Keyed, Page, PictureButtons, TabLink};
use crate::ui::hooks::{Tab, use_screen};
use crate::ui::screens::day_pager::DayPager;
use crate::ui::screens::with_link::with_link;

/// One Daily's past puzzles, a month at a time.
#[component]
pub fn Archive() -> impl IntoView {
    use_screen(t!("Archive"), Some(Tab::Modes));
    with_link(|link| view! { <Months link /> }.into_any())
}

#[component]
fn Months(link: Memo<ArchiveLink>) -> impl IntoView {
    let today = use_store().today;
    let shown = Memo::new(move |_| {
        let (ArchiveLink { mode, day }, today) = (link.get(), today.get());
        (mode, Month::of(day.unwrap_or(today).min(today).max(Day(1))))
    });
    let tab = move |mode: Mode| {
        let is_current = move || shown.get().0 == mode;
        let to = move || Screen::archive(mode, shown.get().1.first);
        view! { <TabLink to is_current>{mode.kind().name()}</TabLink> }
    };
    view! {
        <Page class="archive" heading=t!("Archive")>
            <p class="lead">{t!("Each Daily fires a tile. Any past day can be played, though not for a streak or a rank.")}</p>
            <nav class="switch" aria-label=t!("Daily")>{Mode::dailies().map(tab).collect_view()}</nav>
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
    let file_name = format!("wordkiln-{mode}-{}.png", month.title().to_lowercase().replace(' ', "-"));
    let draw = Callback::new(move |()| picture::draw(store, mode, month, &days.read()));
    let cell = move |index: usize| {
        view! { <Keyed by=Memo::new(move |_| days.read()[index].clone()) let:entry><DayCell entry /></Keyed> }
    };
    view! {
        <div class="panel">
            <DayPager
                heading=month.title()
                earlier=month.first.plus(-1)
                later=month.next().first
                to=Callback::new(move |day| Screen::archive(mode, day))
            />
            <div class="calendar">
                {(0..7).map(|index| view! { <span class="weekday">{short_weekday(index)}</span> }).collect_view()}
                {(0..month.first.weekday()).map(|_| view! { <span /> }).collect_view()}
                {(0..month.days().count()).map(cell).collect_view()}
            </div>
            <GradeLegend />
            <p class="fine-print">{t!("A smaller tile was played after its day.")}</p>
            <PictureButtons file_name draw />
        </div>
    }
}
