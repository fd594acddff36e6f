//! Every address of the app, printed and parsed. No other file spells one.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::address::{Address, SECRET};
use super::board::{BoardLink, BoardQuery};
use super::error::LinkError::{self, Damaged, Refused};
use super::game::{GameLink, ReplayLink, ReplayView};
use super::page::Page;
use super::parameters::Parameters;
use super::reply::ChallengeReply;
use super::targets::{ArchiveLink, CompareLink, DevicesLink, FriendLink, GroupLink, InviteLink, MendLink, TodayLink};
use crate::api::{BoardId, Period};
use crate::engine::word::{CustomWord, is_blocked_word};
use crate::engine::{Day, Language, Mode, Record, RecordError, Start, parse_seed};
use crate::formats::{Challenge, Friend, Performance, check_name};
use crate::locale::t;

const INVITE_LENGTH: usize = 16;
const OWN_LANGUAGE: &str = "mine";

/// A place in the app. It prints as its address, relative to the site's folder.
///
/// ```
/// use wordkiln::engine::Mode;
/// use wordkiln::links::Screen;
///
/// let screen = Screen::own_game(Mode::MergeBig);
/// assert_eq!(screen.to_string(), "play?mode=merge-big");
/// assert_eq!(Screen::parse("#/Play?mode=merge-big)."), Ok(screen));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Today(TodayLink),
    Play(GameLink),
    Modes,
    Archive(ArchiveLink),
    Stats,
    Leaderboard(BoardLink),
    Friend(FriendLink),
    Groups,
    Group(GroupLink),
    Walls(GroupLink),
    Join(InviteLink),
    Compare(CompareLink),
    Answer(ChallengeReply),
    Devices(DevicesLink),
    Replay(ReplayLink),
    How,
    Settings,
    Selftest,
    Owner,
}

impl Screen {
    pub const TODAY: Self = Self::Today(TodayLink { group: None });

    pub fn own_game(mode: Mode) -> Self {
        Self::Play(GameLink::own(mode))
    }

    pub fn replay(record: Record, view: ReplayView) -> Self {
        Self::Replay(ReplayLink { record, view, mend: None })
    }

    pub fn archive(mode: Mode, day: Day) -> Self {
        Self::Archive(ArchiveLink { mode, day: Some(day) })
    }

    pub fn board(query: BoardQuery) -> Self {
        Self::Leaderboard(query.link())
    }

    pub fn group(id: &str, week: Option<Day>) -> Self {
        Self::Group(GroupLink { id: id.to_owned(), week })
    }

    pub fn parse(link: &str) -> Result<Self, LinkError> {
        let address = Address::parse(link);
        let query = &address.query;
        Ok(match address.page().ok_or(Damaged(t!("there is no such page")))? {
            Page::Today => Self::Today(TodayLink::from_query(query)?),
            Page::Play => Self::Play(GameLink::from_query(query)?),
            Page::Modes => Self::Modes,
            Page::Archive => Self::Archive(ArchiveLink::from_query(query)?),
            Page::Stats => Self::Stats,
            Page::Leaderboard => Self::Leaderboard(BoardLink::from_query(query)?),
            Page::Friend => Self::Friend(FriendLink::from_query(query)?),
            Page::Groups => Self::Groups,
            Page::Group => Self::Group(GroupLink::from_query(query)?),
            Page::Walls => Self::Walls(GroupLink::from_query(query)?),
            Page::Join => Self::Join(InviteLink::from_query(query)?),
            Page::Compare => Self::Compare(CompareLink::from_query(query)?),
            Page::Answer => Self::Answer(ChallengeReply::from_query(query)?),
            Page::Devices => Self::Devices(DevicesLink::from_query(query)?),
            Page::Replay => Self::Replay(ReplayLink::from_query(query)?),
            Page::How => Self::How,
            Page::Settings => Self::Settings,
            Page::Selftest => Self::Selftest,
            Page::Owner => Self::Owner,
        })
    }

