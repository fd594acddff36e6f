use serde::de::DeserializeOwned;

use crate::scores::database::{Call, Found};
use crate::scores::{Code, Denial};

/// The host could not do its part. It has logged why.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

impl From<Unavailable> for Denial {
    fn from(_: Unavailable) -> Self {
        Self::unavailable()
    }
}

/// What the API needs from the place where it runs.
pub trait Host {
    /// Makes the call, and gives its answer as JSON.
    fn call(&self, call: Call) -> impl Future<Output = Result<String, Unavailable>>;

    /// Does CPU-bound work where it holds up no other request.
    fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Result<T, Unavailable>>;
}

pub async fn ask<T: DeserializeOwned>(host: &impl Host, call: Call) -> Result<T, Denial> {
    serde_json::from_str(&host.call(call).await?)
        .map_err(|_| Code::Unavailable.because("The leaderboard's database does not match this release."))
}

/// For a call that has no meters.
pub async fn find<T: DeserializeOwned>(host: &impl Host, call: Call) -> Result<Option<T>, Denial> {
    Ok(ask::<Found<T>>(host, call).await?.found)
}
