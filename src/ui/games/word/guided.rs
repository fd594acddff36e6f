use leptos::prelude::*;

use super::parts::WordParts;
use crate::engine::Mode;
use crate::engine::word::Word;
use crate::links::Screen;
use crate::store::game::guide::STEPS;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{ButtonLink, LiveText, Variant};
use crate::ui::feedback::use_announcer;
use crate::ui::game_parts::{AfterFinale, EndCard, NoteLine, use_input};
use crate::ui::games::sliding::Pad;

#[component]
pub fn GuidedGame(word: Memo<Word>) -> impl IntoView {
    let (game, input, announcer) = (use_game(), use_input(), use_announcer());
    // Each of the guide's actions is one character of the log.
    let step = Memo::new(move |_| STEPS.get(game.with(|session| session.saved.record.log.len())).copied());
    let settings = use_store().settings;
    let text = Memo::new(move |_| step.get().map(|step| step.text(settings.get().high_contrast)));
    Effect::new(move || {
        input.cue.set(step.get().and_then(|step| step.action(&word.read_untracked())));
        if let Some(text) = text.get() {
            announcer.say(text);
        }
    });
    let daily = Signal::stored(Screen::own_game(Mode::default()));
    view! {
        <WordParts word>
            <div class="guide">
                <p>
                    <LiveText text=move || text.get().unwrap_or("That is the whole game.".to_owned()) />
                </p>
            </div>
        </WordParts>
        <NoteLine>""</NoteLine>
        <div class="play-controls">
            <Pad />
            <ButtonLink small=true to=daily>"Skip"</ButtonLink>
        </div>
        <AfterFinale let:ending>
            <EndCard ending title="You’ve got it">
                <p>
                    "That is the skill: find a word in the rack, then charge its letters in order. In the Daily the \
                    board starts nearly empty, and each slide adds the letter that is shown as next."
                </p>
                <div class="actions">
                    <ButtonLink variant=Variant::Primary to=daily>"Play the Daily"</ButtonLink>
                    <ButtonLink to=Screen::How>"How to play"</ButtonLink>
                </div>
            </EndCard>
        </AfterFinale>
    }
}
