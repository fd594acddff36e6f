use leptos::prelude::*;

use crate::engine::{Kind, Mode};
use crate::formats::{GameLink, Performance};
use crate::store::game::NotOpen;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, MessagePage, Variant, WithDictionary};
use crate::ui::game_parts::use_go_to_mode;

/// What Play and Replay show when they have no game to show.
#[component]
pub fn NotOpenPage(
    reason: NotOpen,
    /// The reason may have passed.
    #[prop(into)]
    on_retry: Callback<()>,
) -> impl IntoView {
    let (today, go_to) = (use_store().today, use_go_to_mode());
    Effect::watch(move || today.get(), move |_, _, _| on_retry.run(()), false);
    let (heading, text) = match reason {
        NotOpen::NeedsDictionary(mode) => {
            let text = "Stack needs its dictionary. It is fetched once, and kept for offline play.";
            return view! { <MessagePage heading=mode.full_name() text><WithDictionary on_ready=on_retry /></MessagePage> }
                .into_any();
        }
        NotOpen::BadLink(error) => (
            "This link does not work",
            format!("Wordkiln cannot open it, because {error}. Your own games are untouched."),
        ),
        NotOpen::BeforeFirstPuzzle => (
            "Check your clock",
            "This device’s date is before the first Daily, on 1 January 2026. Set it right to play today’s.".to_owned(),
        ),
        NotOpen::ClockBehind => (
            "Check your clock",
            "This device’s date is earlier than the last Daily that you played. Your streak is safe, and the Daily \
             returns when the date catches up."
                .to_owned(),
        ),
        NotOpen::FinishedElsewhere(mode, result) => {
            let text = format!("You finished this on another device: {}.", Performance::text(result, mode));
            return view! {
                <MessagePage heading=mode.full_name() text>
                    <ButtonLink variant=Variant::Primary href="#/modes">"Today’s Dailies"</ButtonLink>
                </MessagePage>
            }
            .into_any();
        }
        NotOpen::FuturePuzzle => ("Still in the kiln", "That Daily belongs to a day that has not come yet.".to_owned()),
        NotOpen::Spoiler(_) => (
            "No peeking",
            "This replay would give the puzzle away. Finish that Daily first, then open the link again.".to_owned(),
        ),
    };
    let daily = if let NotOpen::Spoiler(mode) = reason { mode } else { Mode::default() };
    let has_daily = !matches!(reason, NotOpen::BeforeFirstPuzzle | NotOpen::ClockBehind);
    view! {
        <MessagePage heading text>
            {has_daily.then(|| view! {
                <ButtonLink variant=Variant::Primary href=GameLink::Own(daily).href()>"Play the Daily"</ButtonLink>
            })}
            <Button on_press=move || go_to(Kind::Word.practice())>"Practice"</Button>
        </MessagePage>
    }
    .into_any()
}
