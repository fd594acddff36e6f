use leptos::prelude::*;

use super::input::use_input;
use crate::engine::Action;
use crate::locale::t;
use crate::ui::components::{Glyph, Tool};

#[component]
pub fn UndoTool(#[prop(into)] left: Signal<u8>, #[prop(into)] enabled: Signal<bool>) -> impl IntoView {
    let (input, label) = (use_input(), move || t!("Undo {left}", left = left.get()));
    view! { <Tool glyph=Glyph::Undo label enabled explains=true once=true on_press=move || input.act(Action::Undo) /> }
}
