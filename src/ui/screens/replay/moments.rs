use leptos::prelude::*;

use super::playback::Playback;
use crate::engine::words::masked_upper;
use crate::engine::{Action, Actions, Direction};
use crate::jobs::{Moment, Slip};
use crate::locale::{t, tn};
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
                    <Button small=true on_press=show>{t!("Show")}</Button>
                    <ButtonLink small=true to=playback.game_from(position) on:click=pass_on>
                        {t!("Try it from here")}
                    </ButtonLink>
                </div>
            </li>
        }
    };
    (!moments.is_empty()).then(|| {
        view! {
            <div>
                <h3>{t!("What cost most")}</h3>
                <ol>{moments.into_iter().map(line).collect_view()}</ol>
            </div>
        }
    })
}

/// The turn, and the verdict on it.
fn words_for(Moment { turn, slip, .. }: &Moment, better: Option<&Action>) -> (String, String) {
    let slide = if let Some(Action::Slide(direction)) = better { Some(direction.spoken()) } else { None };
    match slip {
        Slip::Slide { played, moves } => {
            let verdict = match slide {
                Some(direction) => tn!(
                    *moves,
                    "Sliding {direction} saves about {count} move.",
                    "Sliding {direction} saves about {count} moves.",
                    direction
                ),
                None => tn!(
                    *moves,
                    "Tapping the letter that was ready saves about {count} move.",
                    "Tapping the letter that was ready saves about {count} moves."
                ),
            };
            (
                t!("Move {turn}: {played}", turn, played = Action::slide_in(played).map_or("", Direction::spoken)),
                verdict,
            )
        }
        Slip::Letter { played, wanted, word } => {
            let word = masked_upper(word);
            let advice = match slide {
                Some(direction) => {
                    t!("For {word}, slide {direction}, and work towards {wanted}.", word, direction, wanted)
                }
                None => t!("For {word}, tap {wanted}.", word, wanted),
            };
            let fault = t!("No word that still fitted had {played} there.", played);
            (t!("Guess {turn}: {played}", turn, played), format!("{fault} {advice}"))
        }
    }
}
