//! History rows, as Stats and the local boards list them.

use leptos::prelude::*;

use crate::engine::stack::Tier;
use crate::engine::words::masked;
use crate::engine::{Kind, Mode, Status};
use crate::formats::{GameLink, Origin, Summary};
use crate::store::history;
use crate::ui::widgets::tiles::{swatch, tier};
use crate::ui::widgets::{block, link, list, nothing, span};

/// `3 guesses · 41 moves`, `Not solved`, `1,024 points`.
pub fn result(row: &Summary) -> String {
    match row.feat() {
        Some(feat) => feat.to_string(),
        None if row.mode == Mode::MergeSpeed => "Not cleared".to_owned(),
        None => "Not solved".to_owned(),
    }
}

fn outcome(row: &Summary) -> &'static str {
    match (row.status, row.mode.kind()) {
        (Status::Won, Kind::Word) => "Solved",
        (Status::Won, _) => "Cleared",
        _ if row.reached_target() => "Target reached",
        (Status::Lost, _) => "Over",
        (Status::Playing, _) => "Ended early",
    }
}

pub fn tag(row: &Summary) -> AnyView {
    match row.origin {
        Origin::Sample => span("tag", "Sample"),
        Origin::Link => span("tag", if row.mode == Mode::WordDaily { "Archive" } else { "Link" }),
        Origin::Own if row.hinted => span("tag", "Hinted"),
        Origin::Own => nothing(),
    }
}

pub fn games(class: &str, rows: &[&Summary]) -> AnyView {
    let game = |row: &&Summary| {
        let emblem = match row.mode.kind() {
            Kind::Merge => swatch(row.count),
            kind => span(if row.status == Status::Won { "emblem is-won" } else { "emblem" }, &kind.name()[..1]),
        };
        let title = block("game-title", vec![span("", &row.title()), tag(row)]);
        let details = span("fine-print", &format!("{} · {}", outcome(row), row.day.date()));
        let replay = history::record(row)
            .map_or_else(nothing, |record| link("Replay", "game-replay", &GameLink::to_replay(&record)));
        block(
            "game",
            vec![
                emblem,
                block("game-text", vec![title, details]),
                block("game-result", vec![span("", &result(row)), replay]),
            ],
        )
    };
    list(&format!("games {class}"), rows.iter().map(game).collect())
}

/// The best few, best first, leaving out any that `is_twin` finds to repeat a better one.
pub fn top<'a>(
    rows: &mut dyn Iterator<Item = &'a Summary>,
    most: usize,
    is_better: fn(&Summary, &Summary) -> bool,
    is_twin: fn(&Summary, &Summary) -> bool,
) -> Vec<&'a Summary> {
    let mut top: Vec<&Summary> = Vec::new();
    for row in rows {
        if !top.iter().any(|other| is_twin(row, other)) {
            top.insert(top.iter().position(|other| is_better(row, other)).unwrap_or(top.len()), row);
            top.truncate(most);
        }
    }
    top
}

/// Whether a row may be listed among the best: a fair game, or a sample that is tagged as one.
fn is_listed(row: &Summary) -> bool {
    row.is_fair() || row.origin == Origin::Sample
}

pub fn top_results<'a>(rows: &'a [Summary], most: usize, is_wanted: &dyn Fn(Mode) -> bool) -> Vec<&'a Summary> {
    let beats =
        |row: &Summary, other: &Summary| row.feat().zip(other.feat()).is_some_and(|(ours, theirs)| ours.beats(theirs));
    top(
        &mut rows.iter().filter(|row| is_wanted(row.mode) && is_listed(row) && row.feat().is_some()),
        most,
        beats,
        |_, _| false,
    )
}

/// Stack's rarest words, each once.
pub fn rarest_words(rows: &[Summary], most: usize) -> AnyView {
    let mut rare = rows.iter().filter(|row| row.rarity > 0 && is_listed(row));
    let word = |row: &Summary| {
        let title = block(
            "game-text game-title",
            vec![span("top-word", &masked(&row.word)), tier(Tier::of(row.rarity)), tag(row)],
        );
        block("game", vec![title, span("game-result", &row.rarity.to_string())])
    };
    list(
        "games",
        top(&mut rare, most, |row, other| row.rarity > other.rarity, |row, other| row.word == other.word)
            .into_iter()
            .map(word)
            .collect(),
    )
}
