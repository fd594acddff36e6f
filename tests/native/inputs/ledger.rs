//! The ledger that the server keeps for a player's devices.

use std::sync::LazyLock;

use wordkiln::engine::Mode;
use wordkiln::formats::{Backup, Ledger};

use super::{export, uses};

/// What the device that fetches the ledger holds.
static OWN: LazyLock<Backup> = LazyLock::new(|| Ledger::parse(&samples()[1]).unwrap());

pub fn samples() -> Vec<String> {
    let modes: Vec<_> = Mode::dailies().chain([Mode::MergeClassic]).collect();
    let finished = export::backup_of(&modes, usize::MAX);
    vec![include_str!("../../fixtures/ledger-v1.json").to_owned(), Ledger::of(&finished).to_text()]
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(data) = Ledger::parse(&String::from_utf8_lossy(bytes)) else { return false };
    data.history.iter().for_each(uses::row);
    uses::streaks(&data.games);
    uses::ledger(&uses::merged_with(&OWN, &data));
    true
}
