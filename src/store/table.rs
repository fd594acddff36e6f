//! The one game that is in front of the player. Actions go in; a new state and its events come out.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::opening::{self, Closed};
use super::{Purpose, Session, Watched, saves, words};
use crate::engine::{Action, AnyGame, Event, Illegal, Mode, Record};
use crate::platform::page;

/// What the Play screen shows. It changes with the game, and not with each move.
#[derive(Clone, Default, PartialEq)]
pub enum Stage {
    #[default]
    Empty,
    AwaitingDictionary(Mode),
    Closed(Closed),
    Game {
        mode: Mode,
        seed: u64,
        purpose: Purpose,
    },
}

type Hearer = Rc<dyn Fn(&[Event])>;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    static STAGE: Watched<Stage> = Watched::default();
    static MOVED: ArcTrigger = ArcTrigger::new();
    static HEARERS: RefCell<Vec<Hearer>> = const { RefCell::new(Vec::new()) };
}

pub fn stage() -> Stage {
    STAGE.with(Watched::get)
}

/// Looks at the game, and subscribes to its changes. An empty table gives the default.
pub fn read<T: Default>(look: impl FnOnce(&Session) -> T) -> T {
    let (mut look, mut seen) = (Some(look), None);
    visit(&mut |session| seen = look.take().map(|look| look(session)));
    seen.unwrap_or_default()
}

/// Like `read`, for a game of one kind. Any other gives the default.
pub fn read_game<G, T: Default>(kind: fn(&AnyGame) -> Option<&G>, look: impl FnOnce(&G) -> T) -> T {
    read(|session| kind(&session.game).map(look).unwrap_or_default())
}

/// Not generic, so that the many readers share one copy of it.
#[inline(never)]
fn visit(look: &mut dyn FnMut(&Session)) {
    MOVED.with(ArcTrigger::track);
    SESSION.with_borrow(|session| session.iter().for_each(look));
}

fn edit(change: &mut dyn FnMut(&mut Session)) {
    SESSION.with_borrow_mut(|session| session.iter_mut().for_each(change));
    MOVED.with(ArcTrigger::notify);
}

/// Hears each action's events until it is dropped. A change that no action made, such as another tab's, brings none.
pub struct Subscription(Hearer);

pub fn subscribe(hearer: Hearer) -> Subscription {
    HEARERS.with_borrow_mut(|hearers| hearers.push(hearer.clone()));
    Subscription(hearer)
}

impl Drop for Subscription {
    fn drop(&mut self) {
        HEARERS.with_borrow_mut(|hearers| hearers.retain(|hearer| !Rc::ptr_eq(hearer, &self.0)));
    }
}

fn tell(events: &[Event]) {
    untrack(|| HEARERS.with_borrow(Vec::clone).iter().for_each(|hearer| hearer(events)));
}

pub(super) fn lay(session: Result<Session, Stage>) {
    let stage = match &session {
        Ok(session) => Stage::Game { mode: session.mode(), seed: session.saved.record.seed, purpose: session.purpose },
        Err(stage) => stage.clone(),
    };
    SESSION.set(session.ok());
    MOVED.with(ArcTrigger::notify);
    // A new stage gets new views. The same one keeps its own, which must hear that the game has changed.
    if !STAGE.with(|staged| staged.set(stage)) {
        tell(&[]);
    }
}

pub fn clear() {
    pause();
    lay(Err(Stage::Empty));
}

/// Takes up what another tab has done. Says whether there was anything.
fn catch_up() -> bool {
    let is_stale = read(Session::is_stale);
    if is_stale {
        opening::reopen();
    }
    is_stale
}

/// A hidden tab waits until it is shown, rather than replay the game at each move of the other.
pub(super) fn catch_up_if_seen() {
    if !page::is_hidden() {
        catch_up();
    }
}

pub fn play(action: &Action) -> Result<(), Illegal> {
    let staged = stage();
    // An action that names tiles was aimed at the board as it was.
    if catch_up() && (stage() != staged || matches!(action, Action::Commit(_) | Action::Submit(_) | Action::Swap(_))) {
        return Err(Illegal("the game has moved on in another tab"));
    }
    if read(Session::is_closed_daily) {
        opening::open_own(Mode::WordDaily);
        return Err(Illegal("that Daily has closed"));
    }
    let mut outcome = Err(Illegal::GAME_OVER);
    edit(&mut |session| outcome = session.apply(action));
    tell(&outcome?);
    Ok(())
}

/// Makes a change that is saved beside the log.
fn amend(change: fn(&mut Session)) {
    if !catch_up() {
        edit(&mut |session| {
            change(session);
            session.save();
        });
    }
}

pub fn pause() {
    if read(Session::is_running) {
        amend(|session| session.run_clock(false));
    }
}

pub fn resume() {
    amend(|session| session.run_clock(true));
}

pub fn keep_going() {
    amend(|session| session.saved.kept_going = true);
}

/// Ends the game, early if it is in progress, and starts another: a new seed, or a linked game's own again.
pub fn new_game() {
    if catch_up() {
        return;
    }
    edit(&mut |session| {
        if session.is_in_progress() {
            session.run_clock(false);
            session.log_result();
            session.post_result();
        }
        saves::discard(&session.saved);
    });
    opening::reopen();
}

/// Puts a replay at the end of `record`, with no events.
pub fn seek(record: &Record) {
    if let Ok(game) = record.replay(words::dictionary().as_ref()) {
        let mut game = Some(game);
        edit(&mut |session| {
            session.saved.record = record.clone();
            game.take().into_iter().for_each(|game| session.game = game);
        });
        tell(&[]);
    }
}
