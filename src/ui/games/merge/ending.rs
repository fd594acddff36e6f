use leptos::prelude::*;

use crate::engine::merge::Merge;
use crate::engine::{Action, Ranking, Status};
use crate::formats::moves_text;
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::tiles::Glaze;
use crate::ui::components::{Button, Figure, Swatch, Variant};
use crate::ui::game_parts::{CountUp, Ending, NewGameButton, ResultCard, use_board, use_input};

#[component]
pub fn MergeEnding(merge: Memo<Merge>, ending: Ending) -> impl IntoView {
    let (history, game) = (use_store().history, use_game());
    let result = game.with(Session::result);
    let is_timed = game.mode.ranking() == Ranking::Time;
    let target = merge.read_untracked().target().value();
    let title = match result.status {
        Status::Playing => t!("{target} fired!", target),
        Status::Won => t!("Merge" => "Cleared").to_owned(),
        Status::Lost if is_timed => t!("Short of {target}", target),
        Status::Lost => t!("The kiln is full").to_owned(),
    };
    let time = result.performance().filter(|_| is_timed);
    let best_time = history.all().best(game.mode, game.rules).and_then(|best| best.performance()).filter(|_| is_timed);
    let number = result.best_tile();
    view! {
        <ResultCard ending title actions=move || view! { <EndActions merge ending /> }>
            <div class="figures">
                {time.map(|time| view! { <Figure label=t!("Time")>{time.to_string()}</Figure> })}
                <Figure label=t!("Score")>
                    <CountUp score=result.score />
                </Figure>
                {best_time.map(|time| view! { <Figure label=t!("Best time")>{time.to_string()}</Figure> })}
            </div>
            <div class="best-glaze">
                <Swatch number />
                <div>
                    <span class="best-glaze-name">{Glaze::of(number).name()}</span>
                    <span class="fine-print">{t!("Best glaze · {moves}", moves = moves_text(result.moves))}</span>
                </div>
            </div>
        </ResultCard>
    }
}

#[component]
fn EndActions(merge: Memo<Merge>, ending: Ending) -> impl IntoView {
    let (game, input, board) = (use_game(), use_input(), use_board());
    // These two take the card away, and would take the focus with it.
    let keep_going = move || {
        game.keep_going();
        board.focus();
    };
    let undo = move || {
        input.act(Action::Undo);
        board.focus();
    };
    view! {
        {(!ending.is_over).then(|| view! {
            <Button variant=Variant::Primary on_press=keep_going>{t!("Keep going")}</Button>
        })}
        <NewGameButton variant=if ending.is_over { Variant::Primary } else { Variant::Ordinary } />
        {(ending.is_over && merge.read().can_undo()).then(|| view! { <Button on_press=undo>{t!("Undo")}</Button> })}
    }
}
