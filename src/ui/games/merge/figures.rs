use leptos::prelude::*;

use crate::engine::merge::Merge;
use crate::engine::{Event, Game, Ranking};
use crate::formats::{Performance, Results, clock_time};
use crate::locale::{grouped, t};
use crate::store::game::{Purpose, Session, use_game};
use crate::store::use_store;
use crate::tiles::{Tempo, rest_ms};
use crate::ui::components::{Figure, Keyed, LiveText};
use crate::ui::game_parts::{PerfectFigure, use_tempo};
use crate::ui::hooks::{Timer, use_pace, use_ticker};

#[component]
pub fn MergeFigures(merge: Memo<Merge>) -> impl IntoView {
    let game = use_game();
    let is_played = game.purpose == Purpose::Play;
    view! {
        <Figure label=t!("Score")>
            <div class="score">
                <LiveText text=move || grouped(merge.read().score()) />
                <Points />
            </div>
        </Figure>
        {(is_played && game.mode.ranking() == Ranking::Time).then(Clock)}
        {is_played.then(Best)}
    }
}

/// A ladder is climbed for moves, and not for points.
#[component]
pub fn LadderFigures(merge: Memo<Merge>) -> impl IntoView {
    view! {
        <Figure label=t!("Moves")>
            <LiveText text=move || merge.read().moves().to_string() />
        </Figure>
        <PerfectFigure />
    }
}

/// A move's points float up from the score, and come to rest with the tiles.
#[component]
fn Points() -> impl IntoView {
    let (pace, tempo, rest) = (use_pace(), use_tempo(), Timer::new());
    let points = RwSignal::new(None);
    use_game().on_events(move |events| {
        if tempo.get() == Tempo::Calm {
            points.set(events.iter().find_map(Event::points));
            rest.after(pace.scale(rest_ms(events)), move || points.set(None));
        }
    });
    view! {
        <div class="points" aria-hidden="true">
            <Keyed by=points let:points>{points.map(|points| view! { <span>{format!("+{points}")}</span> })}</Keyed>
        </div>
    }
}

#[component]
fn Clock() -> impl IntoView {
    let game = use_game();
    let is_running = Memo::new(move |_| game.with(Session::is_running));
    let time = use_ticker(250, move || is_running.get(), move || clock_time(game.with(Session::elapsed_ms)));
    view! { <Figure label=t!("Time")><LiveText text=time /></Figure> }
}

/// The mode's best, which a fair game overtakes as it goes. If the highest was ended early, it is the board's.
#[component]
fn Best() -> impl IntoView {
    let (history, game) = (use_store().history, use_game());
    let bests = move || [Results::best, Results::ranked_best].map(|best| best(&history.all(), game.mode, game.rules));
    let is_ranked_lower = Memo::new(move |_| matches!(bests(), [Some(best), Some(ranked)] if best != ranked));
    let best = Memo::new(move |_| bests().into_iter().flatten().last()?.performance());
    let text = move || {
        let result = game.with(Session::result);
        let so_far = if result.is_fair() { result.score } else { 0 };
        match (best.get(), game.mode.ranking()) {
            (Some(Performance::Score(score)), _) => grouped(score.max(so_far)),
            (Some(result), _) => result.to_string(),
            (None, Ranking::Score) => grouped(so_far),
            (None, Ranking::Time | Ranking::Guesses | Ranking::Moves) => "–".to_owned(),
        }
    };
    let figure = move |label| view! { <Figure label><LiveText text /></Figure> };
    view! {
        <Show when=move || is_ranked_lower.get() fallback=move || figure(t!("Best"))>{figure(t!("Ranked best"))}</Show>
    }
}
