//! The ledger that the server keeps for a player's devices.

use std::sync::LazyLock;

use wordkiln::engine::Mode;
use wordkiln::formats::{Ledger, Results};

use super::{export, uses};

/// What the device that fetches the ledger holds.
static OWN: LazyLock<Results> = LazyLock::new(|| Ledger::parse(&samples()[1]).unwrap().results);

pub fn samples() -> Vec<String> {
    let modes: Vec<_> = Mode::dailies().chain([Mode::MergeClassic]).collect();
    let finished = export::backup_of(&modes, usize::MAX);
    let ledger = Ledger::new(&finished.results.with(finished.results.newly_shared()), true, |_| {
        Some(finished.records[0].1.clone())
    });
    vec![include_str!("../../fixtures/ledger-v1.json").to_owned(), ledger.to_text()]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(data) = Ledger::parse(&String::from_utf8_lossy(bytes)) else { return false };
    uses::results(&data.results);
    uses::merged(&OWN, &data.entries().into_iter().map(|(result, _)| result).collect());
    true
}
