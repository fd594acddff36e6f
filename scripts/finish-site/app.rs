//! The compiled app.

pub struct App {
    pub main: Vec<u8>,
    /// The lazy views, which only a release takes out of `main`.
    pub pieces: Vec<Piece>,
    /// Binds it to the browser.
    pub script: String,
}

/// A wasm file of lazy code.
pub struct Piece {
    /// The chunks that need it.
    pub chunks: Vec<String>,
    pub wasm: Vec<u8>,
}
