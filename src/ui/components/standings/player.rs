use leptos::prelude::*;

use crate::locale::t;
use crate::tiles::{Glaze, PlayerMark};

/// A name, beside the mark that tells its player from others of that name.
#[component]
pub fn PlayerName(
    id: String,
    name: String,
    #[prop(optional)] is_mine: bool,
    #[prop(optional)] is_host: bool,
    /// In a group, no two members share one.
    #[prop(optional)]
    glaze: Option<Glaze>,
) -> impl IntoView {
    let mark = PlayerMark::of(&id);
    let path: String = mark.cells().map(|(column, row)| format!("M{column} {row}h1v1h-1z")).collect();
    view! {
        <div class="marked">
            <div class=format!("player-mark face {}", glaze.unwrap_or(mark.glaze).class())>
                <svg viewBox=format!("0 0 {0} {0}", PlayerMark::SIDE) aria-hidden="true">
                    <path d=path />
                </svg>
            </div>
            <div class="player">
                <bdi translate="no">{name}</bdi>
                {is_mine.then(|| view! { <span class="tag">{t!("you")}</span> })}
                {is_host.then(|| view! { <span class="tag">{t!("host")}</span> })}
            </div>
        </div>
    }
}