    pub fn address(&self) -> Address {
        let none = Parameters::default();
        let (page, query) = match self {
            Self::Today(TodayLink { group }) => (Page::Today, none.with_some("group", group.as_ref())),
            Self::Play(link) => (Page::Play, game_query(link)),
            Self::Modes => (Page::Modes, none),
            Self::Archive(link) if *link == ArchiveLink::default() => (Page::Archive, none),
            Self::Archive(ArchiveLink { mode, day }) => (Page::Archive, mode_query(*mode).with_some("day", *day)),
            Self::Stats => (Page::Stats, none),
            Self::Leaderboard(link) => (Page::Leaderboard, board_query(*link)),
            Self::Friend(FriendLink { id, was_opened }) => {
                (Page::Friend, none.with("id", id).with_some("opened", was_opened.then_some(1)))
            }
            Self::Groups => (Page::Groups, none),
            Self::Walls(GroupLink { id, .. }) => (Page::Walls, none.with("id", id)),
            Self::Group(GroupLink { id, week }) => (Page::Group, none.with("id", id).with_some("week", *week)),
            Self::Join(InviteLink { invite, day, lang }) => {
                (Page::Join, with_language(none.with("invite", invite).with_some("day", *day), Some(*lang)))
            }
            Self::Compare(CompareLink { group, player, mode, day }) => {
                (Page::Compare, none.with("group", group).with("mode", mode).with("day", day).with("player", player))
            }
            Self::Answer(reply) => (Page::Answer, reply_query(reply)),
            Self::Devices(DevicesLink::AddDevice) => (Page::Devices, none),
            Self::Devices(DevicesLink::Recovery) => (Page::Devices, none.with("show", "recovery")),
            Self::Devices(DevicesLink::UseCode(code)) => (Page::Devices, none.with(SECRET, code)),
            Self::Replay(link) => (Page::Replay, replay_query(link)),
            Self::How => (Page::How, none),
            Self::Settings => (Page::Settings, none),
            Self::Selftest => (Page::Selftest, none),
            Self::Owner => (Page::Owner, none),
        };
        Address { name: page.name().to_owned(), query }
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.address().fmt(formatter)
    }
}

/// What a screen reads from its address.
pub trait FromQuery: Sized {
    fn from_query(query: &Parameters) -> Result<Self, LinkError>;
}

fn game_query(link: &GameLink) -> Parameters {
    match link {
        GameLink::LastMode => Parameters::default(),
        GameLink::Guide => Parameters::default().with("guide", 1),
        GameLink::Own(mode, lang) => with_language(mode_query(*mode), *lang),
        GameLink::Attempt { mode, lang, day, rules, to_beat } => {
            let query = mode_query(*mode).with("day", day).with_some("rules", *rules);
            with_challenge(with_language(query, Some(*lang)), to_beat.as_ref())
        }
        GameLink::Tile(mode, day) => mode_query(*mode).with("day", day).with("show", "tile"),
        // With no `beat` to follow it, the name would end the link.
        GameLink::Seeded { record, to_beat: Some(setter) } if setter.result.is_none() => {
            with_challenge(Parameters::default(), Some(setter)).followed_by(seed_query(record))
        }
        GameLink::Seeded { record, to_beat } => with_challenge(seed_query(record), to_beat.as_ref()),
        GameLink::FromHere(record, mend) => log_query(record, mend.as_ref()),
    }
}

impl FromQuery for GameLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        query.check_length()?;
        if query.get("guide").is_some() {
            return Ok(Self::Guide);
        }
        let (mode, seed) = match (mode_in(query)?, query.get("seed")) {
            (None, None) => return Ok(Self::LastMode),
            (None, Some(_)) => return Err(Damaged(t!("it has a seed but no mode"))),
            (Some(mode), seed) => (mode, seed),
        };
        let own_lang = language_in(query)?;
        let lang = own_lang.unwrap_or_default();
        let Some(seed) = seed else {
            return Ok(match day_in(query, "day")?.filter(|_| mode.is_daily()) {
                Some(day) if query.get("show") == Some("tile") => Self::Tile(mode, day),
                Some(day) => {
                    Self::Attempt { mode, lang, day, rules: rules_in(query)?, to_beat: challenge_in(query, mode)? }
                }
                None => Self::Own(mode, own_lang),
            });
        };
        let (rules, log) = (rules_in(query)?.unwrap_or(1), query.get("log").unwrap_or_default().to_owned());
        let record = Record { rules, mode, seed: parse_seed(seed).map_err(Refused)?, lang, log };
        if mode.is_custom() {
            check_custom_word(record.seed, lang)?;
        }
        let to_beat = challenge_in(query, mode)?;
        Ok(match query.get("log") {
            Some(_) => Self::FromHere(record, mend_in(query)?),
            None => Self::Seeded { record, to_beat },
        })
    }
}

fn check_custom_word(seed: u64, lang: Language) -> Result<(), LinkError> {
    match CustomWord::checked(seed) {
        None => Err(Damaged(t!("its word was cut short or changed"))),
        Some(word) if is_blocked_word(word.answer, lang) => Err(Damaged(t!("its word is not allowed"))),
        Some(_) => Ok(()),
    }
}

