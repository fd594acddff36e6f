use leptos::prelude::*;

use super::board::{Pulse, use_board};
use super::firing::FIRING_MS;
use crate::engine::{Event, Kind, Status};
use crate::store::game::{Session, use_game};
use crate::ui::components::Keyed;
use crate::ui::hooks::{Timer, use_pace};

/// A game that is over, or waits at its target.
#[derive(Clone, Copy, PartialEq)]
pub struct Ending {
    pub is_over: bool,
    /// It came about on this screen. Otherwise the game was opened so.
    pub is_fresh: bool,
}

/// Shows its children for an ending: at once for a game that was opened so, and otherwise once the board has celebrated.
#[component]
pub fn AfterFinale<Draw, Drawn>(children: Draw) -> impl IntoView
where
    Draw: Fn(Ending) -> Drawn + Send + 'static,
    Drawn: IntoView + 'static,
{
    let (game, board, pace, timer) = (use_game(), use_board(), use_pace(), Timer::new());
    let (is_celebrating, has_celebrated) = (RwSignal::new(false), StoredValue::new(false));
    let finale_ms = match game.mode.kind() {
        // The marks turn over first.
        Kind::Word => 1700,
        Kind::Merge | Kind::Stack => 1200,
    };
    game.on_events(move |events| {
        if events.iter().any(|event| matches!(event, Event::Ended(_) | Event::TargetReached)) {
            has_celebrated.set_value(true);
            if game.with(|session| session.has_tile() && session.result().is_win()) {
                board.is_firing.set(!pace.is_still.get());
                return timer.after(pace.scale(FIRING_MS), move || board.is_firing.set(false));
            }
            board.pulse((!events.contains(&Event::Ended(Status::Lost))).then_some(Pulse::Win));
            is_celebrating.set(true);
            timer.after(pace.scale(finale_ms), move || {
                board.pulse(None);
                is_celebrating.set(false);
            });
        } else if matches!(events.first(), Some(Event::Slid(_))) && !is_celebrating.get() {
            // Sliding on, once the target has been celebrated, is an answer too.
            game.with(Session::is_at_target).then(|| game.keep_going());
        }
    });
    let ending = Memo::new(move |_| {
        let is_over = !game.is_playing();
        let is_due = (is_over || game.with(Session::is_at_target)) && !is_celebrating.get() && !board.is_firing.get();
        is_due.then(|| Ending { is_over, is_fresh: has_celebrated.get_value() })
    });
    view! { <Keyed by=ending let:ending>{ending.map(&children)}</Keyed> }
}
