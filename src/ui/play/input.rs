//! From a key, a tap or a swipe to the table.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::engine::{Action, Illegal, Letter};
use crate::platform::{elements, page};
use crate::store::{Purpose, Session, Watched, table};
use crate::ui::feedback::announce;
use crate::ui::scope::on_window;
use crate::ui::widgets::dialog;

thread_local! {
    static CUE: Watched<Option<Action>> = Watched::default();
}

/// The action that the board points at: the guide's next step, the coach's hint, or a replay's next word.
pub fn cue() -> Option<Action> {
    CUE.with(Watched::get)
}

pub fn set_cue(action: Option<Action>) {
    CUE.with(|cue| cue.set(action));
}

pub fn is_watching() -> bool {
    table::read(|session| session.purpose == Purpose::Replay)
}

pub fn pulse_board(name: &str) {
    if let Some(board) = page::find("[data-board]") {
        elements::pulse(&board, name);
    }
}

pub fn resume() {
    table::resume();
    announce::say("Resumed.");
}

pub fn act(action: &Action) {
    let outcome = match table::read(|session| Some(session.purpose)) {
        None | Some(Purpose::Replay) => return,
        // The board is hidden, so the move would be a blind one.
        _ if table::read(Session::is_paused) => return resume(),
        Some(Purpose::Guide) if cue().as_ref() != Some(action) => Err(Illegal("the guide asks for something else")),
        Some(_) => table::play(action),
    };
    match (outcome, action) {
        (Ok(()) | Err(Illegal::GAME_OVER | Illegal::WRONG_GAME), _) => {}
        (Err(_), Action::Slide(direction)) => {
            pulse_board(&format!("nudge-{}", direction.name()));
            announce::say(&format!("Cannot slide {}.", direction.name()));
        }
        (Err(reason), _) => super::note::tell(match action {
            Action::Commit(_) if cue().is_none() => {
                "Only a charged tile can be tapped. Slide two alike together first.".to_owned()
            }
            _ => format!("Not now: {reason}."),
        }),
    }
}

/// Hands `take` the keys that are meant for the game. It says whether it used one.
pub fn on_key(take: impl Fn(&KeyboardEvent) -> bool + 'static) {
    fn erased(take: Box<dyn Fn(&KeyboardEvent) -> bool>) {
        on_window("keydown", move |event| {
            // Autofill sends a keydown that is no keyboard event.
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
            let is_elsewhere = dialog::is_open() || elements::target(event, "input, textarea, dialog").is_some();
            if !is_shortcut && !is_elsewhere && !is_watching() && take(event) {
                event.prevent_default();
            }
        });
    }
    erased(Box::new(take));
}

/// The letter printed on the key, whatever the layout. Holding the key down does not repeat it.
pub fn typed_letter(event: &KeyboardEvent) -> Option<Letter> {
    Letter::from_char(event.key().parse().ok()?).filter(|_| !event.repeat())
}
