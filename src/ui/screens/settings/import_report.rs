//! An import's report, in the words that the player reads before agreeing to it.

use crate::formats::import::{Conflict, ImportReport, Replacement};
use crate::formats::{GameResult, Performance, SavedGame, counted, title_of};

/// The rest of the replaced Dailies are only counted.
const DAILIES_NAMED: usize = 3;

pub fn additions(report: &ImportReport) -> Vec<String> {
    let mut lines = counts(&[
        (report.dailies, "Daily", "Dailies"),
        (report.finished_games, "finished game", "finished games"),
        (report.replays, "replay", "replays"),
        (report.games_in_progress, "game in progress", "games in progress"),
        (report.friends, "friend", "friends"),
    ]);
    lines.extend(report.adds_settings.then(|| "Your settings".to_owned()));
    lines
}

pub fn changes(report: &ImportReport) -> Vec<String> {
    let mut lines: Vec<String> = report.replaced_dailies.iter().take(DAILIES_NAMED).map(replacement).collect();
    let more = report.replaced_dailies.len().saturating_sub(DAILIES_NAMED) as u32;
    lines.extend(counts(&[
        (more, "more Daily is replaced likewise.", "more Dailies are replaced likewise."),
        (report.improved_games, "game gets the export’s better ending.", "games get the export’s better endings."),
        (
            report.ended_games,
            "game in progress here has since ended there, and makes way.",
            "games in progress here have since ended there, and make way.",
        ),
        (report.friends_left_out, "friend does not fit on your list.", "friends do not fit on your list."),
    ]));
    for (mode, before, after) in &report.falling_streaks {
        lines.push(format!("Your {} streak falls from {before} to {after}.", mode.kind().name()));
    }
    lines
}

/// The choice's label, and what is at stake.
pub fn conflict(Conflict { ours, theirs }: &Conflict) -> (String, String) {
    let label = format!("Take the export’s {} game", title_of(&theirs.record));
    (label, format!("It has {}. It would replace yours, which has {}.", progress(theirs), progress(ours)))
}

fn replacement(Replacement { ours, theirs }: &Replacement) -> String {
    let ending = |result: &GameResult| match result.performance() {
        _ if !result.is_finished() => "unfinished".to_owned(),
        Some(Performance::Solved { guesses, .. }) => format!("solved in {guesses}"),
        _ => result.performance_text().to_ascii_lowercase(),
    };
    let why = if ours.is_finished() { "The earlier attempt stands, and yours counts as played later." } else { "" };
    format!("{}: the export’s attempt ({}) replaces yours ({}). {why}", ours.title(), ending(theirs), ending(ours))
}

/// Stack cannot be replayed without its dictionary, so its entries are counted.
fn progress(saved: &SavedGame) -> String {
    match saved.record.replay(None).map(|game| GameResult::of(saved, &game)) {
        Ok(result) => result.progress_text(),
        Err(_) => counted(saved.record.log.matches('W').count() as u32, "word entered", "words entered"),
    }
}

fn counts(counts: &[(u32, &str, &str)]) -> Vec<String> {
    counts.iter().filter(|(count, ..)| *count > 0).map(|&(count, one, many)| counted(count, one, many)).collect()
}
