//! From a link to a session.

use super::guide::Lesson;
use super::session::{Purpose, Session, new_saved_game};
use crate::engine::{AnyGame, Day, Language, Mode, Record, RecordError, Start, Status};
use crate::formats::{GameResult, Origin, SaveSlot, SavedGame, UiState};
use crate::links::{Address, FromQuery, GameLink, LinkError, Screen};
use crate::store::context::Store;
use crate::store::signals::*;

/// Why there is no game to show.
#[derive(Clone, Debug, PartialEq)]
pub enum OpenError {
    BadLink(LinkError),
    BeforeFirstPuzzle,
    FuturePuzzle,
    /// A replay or a position of a current Daily that the player has not finished.
    Spoiler(Mode, Language),
    NeedsDictionary(Mode),
    NeedsWordList(Language),
    /// The custom mode has no game until the player has chosen a word.
    NeedsWord,
    /// A Daily's result whose record is not on this device.
    OnlyResult(GameResult),
}

impl From<LinkError> for OpenError {
    fn from(error: LinkError) -> Self {
        Self::BadLink(error)
    }
}

/// The link that names the very game which `link` leads to now. Resolving that one changes nothing.
pub fn resolve(store: Store, link: GameLink) -> Result<GameLink, OpenError> {
    let dailies = |lang| store.dailies.in_language(lang);
    link.check().map_err(LinkError::Refused)?;
    match link {
        GameLink::LastMode => resolve(store, last_game(store)),
        GameLink::Own(mode, None) => resolve(store, GameLink::Own(mode, Some(store.words.of(mode)))),
        GameLink::Own(mode, Some(lang)) if mode.is_daily() => {
            resolve_attempt(GameLink::to_attempt(mode, lang, dailies(lang).current(mode)))
        }
        GameLink::Guide | GameLink::Own(..) => Ok(link),
        GameLink::Attempt { mode, day, lang, .. } if dailies(lang).is_current(mode, day) => resolve_attempt(link),
        GameLink::Attempt { mode, lang, .. } => resolve(store, GameLink::Own(mode, Some(lang))),
        GameLink::Tile(mode, day) if mosaic_tile(store, mode, day).is_some() && day != store.today.get() => Ok(link),
        GameLink::Tile(mode, day) => {
            let lang = mosaic_tile(store, mode, day).map_or(store.words.of(mode), |tile| tile.lang);
            let record = Record { lang, ..Record::new(mode, day.seed().unwrap_or(0)) };
            resolve(store, GameLink::Seeded { record, to_beat: None })
        }
        // In a copy, a hint or a move could be tried for free.
        GameLink::Seeded { record, .. } | GameLink::FromHere(record, _) if is_own_in_progress(store, &record) => {
            Ok(GameLink::Own(record.mode, Some(record.lang)))
        }
        GameLink::FromHere(ref record, _) => check_no_spoiler(store, record).map(|()| link),
        GameLink::Seeded { record, to_beat } => match linked_puzzle(store, &record)? {
            Some(day) if dailies(record.lang).is_current(record.mode, day) => {
                let rules = Some(record.rules).filter(|&rules| rules != record.mode.newest_rules());
                resolve_attempt(GameLink::Attempt { mode: record.mode, lang: record.lang, day, rules, to_beat })
            }
            _ => Ok(GameLink::Seeded { record, to_beat }),
        },
    }
}

fn is_own_in_progress(store: Store, record: &Record) -> bool {
    let own = store.saves.own(record.mode, record.lang).filter(|own| !record.mode.is_daily() && !own.is_finished());
    own.is_some_and(|own| Start::from(&own.record) == Start::from(record))
}

/// What Play shows when its address names no game: the first Daily on a new day, and otherwise what it showed last.
fn last_game(store: Store) -> GameLink {
    let UiState { last_mode, last_link, last_day, .. } = store.ui_state.get();
    if last_day != Some(store.today.get()) && store.dailies.is_waiting(Mode::default()) {
        return GameLink::own(Mode::default());
    }
    let is_unfinished = |link: &GameLink| match link {
        GameLink::Seeded { record, .. } => match store.saves.linked(record.into()) {
            Some(saved) => !saved.is_finished(),
            None => finished_tile(store, record).is_none(),
        },
        _ => false,
    };
    let link = last_link.and_then(|link| GameLink::from_query(&Address::parse(&link).query).ok());
    link.filter(is_unfinished).unwrap_or(GameLink::own(last_mode.unwrap_or_default()))
}

