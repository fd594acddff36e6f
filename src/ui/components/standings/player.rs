use leptos::prelude::*;

use crate::tiles::PlayerMark;

/// A name, beside the mark that tells its player from others of that name.
#[component]
pub fn PlayerName(id: String, name: String, #[prop(optional)] is_mine: bool) -> impl IntoView {
    let mark = PlayerMark::of(&id);
    let path: String = mark.cells().map(|(column, row)| format!("M{column} {row}h1v1h-1z")).collect();
    view! {
        <div class="marked">
            <div class=format!("player-mark face {}", mark.glaze.class())>
                <svg viewBox=format!("0 0 {0} {0}", PlayerMark::SIDE) aria-hidden="true">
                    <path d=path />
                </svg>
            </div>
            <div class="player">
                <bdi translate="no">{name}</bdi>
                {is_mine.then(|| view! { <span class="tag">"you"</span> })}
            </div>
        </div>
    }
}
