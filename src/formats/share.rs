//! Results to pass on, with no spoiler.

use super::{Challenge, GameLink, Origin, SavedGame, Summary, counted, out_of, squares};
use crate::engine::{AnyGame, Status};

/// It links to its seed, and any but a real attempt at a Daily is a challenge, `from` a name if there is one.
pub fn share_text(saved: &SavedGame, game: &AnyGame, high_contrast: bool, site: &str, from: Option<String>) -> String {
    let summary = Summary::of(saved, game);
    let name = match game {
        AnyGame::Word(_) if summary.mode.is_daily() => summary.day.to_string(),
        AnyGame::Word(_) => summary.mode.name().to_owned(),
        AnyGame::Merge(_) | AnyGame::Stack(_) => format!("{} ·", summary.title()),
    };
    let challenge = summary.result().map(|result| Challenge { result, from });
    format!("Wordkiln {name} {}\n{site}{}", result(saved, game, high_contrast), link(saved, challenge))
}

/// One puzzle's finished Dailies in one text. It links to the first, whose end card leads on to the others.
pub fn day_text(games: &[(SavedGame, AnyGame)], high_contrast: bool, site: &str) -> Option<String> {
    let (first, _) = games.first()?;
    let mut text = format!("Wordkiln {}\n", first.record.puzzle()?);
    for (saved, game) in games {
        text += &format!("{} {}\n", saved.record.mode.kind().name(), result(saved, game, high_contrast));
    }
    Some(text + site + &link(first, None))
}

/// A line of figures, and the picture under it.
fn result(saved: &SavedGame, game: &AnyGame, high_contrast: bool) -> String {
    let summary = Summary::of(saved, game);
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

fn figures(summary: &Summary, game: &AnyGame) -> String {
    let moves = counted(summary.moves, "move", "moves");
    let result = summary.result().map_or("not cleared".to_owned(), |result| result.to_string());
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
