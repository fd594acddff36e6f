//! Share and Copy. "Copied" is said only when it is true.

use leptos::either::Either;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::{Button, Variant};
use crate::links::Sender;
use crate::locale::t;
use crate::platform::clipboard::{self, Shared};
use crate::platform::page;
use crate::store::Store;

#[derive(Clone)]
enum Copied {
    Yes,
    /// The browser refused this text.
    No(String),
    /// The share sheet sent nothing. The player may have cancelled it, so their clipboard is left alone.
    Offered,
}

/// Copies text, and remembers how that went for a `<CopyOutcome>`.
#[derive(Clone, Copy)]
pub struct Copier {
    copied: RwSignal<Option<Copied>>,
    /// What the share sheet last failed to send.
    unshared: RwSignal<Option<String>>,
}

impl Copier {
    pub fn new() -> Self {
        Self { copied: RwSignal::new(None), unshared: RwSignal::new(None) }
    }

    pub fn copy(self, text: String) {
        self.copied.set(None);
        spawn_local(self.copy_now(text));
    }

    /// By the share sheet, or failing that by the clipboard.
    pub fn share(self, text: String) {
        self.copied.set(None);
        spawn_local(async move {
            match clipboard::share(&text).await {
                Shared::Yes => {}
                Shared::Aborted => {
                    self.copied.try_set(Some(Copied::Offered));
                    self.unshared.try_set(Some(text));
                }
                Shared::Failed => self.copy_now(text).await,
            }
        });
    }

    async fn copy_now(self, text: String) {
        let copied = if clipboard::copy(&text).await { Copied::Yes } else { Copied::No(text) };
        self.copied.try_set(Some(copied));
    }
}

#[component]
pub fn CopyOutcome(copier: Copier) -> impl IntoView {
    let outcome = |copied| match copied {
        Copied::Yes => Either::Left(view! { <span>{t!("Copied")}</span> }),
        Copied::Offered => Either::Left(view! { <span>{t!("Not shared. You can copy it.")}</span> }),
        Copied::No(text) => Either::Right(view! { <CopyByHand text /> }),
    };
    view! {
        <div class="outcome" role="status">
            <ShowLet some=copier.copied children=outcome />
        </div>
    }
}

/// For beside a lone Share button, once its sheet has sent nothing.
#[component]
fn CopyInstead(copier: Copier) -> impl IntoView {
    view! {
        <Show when=move || copier.unshared.read().is_some()>
            <Button on_press=move || copier.copy(copier.unshared.get().unwrap_or_default())>{t!("Copy")}</Button>
        </Show>
    }
}

#[component]
fn CopyByHand(text: String) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    field.on_load(|field| field.select());
    view! {
        <div>
            <p>{t!("This browser would not copy it. Select the text, and copy it yourself.")}</p>
            <textarea node_ref=field readonly rows="5" aria-label=t!("Text to copy")>{text}</textarea>
        </div>
    }
}

#[component]
pub fn ShareButtons(copy_label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let (copier, can_share) = (Copier::new(), clipboard::can_share());
    view! {
        <div class="share">
            <div class="actions">
                {can_share.then(|| view! {
                    <Button variant=Variant::Primary on_press=move || copier.share(text.get())>{t!("Share")}</Button>
                })}
                <Button
                    variant=if can_share { Variant::Ordinary } else { Variant::Primary }
                    on_press=move || copier.copy(text.get())
                >
                    {copy_label}
                </Button>
            </div>
            <CopyOutcome copier />
        </div>
    }
}

/// One button, which opens the share sheet where there is one, and otherwise copies.
#[component]
pub fn ShareButton(variant: Variant, label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let copier = Copier::new();
    view! { <CopierButton copier variant label on_press=move || copier.share(text.get()) /> }
}

/// A button whose press gives `copier` something to share.
#[component]
pub fn CopierButton(
    copier: Copier,
    variant: Variant,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="share">
            <div class="actions">
                <Button variant on_press>{label}</Button>
                <CopyInstead copier />
            </div>
            <CopyOutcome copier />
        </div>
    }
}

pub fn sender(store: Store) -> Sender {
    let high_contrast = store.settings.get().high_contrast;
    Sender { site: page::site_address(), name: store.identity.chosen_name(), high_contrast }
}
