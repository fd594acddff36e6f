use crate::ui::hooks::add_dialog_step;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

/// A modal dialog, open for as long as it is in the page. The browser makes the rest inert, closes it on Esc and gives
/// focus back. Back closes it too. Mark the safe choice `autofocus`: a field would throw up a phone's keyboard.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// The player has closed it, and it should be taken out of the page.
    #[prop(into)]
    on_close: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Dialog>,
    children: Children,
) -> impl IntoView {
    add_dialog_step();
    node_ref.on_load(|dialog| drop(dialog.show_modal()));
    // Only a dialog that is closed, and not merely removed, gives focus back.
    on_cleanup(move || node_ref.try_get_untracked().flatten().iter().for_each(HtmlDialogElement::close));
    let hold_focus = move |event: KeyboardEvent| {
        if event.key() == "Tab" && node_ref.get().and_then(|dialog| wrap_tab(&dialog, event.shift_key())).is_some() {
            event.prevent_default();
        }
    };
    // The event comes a moment after the closing, when the dialog may have gone already.
    let closed = move |_| _ = on_close.try_run(());
    view! {
        <dialog node_ref=node_ref aria-labelledby="dialog-title" on:keydown=hold_focus on:close=closed>
            <h2 id="dialog-title">{title}</h2>
            <div>{children()}</div>
        </dialog>
    }
}

/// Takes Tab from the last stop to the first, where browsers would let it out to their own toolbar.
fn wrap_tab(dialog: &HtmlDialogElement, backwards: bool) -> Option<()> {
    let stops = dialog.query_selector_all("button, select, input:is(:checked, :not([type=radio])), a[href]").ok()?;
    let (first, last) = (stops.item(0)?, stops.item(stops.length() - 1)?);
    let (edge, other) = if backwards { (first, last) } else { (last, first) };
    document().active_element().filter(|focused| edge == **focused)?;
    other.unchecked_into::<HtmlElement>().focus().ok()
}
