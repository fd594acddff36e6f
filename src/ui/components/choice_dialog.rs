use leptos::html;
use leptos::prelude::*;

use super::button::{Button, Variant};
use super::dialog::Dialog;
use crate::locale::t;

/// Folds away what is rarely used. Its children are buttons and links, and a press on any of them closes it.
#[component]
pub fn ChoiceDialog(title: &'static str, is_open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let children = StoredValue::new(children);
    let draw = move || {
        let dialog = NodeRef::<html::Dialog>::new();
        // Before the choice acts, so that it is free to ask a question or to move the focus.
        let close = move || _ = dialog.get().inspect(|dialog| dialog.close());
        view! {
            <Dialog title node_ref=dialog on_close=move || is_open.set(false)>
                <div class="choices" on:click:capture=move |_| close()>{children.read_value()()}</div>
                <Button variant=Variant::Plain autofocus=true on_press=close>{t!("Close")}</Button>
            </Dialog>
        }
    };
    view! { <Show when=move || is_open.get()>{draw()}</Show> }
}
