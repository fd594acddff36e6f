use leptos::prelude::*;

use super::playback::Playback;
use crate::engine::words::masked_upper;
use crate::engine::{Action, Actions, Direction};
use crate::formats::counted;
use crate::jobs::{Moment, Slip};
use crate::ui::components::{Button, ButtonLink};
use crate::ui::feedback::use_last_word;
use crate::ui::game_parts::use_board;

/// The turns that cost most, each with the better way on the board, and a game that starts there.
#[component]
pub fn Moments(moments: Vec<Moment>, playback: Playback) -> impl IntoView {
    let (board, last_word) = (use_board(), use_last_word());
    let line = move |moment: Moment| {
        let (position, better) = (moment.position as usize, Actions::new(&moment.better).flatten().next());
        let (turn, verdict) = words_for(&moment, better.as_ref());
        let advice = StoredValue::new(verdict.clone());
        let pass_on = move |_| last_word.leave(advice.get_value());
        let show = move || {
            playback.show(position, better.clone(), advice.get_value());
            board.scroll_into_view();
        };
        view! {
            <li class="remark moment">
                <div>
                    <span class="remark-turn" translate="no">{turn}</span>
                    <span>{verdict}</span>
                </div>
                <div class="actions">
                    <Button small=true on_press=show>"Show"</Button>
                    <ButtonLink small=true to=playback.game_from(position) on:click=pass_on>
                        "Try it from here"
                    </ButtonLink>
                </div>
            </li>
        }
    };
    (!moments.is_empty()).then(|| {
        view! {
            <div>
                <h3>"What cost most"</h3>
                <ol>{moments.into_iter().map(line).collect_view()}</ol>
            </div>
        }
    })
}

/// The turn, and the verdict on it.
fn words_for(Moment { turn, slip, .. }: &Moment, better: Option<&Action>) -> (String, String) {
    match slip {
        Slip::Slide { played, moves } => {
            let better = match better {
                Some(Action::Slide(direction)) => format!("Sliding {}", direction.name()),
                _ => "Tapping the letter that was ready".to_owned(),
            };
            let played = Action::slide_in(played).map_or("", Direction::name);
            (format!("Move {turn}: {played}"), format!("{better} saves about {}.", counted(*moves, "move", "moves")))
        }
        Slip::Letter { played, wanted, word } => {
            let step = match better {
                Some(Action::Slide(direction)) => format!("slide {}, and work towards", direction.name()),
                _ => "tap".to_owned(),
            };
            let fault = format!("No word that still fitted had {played} there.");
            (format!("Guess {turn}: {played}"), format!("{fault} For {}, {step} {wanted}.", masked_upper(word)))
        }
    }
}
