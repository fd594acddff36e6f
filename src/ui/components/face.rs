use leptos::prelude::*;

use crate::engine::{Face, Number};
use crate::tiles::Glaze;

/// A ceramic tile, at the size that its holder sets.
#[component]
pub fn TileFace(face: Face) -> impl IntoView {
    let text = face.to_string();
    let class = match face {
        Face::Number(number) => format!("face {} digits-{}", Glaze::of(number).class(), text.len()),
        Face::Letter(_) => "face letter".to_owned(),
        Face::Post => "face post".to_owned(),
        Face::Charged(_) => "face letter is-charged".to_owned(),
    };
    view! {
        <div class=class>
            <span class="face-text" translate="no">{text}</span>
        </div>
    }
}

/// A Merge tile on its own, outside a board.
#[component]
pub fn Swatch(number: Number) -> impl IntoView {
    view! {
        <div class="swatch">
            <TileFace face=Face::Number(number) />
        </div>
    }
}
