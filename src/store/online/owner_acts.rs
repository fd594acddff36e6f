//! What the site's owner has done to the player. It comes with each board, and with the player's own details.

use super::account::Account;
use crate::api::{Act, OwnerAct};
use crate::engine::{Mode, Start};
use crate::store::notices::Notice;

impl Account {
    /// Tells the player of each once. Says whether their name or their groups have changed.
    pub(super) fn hear_owner_acts(self, acts: &[OwnerAct]) -> bool {
        let heard_ms = self.latest_state().owner_acts_heard_ms;
        let news: Vec<_> = acts.iter().filter(|act| act.time_ms > heard_ms).collect();
        for OwnerAct { time_ms, act, mode, seed } in &news {
            self.update(|state| state.owner_acts_heard_ms = *time_ms);
            let game = || Some(Start::new(mode.as_ref()?.parse::<Mode>().ok()?, seed.as_ref()?.parse().ok()?));
            match act {
                Act::Hidden | Act::Restored => {
                    self.notices.dismiss(&Notice::ByOwner(Act::Hidden, None));
                    self.outbox.note_hidden(*act == Act::Hidden);
                }
                Act::Removed => game().into_iter().for_each(|game| self.outbox.note_removed(game)),
                Act::NameReset | Act::GroupRenamed => {}
                Act::Other => continue,
            }
            self.notices.add(Notice::ByOwner(*act, game()));
        }
        news.iter().any(|new| matches!(new.act, Act::NameReset | Act::Hidden | Act::Restored))
    }
}
