use leptos::prelude::*;

use crate::engine::Status;
use crate::engine::word::{Mark, Word};
use crate::engine::words::masked;
use crate::formats::out_of;
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::ui::components::{Definition, Figure, GuessSlot, SlotLook, Variant};
use crate::ui::game_parts::{Ending, NewGameButton, ResultCard, use_verdict};

#[component]
pub fn WordEnding(word: Memo<Word>, ending: Ending) -> impl IntoView {
    let result = use_game().with(Session::result);
    let (won, limit) = (result.status == Status::Won, word.read_untracked().guess_limit());
    let spelled = word.with_untracked(|word| word.word_list().true_spelling(word.answer()));
    let (title, shown) = (use_verdict(&result), masked(&spelled));
    let answer = move || view! { <Answer answer=shown won /> };
    view! {
        <ResultCard ending title answer actions=|| view! { <NewGameButton variant=Variant::Primary /> }>
            {result.lang.is_english().then(|| view! { <Definition word=result.word /> })}
            <div class="figures">
                <Figure label=t!("Guesses")>{out_of(won.then_some(result.count), limit)}</Figure>
                <Figure label=t!("Moves")>{result.moves.to_string()}</Figure>
            </div>
        </ResultCard>
    }
}

#[component]
fn Answer(answer: String, won: bool) -> impl IntoView {
    let look = if won { SlotLook::Marked(Mark::Correct) } else { SlotLook::Filled };
    view! {
        {(!won).then(|| view! { <div class="figure-label" aria-hidden="true">{t!("The word was")}</div> })}
        <div class="guess answer" role="img" aria-label=t!("The word was {answer}", answer)>
            {answer.chars().map(|letter| view! { <GuessSlot look letter /> }).collect_view()}
        </div>
    }
}
