use leptos::prelude::*;

use crate::engine::merge::Merge;
use crate::engine::{Game, Status};
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::ui::components::{Figure, Swatch};
use crate::ui::game_parts::{Ending, ResultCard, use_verdict};

#[component]
pub fn LadderEnding(merge: Memo<Merge>, ending: Ending) -> impl IntoView {
    let (title, merge) = (use_verdict(&use_game().with(Session::result)), merge.get_untracked());
    let (number, moves) = (merge.rung().unwrap_or(merge.best_tile()), merge.moves());
    let cause = (merge.status() == Status::Lost).then(|| match merge.grid().is_stuck() {
        true => t!("No slide was left."),
        false => t!("The moves ran out."),
    });
    view! {
        <ResultCard ending title answer=move || cause.map(|cause| view! { <p class="fine-print">{cause}</p> }) actions=|| ()>
            <div class="figures">
                <Figure label=t!("Climbed to")>
                    <Swatch number />
                </Figure>
                <Figure label=t!("Moves")>{moves.to_string()}</Figure>
            </div>
        </ResultCard>
    }
}
