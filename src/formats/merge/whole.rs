use std::collections::{BTreeMap, BTreeSet};

use super::account::{Account, Choices, Conflict};
use super::games::{Side, Winner, winner};
use crate::formats::{Backup, Friend, GameId, MOST_FRIENDS, Player, SavedGame, Summary, check_name};

pub struct Merged {
    pub data: Backup,
    pub account: Account,
}

/// Our data with theirs. Merging the same again changes nothing, and finished games come out the same from either side.
pub fn merge(ours: &Backup, theirs: &Backup, choices: &Choices) -> Merged {
    let mut account = Account::default();
    let (our_side, their_side) = (Side::of(ours), Side::of(theirs));
    let (games, void) = merge_games(&our_side, &their_side, choices, &mut account);
    let (history, arrived) = merge_history(&our_side, &their_side, &void, &mut account);
    let player = merge_player(ours.player.as_ref(), theirs.player.as_ref(), choices, &mut account);
    let friends = merge_friends(&ours.friends, &theirs.friends, player.as_ref(), &mut account);

    account.adds_settings = ours.settings.is_none() && theirs.settings.is_some();
    account.settings_differ = ours.settings.zip(theirs.settings).is_some_and(|(ours, theirs)| ours != theirs);
    let settings =
        if choices.take_settings { theirs.settings.or(ours.settings) } else { ours.settings.or(theirs.settings) };

    // Their results are posted only as their player.
    let posts_as_them = account.other_player.is_none() || choices.sign_in;
    let records = following_rows(&ours.records, &theirs.records, &arrived, &void);
    let outbox = following_rows(&ours.outbox, if posts_as_them { &theirs.outbox } else { &[] }, &arrived, &void);
    Merged { data: Backup { player, settings, friends, games, history, records, outbox }, account }
}

/// The games, and the ids of the attempts at a Daily that lost to another.
fn merge_games(
    ours: &Side,
    theirs: &Side,
    choices: &Choices,
    account: &mut Account,
) -> (Vec<SavedGame>, BTreeSet<GameId>) {
    let is_outdated =
        |game: &SavedGame, holder, other: &Side| !game.is_daily_attempt() && other.has_ended(game, holder);
    let mut games = BTreeMap::new();
    for game in &ours.data.games {
        if is_outdated(game, ours, theirs) {
            account.ended_games += 1;
        } else {
            games.insert(game.key(), game);
        }
    }
    let mut void = BTreeSet::new();
    for game in theirs.data.games.iter().filter(|game| !is_outdated(game, theirs, ours)) {
        let own = games.get(&game.key()).copied();
        let pair = || own.map(|own| Conflict { ours: own.clone(), theirs: game.clone() });
        let is_taken = match own.map_or(Winner::Theirs, |own| winner(own, game)) {
            Winner::Ours => false,
            Winner::Theirs => {
                account.dailies += u32::from(game.is_daily_attempt());
                account.games_in_progress += u32::from(!game.is_daily_attempt() && game.is_in_progress());
                true
            }
            Winner::TheirAttempt => {
                account.replaced_dailies.extend(pair());
                true
            }
            Winner::Undecided => {
                account.conflicts.extend(pair());
                choices.take_games.contains(&game.id)
            }
        };
        if let Some(own) = own.filter(|own| own.is_daily_attempt() && own.id != game.id) {
            void.insert(if is_taken { own.id } else { game.id });
        }
        if is_taken {
            games.insert(game.key(), game);
        }
    }
    (games.into_values().cloned().collect(), void)
}

/// The rows, oldest first, and the ids of those that came from their side.
fn merge_history(
    ours: &Side,
    theirs: &Side,
    void: &BTreeSet<GameId>,
    account: &mut Account,
) -> (Vec<Summary>, BTreeSet<GameId>) {
    let (mut rows, mut arrived) = (ours.rows.clone(), BTreeSet::new());
    rows.retain(|id, _| !void.contains(id));
    for (&id, &row) in theirs.rows.iter().filter(|(id, _)| !void.contains(id)) {
        match rows.get(&id) {
            None => account.finished_games += 1,
            Some(own) if row.stands_over(own) => account.improved_games += 1,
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
    void: &BTreeSet<GameId>,
) -> Vec<(GameId, T)> {
    let ours = ours.iter().filter(|(id, _)| !arrived.contains(id) && !void.contains(id));
    ours.chain(theirs.iter().filter(|(id, _)| arrived.contains(id))).cloned().collect()
}

fn merge_player(
    ours: Option<&Player>,
    theirs: Option<&Player>,
    choices: &Choices,
    account: &mut Account,
) -> Option<Player> {
    let Some(theirs) = theirs else { return ours.cloned() };
    let Some(ours) = ours.filter(|ours| ours.key == theirs.key) else {
        let name = check_name(&theirs.name).unwrap_or("Guest").to_owned();
        account.other_player = Some(name.clone());
        return if choices.sign_in { Some(Player { name, ..theirs.clone() }) } else { ours.cloned() };
    };
    let mut player = ours.clone();
    let name = check_name(&theirs.name).ok().filter(|&name| name != ours.name && theirs.named_at >= ours.named_at);
    account.newer_name = name.map(str::to_owned);
    if let Some(name) = name.filter(|_| choices.take_name) {
        // As a name chosen offline, which the server has yet to check.
        player.rename(name, theirs.named_at);
    }
    Some(player)
}

fn merge_friends(ours: &[Friend], theirs: &[Friend], player: Option<&Player>, account: &mut Account) -> Vec<Friend> {
    let own_id = player.and_then(|player| player.id.as_deref());
    let mut friends = ours.to_vec();
    for friend in theirs.iter().filter(|friend| Friend::is_id(&friend.id) && Some(friend.id.as_str()) != own_id) {
        if friends.iter().any(|known| known.id == friend.id) {
            continue;
        } else if friends.len() < MOST_FRIENDS {
            friends.push(friend.clone());
            account.friends += 1;
        } else {
            account.friends_left_out += 1;
        }
    }
    friends
}
