use leptos::prelude::*;

use crate::api::{BoardId, Row};
use crate::engine::words::masked_upper;
use crate::engine::{Day, Mode, Ranking, Setup, Start};
use crate::formats::{Performance, moves_text, out_of, words_text};
use crate::locale::{grouped, t};

/// A row's result, and the smaller figures under it.
#[component]
pub fn RowResult(
    board: BoardId,
    rules: u32,
    /// A Daily's.
    day: Option<Day>,
    row: Row,
) -> impl IntoView {
    let (result, details) = figures(board, rules, day, &row);
    view! {
        <div class="game-result" translate="no">
            <span>{result}</span>
            <span class="fine-print">{details}</span>
        </div>
    }
}

fn figures(board: BoardId, rules: u32, day: Option<Day>, row: &Row) -> (String, String) {
    let moves = moves_text(row.moves);
    let word = |word: &Option<String>| word.as_deref().map(masked_upper);
    let BoardId::Mode(mode) = board else {
        return (word(&row.word).unwrap_or_default(), t!("rarity {score}", score = row.score));
    };
    let best_tile = t!("best tile {tile}", tile = row.best_tile.unwrap_or(0));
    match (mode.spec().game, mode.ranking()) {
        (Setup::Word(_), _) => (out_of(row.guesses.filter(|_| row.won), guess_limit(mode, rules, day)), moves),
        (_, Ranking::Time) => (Performance::Time { ms: row.duration_ms.unwrap_or(0) }.to_string(), moves),
        (_, Ranking::Moves) if row.won => (moves, String::new()),
        (_, Ranking::Moves) => (t!("Lost").to_owned(), moves),
        (Setup::Merge(_), _) => (grouped(row.score), best_tile),
        (Setup::Stack(_), _) => {
            let (words, run) = (words_text(row.words.unwrap_or(0)), row.longest_run.unwrap_or(0));
            let details: Vec<_> =
                [Some(words), word(&row.best_word), Some(t!("run of {run}", run))].into_iter().flatten().collect();
            (grouped(row.score), details.join(" · "))
        }
    }
}

/// A Word Daily's depends on its day.
pub(super) fn guess_limit(mode: Mode, rules: u32, day: Option<Day>) -> u8 {
    let start = Start { rules, ..Start::new(mode, day.and_then(Day::seed).unwrap_or(0)) };
    start.word_setup().map_or(0, |setup| setup.guesses)
}
