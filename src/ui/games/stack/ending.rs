use leptos::prelude::*;

use crate::engine::stack::Stack;
use crate::engine::{Action, Status};
use crate::formats::{GameLink, Summary, counted, grouped};
use crate::store::game::{Session, use_game};
use crate::store::online::BoardQuery;
use crate::ui::components::{ButtonLink, Figure, LocalResults, Standings, Variant};
use crate::ui::game_parts::{CountUp, Ending, NewGameButton, ResultCard};

const BOARD_LENGTH: usize = 5;

#[component]
pub fn StackEnding(stack: Memo<Stack>, ending: Ending) -> impl IntoView {
    let (game, stack) = (use_game(), stack.get_untracked());
    let Summary { status, score, count, day, .. } = game.with(Session::summary);
    let won = status == Status::Won;
    let left = counted(stack.tiles_left() as u32, "tile", "tiles");
    let bonus = match grouped(stack.end_bonus()) {
        bonus if won => format!("With {bonus} for clearing the pile."),
        penalty if score == 0 => format!("With {penalty} for the {left} left. No game ends below 0."),
        penalty => format!("With {penalty} for the {left} left."),
    };
    let best = stack.best_word().map(|best| (best.word.clone(), best.breakdown.score().to_string()));
    let rarest = stack.rarest_word().map(|rarest| (rarest.word.clone(), rarest.breakdown.tier().name().to_owned()));
    let longest_run = stack.longest_run();

    let solution: String = stack.solution().iter().map(|cells| Action::Submit(cells.clone()).to_string()).collect();
    let solution = game.with(|session| GameLink::to_watch(&session.saved.record.with_log(solution)));
    let actions = move || {
        view! {
            <NewGameButton variant=Variant::Primary />
            <ButtonLink href=solution>{if won { "Show another way" } else { "Show a way to clear it" }}</ButtonLink>
        }
    };
    let footer = move || view! { <BriefBoards query=BoardQuery::global(game.mode, day) /> };
    view! {
        <ResultCard ending title=if won { "Pile cleared" } else { "The pile stands" } actions footer>
            <div class="figures">
                <Figure label="Score">
                    <CountUp score />
                </Figure>
                <Figure label="Words">{count.to_string()}</Figure>
                <Figure label="Longest run">{longest_run.to_string()}</Figure>
            </div>
            <p class="fine-print">{bonus}</p>
            <div class="figures top-words">
                {best.map(|(word, detail)| view! { <TopWord label="Best word" word detail /> })}
                {rarest.map(|(word, detail)| view! { <TopWord label="Rarest word" word detail /> })}
            </div>
        </ResultCard>
    }
}

#[component]
fn TopWord(label: &'static str, word: String, detail: String) -> impl IntoView {
    view! {
        <Figure label>
            <span class="top-word">{word}</span>
            <span class="fine-print">{format!(" {detail}")}</span>
        </Figure>
    }
}

#[component]
fn BriefBoards(query: BoardQuery) -> impl IntoView {
    view! {
        <div class="brief-boards">
            <h3>"Global"</h3>
            <Standings query length=BOARD_LENGTH brief=true />
            <h3>"Local"</h3>
            <LocalResults board=query.board length=BOARD_LENGTH />
        </div>
    }
}