fn log_query(record: &Record, mend: Option<&MendLink>) -> Parameters {
    let (group, result) = mend.map(|mend| (&mend.group, mend.result)).unzip();
    seed_query(record).with("log", &record.log).with_some("group", group).with_some("mend", result)
}

fn mend_in(query: &Parameters) -> Result<Option<MendLink>, LinkError> {
    let result = query.read("mend", t!("it names no game to mend"), |text| text.parse().ok())?;
    result.map(|result| Ok(MendLink { group: id_in(query, "group").ok_or_else(cut_short)?, result })).transpose()
}

fn replay_query(ReplayLink { record, view, mend }: &ReplayLink) -> Parameters {
    let query = log_query(record, mend.as_ref());
    match view {
        ReplayView::BoardFirst => query,
        ReplayView::ReviewFirst => query.with("review", 1),
        ReplayView::Mend { kept } => query.with("kept", kept),
        ReplayView::Watch => query.with("watch", 1),
    }
}

impl FromQuery for ReplayLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let view = match query.get("kept").and_then(|kept| kept.parse().ok()) {
            Some(kept) => ReplayView::Mend { kept },
            None if query.get("watch").is_some() => ReplayView::Watch,
            None if query.get("review").is_some() => ReplayView::ReviewFirst,
            None => ReplayView::BoardFirst,
        };
        match GameLink::from_query(query)? {
            GameLink::FromHere(record, mend) if !record.log.is_empty() => Ok(Self { record, view, mend }),
            _ => Err(Damaged(t!("it holds no moves"))),
        }
    }
}

fn reply_query(ChallengeReply { record, challenge, result, hints }: &ChallengeReply) -> Parameters {
    with_challenge(seed_query(record), Some(challenge))
        .with_some("result_hints", (*hints > 0).then_some(hints))
        .with("result", result.map_or("none".to_owned(), Performance::parameter))
}

impl FromQuery for ChallengeReply {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let GameLink::Seeded { record, to_beat: Some(challenge) } = GameLink::from_query(query)? else {
            return Err(Damaged(t!("it answers no challenge")));
        };
        let result = match query.get("result").unwrap_or_default() {
            "none" => None,
            text => Some(
                Performance::from_parameter(record.mode, text)
                    .ok_or(Damaged(t!("its result is missing or damaged")))?,
            ),
        };
        Ok(Self { record, challenge, result, hints: hints_in(query, "result_hints") })
    }
}

fn board_query(BoardLink { board, scope, day, period, rules, lang }: BoardLink) -> Parameters {
    let query = Parameters::default()
        .with("mode", board.id())
        .with_some("day", day)
        .with_some("period", (!board.is_daily()).then(|| period.id()))
        .with_some("rules", rules)
        .with("scope", <&str>::from(scope));
    with_language(query, lang)
}

impl FromQuery for BoardLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let usual = Self::default();
        let board = query.read("mode", t!("there is no such leaderboard"), BoardId::named)?.unwrap_or(usual.board);
        let rules = rules_in(query)?;
        let (lang, newest) = (language_in(query)?, Start::new(board.mode(), 0));
        Start { rules: rules.unwrap_or(newest.rules), lang: lang.unwrap_or_default(), ..newest }
            .check()
            .map_err(Refused)?;
        let scope = query.read("scope", t!("its scope is not global, friends or local"), |text| text.parse().ok())?;
        let period = query.read("period", t!("its period is not week or all"), Period::named)?;
        let (scope, period) = (scope.unwrap_or(usual.scope), period.unwrap_or(usual.period));
        Ok(Self { board, scope, day: day_in(query, "day")?, period, rules, lang })
    }
}

impl FromQuery for TodayLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        Ok(Self { group: id_in(query, "group") })
    }
}

impl FromQuery for ArchiveLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        Ok(Self { mode: daily_in(query)?.unwrap_or_default(), day: day_in(query, "day")? })
    }
}

impl FromQuery for FriendLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let id = id_in(query, "id").ok_or(Damaged(t!("it holds no player’s id")))?;
        Ok(Self { id, was_opened: query.get("opened").is_some() })
    }
}

impl FromQuery for GroupLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        Ok(Self {
            id: id_in(query, "id").ok_or(Damaged(t!("it holds no group’s id")))?, week: day_in(query, "week")?
        })
    }
}

