//! Share and Copy. "Copied" is said only when it is true.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Pane, block, button, paragraph};
use crate::platform::{clipboard, elements};

/// The buttons, and below them what came of a press.
pub fn buttons(copy_label: &str, text: impl Fn() -> String + 'static) -> AnyView {
    fn erased(copy_label: &str, text: std::rc::Rc<dyn Fn() -> String>) -> AnyView {
        let outcome = Pane::new();
        let press = |use_sheet: bool| {
            let text = text.clone();
            move || spawn_local(pass_on(text(), use_sheet, outcome))
        };
        let mut buttons = Vec::new();
        buttons.extend(clipboard::can_share().then(|| button("Share", "primary", press(true))));
        buttons.push(button(copy_label, if buttons.is_empty() { "primary" } else { "" }, press(false)));
        block("share", vec![block("actions", buttons), outcome.status()])
    }
    erased(copy_label, std::rc::Rc::new(text))
}

pub async fn pass_on(text: String, use_sheet: bool, outcome: Pane) {
    outcome.clear();
    if use_sheet && clipboard::share(&text).await {
        return;
    }
    if clipboard::copy(&text).await {
        return outcome.say("Copied".to_owned());
    }
    outcome.show(move || {
        queue_microtask(|| elements::select_text(".copy-by-hand"));
        let field = view! {
            <textarea class="copy-by-hand" readonly rows="5" aria-label="Text to copy">{text.clone()}</textarea>
        };
        block(
            "",
            vec![
                paragraph("", "This browser would not copy it. Select the text, and copy it yourself."),
                field.into_any(),
            ],
        )
    });
}
