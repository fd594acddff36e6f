//! A word of your own: the player hides one, and sends its link.

use leptos::html::Section;
use leptos::prelude::*;

use crate::engine::word::{CustomWord, WEEK, typed_word};
use crate::engine::words::{Vocabulary, is_blocked};
use crate::engine::{Letter, Mode};
use crate::formats::isolated;
use crate::links::custom_word_text;
use crate::platform::random;
use crate::platform::text::with_accents_apart;
use crate::store::use_store;
use crate::ui::components::{Keyed, LiveText, Page, Radio, ShareButtons, TextField, TextForm, WithDictionary, sender};
use crate::ui::hooks::bring_into_view;

#[component]
pub fn SetWord() -> impl IntoView {
    let dictionary = use_store().dictionary;
    let (typed, weekday) = (RwSignal::new(String::new()), RwSignal::new(0));
    let (submitted, salt) = (RwSignal::new(None::<String>), random::next_u64() as u16);
    let checked = Memo::new(move |_| {
        // A link that was made for another word is not left on show.
        let text = submitted.get().filter(|text| *text == typed.get())?;
        Some(match typed_word(&with_accents_apart(&text)) {
            None => Err("Type exactly five letters, from A to Z."),
            Some(answer) if is_blocked(&Letter::spell(&answer)) => Err("That word is not allowed. Choose another."),
            Some(answer) => Ok(answer),
        })
    });
    let word = Memo::new(move |_| {
        let answer = checked.get()?.ok()?;
        let is_in_dictionary = dictionary.get()?.contains(&Letter::spell(&answer), Vocabulary::Full);
        Some(CustomWord { answer, weekday: weekday.get(), is_in_dictionary, salt })
    });
    let outcome = move || checked.get().and_then(Result::err).unwrap_or_default().to_owned();
    let setup = move |index: usize| {
        view! {
            <Radio group="setup" checked=move || weekday.get() == index on_choose=move || weekday.set(index)>
                {WEEK[index].name}
            </Radio>
        }
    };
    view! {
        <Page class="set-word" heading=Mode::WordCustom.name()>
            <p class="lead">"Hide five letters for a friend to find. The link does not show them."</p>
            <TextForm submit="Make the link" on_submit=move || submitted.set(Some(typed.get())) outcome>
                <fieldset>
                    <legend>"Setup"</legend>
                    <div class="segments">{(0..WEEK.len()).map(setup).collect_view()}</div>
                    <p class="fine-print"><LiveText text=move || WEEK[weekday.get()].news.to_owned() /></p>
                </fieldset>
                <TextField id="custom-word" label="Your word" value=typed />
            </TextForm>
            <Show when=move || matches!(checked.get(), Some(Ok(_))) && dictionary.get().is_none()>
                <WithDictionary on_ready=|| {} />
            </Show>
            <Keyed by=word let:word>{word.map(|word| view! { <WordLink word /> })}</Keyed>
        </Page>
    }
}

#[component]
fn WordLink(word: CustomWord) -> impl IntoView {
    let (sender, spelled) = (sender(use_store()), Letter::spell(&word.answer).to_ascii_uppercase());
    let known = if word.is_in_dictionary { "" } else { " It is not in the dictionary, and your friend is told so." };
    let from = match &sender.name {
        Some(name) => format!("It comes from {}.", isolated(name)),
        None => "It comes from “a friend”, until you choose a name in Settings.".to_owned(),
    };
    let section = NodeRef::<Section>::new();
    section.on_load(|section| bring_into_view(&section));
    view! {
        <section node_ref=section class="panel" aria-label="Your link">
            <p role="status">{format!("{spelled} is hidden.{known} {from}")}</p>
            <ShareButtons copy_label="Copy link" text=custom_word_text(word, sender) />
        </section>
    }
}
