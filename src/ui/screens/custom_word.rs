//! A word of your own: the player hides one, and sends its link.

use leptos::html::Section;
use leptos::prelude::*;

use crate::engine::word::{CustomWord, WEEK, WordList, is_blocked_word, typed_word};
use crate::engine::words::Vocabulary;
use crate::engine::{Language, Letter, Mode};
use crate::formats::isolated;
use crate::links::{GameLink, custom_word_text};
use crate::locale::t;
use crate::platform::random;
use crate::platform::text::with_accents_joined;
use crate::store::use_store;
use crate::ui::components::{
    Keyed, LiveText, Page, Radio, ShareButtons, TextField, TextForm, WithDictionary, WithWordList, sender,
};
use crate::ui::hooks::{bring_into_view, use_link};

#[component]
pub fn SetWord() -> impl IntoView {
    let store = use_store();
    let language =
        use_link().get_untracked().ok().and_then(|link| if let GameLink::Own(_, lang) = link { lang } else { None });
    let language = language.unwrap_or(untrack(|| store.words.get()));
    let words = RwSignal::new(WordList::of(language));
    let waiting = move || view! { <Page heading=Mode::WordCustom.name()><WithWordList language on_ready=move || words.set(WordList::of(language)) /></Page> };
    move || {
        words.get().map_or_else(|| waiting().into_any(), |words| untrack(|| view! { <WordForm words /> }).into_any())
    }
}

#[component]
fn WordForm(words: &'static WordList) -> impl IntoView {
    let (dictionary, language) = (use_store().dictionary, words.language());
    let (typed, weekday) = (RwSignal::new(String::new()), RwSignal::new(0));
    let (submitted, salt) = (RwSignal::new(None::<String>), random::next_u64() as u16);
    let checked = Memo::new(move |_| {
        // A link that was made for another word is not left on show.
        let text = submitted.get().filter(|text| *text == typed.get())?;
        Some(match typed_word(&with_accents_joined(&text), words) {
            None => Err(t!("Type exactly five letters, from A to Z.")),
            Some(answer) if is_blocked_word(answer, language) => Err(t!("That word is not allowed. Choose another.")),
            Some(answer) => Ok(answer),
        })
    });
    let word = Memo::new(move |_| {
        let answer = checked.get()?.ok()?;
        // Only English has one, so no other word is called strange.
        let is_in_dictionary =
            !language.is_english() || dictionary.get()?.contains(&Letter::spell(&answer), Vocabulary::Full);
        Some(CustomWord { answer, weekday: weekday.get(), is_in_dictionary, salt })
    });
    let outcome = move || checked.get().and_then(Result::err).unwrap_or_default().to_owned();
    let setup = move |index: usize| {
        view! {
            <Radio group="setup" checked=move || weekday.get() == index on_choose=move || weekday.set(index)>
                {WEEK[index].name()}
            </Radio>
        }
    };
    view! {
        <Page class="set-word" heading=Mode::WordCustom.name()>
            <p class="lead">{t!("Hide five letters for a friend to find. The link does not show them.")}</p>
            <TextForm submit=t!("Make the link") on_submit=move || submitted.set(Some(typed.get())) outcome>
                <fieldset>
                    <legend>{t!("Setup")}</legend>
                    <div class="segments">{(0..WEEK.len()).map(setup).collect_view()}</div>
                    <p class="fine-print"><LiveText text=move || WEEK[weekday.get()].news().to_owned() /></p>
                </fieldset>
                <TextField id="custom-word" label=t!("Your word") value=typed />
            </TextForm>
            <Show when=move || matches!(checked.get(), Some(Ok(_))) && word.get().is_none()>
                <WithDictionary on_ready=|| {} />
            </Show>
            <Keyed by=word let:word>{word.map(|word| view! { <WordLink word language /> })}</Keyed>
        </Page>
    }
}

#[component]
fn WordLink(word: CustomWord, language: Language) -> impl IntoView {
    let (sender, spelled) = (sender(use_store()), Letter::capitals(&Letter::spell(&word.answer)));
    let hidden = match word.is_in_dictionary {
        true => t!("{spelled} is hidden.", spelled),
        false => t!("{spelled} is hidden. It is not in the dictionary, and your friend is told so.", spelled),
    };
    let from = match &sender.name {
        Some(name) => t!("It comes from {name}.", name = isolated(name)),
        None => t!("It comes from “a friend”, until you choose a name in Settings.").to_owned(),
    };
    let section = NodeRef::<Section>::new();
    section.on_load(|section| bring_into_view(&section));
    view! {
        <section node_ref=section class="panel" aria-label=t!("Your link")>
            <p role="status">{format!("{hidden} {from}")}</p>
            <ShareButtons copy_label=t!("Copy link") text=custom_word_text(word, language, sender) />
        </section>
    }
}
