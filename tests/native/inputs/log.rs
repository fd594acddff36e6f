//! A mode, a seed and a log, with a space between them, in any encoding that the command line takes.

use wordkiln::engine::{Mode, Record, parse_seed};
use wordkiln::formats::text;

use super::{played, uses};

pub fn samples() -> Vec<String> {
    let line = |Record { mode, seed, log, .. }| format!("{mode} {seed} {log}");
    Mode::all().flat_map(|mode| [3, 2_000].map(|actions| line(played(mode, actions).0.record))).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let parse = || {
        let text = text::decode(bytes)?;
        let (mode, rest) = text.split_once(' ')?;
        let (seed, log) = rest.split_once(' ')?;
        Some(Record { log: log.to_owned(), ..Record::new(mode.parse().ok()?, parse_seed(seed).ok()?) })
    };
    parse().is_some_and(uses::record)
}
