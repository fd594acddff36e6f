//! A mode, a seed and a log, with a space between them, in any encoding that the command line takes. The log is tried
//! under each of the mode's rules.

use wordkiln::engine::{Actions, Language, Mode, Record, Start, parse_seed};
use wordkiln::formats::decode;

use super::{played_from, uses};

pub fn samples() -> Vec<String> {
    let line = |Record { mode, seed, log, .. }| format!("{mode} {seed} {log}");
    let starts = Mode::all()
        .flat_map(|mode| mode.rules().map(move |rules| Start { mode, rules, seed: 359, lang: Language::English }));
    starts.flat_map(|start| [3, 2_000].map(|actions| line(played_from(start, actions).0.record))).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let parse = || {
        let text = decode(bytes)?;
        let (mode, rest) = text.split_once(' ')?;
        let (seed, log) = rest.split_once(' ')?;
        Some(Record { log: log.to_owned(), ..Record::new(mode.parse().ok()?, parse_seed(seed).ok()?) })
    };
    let Some(record) = parse() else { return false };
    // A game has one log, so the server can tell a repeat by its hash.
    let printed: Result<String, _> = Actions::new(&record.log).map(|action| action.map(|it| it.to_string())).collect();
    assert!(printed.ok().is_none_or(|printed| printed == record.log));
    record.mode.rules().filter(|&rules| uses::record(Record { rules, ..record.clone() })).count() > 0
}
