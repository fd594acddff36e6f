//! A calendar of past Dailies, a month at a time.

use leptos::prelude::*;

use super::{asked_day, paged_heading};
use crate::engine::word::GUESSES;
use crate::engine::{Date, Day, Mode, Record, Status};
use crate::formats::{Address, GameLink, Origin, Summary, out_of};
use crate::store::{calendar, dailies, history};
use crate::ui::widgets::{block, legend, live, page, paragraph, span};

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

/// Puzzle 1 fell on a Thursday.
fn weekday(day: Day) -> i32 {
    (day.0 + 2).rem_euclid(7)
}

fn first_of_month(day: Day) -> Day {
    Day::of(Date { day: 1, ..day.date() })
}

pub fn screen(address: &Address) -> AnyView {
    let asked = asked_day(address);
    let lead =
        paragraph("lead", "Every past Daily is here to play. They do not count for your streak or the rankings.");
    let month = live(move || month(first_of_month(asked.unwrap_or(Day(i32::MAX)).min(calendar::today()).max(Day(1)))));
    page("archive", "Archive", vec![lead, month])
}

fn month(first: Day) -> AnyView {
    let (date, next) = (first.date(), first_of_month(first.plus(31)));
    let title = format!("{} {}", MONTHS[date.month as usize - 1], date.year);
    let head = paged_heading(&title, first.plus(-1), next, &|day| format!("#/archive?day={day}"));
    let played: Vec<Summary> =
        history::rows().into_iter().filter(|row| row.mode == Mode::WordDaily && row.origin == Origin::Link).collect();
    let mut cells: Vec<AnyView> = WEEKDAYS.map(|name| span("weekday", name)).into();
    cells.extend((0..weekday(first)).map(|_| span("", "")));
    cells.extend((first.0..next.0).map(|day| cell(Day(day), &played)));
    let legend = legend(&[
        ("day on-the-day is-won", "Solved on the day"),
        ("day on-the-day", "Lost on the day"),
        ("day later is-won", "Played later"),
        ("day", "Not played"),
    ]);
    block("panel", vec![head, block("calendar", cells), legend])
}

fn cell(day: Day, played: &[Summary]) -> AnyView {
    let date = day.date();
    let Some(seed) = day.seed().filter(|_| day <= calendar::today()) else {
        return span("day is-ahead", &date.day.to_string());
    };
    let on_the_day = dailies::attempt(day)
        .filter(|_| !dailies::is_in_progress(day))
        .map(|game| ("on-the-day", game.status, game.guesses.into()));
    let later = played.iter().find(|row| row.day == day).map(|row| ("later", row.status, row.count));
    let (class, mark, spoken) = match on_the_day.or(later) {
        Some((when, Status::Won, guesses)) => {
            (format!("{when} is-won"), out_of(Some(guesses), GUESSES), format!("solved in {guesses}"))
        }
        Some((when, ..)) => (when.to_owned(), out_of(None, GUESSES), "not solved".to_owned()),
        None => (String::new(), String::new(), "not played".to_owned()),
    };
    let label = format!("{} {}, Daily {day}, {spoken}", date.day, MONTHS[date.month as usize - 1]);
    // With no seed in it, the address of the current Daily still opens the current one when its tab is restored.
    let href = match day == dailies::current() {
        true => GameLink::to_mode(Mode::WordDaily),
        false => GameLink::to_seed("play", &Record::new(Mode::WordDaily, seed)),
    };
    let current = (day == calendar::today()).then_some("date");
    view! {
        <a class=format!("day {class}") href=href aria-label=label aria-current=current>
            {span("", &date.day.to_string())}{span("day-mark", &mark)}
        </a>
    }
    .into_any()
}
