use leptos::prelude::*;

use super::parts::WordParts;
use crate::engine::Mode;
use crate::engine::word::Word;
use crate::links::{GameLink, Screen};
use crate::store::game::guide::STEPS;
use crate::store::game::{Session, opening, use_game};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, FiredTile, LiveText, Variant};
use crate::ui::feedback::use_announcer;
use crate::ui::game_parts::{AfterFinale, EndCard, Ending, NoteLine, use_grade, use_input};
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
    let (_, way_out) = use_way_out();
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
            <ButtonLink small=true to=way_out>"Skip"</ButtonLink>
        </div>
        <AfterFinale let:ending>
            <GuideEnding ending />
        </AfterFinale>
    }
}

#[component]
fn GuideEnding(ending: Ending) -> impl IntoView {
    let (game, (label, way_out)) = (use_game(), use_way_out());
    let grade = use_grade(game.with(Session::result).performance());
    view! {
        <EndCard ending title="You’ve got it" hero=move || view! { <FiredTile grade seed=game.seed /> }>
            <p>
                "Find a word in the rack, then charge its letters in order. Fewer guesses rank higher, and then \
                fewer moves. Keep some room: a jammed board costs three moves."
            </p>
            <div class="actions">
                <ButtonLink variant=Variant::Primary to=way_out>{label}</ButtonLink>
                <ButtonLink to=Screen::How>"How to play"</ButtonLink>
            </div>
        </EndCard>
    }
}

/// Whoever came from a friend's link goes back to it.
fn use_way_out() -> (&'static str, Screen) {
    match opening::resolve(use_store(), GameLink::LastMode) {
        Ok(link @ GameLink::Seeded { .. }) => ("Back to my game", Screen::Play(link)),
        _ => ("Play the Daily", Screen::own_game(Mode::default())),
    }
}
