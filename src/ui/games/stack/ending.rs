use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::stack::{Stack, Tier};
use crate::engine::{Action, Status};
use crate::formats::GameResult;
use crate::links::{BoardQuery, ReplayView, Screen};
use crate::locale::{grouped, t, tn};
use crate::store::game::{Session, use_game};
use crate::ui::components::{ButtonLink, Figure, FittedWord, LocalResults, Standings, Variant};
use crate::ui::game_parts::{CountUp, Ending, NewGameButton, ResultCard, use_verdict};

const BOARD_LENGTH: usize = 5;

#[component]
pub fn StackEnding(stack: Memo<Stack>, ending: Ending) -> impl IntoView {
    let (game, stack) = (use_game(), stack.get_untracked());
    let result = game.with(Session::result);
    let (GameResult { status, score, count, .. }, query) = (result.clone(), BoardQuery::for_result(&result));
    let won = status == Status::Won;
    let (left, bonus) = (stack.tiles_left(), grouped(stack.end_bonus()));
    let bonus = match won {
        true => t!("With {bonus} for clearing the pile.", bonus),
        false => {
            tn!(left, "With {bonus} for the {count} tile left.", "With {bonus} for the {count} tiles left.", bonus)
        }
    };
    let bonus = if score == 0 && !won { format!("{bonus} {}", t!("No game ends below 0.")) } else { bonus };
    let best = stack.best_word().map(|best| (best.word.clone(), best.breakdown.score().to_string()));
    let rarest = stack.most_unusual_word().map(|rarest| (rarest.word.clone(), rarest.tier(stack.dictionary())));
    // In a game of common words, nobody would call any of them rare.
    let rarest = rarest.filter(|&(_, tier)| tier > Tier::Common).map(|(word, tier)| (word, tier.name().to_owned()));
    let longest_run = stack.longest_run();

    let solution: String = stack.solution().iter().map(|cells| Action::Submit(cells.clone()).to_string()).collect();
    let solution = game.with(|session| Screen::replay(session.saved.record.with_log(solution), ReplayView::Watch));
    let label = if won { t!("Show another way") } else { t!("Show a way to clear it") };
    let solution = move || view! { <ButtonLink to=solution>{label}</ButtonLink> };
    let is_daily = game.mode.is_daily();
    let title = match (is_daily, won) {
        (true, _) => use_verdict(&result),
        (false, true) => t!("Pile cleared").into(),
        (false, false) => t!("The pile stands").into(),
    };
    let (actions, footer): (ViewFnOnce, ViewFnOnce) = match is_daily {
        true => (ViewFnOnce::default(), (move || view! { <DailySolution link=solution /> }).into()),
        false => (
            (move || view! { <NewGameButton variant=Variant::Primary /> {solution()} }).into(),
            (move || view! { <BriefBoards query /> }).into(),
        ),
    };
    view! {
        <ResultCard ending title actions footer>
            <div class="figures">
                <Figure label=t!("Score")>
                    <CountUp score />
                </Figure>
                <Figure label=t!("Words")>{count.to_string()}</Figure>
                {(!is_daily).then(|| view! { <Figure label=t!("Longest run")>{longest_run.to_string()}</Figure> })}
            </div>
            <p class="fine-print">{bonus}</p>
            <div class="figures top-words">
                {best.map(|(word, detail)| view! { <TopWord label=t!("Best word") word detail /> })}
                {rarest.map(|(word, detail)| view! { <TopWord label=t!("Rarest word") word detail /> })}
            </div>
        </ResultCard>
    }
}

#[component]
fn DailySolution(#[prop(into)] link: ViewFnOnce) -> impl IntoView {
    match use_game().may_show_best_line() {
        true => Either::Left(link.run()),
        false => Either::Right(
            view! { <p class="fine-print">{t!("A way to clear it will be in the archive tomorrow.")}</p> },
        ),
    }
}

#[component]
fn TopWord(label: &'static str, word: String, detail: String) -> impl IntoView {
    view! {
        <Figure label>
            <span class="top-word">
                <FittedWord word />
            </span>
            <span class="fine-print">{format!(" {detail}")}</span>
        </Figure>
    }
}

#[component]
fn BriefBoards(query: BoardQuery) -> impl IntoView {
    view! {
        <div class="brief-boards">
            <h3>{t!("Global")}</h3>
            <Standings query length=BOARD_LENGTH brief=true />
            <h3>{t!("Local")}</h3>
            <LocalResults board=query.board length=BOARD_LENGTH />
        </div>
    }
}