impl FromQuery for InviteLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let link = query.get("invite").and_then(invite_in).ok_or_else(cut_short)?;
        // The invite is good whatever has become of the rest.
        let lang = language_in(query).ok().flatten().unwrap_or_default();
        Ok(Self { day: day_in(query, "day").unwrap_or(None), lang, ..link })
    }
}

impl FromQuery for CompareLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        let (mode, day) = (daily_in(query)?, day_in(query, "day")?);
        let link =
            || Some(Self { group: id_in(query, "group")?, player: id_in(query, "player")?, mode: mode?, day: day? });
        link().ok_or_else(cut_short)
    }
}

impl FromQuery for DevicesLink {
    fn from_query(query: &Parameters) -> Result<Self, LinkError> {
        Ok(match (query.get(SECRET), query.get("show")) {
            (Some(code), _) => Self::UseCode(code.to_owned()),
            (None, Some("recovery")) => Self::Recovery,
            (None, _) => Self::AddDevice,
        })
    }
}

/// The invite in a link, in a message that holds the link, or by itself.
pub fn invite_in(text: &str) -> Option<InviteLink> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let rest = text.rsplit("invite=").next()?.trim_start();
    let invite = rest.split(|character: char| !character.is_ascii_alphanumeric()).next()?;
    (invite.len() == INVITE_LENGTH).then(|| InviteLink {
        invite: invite.to_owned(),
        day: None,
        lang: Language::English,
    })
}

fn cut_short() -> LinkError {
    Damaged(t!("it was cut short"))
}

fn mode_query(mode: Mode) -> Parameters {
    Parameters::default().with("mode", mode)
}

fn seed_query(record: &Record) -> Parameters {
    let query = mode_query(record.mode)
        .with("seed", record.seed)
        .with_some("rules", (record.rules != 1).then_some(record.rules));
    with_language(query, Some(record.lang))
}

/// `None` is the language of the player's own words.
fn with_language(query: Parameters, lang: Option<Language>) -> Parameters {
    query.with_some("lang", lang.map_or(Some(OWN_LANGUAGE), |lang| lang.unless_english().map(Language::code)))
}

fn language_in(query: &Parameters) -> Result<Option<Language>, LinkError> {
    match query.get("lang") {
        None => Ok(Some(Language::English)),
        Some(OWN_LANGUAGE) => Ok(None),
        Some(code) => code.parse().map(Some).map_err(|_| Refused(RecordError::UnknownLanguage)),
    }
}

/// The name goes first, since chat apps cut marks off the end of a link.
fn with_challenge(query: Parameters, challenge: Option<&Challenge>) -> Parameters {
    let Some(Challenge { result, from, hints }) = challenge else { return query };
    query
        .with_some("from", from.as_ref())
        .with_some("hints", (*hints > 0).then_some(hints))
        .with_some("beat", result.map(Performance::parameter))
}

/// A name that is damaged, or that no player could have, is left out.
fn challenge_in(query: &Parameters, mode: Mode) -> Result<Option<Challenge>, LinkError> {
    let result =
        query.read("beat", t!("its result to beat is not a result"), |text| Performance::from_parameter(mode, text))?;
    let from = query.get("from").and_then(|name| check_name(name).ok());
    Ok((result.is_some() || mode.is_custom()).then(|| Challenge { result, from, hints: hints_in(query, "hints") }))
}

fn hints_in(query: &Parameters, name: &str) -> u32 {
    query.get(name).and_then(|hints| hints.parse().ok()).unwrap_or(0)
}

fn mode_in(query: &Parameters) -> Result<Option<Mode>, LinkError> {
    query.get("mode").map(str::parse).transpose().map_err(|_| Refused(RecordError::UnknownMode))
}

fn daily_in(query: &Parameters) -> Result<Option<Mode>, LinkError> {
    match mode_in(query)? {
        Some(mode) if !mode.is_daily() => Err(Damaged(t!("its mode is not a Daily"))),
        mode => Ok(mode),
    }
}

fn rules_in(query: &Parameters) -> Result<Option<u32>, LinkError> {
    query.read("rules", t!("its rules version is not a number"), |text| text.parse().ok())
}

fn day_in(query: &Parameters, name: &str) -> Result<Option<Day>, LinkError> {
    query.read(name, t!("its day is not a puzzle’s number"), |text| Day::from_seed(text.parse().ok()?))
}

fn id_in(query: &Parameters, name: &str) -> Option<String> {
    query.get(name).filter(|id| Friend::is_id(id)).map(str::to_ascii_lowercase)
}
