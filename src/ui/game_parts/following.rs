//! Keeps the game on the screen true to what happens elsewhere.

use leptos::ev;
use leptos::prelude::*;

use crate::store::Store;
use crate::store::game::CurrentGame;
use crate::ui::hooks::use_window_event;

pub(super) fn follow_elsewhere(store: Store, game: CurrentGame) {
    // A hidden tab waits until it is shown, rather than replay the game at each move of the other.
    let follow_page = move || if document().hidden() { game.pause() } else { game.follow_other_tab() };
    use_window_event(ev::storage, move |_| follow_page());
    use_window_event(ev::visibilitychange, move |_| follow_page());
    use_window_event(ev::pagehide, move |_| game.pause());
    Effect::watch(move || store.today.get(), move |_, _, _| game.follow_new_day(), false);
    Effect::watch(move || store.track_imports(), move |_, _, _| game.follow_other_device(), false);
}
