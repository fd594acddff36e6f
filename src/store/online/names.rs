//! Choosing a name, and telling the server.

use super::account::Account;
use super::api::ApiCall;
use crate::api::{Code, PublicPlayer, Rename};
use crate::formats::check_name;
use crate::store::call_error::CallError;
use crate::store::notices::Notice;

/// How far a new name has got.
#[derive(Debug, PartialEq)]
pub enum Renamed {
    Everywhere,
    /// The server is out of reach. The name is sent when it is back.
    OnThisDevice,
}

impl Account {
    pub async fn rename(self, name: &str) -> Result<Renamed, CallError> {
        let name = check_name(name).map_err(CallError::BadName)?;
        let answer = self.tell_name(&name).await;
        if let Some(refusal) = answer.as_ref().err().filter(|failure| is_refusal(failure)) {
            return Err(refusal.clone());
        }
        self.identity.update(|player| player.rename(&name, Some(self.host.clock().unix_ms())));
        match answer {
            Ok(stored) => self.identity.hear_name(stored.name),
            Err(CallError::Unreachable { .. }) => {
                self.wake();
                return Ok(Renamed::OnThisDevice);
            }
            Err(_) => {}
        }
        Ok(Renamed::Everywhere)
    }

    /// Sends a name that was chosen while the server was out of reach.
    pub(super) async fn send_name(self) -> Result<(), CallError> {
        let name = self.identity.peek_or_new().name;
        let answer = self.tell_name(&name).await;
        match answer {
            // Another name has been chosen meanwhile.
            _ if self.identity.peek_or_new().name != name => {}
            Err(failure) if failure.delay().is_some() => return Err(failure),
            Err(failure) if is_refusal(&failure) => self.take_name_back(failure),
            answer => self.identity.hear_name(answer.map_or(name, |stored| stored.name)),
        }
        Ok(())
    }

    /// For a name that the server has refused, some time after it was chosen.
    pub(super) fn take_name_back(self, refusal: CallError) {
        let name = self.identity.peek_or_new().former_name.unwrap_or_else(|| self.identity.guest_name());
        self.identity.hear_name(name.clone());
        self.notices.add(Notice::NameRefused(name, refusal));
    }

    async fn tell_name(self, name: &str) -> Result<PublicPlayer, CallError> {
        self.ask(ApiCall::new("PATCH", "me").with(&Rename { name: name.to_owned() })).await
    }
}

/// A player who has yet to post has their name checked, and is then told that the server does not know them.
fn is_refusal(failure: &CallError) -> bool {
    failure.code().is_some_and(|code| code != Code::UnknownPlayer)
}
