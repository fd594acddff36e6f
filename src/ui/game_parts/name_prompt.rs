use leptos::prelude::*;

use crate::platform::page;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, NameForm};
use crate::ui::feedback::narration;

/// Asks for a name, once, when the first Daily is about to carry it.
#[component]
pub fn NamePrompt() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let is_due = !store.ui_state.get().name_offered && store.settings.get().post && !page::is_single_file();
    if is_due {
        store.ui_state.update(|state| state.name_offered = true);
    }
    let is_open = RwSignal::new(is_due);
    let close = move || is_open.set(false);
    // On a small screen the dialog covers the end card, so it repeats the news.
    let news = move || game.with(|session| narration::ending(&session.game));
    view! {
        <Show when=move || is_open.get()>
            <Dialog title="Sign your work" on_close=close>
                <p>{news} " Your result goes on the leaderboard under this name."</p>
                <NameForm on_saved=close>
                    <Button autofocus=true on_press=close>"No change"</Button>
                </NameForm>
            </Dialog>
        </Show>
    }
}
