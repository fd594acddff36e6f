use leptos::prelude::*;

use super::day_pager::DayPager;
use crate::engine::{Date, Day, Mode, Record, Status};
use crate::formats::{GameLink, Origin, Summary, out_of};
use crate::store::game::opening;
use crate::store::{Store, use_store};
use crate::ui::components::{Keyed, Legend, LegendKey, Link, Page};
use crate::ui::hooks::{Tab, use_address, use_screen};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// A calendar of past Dailies, a month at a time.
#[component]
pub fn Archive() -> impl IntoView {
    use_screen("Archive", Some(Tab::Modes));
    let (store, address, mode) = (use_store(), use_address(), Mode::default());
    let first = Memo::new(move |_| {
        let today = store.today.get();
        first_of_month(address.read().day().unwrap_or(today).min(today).max(Day(1)))
    });
    let played_later = Memo::new(move |_| {
        store.history.rows().into_iter().filter(|row| row.mode == mode && row.origin == Origin::Link).collect()
    });
    view! {
        <Page class="archive" heading="Archive">
            <p class="lead">"Every past Daily is here to play. They do not count for your streak or the rankings."</p>
            <Keyed by=first let:first>
                <Month mode first played_later />
            </Keyed>
        </Page>
    }
}

fn first_of_month(day: Day) -> Day {
    Day::of(Date { day: 1, ..day.date() })
}

fn month_name(day: Day) -> &'static str {
    MONTHS[day.date().month as usize - 1]
}

#[component]
fn Month(mode: Mode, first: Day, played_later: Memo<Vec<Summary>>) -> impl IntoView {
    let store = use_store();
    let next = first_of_month(first.plus(31));
    // Puzzle 1 fell on a Thursday.
    let weekday = (first.0 + 2).rem_euclid(7);
    let cell = move |day: Day| {
        let record = move || Record::new(mode, day.seed().unwrap_or(0));
        let state = Memo::new(move |_| (state(store, &record(), day, &played_later.read()), day == store.today.get()));
        view! { <Keyed by=state let((state, is_today))><DayCell record=record() day state is_today /></Keyed> }
    };
    view! {
        <div class="panel">
            <DayPager
                heading=format!("{} {}", month_name(first), first.date().year)
                earlier=first.plus(-1)
                later=next
                href=Callback::new(|day| format!("#/archive?day={day}"))
            />
            <div class="calendar">
                {WEEKDAYS.map(|name| view! { <span class="weekday">{name}</span> })}
                {(0..weekday).map(|_| view! { <span /> }).collect_view()}
                {(first.0..next.0).map(Day).map(cell).collect_view()}
            </div>
            <Legend>
                <LegendKey sample="day on-the-day is-won" meaning="Solved on the day" />
                <LegendKey sample="day on-the-day" meaning="Lost on the day" />
                <LegendKey sample="day later is-won" meaning="Played later" />
                <LegendKey sample="day" meaning="Not played" />
            </Legend>
        </div>
    }
}

#[derive(Clone, PartialEq)]
enum DayState {
    Ahead,
    NotPlayed,
    Begun,
    Played {
        on_the_day: bool,
        winning_guess: Option<u32>,
        /// The link to its replay, for a game that is no longer saved.
        replay: Option<String>,
    },
}

/// The day's own result if there is one, and otherwise that of the game which a tap opens.
fn state(store: Store, record: &Record, day: Day, played_later: &[Summary]) -> DayState {
    let played = |on_the_day, status, guesses, replay| DayState::Played {
        on_the_day,
        winning_guess: (status == Status::Won).then_some(guesses),
        replay,
    };
    let last_row = played_later.iter().rfind(|row| row.day == day && row.status != Status::Playing);
    match (store.dailies.attempt(record.mode, day), opening::saved_for_link(store, record), last_row) {
        _ if day > store.today.get() => DayState::Ahead,
        _ if store.dailies.is_in_progress(record.mode, day) => DayState::Begun,
        (Some(attempt), ..) => played(true, attempt.status, attempt.guesses.into(), None),
        (None, Some(saved), _) if saved.is_in_progress() => DayState::Begun,
        (None, Some(saved), _) if saved.is_finished() => played(false, saved.status, saved.guesses.into(), None),
        (None, None, Some(row)) => {
            played(false, row.status, row.count, store.history.record(row).as_ref().map(GameLink::to_replay))
        }
        (None, ..) => DayState::NotPlayed,
    }
}

#[component]
fn DayCell(record: Record, day: Day, state: DayState, is_today: bool) -> impl IntoView {
    let (date, mode) = (day.date().day.to_string(), record.mode);
    let limit = mode.spec().game.word().map_or(0, |setup| setup.guesses);
    let mut href = GameLink::Seeded { record, to_beat: None }.href();
    let (class, mark, spoken) = match state {
        DayState::Ahead => return view! { <span class="day is-ahead">{date}</span> }.into_any(),
        DayState::NotPlayed => ("day", String::new(), "not played".to_owned()),
        DayState::Begun => ("day", "…".to_owned(), "begun".to_owned()),
        DayState::Played { on_the_day, winning_guess, replay } => {
            href = replay.unwrap_or(href);
            let class = match (on_the_day, winning_guess.is_some()) {
                (true, true) => "day on-the-day is-won",
                (true, false) => "day on-the-day",
                (false, true) => "day later is-won",
                (false, false) => "day later",
            };
            let spoken = winning_guess.map_or("not solved".to_owned(), |guess| format!("solved in {guess}"));
            (class, out_of(winning_guess, limit), spoken)
        }
    };
    let label = format!("{date} {}, {} {day}, {spoken}", month_name(day), mode.name());
    view! {
        <Link class href attr:aria-label=label attr:aria-current=is_today.then_some("date")>
            <span>{date}</span>
            <span class="day-mark" translate="no">{mark}</span>
        </Link>
    }
    .into_any()
}
