//! The site's owner, at work on the leaderboard.

use gloo_net::http::Method;
use leptos::prelude::*;

use super::api::{Api, Failure, parse};
use crate::engine::Record;
use crate::scores::{Code, Overview, Player};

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
    pub fn new(api: Api) -> Self {
        Self { overview: RwSignal::new(None), key: StoredValue::new(String::new()), api }
    }

    pub fn is_signed_in(self) -> bool {
        self.overview.read_untracked().is_some()
    }

    pub async fn sign_in(self, key: &str) -> Result<(), Failure> {
        let key = key.trim();
        // No header could carry it.
        if !key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            let message = "That is not the owner’s key, which has only ASCII characters.".to_owned();
            return Err(Failure::Refused { code: Code::BadOwnerKey, message });
        }
        self.key.set_value(key.to_owned());
        self.refresh().await
    }

    pub fn sign_out(self) {
        self.key.set_value(String::new());
        self.overview.set(None);
    }

    pub async fn refresh(self) -> Result<(), Failure> {
        let overview = parse(&self.call(Method::GET, "owner").await?)?;
        // The owner may have signed out meanwhile.
        self.overview.set(Some(overview).filter(|_| !self.key.read_value().is_empty()));
        Ok(())
    }

    pub async fn record(self, id: u64) -> Result<Record, Failure> {
        parse(&self.call(Method::GET, &format!("owner/scores/{id}")).await?)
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
        parse(&self.call(Method::POST, &path).await?)
    }

    async fn call(self, method: Method, path: &str) -> Result<String, Failure> {
        self.api.call(method, path, Some(&self.key.get_value()), None).await
    }
}
