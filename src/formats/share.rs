//! Results to pass on, with no spoiler.

use super::{Challenge, GameLink, GameResult, Origin, Performance, SavedGame, counted, out_of, squares};
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Status};

/// It links to its seed, and any but a real attempt at a Daily is a challenge, `from` a name if there is one.
pub fn share_text(saved: &SavedGame, game: &AnyGame, high_contrast: bool, site: &str, from: Option<String>) -> String {
    let summary = GameResult::of(saved, game);
    let name = match game {
        AnyGame::Word(_) if summary.mode.is_daily() => summary.day.to_string(),
        AnyGame::Word(_) => summary.mode.name().to_owned(),
        AnyGame::Merge(_) | AnyGame::Stack(_) => format!("{} ·", summary.title()),
    };
    let challenge = summary.performance().map(|result| Challenge { result, from });
    format!("Wordkiln {name} {}\n{site}{}", result(saved, game, high_contrast), link(saved, challenge))
}

/// One puzzle's finished Dailies in one text, each with its link. One that came from another device without its log
/// has no picture.
pub fn day_text(
    games: &[SavedGame],
    dictionary: Option<&Dictionary>,
    high_contrast: bool,
    site: &str,
) -> Option<String> {
    let part = |saved: &SavedGame| {
        let mode = saved.record.mode;
        let result = match saved.record.replay(dictionary) {
            Ok(game) if saved.has_log() => result(saved, &game, high_contrast),
            _ => Performance::text(saved.daily_result(), mode).to_ascii_lowercase(),
        };
        format!("\n\n{} {result}\n{site}{}", mode.kind().name(), link(saved, None))
    };
    Some(format!("Wordkiln {}{}", games.first()?.record.puzzle()?, games.iter().map(part).collect::<String>()))
}

/// A line of figures, and the picture under it.
fn result(saved: &SavedGame, game: &AnyGame, high_contrast: bool) -> String {
    let summary = GameResult::of(saved, game);
    let mut text = figures(&summary, game);
    if summary.mode.is_daily() && summary.origin != Origin::Own {
        text.push_str(" (archive)");
    }
    if summary.hinted {
        text.push_str(" (with a hint)");
    }
    for row in squares(&saved.record, game) {
        text.push('\n');
        text.extend(row.into_iter().map(|square| square.emoji(high_contrast)));
    }
    text
}

fn figures(summary: &GameResult, game: &AnyGame) -> String {
    let moves = counted(summary.moves, "move", "moves");
    let result = summary.performance().map_or("not cleared".to_owned(), |result| result.to_string());
    match game {
        AnyGame::Word(word) => {
            let guesses = out_of((summary.status == Status::Won).then_some(summary.count), word.guess_limit());
            format!("{guesses} · {moves}")
        }
        AnyGame::Merge(merge) if merge.setup().is_ladder() => result,
        AnyGame::Merge(_) => format!("{result} · best tile {} · {moves}", summary.best_tile().value()),
        AnyGame::Stack(stack) => {
            let ending = match stack.tiles_left() as u32 {
                0 => "cleared".to_owned(),
                left => format!("{} left", counted(left, "tile", "tiles")),
            };
            format!("{result} · {} · {ending}", counted(summary.count, "word", "words"))
        }
    }
}

fn link(saved: &SavedGame, challenge: Option<Challenge>) -> String {
    GameLink::Seeded { record: saved.record.with_log(""), to_beat: challenge.filter(|_| !saved.is_daily_attempt()) }
        .href()
}
