//! The site's owner, at work on the leaderboard.

use serde::de::DeserializeOwned;

use super::api::{Api, Call, parse};
use crate::engine::Record;
use crate::scores::{Overview, Player};
use crate::store::failure::Failure;
use crate::store::signals::*;

/// What the owner can do to a result, by its id, or to a player, by theirs.
#[derive(Clone)]
pub enum Measure {
    Remove(u64),
    Dismiss(u64),
    ResetName(String),
    Hide(String),
    Restore(String),
}

#[derive(Clone, Copy)]
pub struct Owner {
    /// `None` until the server has accepted a key.
    pub overview: RwSignal<Option<Overview>>,
    /// It is never stored, since other pages of the same origin could read it there.
    key: StoredValue<String>,
    api: Api,
}

impl Owner {
    pub(in crate::store) fn new(api: Api) -> Self {
        Self { overview: RwSignal::new(None), key: StoredValue::new(String::new()), api }
    }

    pub fn is_signed_in(self) -> bool {
        self.overview.read_untracked().is_some()
    }

    /// The key must be ASCII, for a header to carry it.
    pub async fn sign_in(self, key: &str) -> Result<(), Failure> {
        self.key.set_value(key.to_owned());
        self.refresh().await
    }

    pub fn sign_out(self) {
        self.key.set_value(String::new());
        self.overview.set(None);
    }

    pub async fn refresh(self) -> Result<(), Failure> {
        let overview = self.ask(Call::new("GET", "owner")).await?;
        // The owner may have signed out meanwhile.
        self.overview.set(Some(overview).filter(|_| !self.key.read_value().is_empty()));
        Ok(())
    }

    pub async fn record(self, id: u64) -> Result<Record, Failure> {
        self.ask(Call::new("GET", format!("owner/scores/{id}"))).await
    }

    /// Gives the player whom it concerned.
    pub async fn take(self, measure: &Measure) -> Result<Player, Failure> {
        let path = match measure {
            Measure::Remove(id) => format!("owner/scores/{id}/remove"),
            Measure::Dismiss(id) => format!("owner/scores/{id}/dismiss"),
            Measure::ResetName(player) => format!("owner/players/{player}/reset-name"),
            Measure::Hide(player) => format!("owner/players/{player}/hide"),
            Measure::Restore(player) => format!("owner/players/{player}/restore"),
        };
        self.ask(Call::new("POST", path)).await
    }

    async fn ask<T: DeserializeOwned>(self, call: Call) -> Result<T, Failure> {
        parse(&self.api.send(call, Some(&self.key.get_value())).await?)
    }
}
