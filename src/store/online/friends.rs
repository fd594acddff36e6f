//! The player's friends. The list never leaves the device, except as a board's filter.

use super::identity::Identity;
use crate::api::Board;
use crate::formats::{Friend, MOST_FRIENDS, Prefix};
use crate::store::storage::{Storage, Stored};

/// Why an id cannot be added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FriendError {
    Own,
    ListFull,
}

#[derive(Clone, Copy)]
pub struct Friends {
    list: Stored<Vec<Friend>>,
    identity: Identity,
}

impl Friends {
    pub(in crate::store) fn new(storage: Storage, identity: Identity) -> Self {
        Self { list: Stored::claim(storage, Prefix::Friends), identity }
    }

    pub fn list(self) -> Vec<Friend> {
        self.list.get()
    }

    pub fn has(self, id: &str) -> bool {
        self.list().iter().any(|friend| friend.id == id)
    }

    pub fn check(self, id: &str) -> Result<(), FriendError> {
        if self.identity.public_id().as_deref() == Some(id) {
            Err(FriendError::Own)
        } else if self.list().len() >= MOST_FRIENDS && !self.has(id) {
            Err(FriendError::ListFull)
        } else {
            Ok(())
        }
    }

    pub fn add(self, friend: Friend) {
        if self.check(&friend.id).is_ok() && !self.has(&friend.id) {
            self.list.update(|friends| friends.push(friend));
        }
    }

    pub fn remove(self, id: &str) {
        self.list.update(|friends| friends.retain(|friend| friend.id != id));
    }

    pub fn learn_names(self, board: &Board) {
        self.list.update(|friends| {
            for friend in friends {
                if let Some(row) = board.rows.iter().find(|row| row.player == friend.id) {
                    friend.name = Some(row.name.clone());
                }
            }
        });
    }

    /// The value of a board's `players`: the friends and the player.
    pub fn filter(self) -> String {
        let ids: Vec<_> = self.list().into_iter().map(|friend| friend.id).chain(self.identity.public_id()).collect();
        ids.join(",")
    }
}