/// For the link that the page is loaded on. A tab that is restored on a new day has no use for an old end card.
pub fn resolve_first(store: Store, link: GameLink) -> Result<GameLink, OpenError> {
    let is_new_day = store.ui_state.get().last_day.is_some_and(|day| day < store.today.get());
    let is_old_card = matches!(link, GameLink::Own(mode, lang) if store.saves.own(mode, lang.unwrap_or(store.words.of(mode))).is_some_and(|own| own.is_finished()));
    resolve(
        store,
        if is_new_day && is_old_card && store.dailies.is_waiting(Mode::default()) {
            GameLink::own(Mode::default())
        } else {
            link
        },
    )
}

/// The player's result on the very Daily that a record is of.
fn finished_tile(store: Store, record: &Record) -> Option<GameResult> {
    let day = record.puzzle()?;
    store.history.around(day).tile_in(record.mode, record.lang, day).filter(|tile| tile.is_finished()).cloned()
}

fn mosaic_tile(store: Store, mode: Mode, day: Day) -> Option<GameResult> {
    store.history.around(day).tile(mode, day).filter(|tile| tile.is_finished()).cloned()
}

fn resolve_attempt(link: GameLink) -> Result<GameLink, OpenError> {
    match link {
        GameLink::Attempt { day, .. } if day.seed().is_none() => Err(OpenError::BeforeFirstPuzzle),
        link => Ok(link),
    }
}

/// The puzzle of a linked Daily, which must not lie ahead.
fn linked_puzzle(store: Store, record: &Record) -> Result<Option<Day>, OpenError> {
    match record.puzzle() {
        _ if !record.mode.is_daily() => Ok(None),
        Some(day)
            if day <= store.today.get() || store.dailies.in_language(record.lang).is_finished(record.mode, day) =>
        {
            Ok(Some(day))
        }
        None if record.seed == 0 => Err(LinkError::NoSuchPuzzle.into()),
        _ => Err(OpenError::FuturePuzzle),
    }
}

/// Opens the game of a resolved link.
pub fn open(store: Store, link: GameLink) -> Result<Session, OpenError> {
    match link {
        GameLink::LastMode | GameLink::Own(_, None) => open(store, resolve(store, link)?),
        GameLink::Guide => {
            store.ui_state.update(|state| state.guide_offered = true);
            let saved = new_saved_game(store, Lesson::of(store.words.get()).record(), Origin::Link);
            let game = replay(store, &saved.record)?;
            Ok(Session::new(store, link, saved, game, Purpose::Guide))
        }
        GameLink::Own(mode, _) if mode.is_custom() => Err(OpenError::NeedsWord),
        GameLink::FromHere(ref record, _) => fork(store, link.clone(), record),
        GameLink::Own(mode, Some(lang)) => {
            note_own(store, mode);
            let record = Record { lang, ..Record::new(mode, store.host.random()) };
            let mut session = resume_or_start(store, link, record, Origin::Own)?;
            // So that a reload does not deal again.
            session.save_if_new(store);
            Ok(session)
        }
        GameLink::Attempt { mode, lang, day, rules, .. } => {
            let (rules, seed) = (rules.unwrap_or(mode.newest_rules()), day.seed().ok_or(OpenError::BeforeFirstPuzzle)?);
            note_own(store, mode);
            match store.dailies.in_language(lang).finished(mode, day) {
                Some(result) => show(store, link, result),
                None => resume_or_start(store, link, Start { mode, rules, seed, lang }.into(), Origin::Own),
            }
        }
        GameLink::Tile(mode, day) => show(store, link, mosaic_tile(store, mode, day).ok_or(OpenError::FuturePuzzle)?),
        GameLink::Seeded { ref record, ref to_beat } => {
            // A past Daily shows the player's result until they try it again. A challenge meets the one that stands.
            let tile = finished_tile(store, record);
            let retry = store.saves.linked(record.into()).filter(|retry| to_beat.is_none() || !retry.is_finished());
            let session = match tile.filter(|_| retry.is_none()) {
                Some(result) => show(store, link.clone(), result)?,
                None => resume_or_start(store, link.clone(), record.clone(), Origin::Link)?,
            };
            let today = store.today.get();
            store.ui_state.update(|state| {
                (state.last_link, state.last_day) = (Some(Screen::Play(link).to_string()), Some(today))
            });
            Ok(session)
        }
    }
}

