use super::call_error::{CallError, SyncError};
use super::signals::*;
use crate::api::{Act, Code};
use crate::engine::Start;

/// Something that has happened out of the player's sight.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Changes last only for this visit.
    NotSaving,
    /// To make room.
    ReplaysRemoved,
    /// An unfinished game from a link has made way for a newer.
    GameDropped(Start),
    NotPosted(Start, Code),
    /// With the name that stands instead.
    NameRefused(String, CallError),
    /// With the game, if one was removed.
    ByOwner(Act, Option<Start>),
    /// With its name. The host took the player out, or they left on another device.
    OutOfGroup(String),
    Unlinked,
    ErasedElsewhere,
    PostingTurnedOffElsewhere,
    ClearedElsewhere,
    /// So many Dailies that were finished here had an earlier attempt on another device.
    AttemptsReplaced(u32),
    NotInStep(SyncError),
}

/// The notices that the player has yet to read.
#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(Vec::new()))
    }

    pub fn unread(self) -> Vec<Notice> {
        self.0.get()
    }

    pub fn dismiss(self, notice: &Notice) {
        self.0.write().retain(|other| other != notice);
    }

    pub(super) fn add(self, notice: Notice) {
        self.dismiss(&notice);
        self.0.write().push(notice);
    }
}
