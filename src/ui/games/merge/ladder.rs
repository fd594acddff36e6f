use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Number;
use crate::engine::merge::Merge;
use crate::store::game::use_game;
use crate::tiles::Glaze;
use crate::ui::components::Swatch;

/// So many fit a phone; the lowest make way.
const RUNGS: u8 = 11;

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
        powers.map(Number::from_power).map(move |number| (number, number <= best.get()))
    };
    let just_fired = StoredValue::new(None);
    use_game().on_events(move |events| just_fired.set_value(Glaze::fired_by(events)));
    view! {
        <ol class="ladder">
            <For each=rungs key=|rung| *rung let((number, is_fired))>
                <li>
                    {match is_fired {
                        true => Either::Left(view! {
                            <div class="rung" class:is-stamped=just_fired.get_value() == Some(Glaze::of(number))>
                                <Swatch number />
                                <span class="rung-name">{Glaze::of(number).name()}</span>
                            </div>
                        }),
                        false => Either::Right(view! {
                            <div class="rung is-unfired">
                                <span class="swatch" translate="no">{number.value().to_string()}</span>
                                <span class="rung-name">"Not yet fired"</span>
                            </div>
                        }),
                    }}
                </li>
            </For>
        </ol>
    }
}