/// A mode keeps only its latest game from a position.
fn fork(store: Store, link: GameLink, record: &Record) -> Result<Session, OpenError> {
    let new = SavedGame { forked_at: Some(record.log.len()), ..new_saved_game(store, record.clone(), Origin::Link) };
    let is_same = |held: &SavedGame| {
        held.forked_at == new.forked_at
            && held.record.with_log(&record.log) == *record
            && held.record.log.starts_with(&record.log)
    };
    if let Some(held) = store.saves.load(new.slot()).filter(is_same)
        && let Ok(game) = replay(store, &held.record)
    {
        return Ok(Session::resumed(store, link, held, game));
    }
    match replay(store, record)? {
        game if game.status() == Status::Playing => Ok(Session::new(store, link, new, game, Purpose::Play)),
        _ => Err(LinkError::GameOver.into()),
    }
}

/// Begins a past Daily anew, unless the player is in the middle of doing so. Gives the link that opens it.
pub fn try_again(store: Store, start: Start) -> GameLink {
    if !store.saves.linked(start).is_some_and(|saved| saved.is_in_progress()) {
        store.saves.insert(&mut new_saved_game(store, start.into(), Origin::Link));
        store.saves.forget_old_links(Some(SaveSlot::Linked(start)));
    }
    GameLink::Seeded { record: start.into(), to_beat: None }
}

fn note_own(store: Store, mode: Mode) {
    let today = store.today.get();
    store.ui_state.update(|state| (state.last_mode, state.last_link, state.last_day) = (Some(mode), None, Some(today)));
}

fn resume_or_start(store: Store, link: GameLink, record: Record, origin: Origin) -> Result<Session, OpenError> {
    let new = new_saved_game(store, record, origin);
    if let Some(saved) = store.saves.load(new.slot()) {
        match replay(store, &saved.record) {
            Ok(game) => return Ok(Session::resumed(store, link, saved, game)),
            Err(waiting @ (OpenError::NeedsDictionary(_) | OpenError::NeedsWordList(_))) => return Err(waiting),
            Err(_) => store.saves.set_aside(&saved),
        }
    }
    let game = replay(store, &new.record)?;
    Ok(Session::new(store, link, new, game, Purpose::Play))
}

/// A Daily as it ended, from its result and its record.
fn show(store: Store, link: GameLink, result: GameResult) -> Result<Session, OpenError> {
    let only_result = || OpenError::OnlyResult(result.clone());
    let record = store.history.record(&result).ok_or_else(only_result)?;
    let game = match replay(store, &record) {
        Err(OpenError::BadLink(_)) => Err(only_result()),
        game => game,
    }?;
    let mut saved = SavedGame { elapsed_ms: result.ms, ..SavedGame::new(result.id, record, result.origin, result.day) };
    saved.note(&game);
    saved.challenge =
        store.saves.load(saved.slot()).filter(|held| held.id == result.id).and_then(|held| held.challenge);
    Some(Session::new(store, link, saved, game, Purpose::Play))
        .filter(|session| session.shows(&result))
        .ok_or_else(only_result)
}

/// The start of a linked record, if the whole may be watched.
pub fn open_replay(store: Store, record: &Record) -> Result<Session, OpenError> {
    if !store.owner.is_signed_in() {
        check_no_spoiler(store, record)?;
    }
    replay(store, record)?;
    let start = new_saved_game(store, record.with_log(""), Origin::Link);
    let game = replay(store, &start.record)?;
    let link = GameLink::Seeded { record: start.record.clone(), to_beat: None };
    Ok(Session::new(store, link, start, game, Purpose::Replay))
}

fn check_no_spoiler(store: Store, record: &Record) -> Result<(), OpenError> {
    let dailies = store.dailies.in_language(record.lang);
    let is_secret = |day| dailies.is_current(record.mode, day) && !dailies.is_finished(record.mode, day);
    if linked_puzzle(store, record)?.is_some_and(is_secret) {
        Err(OpenError::Spoiler(record.mode, record.lang))
    } else {
        Ok(())
    }
}

fn replay(store: Store, record: &Record) -> Result<AnyGame, OpenError> {
    record.replay(store.dictionary.get().as_ref()).map_err(|refusal| match refusal {
        RecordError::NoDictionary => OpenError::NeedsDictionary(record.mode),
        RecordError::NoWordList(lang) => OpenError::NeedsWordList(lang),
        refusal => LinkError::Refused(refusal).into(),
    })
}
