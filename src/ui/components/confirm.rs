//! Asking before something that cannot be taken back.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use super::button::{Button, Variant};
use super::dialog::Dialog;
use super::keyed::Keyed;
use crate::locale::t;

#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
}

#[derive(Clone)]
struct Asked {
    question: Question,
    on_yes: Arc<dyn Fn() + Send + Sync>,
}

/// The question that is being put to the player, if any.
#[derive(Clone, Copy)]
pub struct Questions(RwSignal<Option<Asked>>);

impl Questions {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn ask(self, question: Question, on_yes: impl Fn() + Send + Sync + 'static) {
        self.0.set(Some(Asked { question, on_yes: Arc::new(on_yes) }));
    }

    fn dismiss(self) {
        self.0.maybe_update(|asked| asked.take().is_some());
    }
}

/// A question goes with the component that asked it.
pub fn use_confirm() -> Questions {
    let questions: Questions = expect_context();
    on_cleanup(move || questions.dismiss());
    questions
}

#[component]
pub fn ConfirmDialog() -> impl IntoView {
    let Questions(asked) = expect_context();
    view! { <Keyed by=asked let:asked>{asked.map(|asked| view! { <QuestionDialog asked /> })}</Keyed> }
}

#[component]
fn QuestionDialog(asked: Asked) -> impl IntoView {
    let questions: Questions = expect_context();
    let Asked { question: Question { title, text, yes }, on_yes } = asked;
    let dialog = NodeRef::<html::Dialog>::new();
    let agree = Callback::new(move |()| {
        // Closed first, so that `on_yes` is free to move the focus.
        dialog.get().inspect(|dialog| dialog.close());
        questions.dismiss();
        on_yes();
    });
    view! {
        <Dialog title node_ref=dialog on_close=move || questions.dismiss()>
            <p>{text}</p>
            <div class="actions">
                <Button autofocus=true on_press=move || questions.dismiss()>{t!("Cancel")}</Button>
                <Button variant=Variant::Primary on_press=agree>{yes}</Button>
            </div>
        </Dialog>
    }
}
