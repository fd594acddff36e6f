use super::{GameLink, Origin, SavedGame, Summary, counted, out_of};
use crate::engine::word::Mark;
use crate::engine::{AnyGame, Status};

/// A result to pass on, with no spoiler. It links to its seed, and any but a real attempt at a Daily is a challenge.
pub fn share_text(saved: &SavedGame, game: &AnyGame, high_contrast: bool, site: &str) -> String {
    let summary = Summary::of(saved, game);
    let moves = counted(summary.moves, "move", "moves");
    let result = summary.result().map_or("not cleared".to_owned(), |result| result.to_string());
    let mut text = match game {
        AnyGame::Word(word) => {
            let is_daily = summary.mode.is_daily();
            let name = if is_daily { summary.day.to_string() } else { summary.mode.name().to_owned() };
            let guesses = out_of((summary.status == Status::Won).then_some(summary.count), word.guess_limit());
            let archive = if is_daily && summary.origin != Origin::Own { " (archive)" } else { "" };
            let mut text = format!("Wordkiln {name} {guesses} · {moves}{archive}");
            for guess in word.guesses() {
                text.push('\n');
                text.extend(guess.marks.map(|mark| square(mark, high_contrast)));
            }
            text
        }
        AnyGame::Merge(_) => {
            format!("Wordkiln {} · {result} · best tile {} · {moves}", summary.title(), summary.best_tile().value())
        }
        AnyGame::Stack(stack) => {
            let ending = match stack.tiles_left() as u32 {
                0 => "cleared".to_owned(),
                left => format!("{} left", counted(left, "tile", "tiles")),
            };
            format!("Wordkiln {} · {result} · {} · {ending}", summary.title(), counted(summary.count, "word", "words"))
        }
    };
    if summary.hinted {
        text.push_str(" (with a hint)");
    }
    text.push('\n');
    text.push_str(site);
    let to_beat = summary.result().filter(|_| !saved.is_daily_attempt());
    text.push_str(&GameLink::Seeded { record: saved.record.with_log(""), to_beat }.href());
    text
}

fn square(mark: Mark, high_contrast: bool) -> char {
    match (mark, high_contrast) {
        (Mark::Correct, false) => '🟩',
        (Mark::Present, false) => '🟨',
        (Mark::Correct, true) => '🟧',
        (Mark::Present, true) => '🟦',
        (Mark::Absent, _) => '⬜',
    }
}
