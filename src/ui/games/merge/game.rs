use leptos::prelude::*;

use super::controls::MergeControls;
use super::ending::MergeEnding;
use super::figures::MergeFigures;
use super::ladder::Ladder;
use super::meter::{StreakEdge, StreakMeter};
use crate::engine::merge::Merge;
use crate::engine::{Face, Game};
use crate::store::game::{Purpose, Session, use_game};
use crate::tiles::Glaze;
use crate::ui::components::{Button, LiveText, Variant};
use crate::ui::game_parts::{AfterFinale, GameHead, NoteLine, use_board, use_input};
use crate::ui::games::sliding::SlidingBoard;

#[component]
pub fn MergeGame(merge: Memo<Merge>) -> impl IntoView {
    let game = use_game();
    view! {
        <GameHead>
            <MergeFigures merge />
        </GameHead>
        <div class="play-past">
            <Ladder merge />
        </div>
        <div class="play-bar">
            <StreakMeter merge />
        </div>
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
                <p>
                    <LiveText text=move || merge.with(goal) />
                </p>
            </NoteLine>
            <MergeControls merge />
            <AfterFinale let:ending>
                <MergeEnding merge ending />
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
            <p>"Paused"</p>
            <Button variant=Variant::Honey on_press=resume>"Resume"</Button>
        </div>
    }
}

fn goal(merge: &Merge) -> String {
    let next = merge.best_tile().doubled();
    match merge.moves() {
        0 => format!("Slide equal tiles together. Make {}.", merge.target().value()),
        _ => format!("The next glaze is {}, at {}.", Glaze::of(next).name(), next.value()),
    }
}
