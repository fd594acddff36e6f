//! Which game an address opens.

use super::session::fresh_game;
use super::table::{self, Stage};
use super::{Purpose, Session, calendar, dailies, saves, settings, words};
use crate::engine::{AnyGame, Day, Kind, Mode, Record, Refusal, Status};
use crate::formats::{Feat, GameLink, LinkError, Origin};
use crate::platform::random;

/// Why there is no game to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Closed {
    BadLink(LinkError),
    BeforeFirstPuzzle,
    ClockBehind,
    FuturePuzzle,
    /// The replay of a current Daily that the player has not finished.
    Spoiler,
}

fn refused(refusal: Refusal) -> Stage {
    Stage::Closed(Closed::BadLink(LinkError::Refused(refusal)))
}

pub fn open(link: Result<GameLink, LinkError>) {
    table::pause();
    match link {
        Ok(GameLink::LastMode) => open_own(settings::habits().last_mode.unwrap_or(Mode::WordDaily)),
        Ok(GameLink::Own(mode)) => open_own(mode),
        Ok(GameLink::Seeded { record, to_beat }) => {
            table::lay(linked(Record { log: String::new(), ..record }, to_beat))
        }
        Err(error) => table::lay(Err(Stage::Closed(Closed::BadLink(error)))),
    }
}

pub(super) fn open_own(mode: Mode) {
    settings::remember(&|habits| habits.last_mode = Some(mode));
    table::lay(own(mode));
}

fn own(mode: Mode) -> Result<Session, Stage> {
    if mode == Mode::WordDaily {
        return daily(dailies::current());
    }
    let mut session = resume_or_start(Record::new(mode, random::word()), Origin::Own)?;
    if !session.is_installed {
        // Saved at once, so that a reload does not deal again.
        session.save();
    }
    Ok(session)
}

fn daily(day: Day) -> Result<Session, Stage> {
    let seed = day.seed().ok_or(Stage::Closed(Closed::BeforeFirstPuzzle))?;
    if dailies::is_clock_behind() {
        return Err(Stage::Closed(Closed::ClockBehind));
    }
    resume_or_start(Record::new(Mode::WordDaily, seed), Origin::Own)
}

/// Whether a link to that puzzle leads to the real attempt.
fn is_current(day: Day) -> bool {
    day == calendar::today() || dailies::is_in_progress(day)
}

fn linked(record: Record, to_beat: Option<Feat>) -> Result<Session, Stage> {
    let mut session = match puzzle(&record)? {
        Some(day) if is_current(day) => daily(day),
        _ => resume_or_start(record, Origin::Link),
    }?;
    session.to_beat = to_beat;
    Ok(session)
}

/// The puzzle of a linked Daily, which must not lie ahead.
fn puzzle(record: &Record) -> Result<Option<Day>, Stage> {
    match Day::from_seed(record.seed) {
        _ if record.mode != Mode::WordDaily => Ok(None),
        Some(day) if day <= calendar::today() || dailies::is_finished(day) => Ok(Some(day)),
        None if record.seed == 0 => Err(Stage::Closed(Closed::BadLink(LinkError::Damaged("puzzles count from 1")))),
        _ => Err(Stage::Closed(Closed::FuturePuzzle)),
    }
}

fn replayed(record: &Record) -> Result<AnyGame, Stage> {
    let dictionary = words::dictionary();
    if record.mode.kind() == Kind::Stack && dictionary.is_none() {
        return Err(Stage::AwaitingDictionary(record.mode));
    }
    record.replay(dictionary.as_ref()).map_err(refused)
}

/// The game in the record's place, or else the record itself.
fn resume_or_start(record: Record, origin: Origin) -> Result<Session, Stage> {
    let fresh = fresh_game(record, origin);
    let key = fresh.key();
    if let Some(saved) =
        saves::load(&key).filter(|saved| origin == Origin::Own || saved.record.rules == fresh.record.rules)
    {
        match replayed(&saved.record) {
            Ok(game) => return Ok(Session::new(saved, game, Purpose::Play, true)),
            Err(Stage::Closed(_)) => saves::set_aside(&saved),
            Err(waiting) => return Err(waiting),
        }
    }
    let game = replayed(&fresh.record)?;
    Ok(Session::new(fresh, game, Purpose::Play, false))
}

/// Opens again the place of the game on the table.
pub(super) fn reopen() {
    let place = table::read(|session| {
        let record = Record { log: String::new(), ..session.saved.record.clone() };
        Some((record, session.saved.origin, session.to_beat))
    });
    table::lay(match place {
        Some((record, Origin::Own, _)) if record.mode != Mode::WordDaily => own(record.mode),
        Some((record, Origin::Own, _)) => resume_or_start(record, Origin::Own),
        Some((record, _, to_beat)) => linked(record, to_beat),
        None => return,
    });
}

/// Swaps a Daily that is untouched, or closed, for the new one. One in progress stays, and the screen offers the new.
pub(super) fn greet_new_day() {
    let is_left_behind = table::read(|session| {
        session.is_closed_daily() || (session.saved.is_daily_attempt() && !session.saved.is_begun())
    });
    if is_left_behind || matches!(table::stage(), Stage::Closed(Closed::BeforeFirstPuzzle | Closed::ClockBehind)) {
        open_own(Mode::WordDaily);
    }
}

/// Clears a finished game away, so that opening its mode starts a new one.
pub fn retire_if_finished(mode: Mode) {
    saves::own(mode).filter(|game| game.status != Status::Playing).iter().for_each(saves::discard);
}

/// Lays out a game that is never saved.
pub fn open_unsaved(record: Record, game: AnyGame, purpose: Purpose) {
    table::pause();
    table::lay(Ok(Session::new(fresh_game(record, Origin::Link), game, purpose, false)));
}

/// Lays out the start of a linked record, and gives the record back if it may be watched.
pub fn open_replay(link: Result<GameLink, LinkError>) -> Option<Record> {
    let checked = || {
        let record = match link {
            Ok(GameLink::Seeded { record, .. }) if !record.log.is_empty() => record,
            Ok(_) => return Err(Stage::Closed(Closed::BadLink(LinkError::Damaged("it holds no moves")))),
            Err(error) => return Err(Stage::Closed(Closed::BadLink(error))),
        };
        if puzzle(&record)?.is_some_and(|day| is_current(day) && !dailies::is_finished(day)) {
            return Err(Stage::Closed(Closed::Spoiler));
        }
        replayed(&record)?;
        let start = Record { log: String::new(), ..record.clone() };
        Ok((replayed(&start)?, start, record))
    };
    let (game, start, record) = checked().map_err(|stage| table::lay(Err(stage))).ok()?;
    open_unsaved(start, game, Purpose::Replay);
    Some(record)
}
