use leptos::prelude::*;

use crate::engine::Language;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::Panel;

#[component]
pub fn LanguagePanel() -> impl IntoView {
    let store = use_store();
    // Every message is looked up as its screen is drawn, so the page is loaded anew.
    let set_interface = move |code: String| {
        store.settings.update(|settings| settings.language = code.parse().ok());
        let _ = location().reload();
    };
    let set_words = move |code: String| store.settings.update(|settings| settings.words = code.parse().ok());
    let chosen = untrack(|| store.settings.get().language);
    let options = |chosen: Option<Language>| {
        let option = |&language: &Language| {
            let (code, name) = (language.code(), language.own_name());
            view! { <option value=code lang=code selected={chosen == Some(language)}>{name}</option> }
        };
        Language::ALL.iter().map(option).collect_view()
    };
    view! {
        <Panel heading=t!("Language")>
            <div class="fields">
                <label for="language">{t!("Language of the screens")}</label>
                <select id="language" on:change:target=move |event| set_interface(event.target().value())>
                    <option value="">{t!("Match device")}</option>
                    {options(chosen)}
                </select>
                <label for="words">{t!("Language of the words")}</label>
                <select id="words" on:change:target=move |event| set_words(event.target().value())>
                    {options(Some(untrack(|| store.words.get())))}
                </select>
                <p class="fine-print">
                    {t!("Each language has its own Word Daily and leaderboard, and a win in any keeps your streak. Stack \
                        is always in English.")}
                </p>
            </div>
        </Panel>
    }
}
