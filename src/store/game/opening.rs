//! From a link to a session.

use super::guide;
use super::session::{Purpose, Session, new_saved_game};
use crate::engine::{AnyGame, Day, Mode, Record, Refusal, Start};
use crate::formats::{Address, GameLink, LinkError, Origin, Performance, SavedGame, UiState};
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
    Spoiler(Mode),
    NeedsDictionary(Mode),
    /// A Daily that another device finished, and whose log it did not send.
    FinishedElsewhere(Mode, Option<Performance>),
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
        GameLink::Seeded { record: Record { mode, rules, .. }, .. }
        | GameLink::Attempt { mode, rules: Some(rules), .. }
            if !mode.rules().contains(&rules) =>
        {
            Err(LinkError::Refused(Refusal::UnknownRules(mode, rules)).into())
        }
        GameLink::LastMode => resolve(store, last_game(store)),
        GameLink::Own(mode) if mode.is_daily() => {
            resolve_attempt(store, GameLink::to_attempt(mode, dailies.current(mode)))
        }
        GameLink::Guide | GameLink::Own(_) => Ok(link),
        GameLink::Attempt { mode, day, .. } if dailies.is_current(mode, day) => resolve_attempt(store, link),
        GameLink::Attempt { mode, .. } => resolve(store, GameLink::Own(mode)),
        // In a copy, a hint or a move could be tried for free.
        GameLink::Seeded { record, .. } if is_own_in_progress(store, &record) => Ok(GameLink::Own(record.mode)),
        GameLink::Seeded { record, to_beat } => match linked_puzzle(store, &record)? {
            Some(day) if dailies.is_current(record.mode, day) => {
                let rules = Some(record.rules).filter(|&rules| rules != record.mode.newest_rules());
                resolve_attempt(store, GameLink::Attempt { mode: record.mode, day, rules, to_beat })
            }
            _ => Ok(GameLink::Seeded { record: record.with_log(""), to_beat }),
        },
    }
}

fn is_own_in_progress(store: Store, record: &Record) -> bool {
    let own = store.saves.own(record.mode).filter(|own| !record.mode.is_daily() && !own.is_finished());
    own.is_some_and(|own| Start::from(&own.record) == Start::from(record))
}

/// What Play shows when its address names no game: the first Daily on a new day, and otherwise what it showed last.
fn last_game(store: Store) -> GameLink {
    let UiState { last_mode, last_link, last_day, .. } = store.ui_state.get();
    if last_day != Some(store.today.get()) && is_daily_waiting(store) {
        return GameLink::Own(Mode::default());
    }
    let is_unfinished = |link: &GameLink| match link {
        GameLink::Seeded { record, .. } => !saved_for_link(store, record).is_some_and(|saved| saved.is_finished()),
        _ => false,
    };
    let link = last_link.and_then(|href| GameLink::of(&Address::parse("", "", &href)).ok());
    link.filter(is_unfinished).unwrap_or(GameLink::Own(last_mode.unwrap_or_default()))
}

fn is_daily_waiting(store: Store) -> bool {
    let daily = Mode::default();
    store.today.get().seed().is_some()
        && !store.dailies.is_finished(daily, store.today.get())
        && !store.dailies.is_clock_behind(daily)
}

/// For the link that the page is loaded on. A tab that is restored on a new day has no use for an old end card.
pub fn resolve_first(store: Store, link: GameLink) -> Result<GameLink, NotOpen> {
    let is_new_day = store.ui_state.get().last_day.is_some_and(|day| day < store.today.get());
    let is_old_card = matches!(link, GameLink::Own(mode) if store.saves.own(mode).is_some_and(|own| own.is_finished()));
    resolve(
        store,
        if is_new_day && is_old_card && is_daily_waiting(store) { GameLink::Own(Mode::default()) } else { link },
    )
}

/// The game that a link to a seed shows: the one begun from such a link or, failing that, the player's own result for
/// that Daily.
pub fn saved_for_link(store: Store, record: &Record) -> Option<SavedGame> {
    let own = || store.dailies.attempt(record.mode, record.puzzle()?).filter(SavedGame::is_finished);
    store.saves.linked(record.into()).or_else(|| own().filter(SavedGame::has_log))
}

fn resolve_attempt(store: Store, link: GameLink) -> Result<GameLink, NotOpen> {
    match link {
        GameLink::Attempt { day, .. } if day.seed().is_none() => Err(NotOpen::BeforeFirstPuzzle),
        GameLink::Attempt { mode, .. } if store.dailies.is_clock_behind(mode) => Err(NotOpen::ClockBehind),
        link => Ok(link),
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
        GameLink::Attempt { mode, day, rules, .. } => {
            let (rules, seed) = (rules.unwrap_or(mode.newest_rules()), day.seed().ok_or(NotOpen::BeforeFirstPuzzle)?);
            open_own(store, link, Start { mode, rules, seed }.into())
        }
        GameLink::Seeded { ref record, .. } => {
            let new = new_saved_game(record.clone(), Origin::Link, store.today.get());
            let session = resume_or_start(store, link.clone(), saved_for_link(store, record), new)?;
            store
                .ui_state
                .update(|state| (state.last_link, state.last_day) = (Some(link.href()), Some(store.today.get())));
            Ok(session)
        }
    }
}

fn open_own(store: Store, link: GameLink, record: Record) -> Result<Session, NotOpen> {
    let today = store.today.get();
    store
        .ui_state
        .update(|state| (state.last_mode, state.last_link, state.last_day) = (Some(record.mode), None, Some(today)));
    let new = new_saved_game(record, Origin::Own, today);
    resume_or_start(store, link, store.saves.load(&new.key()), new)
}

fn resume_or_start(store: Store, link: GameLink, saved: Option<SavedGame>, new: SavedGame) -> Result<Session, NotOpen> {
    if let Some(saved) = saved {
        if !saved.has_log() {
            return Err(NotOpen::FinishedElsewhere(saved.record.mode, saved.daily_result()));
        }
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
    if !store.owner.is_signed_in() && linked_puzzle(store, &record)?.is_some_and(is_secret) {
        return Err(NotOpen::Spoiler(record.mode));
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
