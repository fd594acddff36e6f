use leptos::prelude::*;

use super::parts::WordParts;
use crate::engine::Mode;
use crate::engine::word::Word;
use crate::links::{GameLink, Screen};
use crate::locale::t;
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
    let step = Memo::new(move |_| game.with(|session| session.saved.record.log.len()));
    let settings = use_store().settings;
    let text = Memo::new(move |_| words_for(step.get(), settings.get().high_contrast));
    Effect::new(move || {
        input.cue.set(STEPS.get(step.get()).and_then(|step| step.action(&word.read_untracked())));
        if let Some(text) = text.get() {
            announcer.say(text);
        }
    });
    let (_, way_out) = use_way_out();
    view! {
        <WordParts word>
            <div class="guide">
                <p>
                    <LiveText text=move || text.get().unwrap_or(t!("That is the whole game.")).to_owned() />
                </p>
            </div>
        </WordParts>
        <NoteLine>""</NoteLine>
        <div class="play-controls">
            <Pad />
            <ButtonLink small=true to=way_out>{t!("Skip")}</ButtonLink>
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
        <EndCard ending title=t!("You’ve got it") hero=move || view! { <FiredTile grade seed=game.seed /> }>
            <p>
                {t!("Find a word in the rack, then charge its letters in order. Fewer guesses rank higher, and then \
                fewer moves. Keep some room: a jammed board costs three moves.")}
            </p>
            <div class="actions">
                <ButtonLink variant=Variant::Primary to=way_out>{label}</ButtonLink>
                <ButtonLink to=Screen::How>{t!("How to play")}</ButtonLink>
            </div>
        </EndCard>
    }
}

/// Whoever came from a friend's link goes back to it.
fn use_way_out() -> (&'static str, Screen) {
    match opening::resolve(use_store(), GameLink::LastMode) {
        Ok(link @ GameLink::Seeded { .. }) => (t!("Back to my game"), Screen::Play(link)),
        _ => (t!("Play the Daily"), Screen::own_game(Mode::default())),
    }
}

/// What the guide says before each step. It names a right letter's colour as that is shown.
fn words_for(step: usize, high_contrast: bool) -> Option<&'static str> {
    let texts: [_; STEPS.len()] = [
        t!("Five of the top letters make a hidden word. Can you see GLADE? Swipe left: pairs merge."),
        t!("A merged tile is charged, and blue. Spell in order: tap the G."),
        t!("The solid dot says that G is in the word. A is ready, but L comes first. Swipe down for the Ls."),
        t!("Each swipe adds the letter that is shown as Next. Now tap L."),
        t!("Letters cannot be taken back. Tap A."),
        t!("Now tap D."),
        t!("A hollow dot: D was a decoy, and has gone. Finish the guess anyway. Swipe left."),
        t!("The round post never moves, and tiles stop against it. Swipe left again, for the Es."),
        t!("Tap E to finish the guess."),
        match high_contrast {
            true => t!("Orange letters are right, and stay. Which letter fits GLA_E? Tap its blue tile."),
            false => t!("Green letters are right, and stay. Which letter fits GLA_E? Tap its blue tile."),
        },
    ];
    texts.get(step).copied()
}
