use leptos::html::H2;
use leptos::prelude::*;

use super::moments::Moments;
use super::playback::Playback;
use super::remarks::Remarks;
use super::verdict::Verdict;
use crate::engine::{Kind, Number, Record};
use crate::formats::{moves_text, points_text};
use crate::jobs::{Job, Reply};
use crate::links::{ReplayView, Screen};
use crate::locale::{grouped, t};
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
    FindingLine,
    BestLine { line: Record, figure: u32, is_proved: bool },
    Done,
}

#[component]
pub fn Review(playback: Playback, heading: NodeRef<H2>) -> impl IntoView {
    let (game, worker) = (use_game(), JobRunner::new());
    let shows_best_line = game.mode.has_par() && game.may_show_best_line();
    let (search, percent) = (RwSignal::new(ReviewState::Reviewing), RwSignal::new(0));
    let (points, moments, remarks) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(None));
    let is_stack = game.mode.kind() == Kind::Stack;

    let on_line = move |reply| match reply {
        Reply::BestLine { line, figure, is_proved } => search.set(ReviewState::BestLine { line, figure, is_proved }),
        Reply::Failed(reason) => search.set(ReviewState::Failed(reason)),
        _ => {}
    };
    let on_review = move |reply| match reply {
        Reply::Progress(done) => percent.set(done),
        Reply::Chart(chart) => points.set(Some(chart)),
        Reply::Moments(found) => moments.set(Some(found)),
        Reply::Remarks(made) => {
            remarks.set(Some(made));
            search.set(if shows_best_line { ReviewState::FindingLine } else { ReviewState::Done });
            if shows_best_line {
                worker.start(&Job::BestLine(playback.record.get_value()), on_line);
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
            <Button small=true on_press=cancel>{t!("Cancel")}</Button>
            <Progress label=t!("Reviewing") percent />
        }
        .into_any(),
        ReviewState::Cancelled => {
            view! { <Button small=true on_press=start>{t!("Review this game")}</Button> }.into_any()
        }
        ReviewState::Failed(reason) => view! { <RetryNotice reason on_retry=start /> }.into_any(),
        ReviewState::FindingLine => view! { <p>{t!("Searching for the best line…")}</p> }.into_any(),
        ReviewState::BestLine { line, figure, is_proved } => {
            view! { <BestLineNote line figure is_proved /> }.into_any()
        }
        ReviewState::Done if game.mode.has_par() => {
            let text = match is_stack {
                true => t!("Par’s own game can be watched here from tomorrow."),
                false => t!("Perfect, the shortest line, can be watched here from tomorrow."),
            };
            view! { <p class="fine-print">{text}</p> }.into_any()
        }
        ReviewState::Done => ().into_any(),
    };
    view! {
        <section class="review">
            <h2 node_ref=heading tabindex="-1">{t!("Review")}</h2>
            <Verdict record=playback.record.get_value() />
            {move || points.get().map(|points| view! { <ScoreChart points /> })}
            {move || moments.get().map(|moments| view! { <Moments moments playback /> })}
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
        description: t!("Move {moves}: {score} points, best tile {tile}", moves, score, tile),
        class: Number::from_value(tile).map(|number| Glaze::of(number).class()).unwrap_or_default(),
    };
    let step = points.len().div_ceil(CHART_COLUMNS).max(1);
    let bars = points.chunks(step).filter_map(<[_]>::last).map(bar).collect();
    let [moves, score, _] = points.last().copied().unwrap_or_default();
    let scale = t!(
        "From the first move to {points} at move {moves}.",
        points = points_text(score.into()),
        moves = grouped(moves.into())
    );
    view! {
        <div>
            <h3>{t!("Score and best glaze")}</h3>
            <BarChart kind=ChartKind::DenseColumns bars />
            <p class="fine-print">{scale}</p>
        </div>
    }
}

#[component]
fn BestLineNote(line: Record, figure: u32, is_proved: bool) -> impl IntoView {
    let moves = moves_text(figure);
    let (claim, label) = match line.mode.kind() {
        Kind::Word if is_proved => (
            t!("Perfect is {moves}: the best possible for a player who knows the word and the tiles to come.", moves),
            t!("Watch Perfect"),
        ),
        Kind::Word => (
            t!(
                "Perfect is {moves}: the shortest way found for a player who knows the word and the tiles to come.",
                moves
            ),
            t!("Watch Perfect"),
        ),
        Kind::Merge if is_proved => (
            t!("Perfect is {moves}: the best possible for a player who knows the tiles to come.", moves),
            t!("Watch Perfect"),
        ),
        Kind::Merge => (
            t!("Perfect is {moves}: the shortest way found for a player who knows the tiles to come.", moves),
            t!("Watch Perfect"),
        ),
        Kind::Stack => (t!("Par is the score of the words that the pile was built from.").to_owned(), t!("Watch par")),
    };
    view! {
        <div>
            <p>{claim}</p>
            <ButtonLink small=true to=Screen::replay(line, ReplayView::Watch)>{label}</ButtonLink>
        </div>
    }
}
