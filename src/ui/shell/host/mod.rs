//! The browser's storage, network and clock, as the store takes them.

mod clock;
mod network;
mod storage;

use std::rc::Rc;

pub use storage::PREFIX;

use crate::platform::{page, random};
use crate::store::Store;
use crate::store::host::Network;

pub fn new_store() -> Store {
    let network = (!page::is_single_file()).then(|| Rc::new(network::Fetch) as Rc<dyn Network>);
    Store::new(Rc::new(storage::Local::probe()), network, Rc::new(clock::DeviceClock), random::bytes())
}
