use std::collections::HashSet;

use super::changes::Changes;
use super::choices::Choices;
use super::games::combine_games;
use super::player::{combine_players, new_friends};
use super::report::{ImportReport, Replacement};
use crate::engine::{Day, Mode};
use crate::formats::{Backup, DailyStats, GameId, GameResult, Post, Results, Settings};

pub struct Combined {
    pub changes: Changes,
    pub report: ImportReport,
}

/// What our data takes from theirs. Merging the same again changes nothing, and results come out the same from either
/// side. Of our records, it needs none of the Dailies'.
pub fn combine(ours: &Backup, theirs: Backup, choices: &Choices, today: Day) -> Combined {
    let mut report = ImportReport::default();
    let results = ours.results.with_own(theirs.results.iter().cloned());
    report_results(&ours.results, &results, &theirs, today, &mut report);
    let (games, removed_games) = combine_games(ours, &theirs, &results, choices, today, &mut report);
    let player = combine_players(ours.player.as_ref(), theirs.player.as_ref(), choices, &mut report);
    let friends = new_friends(&ours.friends, &theirs.friends, player.as_ref().or(ours.player.as_ref()), &mut report);
    let signs_in = report.other_player.is_some() && choices.sign_in;
    let settings = merge_settings(ours.settings, theirs.settings, choices, signs_in, &mut report);

    // Their results are posted only as their player, and only if they would have been.
    let is_their_player = theirs.player.is_some() && (report.other_player.is_none() || signs_in);
    let may_post = is_their_player && theirs.settings.is_none_or(|theirs| theirs.post);
    let has_arrived = |id: GameId| {
        let is_new = |theirs: &GameResult| ours.results.find(id).is_none_or(|own| theirs.stands_over(own));
        theirs.results.find(id).is_some_and(is_new)
    };
    let posts = theirs.outbox.iter().filter(|(id, _)| may_post && has_arrived(*id));
    let posts = posts.map(|(id, post)| (*id, Post { may_be_posted: true, ..post.clone() })).collect();

    let Backup { results, records, .. } = theirs;
    Combined { changes: Changes { player, settings, friends, games, removed_games, results, records, posts }, report }
}

fn report_results(before: &Results, after: &Results, theirs: &Backup, today: Day, report: &mut ImportReport) {
    let recorded: HashSet<GameId> = theirs.records.iter().map(|&(id, _)| id).collect();
    for result in after.iter() {
        let own = before.find(result.id);
        let is_new = own.is_none_or(|own| result.is_finished() && !own.is_finished() && result.is_attempt());
        report.dailies += u32::from(is_new && result.is_attempt());
        match own {
            _ if result.is_listed() && own.is_none_or(|own| !own.is_listed()) => report.finished_games += 1,
            // It is for the mosaic alone.
            None if !result.is_attempt() && result.mode.is_daily() => report.dailies += 1,
            Some(own) if !is_new && !own.ends_like(result) && own.is_listed() => report.improved_games += 1,
            Some(own) if own.ms < result.ms && recorded.contains(&result.id) => report.replays += 1,
            _ => {}
        }
    }
    let is_displaced = |own: &&GameResult| own.is_attempt() && after.find(own.id).is_none_or(|now| !now.is_attempt());
    let replacement = |own: &GameResult| {
        let theirs = after.attempt(own.mode, own.lang, own.day).filter(|theirs| theirs.is_finished())?;
        Some(Replacement { ours: own.clone(), theirs: theirs.clone() })
    };
    report.replaced_dailies = before.iter().filter(is_displaced).filter_map(replacement).collect();
    let falling_streak = |mode| {
        let [was, is] = [before, after].map(|results| DailyStats::of(results, mode, today).streak);
        (is < was).then_some((mode, was, is))
    };
    report.falling_streaks = Mode::dailies().filter_map(falling_streak).collect();
}

/// The settings to store, if they change.
fn merge_settings(
    ours: Option<Settings>,
    theirs: Option<Settings>,
    choices: &Choices,
    signs_in: bool,
    report: &mut ImportReport,
) -> Option<Settings> {
    let theirs = theirs?;
    report.adds_settings = ours.is_none();
    report.settings_differ = ours.is_some_and(|ours| ours != theirs);
    let merged = match ours.filter(|_| !choices.take_settings) {
        // A player who had turned posting off is not posted by moving to another device.
        Some(ours) => Settings { post: ours.post && (theirs.post || !signs_in), ..ours },
        None => theirs,
    };
    Some(merged).filter(|&merged| Some(merged) != ours)
}
