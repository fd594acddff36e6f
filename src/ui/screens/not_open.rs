use leptos::prelude::*;

use super::custom_word::SetWord;
use super::only_result::OnlyResult;
use crate::engine::{Kind, Mode};
use crate::formats::GameResult;
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::game::OpenError;
use crate::store::use_store;
use crate::ui::background::in_chunk;
use crate::ui::components::{
    Button, ButtonLink, Loaded, MessagePage, Variant, WithDictionary, WithWordList, lazy_screen, screen_from,
};
use crate::ui::game_parts::use_go_to_mode;

in_chunk! {
    fn load_only_result(result: StoredValue<GameResult>, on_retry: Callback<()>) -> Loaded {
        Ok(ViewFn::from(move || view! { <OnlyResult result=result.get_value() on_retry /> }))
    }
}

/// What Play and Replay show when they have no game to show.
#[component]
pub fn NotOpenPage(
    reason: OpenError,
    /// The reason may have passed.
    #[prop(into)]
    on_retry: Callback<()>,
) -> impl IntoView {
    let (today, go_to) = (use_store().today, use_go_to_mode());
    Effect::watch(move || today.get(), move |_, _, _| on_retry.run(()), false);
    let (heading, text) = match reason.clone() {
        OpenError::NeedsDictionary(mode) => {
            let text = t!("Stack needs its dictionary. It is fetched once, and kept for offline play.");
            return view! { <MessagePage heading=mode.full_name() text><WithDictionary on_ready=on_retry /></MessagePage> }
                .into_any();
        }
        OpenError::NeedsWordList(language) => {
            let text = t!("Its words are fetched once, and kept for offline play.");
            return view! { <MessagePage heading=Kind::Word.name() text><WithWordList language on_ready=on_retry /></MessagePage> }.into_any();
        }
        OpenError::NeedsWord => return lazy_screen!(SetWord)(),
        OpenError::BadLink(error) => (
            t!("This link does not work"),
            t!("Wordkiln cannot open it, because {error}. Your own games are untouched.", error),
        ),
        OpenError::BeforeFirstPuzzle => (
            t!("Check your clock"),
            t!("This device’s date is before the first Daily, on 1 January 2026. Set it right to play today’s.")
                .to_owned(),
        ),
        OpenError::OnlyResult(result) => {
            let result = StoredValue::new(result);
            return screen_from(move || Box::pin(load_only_result(result, on_retry)));
        }
        OpenError::FuturePuzzle => {
            (t!("Still in the kiln"), t!("That Daily belongs to a day that has not come yet.").to_owned())
        }
        OpenError::Spoiler(..) => (
            t!("No peeking"),
            t!("This link would give the puzzle away. Finish that Daily first, then open the link again.").to_owned(),
        ),
    };
    let daily = match reason {
        OpenError::Spoiler(mode, lang) => GameLink::Own(mode, Some(lang)),
        _ => GameLink::own(Mode::default()),
    };
    let has_daily = !matches!(reason, OpenError::BeforeFirstPuzzle);
    view! {
        <MessagePage heading text>
            {has_daily.then(|| view! {
                <ButtonLink variant=Variant::Primary to=Screen::Play(daily)>{t!("Play the Daily")}</ButtonLink>
            })}
            <Button on_press=move || go_to(Kind::Word.practice())>{t!("Practice")}</Button>
        </MessagePage>
    }
    .into_any()
}
