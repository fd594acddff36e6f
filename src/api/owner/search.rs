//! Finding a player or a group that is not in the queue.

use super::moderator::Moderator;
use crate::api::database::{Pool, Query};
use crate::api::error::ApiError;
use crate::api::players::name::clean_search;
use crate::api::players::person::Person;
use crate::api::wire::{FoundGroup, FoundPlayer, Matches};

const MOST_MATCHES: u32 = 50;

/// The text, and then patterns for it in lower case and with a capital, since SQLite's `lower` knows only ASCII.
type Wanted<'a> = (&'a str, &'a str, &'a str, u32);

/// Whole names first, and then the newest.
const PLAYERS: Query<Wanted, Person> = Query::new(
    r"select * from people
      where public_id = $1 or name = $1 or lower(name) like $2 escape '\' or lower(name) like $3 escape '\'
      order by lower(name) = lower($1) desc, id desc limit $4",
);
const GROUPS: Query<Wanted, FoundGroup> = Query::new(
    r"select public_id as id, name, (select count(*) from members where group_id = g.id) as members from groups g
      where public_id = $1 or name = $1 or lower(name) like $2 escape '\' or lower(name) like $3 escape '\'
      order by lower(name) = lower($1) desc, g.id desc limit $4",
);

impl<D: Pool> Moderator<'_, D> {
    /// By any part of a name, or by a whole public id.
    pub async fn search(&self, text: &str) -> Result<Matches, ApiError> {
        let text = clean_search(text)?;
        let lower = text.to_lowercase();
        let capital: String = lower.chars().take(1).flat_map(char::to_uppercase).chain(lower.chars().skip(1)).collect();
        let [lower, capital] = [lower, capital]
            .map(|part| format!("%{}%", part.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_")));
        let wanted = (text.as_str(), lower.as_str(), capital.as_str(), MOST_MATCHES);
        let (players, groups) = (PLAYERS.all(self.database, wanted).await?, GROUPS.all(self.database, wanted).await?);
        let found = |Person { public_id, name, hidden, .. }| FoundPlayer { player: public_id, name, hidden };
        Ok(Matches { players: players.into_iter().map(found).collect(), groups })
    }
}
