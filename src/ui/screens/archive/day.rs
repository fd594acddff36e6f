//! What became of one Daily.

use leptos::prelude::*;

use crate::engine::{Day, Mode, Record, Start, Status};
use crate::formats::{GameLink, GameResult, Grade, Performance, SavedGame, counted, out_of};
use crate::store::{Store, use_store};
use crate::ui::components::{GradeTile, Link, LiveText};
use crate::ui::screens::calendar::Month;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Ahead,
    NotPlayed,
    Begun,
    Played { on_the_day: bool, result: Option<Performance> },
}

#[derive(Clone, PartialEq)]
pub struct ArchiveDay {
    pub day: Day,
    /// Under the rules that it was played by, if it was.
    pub start: Start,
    pub progress: Progress,
    /// The link to its replay, for a game that is no longer saved.
    replay: Option<String>,
}

impl ArchiveDay {
    /// The day's own result if there is one, and otherwise that of the game which a tap opens.
    pub fn find(store: Store, mode: Mode, day: Day, played_later: &[GameResult]) -> Self {
        let start = Start::new(mode, day.seed().unwrap_or(0));
        let from = |saved: &SavedGame, progress| Self { day, start: (&saved.record).into(), progress, replay: None };
        let played =
            |saved: &SavedGame, on_the_day| from(saved, Progress::Played { on_the_day, result: saved.daily_result() });
        let linked = Start::under_all_rules(mode, start.seed).rev().find_map(|start| store.saves.linked(start));
        let last_row = played_later.iter().rfind(|row| row.day == day && row.status != Status::Playing);
        match (store.dailies.attempt(mode, day), linked, last_row) {
            _ if day > store.today.get() => Self { day, start, progress: Progress::Ahead, replay: None },
            (Some(attempt), ..) if store.dailies.is_in_progress(mode, day) => from(&attempt, Progress::Begun),
            (Some(attempt), ..) => played(&attempt, true),
            (None, Some(saved), _) if saved.is_in_progress() => from(&saved, Progress::Begun),
            (None, Some(saved), _) if saved.is_finished() => played(&saved, false),
            (None, None, Some(row)) => Self {
                day,
                start: Start { rules: row.rules, ..start },
                progress: Progress::Played { on_the_day: false, result: row.performance() },
                replay: store.history.record(row).as_ref().map(GameLink::to_replay),
            },
            (None, ..) => Self { day, start, progress: Progress::NotPlayed, replay: None },
        }
    }

    /// Whether its grade waits on its par.
    pub fn needs_par(&self) -> bool {
        matches!(self.progress, Progress::Played { result: Some(_), .. })
    }

    pub fn grade(&self, store: Store) -> Option<Grade> {
        let Progress::Played { result, .. } = self.progress else { return None };
        Grade::once_known(result, store.pars.get(self.start))
    }
}

#[component]
pub fn DayCell(entry: ArchiveDay) -> impl IntoView {
    let (store, ArchiveDay { day, start, progress, .. }) = (use_store(), entry.clone());
    let date = day.date().day.to_string();
    let href = entry.replay.clone().unwrap_or(GameLink::Seeded { record: Record::from(start), to_beat: None }.href());
    let (class, state) = match progress {
        Progress::Ahead => return view! { <span class="day is-ahead">{date}</span> }.into_any(),
        Progress::NotPlayed => ("day", "not played".to_owned()),
        Progress::Begun => ("day is-begun", "begun".to_owned()),
        Progress::Played { on_the_day: true, result } => ("day on-the-day", spoken(result, start.mode)),
        Progress::Played { result, .. } => ("day later", spoken(result, start.mode) + ", played later"),
    };
    let grade = Memo::new(move |_| entry.grade(store));
    // It follows the date in the link's own text, and spells out the mark.
    let name = format!(" {}, Daily {day}, {state}", Month::of(day).name());
    let label = move || match grade.get().filter(|&grade| grade != Grade::Lost) {
        Some(grade) => format!("{name}, {}", grade.meaning().to_ascii_lowercase()),
        None => name.clone(),
    };
    let mark = if let Progress::Played { result, .. } = progress { Some(mark(result, start.mode)) } else { None };
    let is_today = move || (day == store.today.get()).then_some("date");
    view! {
        <Link class href attr:aria-current=is_today>
            {mark.is_some().then(|| view! { <GradeTile grade /> })}
            <span class="day-date">{date}</span>
            <LiveText attr:class="visually-hidden" text=label />
            {mark.map(|mark| view! { <span class="day-mark" aria-hidden="true" translate="no">{mark}</span> })}
        </Link>
    }
    .into_any()
}

fn spoken(result: Option<Performance>, mode: Mode) -> String {
    match result {
        Some(Performance::Solved { guesses, moves }) => {
            format!("solved in {guesses}, {}", counted(moves, "move", "moves"))
        }
        result => Performance::text(result, mode).to_ascii_lowercase(),
    }
}

/// The result in a few characters, for a tile that is large enough.
fn mark(result: Option<Performance>, mode: Mode) -> String {
    match (result, mode.spec().game.word()) {
        (Some(Performance::Solved { guesses, .. }), Some(setup)) => out_of(Some(guesses), setup.guesses),
        (_, Some(setup)) => out_of(None, setup.guesses),
        (result, None) => result.map_or("X".to_owned(), Performance::parameter),
    }
}
