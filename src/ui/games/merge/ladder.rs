use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Number;
use crate::engine::merge::Merge;
use crate::locale::t;
use crate::store::game::use_game;
use crate::tiles::Glaze;
use crate::ui::components::Swatch;

/// So many fit a phone; the lowest make way.
const RUNGS: u8 = 11;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Fired,
    Next,
    Later,
}

/// The glazes that this game has fired, and those still to come before its target.
#[component]
pub fn Ladder(merge: Memo<Merge>) -> impl IntoView {
    let target = merge.read_untracked().target();
    let best = Memo::new(move |_| merge.with(|merge| merge.rung().unwrap_or(merge.best_tile())));
    // The Daily's ladder begins at its lowest tile.
    let lowest = merge.read_untracked().setup().ladder.last().map_or(1, |value| value.ilog2() as u8);
    let rungs = move || {
        let top = best.get().max(target).power();
        let powers = lowest.max(top.saturating_sub(RUNGS) + 1)..=top;
        powers.map(Number::from_power).map(move |number| (number, stage(number, best.get())))
    };
    let just_fired = StoredValue::new(None);
    use_game().on_events(move |events| just_fired.set_value(Glaze::fired_by(events)));
    view! {
        <ol class="ladder">
            <For each=rungs key=|rung| *rung let((number, stage))>
                <li>
                    <Rung number stage is_stamped=just_fired.get_value() == Some(Glaze::of(number)) />
                </li>
            </For>
        </ol>
    }
}

fn stage(number: Number, best: Number) -> Stage {
    match number.power().saturating_sub(best.power()) {
        0 => Stage::Fired,
        1 => Stage::Next,
        _ => Stage::Later,
    }
}

#[component]
fn Rung(number: Number, stage: Stage, is_stamped: bool) -> impl IntoView {
    let glaze = Glaze::of(number);
    let remark = match stage {
        Stage::Fired => {
            return Either::Left(view! {
                <div class="rung" class:is-stamped=is_stamped>
                    <Swatch number />
                    <span class="rung-name">{glaze.name()}</span>
                </div>
            });
        }
        Stage::Next => view! { <span class="tag">{t!("Next")}</span> },
        Stage::Later => view! { <span class="visually-hidden">{t!("Not yet fired")}</span> },
    };
    Either::Right(view! {
        <div class="rung is-unfired" class:is-next=stage == Stage::Next>
            <span class=format!("swatch {}", glaze.class()) translate="no">{number.value().to_string()}</span>
            <span class="rung-name">{glaze.name()} " " {remark}</span>
        </div>
    })
}
