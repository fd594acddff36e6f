//! These modules are public only so that the binaries and tests of this package can reach them: what is
//! promised to outside programs is the command line, the HTTP API, the links and the stored formats.

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod bots;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod links;
#[doc(hidden)]
pub mod locale;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "store")]
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod tiles;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
