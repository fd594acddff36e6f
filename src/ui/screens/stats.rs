//! The Kiln log.

use std::rc::Rc;

use leptos::prelude::*;

use super::{leaderboard, log};
use crate::engine::{Kind, Status};
use crate::formats::{Address, Summary, counted, grouped};
use crate::jobs::{Job, Reply};
use crate::store::{calendar, dailies, history, jobs, samples, settings};
use crate::ui::scope::Holder;
use crate::ui::widgets::chart::{Bar, bars};
use crate::ui::widgets::tiles::{glaze_class, glaze_name, swatch};
use crate::ui::widgets::waiting::{failure, with_dictionary};
use crate::ui::widgets::{
    Pane, block, button, dialog, figure, heading, link, live, nothing, page, paragraph, section, span,
};

const LATEST_GAMES: usize = 12;
const TOP_LENGTH: usize = 5;
const CHART_COLUMNS: u32 = 8;

pub fn screen(_: &Address) -> AnyView {
    let (firing, worker) = (Pane::new(), Holder::new());
    if samples::are_stale() {
        fire_samples(firing, worker);
    }
    let log = live(move || {
        let own = history::rows();
        let mut rows = samples::rows();
        let notice = sample_notice(own.is_empty(), !rows.is_empty(), firing, worker);
        let latest = latest(&rows, &own);
        rows.extend(own);
        block("panels", vec![notice, daily(), merge(&rows), stack(&rows), latest])
    });
    page("stats", "Kiln log", vec![leaderboard::tabs(None), firing.view(), log])
}

fn fire_samples(firing: Pane, worker: Holder) {
    let hear = move |reply| match reply {
        Reply::Samples(records) => {
            samples::keep(records);
            firing.clear();
            worker.release();
        }
        Reply::Failed(reason) => firing.show(move || failure(&reason, move || fire_samples(firing, worker))),
        _ => {}
    };
    firing.show(move || {
        let dictionary = with_dictionary(move || worker.hold(jobs::start(&Job::Samples, Rc::new(hear))));
        block("", vec![paragraph("callout", "The bots are playing…"), dictionary])
    });
}

fn sample_notice(is_empty: bool, has_samples: bool, firing: Pane, worker: Holder) -> AnyView {
    let (text, offer) = if has_samples {
        (
            "Games tagged Sample were played by the bots. They are never part of a streak or a best.",
            button("Remove samples", "small", samples::remove_for_good),
        )
    } else if !is_empty {
        return nothing();
    } else if settings::habits().samples_removed {
        ("Your log is empty. Finished games are written here.", link("Play", "button small primary", "#/play"))
    } else {
        (
            "Your log is empty. Finish a game, or let the bots show you what goes here.",
            button("Show sample games", "small primary", move || fire_samples(firing, worker)),
        )
    };
    block("panel wide banner", vec![paragraph("", text), offer])
}

fn count(label: &str, value: impl ToString) -> AnyView {
    figure(label, value.to_string().into_any())
}

fn daily() -> AnyView {
    let stats = dailies::stats();
    let todays = dailies::attempt(calendar::today()).filter(|game| game.status == Status::Won).map(|game| game.guesses);
    let figures = vec![
        count("Played", stats.played),
        count("Win rate", format!("{}%", stats.win_percent())),
        figure("Streak", span("streak", &stats.streak.to_string())),
        count("Best streak", stats.best_streak),
    ];
    section(
        "panel",
        "Daily",
        vec![
            block("figures", figures),
            heading(3, "Wins by guesses"),
            histogram(&stats.histogram, todays.map(u32::from)),
        ],
    )
}

/// Wins in one to six guesses, and then losses if they are given.
pub fn histogram(counts: &[u32], yours: Option<u32>) -> AnyView {
    let bar = |(guesses, &value): (u32, &u32)| Bar {
        label: if guesses > 6 { "X".to_owned() } else { guesses.to_string() },
        value,
        description: format!(
            "{}: {value}",
            if guesses > 6 { "Not solved".to_owned() } else { counted(guesses, "guess", "guesses") }
        ),
        class: if yours == Some(guesses) { "is-yours" } else { "" }.to_owned(),
    };
    bars("rows", (1..).zip(counts).map(bar).collect())
}

fn merge(rows: &[Summary]) -> AnyView {
    let games: Vec<&Summary> = rows.iter().filter(|row| row.mode.kind() == Kind::Merge).collect();
    let Some(top_power) = games.iter().map(|row| row.count).max() else {
        return section("panel", "Merge", vec![paragraph("fine-print", "No games yet.")]);
    };
    let best = games.iter().filter(|row| row.is_fair()).max_by_key(|row| row.score);
    let best = best.map_or_else(
        || span("", "–"),
        |best| block("best-glaze", vec![swatch(best.count), span("", &grouped(best.score))]),
    );
    let figures = vec![
        figure("Best score", best),
        count("Games", games.len()),
        count("Targets reached", games.iter().filter(|row| row.reached_target()).count()),
    ];
    let bar = |power: u32| {
        let value = games.iter().filter(|row| row.count == power).count() as u32;
        let tile = 1u32 << power.min(31);
        let description = format!("{tile}, {}: {}", glaze_name(power), counted(value, "game", "games"));
        Bar { label: tile.to_string(), value, description, class: glaze_class(power) }
    };
    let lowest = games.iter().map(|row| row.count).min().unwrap_or(1);
    let powers = lowest.min(top_power.saturating_sub(CHART_COLUMNS - 1)).max(1)..=top_power;
    let bests: Vec<Summary> = Kind::Merge.modes().filter_map(history::best).collect();
    let mut parts =
        vec![block("figures", figures), heading(3, "Games by best tile"), bars("columns", powers.map(bar).collect())];
    if !bests.is_empty() {
        parts.extend([heading(3, "Bests by mode"), log::games("", &bests.iter().collect::<Vec<_>>())]);
    }
    section("panel", "Merge", parts)
}

fn stack(rows: &[Summary]) -> AnyView {
    let top = log::top_results(rows, TOP_LENGTH, &|mode| mode.kind() == Kind::Stack);
    let parts = match top.is_empty() {
        true => vec![paragraph("fine-print", "No games yet.")],
        false => vec![
            heading(3, "Top scores"),
            log::games("", &top),
            heading(3, "Rarest words"),
            log::rarest_words(rows, TOP_LENGTH),
        ],
    };
    section("panel", "Stack", parts)
}

fn latest(samples: &[Summary], own: &[Summary]) -> AnyView {
    let rows: Vec<&Summary> = samples.iter().chain(own).rev().take(LATEST_GAMES).collect();
    let text = "Finished games, their replays and your bests are removed. Your Daily streak and figures stay.";
    let clear = button("Clear history", "small", move || {
        dialog::confirm("Clear your history?", text, "Clear history", history::clear)
    });
    let games = if rows.is_empty() { paragraph("fine-print", "No games yet.") } else { log::games("latest", &rows) };
    section("panel", "Latest games", vec![games, if own.is_empty() { nothing() } else { clear }])
}
