use leptos::prelude::*;

use crate::engine::Status;
use crate::engine::word::{Mark, Word};
use crate::engine::words::masked;
use crate::formats::out_of;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Definition, Figure, GuessSlot, LiveText, SlotLook, Variant};
use crate::ui::game_parts::{Ending, NewGameButton, NextDaily, ResultCard};

#[component]
pub fn WordEnding(word: Memo<Word>, ending: Ending) -> impl IntoView {
    let (dailies, game) = (use_store().dailies, use_game());
    let summary = game.with(Session::summary);
    let (won, limit) = (summary.status == Status::Won, word.read_untracked().guess_limit());
    let is_attempt = game.with(Session::attempted_puzzle).is_some();
    let title = match summary.count {
        _ if !won => "Out of guesses",
        1 => "Flawless firing",
        2 => "Masterwork",
        3 => "Beautifully fired",
        guesses if guesses == u32::from(limit) => "Just in time",
        _ => "Well fired",
    };
    let actions = move || match game.mode.is_daily() {
        true if is_attempt => view! { <NewGameButton /> }.into_any(),
        true => {
            view! { <ButtonLink href=format!("#/archive?day={}", summary.day)>"Another day"</ButtonLink> }.into_any()
        }
        false => view! { <NewGameButton variant=Variant::Primary /> }.into_any(),
    };
    view! {
        <ResultCard ending title actions footer=move || is_attempt.then(NextDaily)>
            <Answer answer=masked(&summary.word) won />
            <Definition word=summary.word />
            <div class="figures">
                <Figure label="Guesses">{out_of(won.then_some(summary.count), limit)}</Figure>
                <Figure label="Moves">{summary.moves.to_string()}</Figure>
                {is_attempt.then(|| view! {
                    <Figure label="Streak">
                        <LiveText attr:class="streak" text=move || dailies.stats(game.mode).streak.to_string() />
                    </Figure>
                })}
            </div>
        </ResultCard>
    }
}

#[component]
fn Answer(answer: String, won: bool) -> impl IntoView {
    let look = if won { SlotLook::Marked(Mark::Correct) } else { SlotLook::Filled };
    view! {
        {(!won).then(|| view! { <div class="figure-label" aria-hidden="true">"The word was"</div> })}
        <div class="guess answer" role="img" aria-label=format!("The word was {answer}")>
            {answer.chars().map(|letter| view! { <GuessSlot look letter /> }).collect_view()}
        </div>
    }
}
