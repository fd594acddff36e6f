//! The ledger that the server keeps for a player's devices.

use std::hint::black_box;

use wordkiln::formats::SyncedLedger;
use wordkiln::formats::merge::{Choices, merge};

use super::uses;

pub fn samples() -> Vec<String> {
    vec![include_str!("../../fixtures/ledger-v1.json").to_owned()]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(data) = SyncedLedger::parse(&String::from_utf8_lossy(bytes)) else { return false };
    data.history.iter().for_each(uses::row);
    uses::ledger(&data.games);
    black_box(SyncedLedger::of(&merge(&data, &data, &Choices::default()).data).to_text());
    true
}
