//! A merge's report, in the words that the player reads before agreeing to it.

use serde::{Deserialize, Serialize};

use super::backups::Merged;
use super::report::{Conflict, Report};
use crate::engine::{Day, Mode};
use crate::formats::{Backup, DailyStats, GameId, GameResult, Performance, SavedGame, counted, title_of};

/// The rest of the replaced Dailies are only counted.
const DAILIES_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub additions: Vec<String>,
    pub changes: Vec<String>,
    /// For each game in progress that would replace ours: its id, a label, and what is at stake.
    pub conflicts: Vec<(GameId, String, String)>,
    pub settings_differ: bool,
    pub newer_name: Option<String>,
    pub other_player: Option<String>,
}

impl Preview {
    /// `None` if there is nothing to do, and nothing to ask.
    pub fn of(ours: &Backup, Merged { data, report }: Merged, today: Day) -> Option<Self> {
        let falling_streak = |mode: Mode| {
            let [before, after] = [ours, &data].map(|side| DailyStats::of_games(&side.games, mode, today).streak);
            (after < before).then(|| format!("Your {} streak falls from {before} to {after}.", mode.kind().name()))
        };
        (!report.is_empty()).then(|| Self {
            additions: additions(&report),
            changes: changes(&report).into_iter().chain(Mode::dailies().filter_map(falling_streak)).collect(),
            conflicts: report.conflicts.iter().map(conflict).collect(),
            settings_differ: report.settings_differ,
            newer_name: report.newer_name,
            other_player: report.other_player,
        })
    }
}

fn conflict(Conflict { ours, theirs }: &Conflict) -> (GameId, String, String) {
    let label = format!("Take the export’s {} game", title_of(&theirs.record));
    (theirs.id, label, format!("It has {}. It would replace yours, which has {}.", progress(theirs), progress(ours)))
}

/// Stack cannot be replayed without its dictionary, so its entries are counted.
fn progress(saved: &SavedGame) -> String {
    match saved.record.replay(None).map(|game| GameResult::of(saved, &game)) {
        Ok(summary) => summary.progress_text(),
        Err(_) => counted(saved.record.log.matches('W').count() as u32, "word entered", "words entered"),
    }
}

fn counts(counts: &[(u32, &str, &str)]) -> Vec<String> {
    counts.iter().filter(|(count, ..)| *count > 0).map(|&(count, one, many)| counted(count, one, many)).collect()
}

fn additions(report: &Report) -> Vec<String> {
    let mut lines = counts(&[
        (report.dailies, "Daily", "Dailies"),
        (report.finished_games, "finished game", "finished games"),
        (report.games_in_progress, "game in progress", "games in progress"),
        (report.friends, "friend", "friends"),
    ]);
    lines.extend(report.adds_settings.then(|| "Your settings".to_owned()));
    lines
}

fn changes(report: &Report) -> Vec<String> {
    let ending = |game: &SavedGame| match game.daily_result() {
        _ if !game.is_finished() => "unfinished".to_owned(),
        Some(Performance::Solved { guesses, .. }) => format!("solved in {guesses}"),
        result => Performance::text(result, game.record.mode).to_ascii_lowercase(),
    };
    let replaced = |Conflict { ours, theirs }: &Conflict| {
        let (title, ours, theirs) = (title_of(&ours.record), ending(ours), ending(theirs));
        format!("{title}: the export’s attempt ({theirs}) replaces yours ({ours}). The earlier attempt stands.")
    };
    let mut lines: Vec<String> = report.replaced_dailies.iter().take(DAILIES_NAMED).map(replaced).collect();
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
    lines
}
