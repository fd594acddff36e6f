//! The compiled app.

pub struct App {
    pub main: Vec<u8>,
    /// The lazy views, which only a release takes out of `main`.
    pub chunk: Option<Vec<u8>>,
    /// Binds both to the browser.
    pub script: String,
}
