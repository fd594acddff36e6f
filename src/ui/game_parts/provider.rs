use leptos::prelude::*;

use super::board::BoardHandle;
use super::following::follow_elsewhere;
use super::input::Input;
use super::keeping::persist_at_ending;
use super::note::Note;
use super::par::search_for_par;
use super::tempo::provide_tempo;
use crate::formats::{Origin, isolated};
use crate::locale::t;
use crate::store::game::{CurrentGame, Purpose, Session};
use crate::store::use_store;
use crate::ui::feedback::{narration, use_announcer, use_last_word, use_sounds, vibration};

/// Makes an opened session the current game of all that stands inside, and plays and announces its events.
#[component]
pub fn GameProvider(
    session: Session,
    /// The address now leads to another game.
    #[prop(into)]
    on_replaced: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (store, announcer, sounds) = (use_store(), use_announcer(), use_sounds());
    let game = CurrentGame::new(store, session, on_replaced);
    let (board, note) = (BoardHandle::new(), Note::new(game, announcer));
    provide_context(game);
    provide_context(board);
    provide_context(note);
    provide_context(Input::new(game, board, note, announcer));
    follow_elsewhere(store, game);
    provide_tempo(game);
    persist_at_ending(game);

    if game.with(Session::has_tile) && game.purpose != Purpose::Replay {
        search_for_par(game);
    }
    if let Some(text) = game.with(challenge_note) {
        note.show(text);
    }
    if let Some(last_word) = use_last_word().take() {
        note.tell(last_word);
    }
    game.on_events(move |events| {
        if game.mode.is_daily() && game.purpose == Purpose::Play && !game.is_playing() {
            store.pars.keep(game.start());
        }
        sounds.play_for(events);
        if store.settings.get().vibration && game.purpose != Purpose::Replay {
            vibration::buzz_for(events);
        }
        if let Some(text) = game.with(|session| narration::action(events, &session.game)) {
            announcer.say(text);
        }
    });
    children()
}

fn challenge_note(session: &Session) -> Option<String> {
    let challenge = session.to_beat().filter(|_| session.saved.origin == Origin::Link && !session.saved.is_begun())?;
    let sender = isolated(challenge.sender());
    challenge.result.map(|_| t!("{sender} challenges you. This game is unranked.", sender))
}
