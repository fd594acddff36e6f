use leptos::html::H2;
use leptos::prelude::*;

use super::playback::Playback;
use super::remarks::Remarks;
use super::verdict::Verdict;
use crate::engine::{Kind, Number, Record};
use crate::formats::{counted, grouped};
use crate::jobs::{Job, Reply};
use crate::links::{ReplayView, Screen};
use crate::store::game::use_game;
use crate::tiles::Glaze;
use crate::ui::background::JobRunner;
use crate::ui::components::{Bar, BarChart, Button, ButtonLink, ChartKind, Progress, RetryNotice};

const CHART_COLUMNS: usize = 20;

/// What the worker is doing, or how it ended.
#[derive(Clone)]
enum ReviewState {
    Reviewing,
    Cancelled,
    Failed(String),
    FindingPar,
    Par { line: Record, is_proved: bool },
    Done,
}

#[component]
pub fn Review(playback: Playback, heading: NodeRef<H2>) -> impl IntoView {
    let (game, worker) = (use_game(), JobRunner::new());
    let shows_par_line = game.mode.has_par() && game.may_show_best_line();
    let (search, percent) = (RwSignal::new(ReviewState::Reviewing), RwSignal::new(0));
    let (points, remarks) = (RwSignal::new(None), RwSignal::new(None));

    let on_par = move |reply| match reply {
        Reply::Par(line, is_proved) => search.set(ReviewState::Par { line, is_proved }),
        Reply::Failed(reason) => search.set(ReviewState::Failed(reason)),
        _ => {}
    };
    let on_review = move |reply| match reply {
        Reply::Progress(done) => percent.set(done),
        Reply::Chart(chart) => points.set(Some(chart)),
        Reply::Remarks(made) => {
            remarks.set(Some(made));
            search.set(if shows_par_line { ReviewState::FindingPar } else { ReviewState::Done });
            if shows_par_line {
                worker.start(&Job::Par(playback.record.get_value()), on_par);
            }
        }
        Reply::Failed(reason) => search.set(ReviewState::Failed(reason)),
        _ => {}
    };
    let start = move || {
        percent.set(0);
        search.set(ReviewState::Reviewing);
        worker.start(&Job::Review(playback.record.get_value()), on_review);
    };
    let cancel = move || {
        worker.cancel();
        search.set(ReviewState::Cancelled);
    };
    start();

    let status = move |search| match search {
        ReviewState::Reviewing => view! {
            <Button small=true on_press=cancel>"Cancel"</Button>
            <Progress label="Reviewing" percent />
        }
        .into_any(),
        ReviewState::Cancelled => view! { <Button small=true on_press=start>"Review this game"</Button> }.into_any(),
        ReviewState::Failed(reason) => view! { <RetryNotice reason on_retry=start /> }.into_any(),
        ReviewState::FindingPar => view! { <p>"Searching for par…"</p> }.into_any(),
        ReviewState::Par { line, is_proved } => view! { <Par line is_proved /> }.into_any(),
        ReviewState::Done if game.mode.has_par() => {
            view! { <p class="fine-print">"Par’s own game can be watched here from tomorrow."</p> }.into_any()
        }
        ReviewState::Done => ().into_any(),
    };
    view! {
        <section class="review">
            <h2 node_ref=heading tabindex="-1">"Review"</h2>
            <Verdict record=playback.record.get_value() />
            {move || points.get().map(|points| view! { <ScoreChart points /> })}
            {move || remarks.get().map(|remarks| view! { <Remarks remarks playback /> })}
            {move || status(search.get())}
        </section>
    }
}

/// The score as the game went on, each column in the glaze of the best tile then.
#[component]
fn ScoreChart(points: Vec<[u32; 3]>) -> impl IntoView {
    let bar = |&[moves, score, tile]: &[u32; 3]| Bar {
        label: String::new(),
        value: score,
        description: format!("Move {moves}: {score} points, best tile {tile}"),
        class: Number::from_value(tile).map(|number| Glaze::of(number).class()).unwrap_or_default(),
    };
    let step = points.len().div_ceil(CHART_COLUMNS).max(1);
    let bars = points.chunks(step).filter_map(<[_]>::last).map(bar).collect();
    let [moves, score, _] = points.last().copied().unwrap_or_default();
    let scale =
        format!("From the first move to {} at move {}.", counted(score, "point", "points"), grouped(moves.into()));
    view! {
        <div>
            <h3>"Score and best glaze"</h3>
            <BarChart kind=ChartKind::DenseColumns bars />
            <p class="fine-print">{scale}</p>
        </div>
    }
}

#[component]
fn Par(line: Record, is_proved: bool) -> impl IntoView {
    let claim = match (line.mode.kind(), is_proved) {
        (Kind::Word, true) => "Par is the best possible for a player who knows the word, and spells it at once.",
        (Kind::Word, false) => "Par is the shortest way found for a player who knows the word, and spells it at once.",
        (Kind::Merge, true) => "Par is the best possible, even for a player who knows the tiles to come.",
        (Kind::Merge, false) => "Par is the shortest way found for a player who knows the tiles to come.",
        (Kind::Stack, _) => "Par is the score of the words that the pile was built from.",
    };
    view! {
        <div>
            <p>{claim}</p>
            <ButtonLink small=true to=Screen::replay(line, ReplayView::Watch)>"Watch par"</ButtonLink>
        </div>
    }
}
