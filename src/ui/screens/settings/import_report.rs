//! An import's report, in the words that the player reads before agreeing to it.

use crate::engine::Kind;
use crate::formats::import::{Conflict, ImportReport, Replacement};
use crate::formats::{GameResult, Performance, SavedGame, moves_text, title_of};
use crate::locale::{t, tn};

/// The rest of the replaced Dailies are only counted.
const DAILIES_NAMED: usize = 3;

pub fn additions(report: &ImportReport) -> Vec<String> {
    let mut lines = counts([
        (report.dailies, tn!(report.dailies, "{count} Daily", "{count} Dailies")),
        (report.finished_games, tn!(report.finished_games, "{count} finished game", "{count} finished games")),
        (report.replays, tn!(report.replays, "{count} replay", "{count} replays")),
        (
            report.games_in_progress,
            tn!(report.games_in_progress, "{count} game in progress", "{count} games in progress"),
        ),
        (report.friends, tn!(report.friends, "{count} friend", "{count} friends")),
    ]);
    lines.extend(report.adds_settings.then(|| t!("Your settings").to_owned()));
    lines
}

pub fn changes(report: &ImportReport) -> Vec<String> {
    let mut lines: Vec<String> = report.replaced_dailies.iter().take(DAILIES_NAMED).map(replacement).collect();
    let more = report.replaced_dailies.len().saturating_sub(DAILIES_NAMED) as u32;
    lines.extend(counts([
        (more, tn!(more, "{count} more Daily is replaced likewise.", "{count} more Dailies are replaced likewise.")),
        (
            report.improved_games,
            tn!(
                report.improved_games,
                "{count} game gets the export’s better ending.",
                "{count} games get the export’s better endings."
            ),
        ),
        (
            report.ended_games,
            tn!(
                report.ended_games,
                "{count} game in progress here has since ended there, and makes way.",
                "{count} games in progress here have since ended there, and make way."
            ),
        ),
        (
            report.friends_left_out,
            tn!(
                report.friends_left_out,
                "{count} friend does not fit on your list.",
                "{count} friends do not fit on your list."
            ),
        ),
    ]));
    for (mode, before, after) in &report.falling_streaks {
        lines.push(t!("Your {game} streak falls from {before} to {after}.", game = mode.kind().name(), before, after));
    }
    lines
}

/// The choice's label, and what is at stake.
pub fn conflict(Conflict { ours, theirs }: &Conflict) -> (String, String) {
    let label = t!("Take the export’s {game} game", game = title_of(&theirs.record));
    (
        label,
        t!(
            "It has {theirs}. It would replace yours, which has {ours}.",
            theirs = progress(theirs),
            ours = progress(ours)
        ),
    )
}

fn replacement(Replacement { ours, theirs }: &Replacement) -> String {
    let ending = |result: &GameResult| match result.performance() {
        _ if !result.is_finished() => t!("unfinished").to_owned(),
        Some(Performance::Solved { guesses, .. }) => t!("solved in {guesses}", guesses),
        _ => Performance::text_within(result.performance(), result.mode),
    };
    let why = if ours.is_finished() { t!("The earlier attempt stands, and yours counts as played later.") } else { "" };
    let change = t!(
        "{game}: the export’s attempt ({theirs}) replaces yours ({ours}).",
        game = ours.title(),
        theirs = ending(theirs),
        ours = ending(ours)
    );
    format!("{change} {why}")
}

/// Stack cannot be replayed without its dictionary, so its entries are counted.
fn progress(saved: &SavedGame) -> String {
    match saved.record.replay(None).map(|game| GameResult::of(saved, &game)) {
        Ok(result) => result.progress_text(),
        Err(_) if saved.record.mode.kind() == Kind::Word => moves_text(saved.moves()),
        Err(_) => tn!(saved.record.log.matches('W').count(), "{count} word entered", "{count} words entered"),
    }
}

/// The lines whose count is not 0.
fn counts<const COUNT: usize>(lines: [(u32, String); COUNT]) -> Vec<String> {
    lines.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line).collect()
}
