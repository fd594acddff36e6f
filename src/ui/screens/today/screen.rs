use leptos::prelude::*;

use super::online::Online;
use super::tile::DailyTile;
use crate::engine::{Day, Mode};
use crate::formats::short_date;
use crate::links::{BoardLink, Screen};
use crate::locale::t;
use crate::store::{Store, use_store};
use crate::ui::background::in_chunk;
use crate::ui::components::{
    ButtonLink, Countdown, Keyed, Lazy, Link, LiveText, Loaded, PageHeading, RemindMe, ShareTheDay, Variant,
};
use crate::ui::hooks::{Tab, Timer, use_screen};

/// Someone with no group came to play, so the chunk leaves the network to the game for a while.
const ALONE_DELAY_MS: u32 = 1_500;

in_chunk! {
    fn load_online() -> Loaded {
        Ok(ViewFn::from(Online))
    }
}

in_chunk! {
    fn load_sharing() -> Loaded {
        Ok(ViewFn::from(Sharing))
    }
}

/// `stand_in.html` paints the same before the app has come.
#[component]
pub fn Today() -> impl IntoView {
    use_screen(t!("Today"), Some(Tab::Play));
    let store = use_store();
    let has_waited = RwSignal::new(false);
    Timer::new().after(ALONE_DELAY_MS, move || has_waited.set(true));
    let has_result = move || (-1..=0).any(|days| has_finished_any(store.today.get().plus(days)));
    let is_alone = Memo::new(move |_| store.account.state().groups.is_empty());
    let nothing = |_| ().into_any();
    view! {
        <div class="page today" class:is-alone=is_alone>
            <section class="shelf">
                <div class="shelf-head">
                    <PageHeading text="Wordkiln" />
                    <LiveText text=move || short_date(store.today.get()) />
                </div>
                <div class="shelf-tiles">{Mode::dailies().map(|mode| view! { <DailyTile mode /> }).collect_view()}</div>
                <NextButton />
                <div class="shelf-foot">
                    <Streak />
                    <Show when=has_result><Lazy load=|| Box::pin(load_sharing()) fallback=nothing /></Show>
                    <Link to=Screen::Leaderboard(BoardLink::default())>{t!("Leaderboard")}</Link>
                </div>
            </section>
            <Show when=move || has_waited.get() || !is_alone.get()>
                <Lazy load=|| Box::pin(load_online()) fallback=nothing />
            </Show>
        </div>
    }
}

fn has_finished_any(day: Day) -> bool {
    Mode::dailies().any(|mode| use_store().dailies.is_finished(mode, day))
}

/// A Daily that is in progress comes first, and then one that counts in a group.
#[component]
fn NextButton() -> impl IntoView {
    let Store { dailies, account, .. } = use_store();
    let next = Memo::new(move |_| {
        let groups = account.state().groups;
        let open = Mode::dailies().filter(|&mode| !dailies.is_finished(mode, dailies.current(mode)));
        let order = |mode: Mode| {
            (
                !dailies.is_in_progress(mode, dailies.current(mode)),
                !groups.iter().any(|group| group.modes.contains(&mode)),
            )
        };
        open.min_by_key(|&mode| order(mode)).map(|mode| (mode, !order(mode).0))
    });
    let button = |(mode, is_begun): (Mode, bool)| {
        let game = mode.kind().name();
        let label = if is_begun { t!("Continue {game}", game) } else { t!("Play {game}", game) };
        view! { <ButtonLink variant=Variant::Honey to=Screen::own_game(mode)>{label}</ButtonLink> }
    };
    view! { <Keyed by=next let:next>{next.map(button)}</Keyed> }
}

/// The longest of the three. It reads every result, so it waits until the screen has been painted.
#[component]
fn Streak() -> impl IntoView {
    let (dailies, is_painted) = (use_store().dailies, RwSignal::new(false));
    Timer::new().after(0, move || is_painted.set(true));
    let text = move || match is_painted
        .get()
        .then(|| Mode::dailies().map(|mode| dailies.stats(mode).streak).max())
        .flatten()
    {
        None | Some(0) => t!("New each day").to_owned(),
        Some(streak) => t!("Streak {streak}", streak),
    };
    view! { <LiveText text /> }
}

/// A day's last Daily may be finished after midnight, so yesterday can be shared until today has a result.
#[component]
fn Sharing() -> impl IntoView {
    let store = use_store();
    let state = Memo::new(move |_| {
        let today = store.today.get();
        (today, has_finished_any(today), store.dailies.next_unplayed(today).is_none())
    });
    let draw = |(today, has_begun, is_done): (Day, bool, bool)| {
        match (has_begun, is_done) {
        (_, true) => view! {
            <div class="shelf-share is-main"><ShareTheDay day=today /></div>
            <div class="shelf-later"><Countdown /> <RemindMe /></div>
        }
        .into_any(),
        (true, false) => view! { <div class="shelf-share"><ShareTheDay day=today variant=Variant::Plain /></div> }.into_any(),
        (false, false) => view! {
            <div class="shelf-share"><ShareTheDay day=today.plus(-1) label=t!("Share yesterday") variant=Variant::Plain /></div>
        }
        .into_any(),
    }
    };
    view! { <Keyed by=state children=draw /> }
}
