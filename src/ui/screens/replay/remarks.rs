use leptos::prelude::*;

use super::playback::Playback;
use crate::engine::stack::Breakdown;
use crate::engine::words::masked_upper;
use crate::engine::{Action, Direction, Kind, Letter, MergeSetup};
use crate::jobs::Remark;
use crate::locale::{grouped, t, tn};
use crate::store::game::use_game;
use crate::ui::components::Button;
use crate::ui::game_parts::use_board;

/// What the review says of each turn, with a way to see that turn on the board.
#[component]
pub fn Remarks(remarks: Vec<Remark>, playback: Playback) -> impl IntoView {
    let (setup, board) = (use_game().mode.spec().game, use_board());
    let kind = setup.kind();
    let is_ladder = setup.merge().is_some_and(MergeSetup::is_ladder);
    let title = match kind {
        Kind::Merge if is_ladder => {
            if remarks.is_empty() {
                t!("No rung was climbed")
            } else {
                t!("Rung by rung")
            }
        }
        Kind::Merge if remarks.is_empty() => t!("The coach found no costly move"),
        _ if remarks.is_empty() => t!("There is nothing to review yet"),
        Kind::Word => t!("Guess by guess"),
        Kind::Merge => t!("The costliest moves"),
        Kind::Stack => t!("Word by word"),
    };
    let line = move |remark: Remark| {
        let (turn, verdict) = if is_ladder { words_for_rung(&remark) } else { words_for(kind, &remark) };
        let better = Action::slide_in(&remark.better).filter(|_| kind == Kind::Merge).map(Action::Slide);
        let caption = format!("{turn}. {verdict}");
        let show = move || {
            playback.show(remark.position as usize, better.clone(), caption.clone());
            board.scroll_into_view();
        };
        view! {
            <li>
                <div class="remark">
                    <div>
                        <span class="remark-turn" translate="no">{turn}</span>
                        <span>{verdict}</span>
                    </div>
                    <Button small=true on_press=show>{t!("Show")}</Button>
                </div>
            </li>
        }
    };
    view! {
        <div>
            <h3>{title}</h3>
            <ol>{remarks.into_iter().map(line).collect_view()}</ol>
        </div>
    }
}

fn words_for_rung(Remark { turn, played, figure, .. }: &Remark) -> (String, String) {
    (t!("Move {turn}: {played}", turn, played), tn!(*figure, "It took {count} move.", "It took {count} moves."))
}

/// The turn, and the verdict on it.
fn words_for(kind: Kind, remark: &Remark) -> (String, String) {
    let Remark { turn, figure, .. } = *remark;
    let [played, better] = [&remark.played, &remark.better].map(|word| masked_upper(word));
    match kind {
        Kind::Word => {
            let example = match figure {
                1 => t!("It was {better}.", better),
                _ if better == played => t!("Yours was one of them.").to_owned(),
                _ => t!("One was {better}.", better),
            };
            (
                t!("Guess {turn}: {played}", turn, played),
                format!(
                    "{} {example}",
                    tn!(figure, "{count} word still fitted before it.", "{count} words still fitted before it.")
                ),
            )
        }
        Kind::Merge => {
            let name = |slide| Action::slide_in(slide).map_or("", Direction::spoken);
            // In thousandths of a lost game.
            let weight = match figure {
                ..100 => t!("A small slip"),
                100..400 => t!("A mistake"),
                400..1000 => t!("A blunder"),
                _ => t!("It put the whole game at risk"),
            };
            let turn = t!("Move {turn}: {played}", turn = grouped(turn.into()), played = name(&remark.played));
            (turn, t!("Better: {direction}. {weight}.", direction = name(&remark.better), weight))
        }
        Kind::Stack => {
            let letters: Vec<_> = played.chars().filter_map(Letter::from_char).collect();
            let worth = Breakdown::of(&letters, 1).rarity();
            let verdict = match better.as_str() {
                "" => t!("No everyday word was there.").to_owned(),
                best if best == played => t!("You found the best everyday word.").to_owned(),
                _ if worth == figure => t!("You found the best everyday word, or one as good.").to_owned(),
                _ if worth > figure => t!("That beats every everyday word.").to_owned(),
                best => t!(
                    "Best everyday word: {best}, worth {figure} to your {worth}, before the combo.",
                    best,
                    figure,
                    worth
                ),
            };
            (format!("{turn}. {played}"), verdict)
        }
    }
}
