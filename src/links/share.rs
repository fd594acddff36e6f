//! Results to pass on, with no spoiler.

use super::{ChallengeReply, GameLink, Screen, squares};
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Record, Status};
use crate::formats::{Challenge, GameResult, Origin, SavedGame, counted, out_of, title_of, with_hints};

/// It links to its seed, and any but a real attempt at a Daily is a challenge, `from` a name if there is one.
pub fn share_text(saved: &SavedGame, game: &AnyGame, high_contrast: bool, site: &str, from: Option<String>) -> String {
    let result = GameResult::of(saved, game);
    let name = match game {
        AnyGame::Word(_) if result.mode.is_daily() => result.day.to_string(),
        AnyGame::Word(_) => result.mode.name().to_owned(),
        AnyGame::Merge(_) | AnyGame::Stack(_) => format!("{} ·", result.title()),
    };
    let challenge = result.performance().map(|best| Challenge { result: best, from, hints: saved.hints() });
    let link =
        GameLink::Seeded { record: saved.record.with_log(""), to_beat: challenge.filter(|_| !result.is_attempt()) };
    format!("Wordkiln {name} {}\n{site}{}", pictured(&result, &saved.record, game, high_contrast), Screen::Play(link))
}

/// One puzzle's finished Dailies in one text, each with its link. One whose record is not here has no picture.
pub fn day_text(
    attempts: &[(GameResult, Option<Record>)],
    dictionary: Option<&Dictionary>,
    high_contrast: bool,
    site: &str,
) -> Option<String> {
    let part = |(result, record): &(GameResult, Option<Record>)| {
        let pictured =
            |record: &Record| Some(pictured(result, record, &record.replay(dictionary).ok()?, high_contrast));
        let text = record.as_ref().and_then(pictured).unwrap_or(result.performance_text().to_ascii_lowercase());
        let link = GameLink::Seeded { record: result.daily_start()?.into(), to_beat: None };
        Some(format!("\n\n{} {text}\n{site}{}", result.mode.kind().name(), Screen::Play(link)))
    };
    Some(format!("Wordkiln {}{}", attempts.first()?.0.day, attempts.iter().filter_map(part).collect::<String>()))
}

pub fn reply_text(reply: &ChallengeReply, site: &str) -> String {
    format!(
        "Wordkiln {} · my answer\nYou: {}{}\nMe: {}{}\n{site}{}",
        title_of(&reply.record),
        reply.challenge.result.beside(reply.result),
        with_hints(reply.challenge.hints),
        reply.result_text(),
        with_hints(reply.hints),
        Screen::Answer(reply.clone()),
    )
}

/// A line of figures, and the picture under it.
fn pictured(result: &GameResult, record: &Record, game: &AnyGame, high_contrast: bool) -> String {
    let mut text = figures(result, game);
    if result.mode.is_daily() && result.origin != Origin::Own {
        text.push_str(" (archive)");
    }
    if result.hinted {
        text.push_str(" (with a hint)");
    }
    for row in squares(record, game) {
        text.push('\n');
        text.extend(row.into_iter().map(|square| square.emoji(high_contrast)));
    }
    text
}

fn figures(result: &GameResult, game: &AnyGame) -> String {
    let moves = counted(result.moves, "move", "moves");
    let performance = result.performance().map_or("not cleared".to_owned(), |performance| performance.to_string());
    match game {
        AnyGame::Word(word) => {
            let guesses = out_of((result.status == Status::Won).then_some(result.count), word.guess_limit());
            format!("{guesses} · {moves}")
        }
        AnyGame::Merge(merge) if merge.setup().is_ladder() => performance,
        AnyGame::Merge(_) => format!("{performance} · best tile {} · {moves}", result.best_tile().value()),
        AnyGame::Stack(stack) => {
            let ending = match stack.tiles_left() as u32 {
                0 => "cleared".to_owned(),
                left => format!("{} left", counted(left, "tile", "tiles")),
            };
            format!("{performance} · {} · {ending}", counted(result.count, "word", "words"))
        }
    }
}
