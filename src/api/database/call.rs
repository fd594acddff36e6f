use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connection::{Connection, Message, Unavailable};

/// Work that each dialect does in one round trip. It carries decisions that are already made, so that neither knows a
/// rule of submission.
///
/// A call with `meters` is charged to them first, all or none. If one overflows, that `overflow` is the whole answer.
pub trait Call: Serialize + Sized {
    const NAME: &'static str;
    type Answer: DeserializeOwned;

    fn ask<D: Connection>(&self, database: &D) -> impl Future<Output = Result<Self::Answer, Unavailable>> {
        ask(database, Message::new(Self::NAME, self), Self::NAME)
    }
}

pub(super) async fn ask<T: DeserializeOwned>(
    database: &impl Connection,
    message: Message,
    asked: &'static str,
) -> Result<T, Unavailable> {
    let answer = database.send(message).await?;
    serde_json::from_str(&answer).map_err(|error| Unavailable(format!("the answer to `{asked}` does not fit: {error}")))
}
