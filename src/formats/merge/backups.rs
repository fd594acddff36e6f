use std::collections::{BTreeMap, BTreeSet};

use super::choices::Choices;
use super::games::{Side, Winner, winner};
use super::report::{Conflict, Report};
use crate::formats::{Backup, Friend, GameId, GameResult, MOST_FRIENDS, Player, SavedGame, check_name};

pub struct Merged {
    pub data: Backup,
    pub report: Report,
}

/// Our data with theirs. Merging the same again changes nothing, and finished games come out the same from either side.
pub fn merge(ours: &Backup, theirs: &Backup, choices: &Choices) -> Merged {
    let mut report = Report::default();
    let (our_side, their_side) = (Side::of(ours), Side::of(theirs));
    let (games, replaced) = merge_games(&our_side, &their_side, choices, &mut report);
    let (history, arrived) = merge_history(&our_side, &their_side, &replaced, &mut report);
    let player = merge_player(ours.player.as_ref(), theirs.player.as_ref(), choices, &mut report);
    let friends = merge_friends(&ours.friends, &theirs.friends, player.as_ref(), &mut report);

    report.adds_settings = ours.settings.is_none() && theirs.settings.is_some();
    report.settings_differ = ours.settings.zip(theirs.settings).is_some_and(|(ours, theirs)| ours != theirs);
    let settings =
        if choices.take_settings { theirs.settings.or(ours.settings) } else { ours.settings.or(theirs.settings) };

    // Their results are posted only as their player.
    let posts_as_them = report.other_player.is_none() || choices.sign_in;
    let records = following_rows(&ours.records, &theirs.records, &arrived, &replaced);
    let outbox = following_rows(&ours.outbox, if posts_as_them { &theirs.outbox } else { &[] }, &arrived, &replaced);
    Merged { data: Backup { player, settings, friends, games, history, records, outbox }, report }
}

/// The games, and the ids of the attempts at a Daily that lost to another.
fn merge_games(
    ours: &Side,
    theirs: &Side,
    choices: &Choices,
    report: &mut Report,
) -> (Vec<SavedGame>, BTreeSet<GameId>) {
    let is_outdated =
        |game: &SavedGame, holder, other: &Side| !game.is_daily_attempt() && other.has_ended(game, holder);
    let mut games = BTreeMap::new();
    for game in &ours.data.games {
        if is_outdated(game, ours, theirs) {
            report.ended_games += 1;
        } else {
            games.insert(game.key(), game);
        }
    }
    let mut replaced = BTreeSet::new();
    for game in theirs.data.games.iter().filter(|game| !is_outdated(game, theirs, ours)) {
        let own = games.get(&game.key()).copied();
        let pair = || own.map(|own| Conflict { ours: own.clone(), theirs: game.clone() });
        let is_taken = match own.map_or(Winner::Theirs, |own| winner(own, game)) {
            Winner::Ours => false,
            Winner::Theirs => {
                report.dailies += u32::from(game.is_daily_attempt());
                report.games_in_progress += u32::from(!game.is_daily_attempt() && game.is_in_progress());
                true
            }
            Winner::TheirAttempt => {
                report.replaced_dailies.extend(pair());
                true
            }
            Winner::Undecided => {
                report.conflicts.extend(pair());
                choices.take_games.contains(&game.id)
            }
        };
        if let Some(own) = own.filter(|own| own.is_daily_attempt() && own.id != game.id) {
            replaced.insert(if is_taken { own.id } else { game.id });
        }
        if is_taken {
            games.insert(game.key(), game);
        }
    }
    (games.into_values().cloned().collect(), replaced)
}

/// The rows, oldest first, and the ids of those that came from their side.
fn merge_history(
    ours: &Side,
    theirs: &Side,
    replaced: &BTreeSet<GameId>,
    report: &mut Report,
) -> (Vec<GameResult>, BTreeSet<GameId>) {
    let (mut rows, mut arrived) = (ours.rows.clone(), BTreeSet::new());
    rows.retain(|id, _| !replaced.contains(id));
    for (&id, &row) in theirs.rows.iter().filter(|(id, _)| !replaced.contains(id)) {
        match rows.get(&id) {
            None => report.finished_games += 1,
            Some(own) if row.stands_over(own) => report.improved_games += 1,
            Some(_) => continue,
        }
        rows.insert(id, row);
        arrived.insert(id);
    }
    (rows.into_values().cloned().collect(), arrived)
}

/// A record or a post belongs to its row, and comes from the side that the row came from.
fn following_rows<T: Clone>(
    ours: &[(GameId, T)],
    theirs: &[(GameId, T)],
    arrived: &BTreeSet<GameId>,
    replaced: &BTreeSet<GameId>,
) -> Vec<(GameId, T)> {
    let ours = ours.iter().filter(|(id, _)| !arrived.contains(id) && !replaced.contains(id));
    ours.chain(theirs.iter().filter(|(id, _)| arrived.contains(id))).cloned().collect()
}

fn merge_player(
    ours: Option<&Player>,
    theirs: Option<&Player>,
    choices: &Choices,
    report: &mut Report,
) -> Option<Player> {
    let Some(theirs) = &theirs.cloned().map(Player::with_printable_name) else { return ours.cloned() };
    let Some(ours) = ours.filter(|ours| ours.is_same_as(theirs)) else {
        let name = check_name(&theirs.name).unwrap_or("Guest").to_owned();
        report.other_player = Some(name.clone());
        return if choices.sign_in { Some(Player { name, ..theirs.clone() }) } else { ours.cloned() };
    };
    let mut player = ours.clone();
    let name = check_name(&theirs.name).ok().filter(|&name| name != ours.name && theirs.named_at >= ours.named_at);
    report.newer_name = name.map(str::to_owned);
    if let Some(name) = name.filter(|_| choices.take_name) {
        // As a name chosen offline, which the server has yet to check.
        player.rename(name, theirs.named_at);
    }
    Some(player)
}

fn merge_friends(ours: &[Friend], theirs: &[Friend], player: Option<&Player>, report: &mut Report) -> Vec<Friend> {
    let own_id = player.and_then(|player| player.id.as_deref());
    let mut friends = ours.to_vec();
    for friend in theirs.iter().filter(|friend| Friend::is_id(&friend.id) && Some(friend.id.as_str()) != own_id) {
        if friends.iter().any(|known| known.id == friend.id) {
            continue;
        } else if friends.len() < MOST_FRIENDS {
            friends
                .push(Friend { name: friend.name.clone().filter(|name| check_name(name).is_ok()), ..friend.clone() });
            report.friends += 1;
        } else {
            report.friends_left_out += 1;
        }
    }
    friends
}
