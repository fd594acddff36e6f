//! The app's addresses. Every screen has a path (`/play?mode=M`) and a hash twin (`#/play?mode=M`).

use std::fmt;

use super::Feat;
use crate::engine::{Mode, Record, Refusal, parse_seed};

/// Room for the longest ranked log; browsers and chat apps give up well before it.
const LINK_LIMIT: usize = 260_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// Empty at the site's root.
    pub screen: String,
    query: String,
}

impl Address {
    /// The hash twin wins, since the path beside it is only where the page was loaded from.
    pub fn parse(path: &str, search: &str, hash: &str) -> Self {
        let (screen, query) = match hash.strip_prefix("#/").map(without_sentence_marks) {
            Some(twin) => twin.split_once('?').unwrap_or((twin, "")),
            None => {
                let last = path.rsplit('/').next().unwrap_or_default();
                (
                    if last.ends_with(".html") { "" } else { last },
                    without_sentence_marks(search).trim_start_matches('?'),
                )
            }
        };
        Self { screen: screen.trim_end_matches('/').to_ascii_lowercase(), query: query.to_owned() }
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        // Mail and chat apps escape ampersands.
        self.query.split('&').find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(name)?.strip_prefix('='))
    }
}

/// Mail and chat apps take the marks that follow a link for part of it. A browser escapes some of them.
fn without_sentence_marks(mut link: &str) -> &str {
    const MARKS: [&str; 13] = [".", ",", ";", ":", "!", "?", ")", "]", "'", "%20", "%22", "%27", "%3E"];
    while let Some(shorter) = MARKS.iter().find_map(|mark| link.strip_suffix(mark)) {
        link = shorter;
    }
    link
}

/// The game that an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    LastMode,
    Own(Mode),
    /// That very game; with a log, its replay.
    Seeded {
        record: Record,
        to_beat: Option<Feat>,
    },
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
        let (mode, seed) = match (address.parameter("mode"), address.parameter("seed")) {
            (None, None) => return Ok(Self::LastMode),
            (None, Some(_)) => return Err(LinkError::Damaged("it has a seed but no mode")),
            (Some(mode), seed) => (mode.parse().map_err(LinkError::Refused)?, seed),
        };
        let Some(seed) = seed else { return Ok(Self::Own(mode)) };
        let rules = address.parameter("rules").map_or(Ok(1), str::parse);
        let read_feat =
            |text| Feat::from_parameter(mode, text).ok_or(LinkError::Damaged("its result to beat is not a result"));
        Ok(Self::Seeded {
            record: Record {
                rules: rules.map_err(|_| LinkError::Damaged("its rules version is not a number"))?,
                mode,
                seed: parse_seed(seed).map_err(LinkError::Refused)?,
                log: address.parameter("log").unwrap_or_default().to_owned(),
            },
            to_beat: address.parameter("beat").map(read_feat).transpose()?,
        })
    }

    /// The hash link to a mode's own game.
    pub fn to_mode(mode: Mode) -> String {
        format!("#/play?mode={mode}")
    }

    /// The hash link that opens `screen` on a record's seed.
    pub fn to_seed(screen: &str, record: &Record) -> String {
        let rules = if record.rules == 1 { String::new() } else { format!("&rules={}", record.rules) };
        format!("#/{screen}?mode={}&seed={}{rules}", record.mode, record.seed)
    }

    pub fn to_replay(record: &Record) -> String {
        format!("{}&log={}", Self::to_seed("replay", record), record.log)
    }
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

    fn link(hash: &str) -> Result<GameLink, LinkError> {
        GameLink::of(&Address::parse("/", "", hash))
    }

    #[test]
    fn a_path_and_its_hash_twin_are_one_address() {
        assert_eq!(
            Address::parse("/games/play", "?mode=merge-big", ""),
            Address::parse("/stats", "?slow=1", "#/play?mode=merge-big")
        );
        for root in ["/", "/games/", "/index.html", "/home/ada/wordkiln.html"] {
            assert_eq!(Address::parse(root, "", "#main").screen, "");
        }
    }

    #[test]
    fn a_link_survives_mail_and_chat() {
        let record = Record::new(Mode::MergeBig, 42);
        let expected = Ok(GameLink::Seeded { record: record.clone(), to_beat: None });
        assert_eq!(link(&GameLink::to_seed("play", &record)), expected);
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
