//! The site's owner, at work on the leaderboard.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::api::{ApiCall, ApiClient, parse};
use crate::api::{Matches, Overview, Rename};
use crate::engine::Record;
use crate::store::call_error::CallError;
use crate::store::signals::*;

/// What the owner can do to a result, a player or a group, by its id.
#[derive(Clone)]
pub enum Measure {
    Remove(u64),
    Dismiss(u64),
    ResetName(String),
    Hide(String),
    Restore(String),
    /// With its new name.
    RenameGroup(String, String),
    DismissGroup(String),
}

#[derive(Clone, Copy)]
pub struct Owner {
    /// `None` until the server has accepted a key.
    pub overview: RwSignal<Option<Overview>>,
    /// Of the last search.
    pub matches: RwSignal<Option<Matches>>,
    sought: StoredValue<String>,
    /// It is never stored, since other pages of the same origin could read it there.
    key: StoredValue<String>,
    api: ApiClient,
}

impl Owner {
    pub(in crate::store) fn new(api: ApiClient) -> Self {
        let (sought, key) = Default::default();
        Self { overview: RwSignal::new(None), matches: RwSignal::new(None), sought, key, api }
    }

    pub fn is_signed_in(self) -> bool {
        self.overview.read_untracked().is_some()
    }

    /// The key must be ASCII, for a header to carry it.
    pub async fn sign_in(self, key: &str) -> Result<(), CallError> {
        self.key.set_value(key.to_owned());
        self.refresh().await
    }

    pub fn sign_out(self) {
        self.key.set_value(String::new());
        self.overview.set(None);
        self.matches.set(None);
    }

    pub async fn refresh(self) -> Result<(), CallError> {
        let overview = self.ask(ApiCall::new("GET", "owner")).await?;
        // The owner may have signed out meanwhile.
        self.overview.set(Some(overview).filter(|_| !self.key.read_value().is_empty()));
        if self.matches.read_untracked().is_some() {
            self.search(self.sought.get_value()).await?;
        }
        Ok(())
    }

    pub async fn search(self, name: String) -> Result<(), CallError> {
        let path = format!("owner/search?name={}", utf8_percent_encode(&name, NON_ALPHANUMERIC));
        let matches = self.ask(ApiCall::new("GET", path)).await?;
        self.sought.set_value(name);
        self.matches.set(Some(matches).filter(|_| self.is_signed_in()));
        Ok(())
    }

    pub async fn record(self, id: u64) -> Result<Record, CallError> {
        self.ask(ApiCall::new("GET", format!("owner/scores/{id}"))).await
    }

    /// Gives the name that the player or the group then has.
    pub async fn take(self, measure: &Measure) -> Result<String, CallError> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        let post = |path| ApiCall::new("POST", path);
        let call = match measure {
            Measure::Remove(id) => post(format!("owner/scores/{id}/remove")),
            Measure::Dismiss(id) => post(format!("owner/scores/{id}/dismiss")),
            Measure::ResetName(player) => post(format!("owner/players/{player}/reset-name")),
            Measure::Hide(player) => post(format!("owner/players/{player}/hide")),
            Measure::Restore(player) => post(format!("owner/players/{player}/restore")),
            Measure::RenameGroup(id, name) => {
                post(format!("owner/groups/{id}/rename")).with(&Rename { name: name.clone() })
            }
            Measure::DismissGroup(id) => post(format!("owner/groups/{id}/dismiss")),
        };
        self.ask(call).await.map(|Named { name }| name)
    }

    async fn ask<T: DeserializeOwned>(self, call: ApiCall) -> Result<T, CallError> {
        parse(&self.api.send(call, Some(&self.key.get_value())).await?)
    }
}
