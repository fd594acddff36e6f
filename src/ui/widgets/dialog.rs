//! The page's one modal dialog. The browser makes the rest inert, closes it on Esc and gives focus back.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

use super::{Pane, block, button, paragraph};
use crate::platform::{elements, page};

thread_local! {
    static CONTENT: Cell<Option<Pane>> = const { Cell::new(None) };
}

fn element() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

pub fn host() -> AnyView {
    let content = Pane::new();
    CONTENT.set(Some(content));
    let hold_focus = |event: KeyboardEvent| {
        if event.key() == "Tab" && element().and_then(|dialog| elements::wrap_tab(&dialog, event.shift_key())).is_some()
        {
            event.prevent_default();
        }
    };
    let empty = move |_| {
        if !is_open() {
            content.clear();
        }
    };
    view! { <dialog aria-labelledby="dialog-title" on:keydown=hold_focus on:close=empty>{content.view()}</dialog> }
        .into_any()
}

/// Focus starts on the first button, so that must be the safe choice. A field would throw up a phone's keyboard.
pub fn open(title: &'static str, body: impl Fn() -> AnyView + Send + Sync + 'static) {
    fn erased(title: &'static str, body: Box<dyn Fn() -> AnyView + Send + Sync>) {
        let Some(content) = CONTENT.get() else { return };
        content.show(move || view! { <h2 id="dialog-title">{title}</h2>{body()} }.into_any());
        queue_microtask(|| {
            let _ = element().map(|dialog| dialog.show_modal());
            elements::focus("dialog button");
        });
    }
    erased(title, Box::new(body));
}

pub fn is_open() -> bool {
    element().is_some_and(|dialog| dialog.open())
}

pub fn close() {
    element().iter().for_each(HtmlDialogElement::close);
}

/// Asks before something that cannot be taken back.
pub fn confirm(title: &'static str, text: &'static str, yes: &'static str, action: impl Fn() + Send + Sync + 'static) {
    fn erased(title: &'static str, text: &'static str, yes: &'static str, action: Arc<dyn Fn() + Send + Sync>) {
        open(title, move || {
            let action = action.clone();
            let agree = move || {
                close();
                action();
            };
            block(
                "",
                vec![
                    paragraph("", text),
                    block("actions", vec![button("Cancel", "", close), button(yes, "primary", agree)]),
                ],
            )
        });
    }
    erased(title, text, yes, Arc::new(action));
}
