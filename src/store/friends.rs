//! The player's friends. The list never leaves the device, except as a board's filter.

use super::{player, vault};
use crate::formats::Friend;
use crate::scores::Board;

const FRIENDS: &str = "friends";
/// With the player, this fills a board.
const MOST_FRIENDS: usize = 49;
const ID_LENGTH: usize = 16;

pub fn list() -> Vec<Friend> {
    vault::read(FRIENDS).unwrap_or_default()
}

pub(super) fn has(id: &str) -> bool {
    list().iter().any(|friend| friend.id == id)
}

/// Gives the reason if the id cannot be added.
pub fn check(id: &str) -> Result<(), &'static str> {
    if id.len() != ID_LENGTH || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        Err("The link is damaged: it holds no player’s id.")
    } else if player::known().is_some_and(|player| player.id.as_deref() == Some(id)) {
        Err("This is your own link. Send it to a friend.")
    } else if list().len() >= MOST_FRIENDS && !has(id) {
        Err("Your list is full at 49 friends. Remove one first.")
    } else {
        Ok(())
    }
}

fn change(edit: &dyn Fn(&mut Vec<Friend>)) {
    let mut friends = list();
    edit(&mut friends);
    if friends != list() {
        vault::write(FRIENDS, &friends);
    }
}

pub fn add(friend: Friend) {
    if check(&friend.id).is_ok() && !has(&friend.id) {
        change(&|friends| friends.push(friend.clone()));
    }
}

pub fn remove(id: &str) {
    change(&|friends| friends.retain(|friend| friend.id != id));
}

pub fn learn_names(board: &Board) {
    change(&|friends| {
        for friend in friends {
            if let Some(row) = board.rows.iter().find(|row| row.player == friend.id) {
                friend.name = Some(row.name.clone());
            }
        }
    });
}

/// The value of a board's `players`: the friends and the player.
pub fn filter() -> String {
    let mut ids: Vec<String> = list().into_iter().map(|friend| friend.id).collect();
    ids.extend(player::known().and_then(|player| player.id));
    ids.join(",")
}
