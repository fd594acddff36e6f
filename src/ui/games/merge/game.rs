use leptos::either::Either;
use leptos::prelude::*;

use super::controls::MergeControls;
use super::daily_ending::LadderEnding;
use super::ending::MergeEnding;
use super::figures::{LadderFigures, MergeFigures};
use super::ladder::Ladder;
use super::meter::{StreakEdge, StreakMeter};
use crate::engine::merge::Merge;
use crate::engine::{Face, Game, Number};
use crate::locale::{t, tn};
use crate::store::game::{Purpose, Session, use_game};
use crate::tiles::Glaze;
use crate::ui::background::in_chunk;
use crate::ui::components::{Button, LiveText, Loaded, Variant};
use crate::ui::game_parts::{
    AfterFinale, Ending, GameHead, LazyEnding, LeaveForToday, NoteLine, use_board, use_input, use_is_yesterdays,
};
use crate::ui::games::sliding::SlidingBoard;

in_chunk! {
    fn load_ending(merge: Memo<Merge>, ending: Ending) -> Loaded {
        Ok(ViewFn::from(move || match merge.with_untracked(|merge| merge.setup().is_ladder()) {
            true => Either::Left(view! { <LadderEnding merge ending /> }),
            false => Either::Right(view! { <MergeEnding merge ending /> }),
        }))
    }
}

#[component]
pub fn MergeGame(merge: Memo<Merge>) -> impl IntoView {
    let (game, is_yesterdays, is_ladder) =
        (use_game(), use_is_yesterdays(), merge.read_untracked().setup().is_ladder());
    let figures = match is_ladder {
        true => Either::Left(view! { <LadderFigures merge /> }),
        false => Either::Right(view! { <MergeFigures merge /> }),
    };
    view! {
        <GameHead>{figures}</GameHead>
        <div class="play-past">
            <Ladder merge />
        </div>
        {(!is_ladder).then(|| view! { <div class="play-bar"><StreakMeter merge /></div> })}
        <div class="play-board">
            <div class="board-frame">
                <Show when=move || game.with(Session::is_paused)>
                    <PauseCover />
                </Show>
                <SlidingBoard target=Face::Number(merge.read_untracked().target())>
                    <StreakEdge />
                </SlidingBoard>
            </div>
        </div>
        {(game.purpose == Purpose::Play).then(|| view! {
            <NoteLine>
                <Show when=move || !is_yesterdays.get() fallback=LeaveForToday>
                    <p>
                        <LiveText text=move || merge.with(goal) />
                    </p>
                </Show>
            </NoteLine>
            <MergeControls merge />
            <AfterFinale let:ending>
                <LazyEnding ending load=move || Box::pin(load_ending(merge, ending)) />
            </AfterFinale>
        })}
    }
}

#[component]
fn PauseCover() -> impl IntoView {
    let (input, board) = (use_input(), use_board());
    let resume = move || {
        input.resume();
        // The button goes, and would take the focus with it.
        board.focus();
    };
    view! {
        <div class="pause-cover">
            <p>{t!("Paused")}</p>
            <Button variant=Variant::Honey on_press=resume>{t!("Resume")}</Button>
        </div>
    }
}

fn goal(merge: &Merge) -> String {
    let (next, target) = (merge.best_tile().doubled(), merge.target().value());
    let moves_left = merge.setup().move_limit.unwrap_or(0).saturating_sub(merge.moves());
    match (merge.rung().map(Number::value), merge.moves()) {
        (None, 0) => t!("Slide equal tiles together. Make {target}.", target),
        (None, _) => t!("The next glaze is {glaze}, at {tile}.", glaze = Glaze::of(next).name(), tile = next.value()),
        (Some(rung), 0) => {
            t!(
                "Make {target} in as few moves as you can, {moves_left} at most. First slide the two {rung}s together.",
                target,
                moves_left,
                rung
            )
        }
        (Some(rung), _) => tn!(
            moves_left,
            "Now join two {rung}s. {count} move left.",
            "Now join two {rung}s. {count} moves left.",
            rung
        ),
    }
}
