//! Moves results out of the places where version 1 of the browser's data kept them, and tidies the saved attempts.
//!
//! It runs at every start, since a tab of an earlier release may have written more, or storage may have had room for a
//! Daily's game and not for its result. Nothing is removed until what takes its place is saved.

use super::dailies::Dailies;
use super::history::{History, RecordedResult, Source, by_block};
use super::saves::Saves;
use super::storage::{Storage, Table};
use crate::formats::pack::Pack;
use crate::formats::released::{self, Logless};
use crate::formats::{GameId, GameResult, Prefix, Results, SavedGame, envelope};

pub fn upgrade(storage: Storage, history: History, saves: Saves, dailies: Dailies) {
    let is_first_time = !history.has_any();
    move_rows(storage, history);
    let mut games = saves.all_attempts();
    let is_spent = dailies.spent(&games);
    if is_first_time {
        games.extend(saves.all_linked().into_iter().filter(SavedGame::is_finished));
    }
    games.retain(|game| game.record.puzzle().is_some());

    for games in by_block(games, |game| game.record.puzzle().unwrap_or(game.day)) {
        let held = history.around(games[0].record.puzzle().unwrap_or(games[0].day));
        let entry = |game: &SavedGame| {
            let logless =
                saves.text(game.slot()).and_then(|text| envelope::open::<Logless>("", &text)).unwrap_or_default();
            let (result, record) = released::entry_beside(&held, game, logless)?;
            // From then on, a game that lacks its result was never cleared: there was no room for it.
            let cleared = if is_first_time || held.find(game.id) == Some(&result) { result.cleared } else { 0 };
            Some((GameResult { cleared, ..result }, record))
        };
        if !history.add_to_block(games.iter().filter_map(entry).collect(), Source::Elsewhere).has_unsaved {
            let has_no_log = |game: &SavedGame| game.is_finished() && !game.is_begun();
            let spent = games.iter().filter(|game| game.is_daily_attempt() && (is_spent(game) || has_no_log(game)));
            spent.for_each(|game| saves.remove(game));
        }
    }
}

fn move_rows(storage: Storage, history: History) {
    let rows: Table<GameId, GameResult> = Table::claim(storage, Prefix::Row);
    let packs: Table<GameId, Pack> = Table::claim(storage, Prefix::Pack);
    let bests: Table<String, GameResult> = Table::claim(storage, Prefix::Best);
    let loose: Results = rows.names().into_iter().filter_map(|id| rows.get(id)).collect();
    let (pack_names, packed): (Vec<_>, Vec<_>) =
        packs.names().into_iter().filter_map(|id| Some((id, packs.get(id)?.0))).unzip();
    let (best_names, best): (Vec<_>, Vec<_>) =
        bests.names().into_iter().filter_map(|name| Some((name.clone(), bests.get(name)?))).unzip();

    let mut is_all_saved = true;
    let all = loose.iter().cloned().chain(packed.into_iter().flatten()).chain(best).collect();
    for results in by_block(all, |result: &GameResult| result.day) {
        let with_record = |result: GameResult| -> RecordedResult {
            let record = (result.mode.is_daily() && !result.is_attempt()).then(|| history.record(&result)).flatten();
            (result, record)
        };
        let entries: Vec<_> = results.into_iter().map(with_record).collect();
        let ids: Vec<_> = entries.iter().map(|(result, record)| (result.id, record.is_some())).collect();
        if history.add_to_block(entries, Source::Elsewhere).has_unsaved {
            is_all_saved = false;
            continue;
        }
        for (id, has_record) in ids {
            if loose.find(id).is_some() {
                rows.remove(id);
            }
            if has_record {
                history.forget_other_record(id);
            }
        }
    }
    if is_all_saved {
        pack_names.into_iter().for_each(|id| packs.remove(id));
        best_names.into_iter().for_each(|name| bests.remove(name));
    }
}
