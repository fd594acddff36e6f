use leptos::prelude::*;

use super::parts::WordParts;
use crate::engine::word::Word;
use crate::engine::{Direction, Letter, Mode};
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::game::guide::{GuideStep, Lesson};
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
    let lesson = Lesson::of(game.lang);
    let text = Memo::new(move |_| words_for(lesson, step.get(), settings.get().high_contrast));
    Effect::new(move || {
        input.cue.set(lesson.steps().get(step.get()).and_then(|step| step.action(&word.read_untracked())));
        if let Some(text) = text.get() {
            announcer.say(text);
        }
    });
    let (_, way_out) = use_way_out();
    view! {
        <WordParts word>
            <div class="guide">
                <p>
                    <LiveText text=move || text.get().unwrap_or(t!("That is the whole game.").to_owned()) />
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
        <EndCard ending title=t!("You’ve got it") hero=move || view! { <FiredTile grade kind=game.mode.kind() seed=game.seed /> }>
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
fn words_for(lesson: Lesson, step: usize, high_contrast: bool) -> Option<String> {
    let [first, second, third, decoy, last] = lesson.guess.map(Letter::upper);
    let (word, pattern) =
        (String::from_iter([first, second, third, decoy, last]), format!("{first}{second}{third}_{last}"));
    let texts: [_; Lesson::STEP_COUNT] = [
        t!("Five of the top letters make a hidden word. Can you see {word}? Pairs merge.", word),
        t!("A merged tile is charged, and blue. Spell in order: tap the {first}.", first),
        t!(
            "The solid dot says that {first} is in the word. {third} is ready, but {second} comes first.",
            first,
            second,
            third
        ),
        t!("Each swipe adds the letter that is shown as Next. Now tap {second}.", second),
        t!("Letters cannot be taken back. Tap {third}.", third),
        t!("Now tap {decoy}.", decoy),
        t!("A hollow dot: {decoy} was a decoy, and has gone. Finish the guess anyway.", decoy),
        t!("The round post never moves, and tiles stop against it.").to_owned(),
        t!("Tap {last} to finish the guess.", last),
        match high_contrast {
            true => t!("Orange letters are right, and stay. Which letter fits {pattern}? Tap its blue tile.", pattern),
            false => t!("Green letters are right, and stay. Which letter fits {pattern}? Tap its blue tile.", pattern),
        },
    ];
    let text = texts.into_iter().nth(step)?;
    let swipe = match lesson.steps()[step] {
        GuideStep::Commit(_) => return Some(text),
        GuideStep::Slide(Direction::Left) => t!("Swipe left."),
        GuideStep::Slide(Direction::Up) => t!("Swipe up."),
        GuideStep::Slide(Direction::Right) => t!("Swipe right."),
        GuideStep::Slide(Direction::Down) => t!("Swipe down."),
    };
    Some(format!("{text} {swipe}"))
}
