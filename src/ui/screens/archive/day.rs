//! What became of one Daily.

use leptos::prelude::*;

use crate::engine::{Day, Mode, Start};
use crate::formats::{Grade, Month, Performance, SavedGame, moves_text, out_of};
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::{Store, use_store};
use crate::ui::components::{GradeTile, Link, LiveText};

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
    link: GameLink,
}

impl ArchiveDay {
    /// The result whose tile stands for the day if there is one, and otherwise the game that a tap opens.
    pub fn find(store: Store, mode: Mode, day: Day) -> Self {
        let newest = Start { lang: store.words.of(mode), ..Start::new(mode, day.seed().unwrap_or(0)) };
        let game = |start: Start, progress| Self {
            day,
            start,
            progress,
            link: GameLink::Seeded { record: start.into(), to_beat: None },
        };
        let linked = newest.under_all_rules().rev().find_map(|start| store.saves.linked(start));
        let Some(tile) = store.history.around(day).tile(mode, day).cloned().filter(|_| day <= store.today.get()) else {
            return match linked.filter(SavedGame::is_in_progress) {
                _ if day > store.today.get() => game(newest, Progress::Ahead),
                Some(begun) => game((&begun.record).into(), Progress::Begun),
                None => game(newest, Progress::NotPlayed),
            };
        };
        let start = Start { rules: tile.rules, lang: tile.lang, ..newest };
        let result = tile.performance().filter(|_| tile.is_finished());
        let played = game(start, Progress::Played { on_the_day: tile.is_attempt(), result });
        match tile.is_finished() {
            true => Self { link: GameLink::Tile(mode, day), ..played },
            false if store.dailies.is_open(mode, day) => game(start, Progress::Begun),
            false => played,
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
    let to = Screen::Play(entry.link.clone());
    let (class, state) = match progress {
        Progress::Ahead => return view! { <span class="day is-ahead">{date}</span> }.into_any(),
        Progress::NotPlayed => ("day", t!("not played").to_owned()),
        Progress::Begun => ("day is-begun", t!("begun").to_owned()),
        Progress::Played { on_the_day: true, result } => ("day on-the-day", spoken(result, start.mode)),
        Progress::Played { result, .. } => {
            ("day later", t!("{result}, played later", result = spoken(result, start.mode)))
        }
    };
    let grade = Memo::new(move |_| entry.grade(store));
    // It follows the date in the link's own text, and spells out the mark.
    let name = format!(" {}", t!("{month}, Daily {day}, {state}", month = Month::of(day).name(), day, state));
    let label = move || match grade.get().filter(|&grade| grade != Grade::Lost) {
        Some(grade) => format!("{name}, {}", grade.meaning().to_lowercase()),
        None => name.clone(),
    };
    let mark = if let Progress::Played { result, .. } = progress { Some(mark(result, start)) } else { None };
    let is_today = move || (day == store.today.get()).then_some("date");
    view! {
        <Link class to attr:aria-current=is_today>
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
            t!("solved in {guesses}, {moves}", guesses, moves = moves_text(moves))
        }
        result => Performance::text_within(result, mode),
    }
}

/// The result in a few characters, for a tile that is large enough.
fn mark(result: Option<Performance>, start: Start) -> String {
    match (result, start.word_setup()) {
        (Some(Performance::Solved { guesses, .. }), Some(setup)) => out_of(Some(guesses), setup.guesses),
        (_, Some(setup)) => out_of(None, setup.guesses),
        (result, None) => result.map_or("X".to_owned(), Performance::parameter),
    }
}
