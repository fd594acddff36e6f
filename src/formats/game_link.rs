use std::fmt;

use super::{Address, Challenge};
use crate::engine::{Day, Mode, Record, Refusal, parse_seed};

/// Room for the longest ranked log; browsers and chat apps give up well before it.
const LINK_LIMIT: usize = 260_000;

/// The game that an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    LastMode,
    Guide,
    /// The player's own game of a mode.
    Own(Mode),
    /// The player's own attempt at a Daily, for as long as that one is current.
    Attempt {
        mode: Mode,
        day: Day,
        /// The rules to begin it under, if they are not the newest.
        rules: Option<u32>,
        to_beat: Option<Challenge>,
    },
    /// That very game; with a log, its replay.
    Seeded {
        record: Record,
        to_beat: Option<Challenge>,
    },
    /// The result whose tile stands for that Daily in the mosaic.
    Tile(Mode, Day),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    Damaged(&'static str),
    Refused(Refusal),
}

impl GameLink {
    pub fn of(address: &Address) -> Result<Self, LinkError> {
        if address.query.len() > LINK_LIMIT {
            return Err(LinkError::TooLong);
        }
        if address.parameter("guide").is_some() {
            return Ok(Self::Guide);
        }
        let (mode, seed): (Mode, _) = match (address.parameter("mode"), address.parameter("seed")) {
            (None, None) => return Ok(Self::LastMode),
            (None, Some(_)) => return Err(LinkError::Damaged("it has a seed but no mode")),
            (Some(mode), seed) => (mode.parse().map_err(|_| LinkError::Refused(Refusal::UnknownMode))?, seed),
        };
        let to_beat = || {
            let damaged = LinkError::Damaged("its result to beat is not a result");
            address.parameter("beat").map(|text| Challenge::of(address, mode, text).ok_or(damaged)).transpose()
        };
        let rules = || {
            let rules = address.parameter("rules").map(str::parse).transpose();
            rules.map_err(|_| LinkError::Damaged("its rules version is not a number"))
        };
        let Some(seed) = seed else {
            return Ok(match address.day().filter(|_| mode.is_daily()) {
                Some(day) if address.parameter("show") == Some("tile") => Self::Tile(mode, day),
                Some(day) => Self::Attempt { mode, day, rules: rules()?, to_beat: to_beat()? },
                None => Self::Own(mode),
            });
        };
        Ok(Self::Seeded {
            record: Record {
                rules: rules()?.unwrap_or(1),
                mode,
                seed: parse_seed(seed).map_err(LinkError::Refused)?,
                log: address.parameter("log").unwrap_or_default().to_owned(),
            },
            to_beat: to_beat()?,
        })
    }

    pub fn to_attempt(mode: Mode, day: Day) -> Self {
        Self::Attempt { mode, day, rules: None, to_beat: None }
    }

    /// The hash link that opens the game in Play.
    pub fn href(&self) -> String {
        let (query, to_beat) = match self {
            Self::LastMode => return "#/play".to_owned(),
            Self::Guide => ("guide=1".to_owned(), None),
            Self::Own(mode) => (format!("mode={mode}"), None),
            Self::Attempt { mode, day, rules, to_beat } => {
                let rules = rules.map(|rules| format!("&rules={rules}")).unwrap_or_default();
                (format!("mode={mode}&day={day}{rules}"), to_beat.as_ref())
            }
            Self::Tile(mode, day) => (format!("mode={mode}&day={day}&show=tile"), None),
            Self::Seeded { record, to_beat } => (seed_query(record), to_beat.as_ref()),
        };
        let beat = to_beat.map(Challenge::query).unwrap_or_default();
        format!("#/play?{query}{beat}")
    }

    /// The hash link to a record's replay and review.
    pub fn to_replay(record: &Record) -> String {
        format!("#/replay?{}&log={}", seed_query(record), record.log)
    }

    /// The same, with the review first.
    pub fn to_review(record: &Record) -> String {
        format!("{}&review=1", Self::to_replay(record))
    }

    /// The hash link to a replay that plays by itself, with no review.
    pub fn to_watch(record: &Record) -> String {
        format!("{}&watch=1", Self::to_replay(record))
    }
}

pub(super) fn seed_query(record: &Record) -> String {
    let rules = if record.rules == 1 { String::new() } else { format!("&rules={}", record.rules) };
    format!("mode={}&seed={}{rules}", record.mode, record.seed)
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => write!(formatter, "it is longer than {} KB", LINK_LIMIT / 1000),
            Self::Damaged(reason) => formatter.write_str(reason),
            Self::Refused(refusal) => refusal.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Performance;

    fn link(hash: &str) -> Result<GameLink, LinkError> {
        GameLink::of(&Address::parse("/", "", hash))
    }

    #[test]
    fn every_link_opens_what_it_was_made_from() {
        let to_beat = Some(Challenge {
            result: Performance::Solved { guesses: 3, moves: 40 },
            from: Some("Zoë?".into()),
            hints: 2,
        });
        let unnamed = Some(Challenge { result: Performance::Moves(12), from: None, hints: 0 });
        for made in [
            GameLink::LastMode,
            GameLink::Guide,
            GameLink::Own(Mode::MergeBig),
            GameLink::Tile(Mode::MergeDaily, Day(7)),
            GameLink::Attempt { mode: Mode::WordDaily, day: Day(359), rules: Some(1), to_beat: to_beat.clone() },
            GameLink::to_attempt(Mode::StackDaily, Day(359)),
            GameLink::Seeded { record: Record::new(Mode::MergeDaily, 42), to_beat: unnamed },
            GameLink::Seeded { record: Record::new(Mode::WordExpert, 42), to_beat },
        ] {
            assert_eq!(link(&made.href()), Ok(made));
        }
    }

    #[test]
    fn a_link_survives_mail_and_chat() {
        let record = Record::new(Mode::MergeBig, 42);
        let expected = Ok(GameLink::Seeded { record, to_beat: None });
        assert_eq!(link("#/Play/?mode=Merge-Big&amp;seed=42)."), expected);
        assert_eq!(link("#/play?mode=merge-big&seed=42%22?%20"), expected);
        assert_eq!(Address::parse("/", "", "#/archive.").screen, "archive");
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        assert_eq!(link("#/play?mode=chess"), Err(LinkError::Refused(Refusal::UnknownMode)));
        assert_eq!(link("#/play?mode=merge-big&seed=-1"), Err(LinkError::Refused(Refusal::BadSeed)));
        assert_eq!(link("#/play?seed=1"), Err(LinkError::Damaged("it has a seed but no mode")));
        assert!(matches!(link("#/play?mode=word-expert&seed=1&beat=9-9"), Err(LinkError::Damaged(_))));
        assert_eq!(
            link(&format!("#/replay?mode=merge-big&seed=1&log={}", "L".repeat(LINK_LIMIT))),
            Err(LinkError::TooLong)
        );
    }
}
