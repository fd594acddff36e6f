use leptos::prelude::*;

use crate::api::Week;
use crate::engine::Day;
use crate::formats::week_dates;
use crate::links::{GroupLink, Screen, first_place};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Button, Fetched, Keyed, Link, Page, WallPicture, use_week};
use crate::ui::hooks::{Tab, use_screen};
use crate::ui::screens::with_link::with_link;

const WALLS_AT_A_TIME: u32 = 6;

/// A group's past walls, the latest first.
#[component]
pub fn Walls() -> impl IntoView {
    use_screen(t!("Past walls"), Some(Tab::Stats));
    let today = use_store().today;
    let gallery = move |GroupLink { id, .. }| {
        let to = Screen::group(&id, None);
        view! {
            <Page class="walls" heading=t!("Past walls")>
                <div class="links"><Link to>{t!("This week")}</Link></div>
                <div class="gallery">{walls_from(id, today.get().monday().plus(-1), WALLS_AT_A_TIME)}</div>
            </Page>
        }
    };
    with_link(move |link| view! { <Keyed by=link children=gallery /> }.into_any())
}

/// Each week says whether there was one before it, so they are fetched in turn.
fn walls_from(id: String, sunday: Day, count: u32) -> AnyView {
    let draw = move |week: Week| {
        if week.members.is_empty() {
            return view! { <p class="fine-print">{t!("This is the group’s first week.")}</p> }.into_any();
        }
        let (id, is_wanted) = (StoredValue::new(week.group.id.clone()), RwSignal::new(count > 1));
        let more = move || view! { <Button on_press=move || is_wanted.set(true)>{t!("Earlier walls")}</Button> };
        let left = if count > 1 { count - 1 } else { WALLS_AT_A_TIME };
        let earlier = week.last_week.is_some().then(|| {
            view! { <Show when=move || is_wanted.get() fallback=more>{untrack(|| walls_from(id.get_value(), sunday.plus(-7), left))}</Show> }
        });
        let (to, dates, winner) = (
            Screen::group(&week.group.id, Some(sunday)),
            week_dates(week.week),
            first_place(&week.lead, week.is_final),
        );
        view! {
            <Link class="past-wall" to>
                <WallPicture week />
                <h2>{dates}</h2>
                <span class="fine-print">{winner}</span>
            </Link>
            {earlier}
        }
        .into_any()
    };
    view! { <Fetched answer=use_week(id, sunday) children=draw /> }.into_any()
}
