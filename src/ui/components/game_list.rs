//! History rows, as Stats and the local boards list them.

use leptos::either::Either;
use leptos::prelude::*;

use super::face::Swatch;
use super::language::LanguageTag;
use super::link::Link;
use crate::engine::stack::Tier;
use crate::engine::words::masked;
use crate::engine::{Kind, Status};
use crate::formats::{GameResult, Origin, numeric_date};
use crate::links::{ReplayView, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::use_dictionary_loader;

#[component]
pub fn GameList(rows: Vec<GameResult>, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <ol class=format!("games {class}")>
            {rows.into_iter().map(|row| view! { <li><GameRow row /></li> }).collect_view()}
        </ol>
    }
}

#[component]
fn GameRow(row: GameResult) -> impl IntoView {
    let emblem = match row.mode.kind() {
        Kind::Merge => Either::Left(view! { <Swatch number=row.best_tile() /> }),
        kind @ (Kind::Word | Kind::Stack) => {
            let class = if row.status == Status::Won { "emblem is-won" } else { "emblem" };
            Either::Right(view! { <span class=class translate="no">{kind.name().chars().next()}</span> })
        }
    };
    let replay = use_store().history.record(&row).map(|record| Screen::replay(record, ReplayView::BoardFirst));
    view! {
        <div class="game">
            {emblem}
            <div class="game-text">
                <div class="game-title">
                    <span>{row.title()}</span>
                    {origin_tag(&row)}
                    {(row.mode.kind() == Kind::Word).then(|| view! { <LanguageTag language=row.lang /> })}
                    {(row.rules != row.mode.newest_rules())
                        .then(|| view! { <span class="tag">{t!("Rules {rules}", rules = row.rules)}</span> })}
                </div>
                <span class="fine-print">{format!("{} · {}", outcome(&row), numeric_date(row.day.date()))}</span>
            </div>
            <div class="game-result">
                <span>{row.performance_text()}</span>
                {replay.map(|to| view! { <Link class="game-replay" to>{t!("link" => "Replay")}</Link> })}
            </div>
        </div>
    }
}

fn outcome(row: &GameResult) -> &'static str {
    match (row.status, row.mode.kind()) {
        (Status::Won, Kind::Word) => t!("Solved"),
        (Status::Won, Kind::Merge) => t!("Merge" => "Cleared"),
        (Status::Won, Kind::Stack) => t!("Stack" => "Cleared"),
        _ if row.reached_target() => t!("Target reached"),
        (Status::Lost, _) => t!("Over"),
        (Status::Playing, _) => t!("Ended early"),
    }
}

fn origin_tag(row: &GameResult) -> Option<impl IntoView + use<>> {
    let tag = match row.origin {
        Origin::Sample => t!("Sample"),
        Origin::Link if row.mode.is_daily() => t!("Archive"),
        Origin::Link => t!("a game from a link" => "Link"),
        Origin::Own if row.hinted => t!("Hinted"),
        Origin::Own if row.mode.is_ranked() && row.is_cut_short() => t!("Unranked"),
        Origin::Own => return None,
    };
    Some(view! { <span class="tag">{tag}</span> })
}

/// The rarest word of each of these Stack games.
#[component]
pub fn RareWordList(rows: Vec<GameResult>) -> impl IntoView {
    let line = |row: GameResult| {
        view! {
            <li>
                <div class="game">
                    <div class="game-text game-title">
                        <span class="top-word" translate="no">{masked(&row.word)}</span>
                        <TierBadge word=row.word.clone() rarity=row.rarity />
                        {origin_tag(&row)}
                    </div>
                    <span class="game-result">{row.rarity.to_string()}</span>
                </div>
            </li>
        }
    };
    view! { <ol class="games">{rows.into_iter().map(line).collect_view()}</ol> }
}

/// It shows once the dictionary is there to say how unusual the word is.
#[component]
pub fn TierBadge(word: String, rarity: u32) -> impl IntoView {
    let dictionary = use_store().dictionary;
    use_dictionary_loader().load();
    move || {
        let tier = Tier::of(dictionary.get()?.commonness(&word), rarity);
        Some(view! { <span class=format!("tier tier-{}", tier as u8)>{tier.name()}</span> })
    }
}
