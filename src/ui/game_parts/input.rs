//! From a key, a tap or a swipe to the game.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::board::{BoardHandle, Pulse};
use super::first_move::FirstMove;
use super::note::Note;
use super::streak_question::ask_before_giving_up;
use crate::engine::{Action, ActionError, Day, Letter};
use crate::locale::t;
use crate::platform::page;
use crate::platform::text::with_accents_apart;
use crate::store::game::{CurrentGame, PlayError, Purpose, Session, use_game};
use crate::store::{Store, use_store};
use crate::tiles::letter_of_key;
use crate::ui::components::{Questions, use_confirm};
use crate::ui::feedback::Announcer;
use crate::ui::hooks::use_window_event;

/// Plays the player's actions, and says why when one cannot be played.
#[derive(Clone, Copy)]
pub struct Input {
    /// The action that the board points at: the guide's next step, the coach's hint, or a replay's next word.
    pub cue: RwSignal<Option<Action>>,
    game: CurrentGame,
    board: BoardHandle,
    note: Note,
    announcer: Announcer,
    store: Store,
    /// The puzzle, if this is the attempt at a Daily.
    day: Option<Day>,
    first_move: FirstMove,
    confirm: Questions,
}

pub fn use_input() -> Input {
    expect_context()
}

impl Input {
    pub(super) fn new(game: CurrentGame, board: BoardHandle, note: Note, announcer: Announcer) -> Self {
        let (store, first_move, confirm) = (use_store(), FirstMove::new(), use_confirm());
        let day = game.with(Session::attempted_puzzle);
        Self { cue: RwSignal::new(None), game, board, note, announcer, store, day, first_move, confirm }
    }

    pub fn act(self, action: Action) {
        let release = move |held| self.release(held);
        match self.game.purpose {
            Purpose::Replay => {}
            // The board is hidden, so the move would be a blind one.
            Purpose::Play if self.game.with(Session::is_paused) => self.resume(),
            Purpose::Guide if self.cue.read().as_ref() != Some(&action) => {
                self.refuse(&action, t!("the guide asks for something else"));
            }
            Purpose::Play if self.may_be_finished_elsewhere() && self.first_move.hold(&action, release) => {}
            Purpose::Play if self.game.would_begin_todays() => {
                ask_before_giving_up(self.game.dailies(), self.confirm, self.game.mode, move || self.play(&action));
            }
            Purpose::Play | Purpose::Guide => self.play(&action),
        }
    }

    fn may_be_finished_elsewhere(self) -> bool {
        self.store.account.state().syncs && self.day.is_some() && self.game.is_playing()
    }

    /// They were meant for the board as it was, so none is played if another device has finished the Daily.
    fn release(self, held: Vec<Action>) {
        if self.day.is_some_and(|day| !self.game.dailies().is_finished(self.game.mode, day)) {
            held.into_iter().for_each(|action| self.act(action));
        }
    }

    fn play(self, action: &Action) {
        match self.game.play(action) {
            // A tap on an empty cell is most often the second of a double tap.
            Ok(())
            | Err(PlayError::Illegal(ActionError::GameOver | ActionError::WrongGame | ActionError::EmptyCell)) => {}
            Err(PlayError::Illegal(ActionError::NotCharged)) => {
                self.note.tell(t!("Only a charged tile can be tapped. Slide two alike together to turn one blue."));
            }
            Err(reason) => self.refuse(action, &reason.to_string()),
        }
    }

    pub fn resume(self) {
        self.game.resume();
        self.announcer.say(t!("Resumed."));
    }

    fn refuse(self, action: &Action, reason: &str) {
        if let Action::Slide(direction) = *action {
            self.board.pulse(Some(Pulse::Nudge(direction)));
            let is_guided = self.game.purpose == Purpose::Guide;
            self.announcer.say(if is_guided {
                t!("Not now: {reason}.", reason)
            } else {
                t!("Cannot slide {direction}.", direction = direction.spoken())
            });
        } else {
            self.note.tell(t!("Not now: {reason}.", reason));
        }
    }
}

/// Hands `take` the keys that are meant for the game. It says whether it used one.
pub fn on_game_key(take: impl Fn(&KeyboardEvent) -> bool + 'static) {
    if use_game().purpose == Purpose::Replay {
        return;
    }
    use_window_event(ev::keydown, move |event| {
        if is_for_the_game(&event) && take(&event) {
            event.prevent_default();
        }
    });
}

fn is_for_the_game(event: &KeyboardEvent) -> bool {
    // Autofill sends a keydown that is no keyboard event.
    let is_key = event.is_instance_of::<KeyboardEvent>();
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    is_key && !is_shortcut && page::open_dialog().is_none() && !is_within(event, "input, textarea")
}

/// Whether the event's target, or one of its ancestors, is such an element.
pub fn is_within(event: &ev::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Holding the key down does not repeat it.
pub fn typed_letter(event: &KeyboardEvent) -> Option<Letter> {
    let key = with_accents_apart(&event.key());
    letter_of_key(&key, &event.code()).filter(|_| !event.repeat())
}
