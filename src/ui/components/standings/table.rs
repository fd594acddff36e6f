use leptos::prelude::*;
use leptos::task::spawn_local;

use super::why_absent::WhyAbsent;
use crate::engine::words::masked;
use crate::engine::{Ranking, Setup};
use crate::formats::{GameLink, GameResult, counted, grouped, out_of};
use crate::scores::{Board, Row};
use crate::store::online::{BoardId, BoardQuery};
use crate::store::use_store;
use crate::ui::components::button::{Button, Variant};
use crate::ui::components::chart::GuessHistogram;
use crate::ui::components::text::Outcome;
use crate::ui::hooks::use_navigation;

/// The histogram's row for a word that was not found.
const LOSS_ROW: u32 = 7;

#[component]
pub fn StandingsTable(query: BoardQuery, board: Board, length: usize) -> impl IntoView {
    let Board { total, mut rows, me, histogram } = board;
    rows.truncate(length);
    rows.extend(me.clone().filter(|me| rows.iter().all(|row| row.id != me.id)));
    // The server keeps a current Daily's games from anyone who has not posted it.
    let is_secret = query.board.is_daily() && me.is_none() && query.day >= use_store().today.get().plus(-1);
    let line = |row: Row| {
        let is_mine = me.as_ref().is_some_and(|me| me.player == row.player);
        view! { <StandingsRow board=query.board row is_mine can_replay=!is_secret /> }
    };
    let total = match query.board {
        BoardId::Mode(_) => counted(total, "player", "players"),
        BoardId::RarestWords => counted(total, "word", "words"),
    };
    let yours = me.as_ref().map(|me| me.guesses.filter(|_| me.won).unwrap_or(LOSS_ROW));
    view! {
        <div class="standings">
            {me.is_none().then(|| view! { <WhyAbsent query has_secrets=is_secret /> })}
            <table>
                <caption>
                    <span class="visually-hidden">{query.board.name()}</span>
                </caption>
                <thead>
                    <tr>
                        <th>"Rank"</th>
                        <th>"Player"</th>
                        <th>"Result"</th>
                        <th>"Game"</th>
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(line).collect_view()}</tbody>
            </table>
            <p class="fine-print">{total}</p>
            {(!histogram.is_empty())
                .then(|| {
                    view! {
                        <section>
                            <h2>"How the day went"</h2>
                            <GuessHistogram counts=histogram yours />
                        </section>
                    }
                })}
        </div>
    }
}

#[component]
fn StandingsRow(board: BoardId, row: Row, is_mine: bool, can_replay: bool) -> impl IntoView {
    let (result, details) = figures(board, &row);
    view! {
        <tr class:is-you=is_mine>
            <td>
                <span class="rank-number">{row.rank.map_or("–".to_owned(), |rank| rank.to_string())}</span>
            </td>
            <td>
                <div class="player">
                    <bdi translate="no">{row.name}</bdi>
                    {is_mine.then(|| view! { <span class="tag">"you"</span> })}
                </div>
            </td>
            <td>
                <div class="game-result" translate="no">
                    <span>{result}</span>
                    <span class="fine-print">{details}</span>
                </div>
            </td>
            <td>{(can_replay && row.replay != Some(false)).then(|| view! { <ReplayButton id=row.id /> })}</td>
        </tr>
    }
}

/// Fetches a row's game and opens it. If that fails, it says why where the player is looking.
#[component]
fn ReplayButton(id: u64) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let failure = RwSignal::new(String::new());
    let open = move || {
        spawn_local(async move {
            match store.api.record(store.identity.key().as_deref(), id).await {
                Ok(_) if failure.is_disposed() => {}
                Ok(record) => navigation.go(&GameLink::to_replay(&record)),
                Err(error) => _ = failure.try_set(error.to_string()),
            }
        });
    };
    view! {
        <Button variant=Variant::Plain small=true on_press=open>"Replay"</Button>
        <Outcome text=failure />
    }
}

/// A row's result, and the smaller figures under it.
fn figures(board: BoardId, row: &Row) -> (String, String) {
    let moves = counted(row.moves, "move", "moves");
    let word = |word: &Option<String>| masked(word.as_deref().unwrap_or("–")).to_ascii_uppercase();
    let BoardId::Mode(mode) = board else { return (word(&row.word), format!("rarity {}", row.score)) };
    match (mode.spec().game, mode.ranking()) {
        (Setup::Word(setup), _) => (out_of(row.guesses.filter(|_| row.won), setup.guesses), moves),
        (_, Ranking::Time) => (GameResult::Time { ms: row.duration_ms.unwrap_or(0) }.to_string(), moves),
        (Setup::Merge(_), Ranking::Score | Ranking::Guesses | Ranking::Moves) => {
            (grouped(row.score), format!("best tile {}", row.best_tile.unwrap_or(0)))
        }
        (Setup::Stack(_), Ranking::Score | Ranking::Guesses | Ranking::Moves) => {
            let (words, run) = (counted(row.words.unwrap_or(0), "word", "words"), row.longest_run.unwrap_or(0));
            (grouped(row.score), format!("{words} · {} · run of {run}", word(&row.best_word)))
        }
    }
}
