//! From a link to a session.

use super::guide;
use super::session::{Purpose, Session, new_saved_game};
use crate::engine::{AnyGame, Day, Mode, Record, Refusal};
use crate::formats::{GameLink, GameResult, LinkError, Origin};
use crate::platform::random;
use crate::store::context::Store;

/// Why there is no game to show.
#[derive(Clone, Copy, PartialEq)]
pub enum NotOpen {
    BadLink(LinkError),
    BeforeFirstPuzzle,
    ClockBehind,
    FuturePuzzle,
    /// The replay of a current Daily that the player has not finished.
    Spoiler,
    NeedsDictionary(Mode),
}

impl From<LinkError> for NotOpen {
    fn from(error: LinkError) -> Self {
        Self::BadLink(error)
    }
}

/// The link that names the very game which `link` leads to now. Resolving that one changes nothing.
pub fn resolve(store: Store, link: GameLink) -> Result<GameLink, NotOpen> {
    let dailies = store.dailies;
    match link {
        GameLink::LastMode => resolve(store, GameLink::Own(store.ui_state.get().last_mode.unwrap_or_default())),
        GameLink::Own(mode) if mode.is_daily() => attempt(store, mode, dailies.current(mode), None),
        GameLink::Guide | GameLink::Own(_) => Ok(link),
        GameLink::Attempt { mode, day, to_beat } if dailies.is_current(mode, day) => attempt(store, mode, day, to_beat),
        GameLink::Attempt { mode, .. } => resolve(store, GameLink::Own(mode)),
        GameLink::Seeded { record, to_beat } => match linked_puzzle(store, &record)? {
            Some(day) if dailies.is_current(record.mode, day) => attempt(store, record.mode, day, to_beat),
            _ => Ok(GameLink::Seeded { record: record.with_log(""), to_beat }),
        },
    }
}

fn attempt(store: Store, mode: Mode, day: Day, to_beat: Option<GameResult>) -> Result<GameLink, NotOpen> {
    if day.seed().is_none() {
        Err(NotOpen::BeforeFirstPuzzle)
    } else if store.dailies.is_clock_behind(mode) {
        Err(NotOpen::ClockBehind)
    } else {
        Ok(GameLink::Attempt { mode, day, to_beat })
    }
}

/// The puzzle of a linked Daily, which must not lie ahead.
fn linked_puzzle(store: Store, record: &Record) -> Result<Option<Day>, NotOpen> {
    match record.puzzle() {
        _ if !record.mode.is_daily() => Ok(None),
        Some(day) if day <= store.today.get() || store.dailies.is_finished(record.mode, day) => Ok(Some(day)),
        None if record.seed == 0 => Err(LinkError::Damaged("puzzles count from 1").into()),
        _ => Err(NotOpen::FuturePuzzle),
    }
}

/// Opens the game of a resolved link.
pub fn open(store: Store, link: GameLink) -> Result<Session, NotOpen> {
    match link {
        GameLink::LastMode => open(store, resolve(store, link)?),
        GameLink::Guide => {
            store.ui_state.update(|state| state.guide_offered = true);
            let saved = new_saved_game(Record::new(Mode::WordPractice, 0), Origin::Link, store.today.get());
            Ok(Session::new(store, link, saved, AnyGame::Word(Box::new(guide::start())), Purpose::Guide))
        }
        GameLink::Own(mode) => {
            let mut session = open_own(store, link, Record::new(mode, random::next_u64()))?;
            // So that a reload does not deal again.
            session.save_if_new(store);
            Ok(session)
        }
        GameLink::Attempt { mode, day, .. } => {
            open_own(store, link, Record::new(mode, day.seed().ok_or(NotOpen::BeforeFirstPuzzle)?))
        }
        GameLink::Seeded { ref record, .. } => resume_or_start(store, link.clone(), record.clone(), Origin::Link),
    }
}

fn open_own(store: Store, link: GameLink, record: Record) -> Result<Session, NotOpen> {
    store.ui_state.update(|state| state.last_mode = Some(record.mode));
    resume_or_start(store, link, record, Origin::Own)
}

/// The game that is saved where `record` would be, or else the record itself.
fn resume_or_start(store: Store, link: GameLink, record: Record, origin: Origin) -> Result<Session, NotOpen> {
    let new = new_saved_game(record, origin, store.today.get());
    let saved = store.saves.load(&new.key());
    if let Some(saved) = saved.filter(|saved| origin == Origin::Own || saved.record.rules == new.record.rules) {
        match replay(store, &saved.record) {
            Ok(game) => return Ok(Session::resumed(store, link, saved, game)),
            Err(waiting @ NotOpen::NeedsDictionary(_)) => return Err(waiting),
            Err(_) => store.saves.set_aside(&saved),
        }
    }
    let game = replay(store, &new.record)?;
    Ok(Session::new(store, link, new, game, Purpose::Play))
}

/// The start of a linked record, and the whole record, if it may be watched.
pub fn open_replay(store: Store, link: GameLink) -> Result<(Session, Record), NotOpen> {
    let record = match link {
        GameLink::Seeded { record, .. } if !record.log.is_empty() => record,
        _ => return Err(LinkError::Damaged("it holds no moves").into()),
    };
    let is_secret = |day| store.dailies.is_current(record.mode, day) && !store.dailies.is_finished(record.mode, day);
    if linked_puzzle(store, &record)?.is_some_and(is_secret) {
        return Err(NotOpen::Spoiler);
    }
    replay(store, &record)?;
    let start = new_saved_game(record.with_log(""), Origin::Link, store.today.get());
    let game = replay(store, &start.record)?;
    let link = GameLink::Seeded { record: start.record.clone(), to_beat: None };
    Ok((Session::new(store, link, start, game, Purpose::Replay), record))
}

fn replay(store: Store, record: &Record) -> Result<AnyGame, NotOpen> {
    record.replay(store.dictionary.get().as_ref()).map_err(|refusal| match refusal {
        Refusal::NoDictionary => NotOpen::NeedsDictionary(record.mode),
        refusal => LinkError::Refused(refusal).into(),
    })
}
