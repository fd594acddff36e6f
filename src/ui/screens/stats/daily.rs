use leptos::prelude::*;

use crate::engine::{Mode, Ranking};
use crate::formats::{GameResult, Grade, Par, against_par};
use crate::links::{ArchiveLink, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{Bar, BarChart, ChartKind, Figure, GuessHistogram, Keyed, Link, Panel, grade_name};

const CHART_LENGTH: usize = 14;

#[component]
pub fn DailyPanel(mode: Mode) -> impl IntoView {
    let store = use_store();
    let figures = Memo::new(move |_| {
        let todays = store.dailies.finished(mode, store.today.get()).filter(GameResult::is_win);
        (store.dailies.stats(mode), todays.map(|game| game.count))
    });
    view! {
        <Panel heading=mode.full_name()>
            <Keyed by=figures let((stats, yours))>
                {
                    let (win_rate, counts) = (t!("{percent}%", percent = stats.win_percent()), stats.histogram.to_vec());
                    view! {
                        <div class="figures">
                            <Figure label=t!("Played")>{stats.played.to_string()}</Figure>
                            <Figure label=if mode.ranking() == Ranking::Score { t!("Scored") } else { t!("Win rate") }>
                                {win_rate}
                            </Figure>
                            <Figure label=t!("Streak")>
                                <span class="streak">{stats.streak.to_string()}</span>
                            </Figure>
                            <Figure label=t!("Best streak")>{stats.best_streak.to_string()}</Figure>
                        </div>
                        {(mode.ranking() == Ranking::Guesses).then(|| view! {
                            <h3>{t!("Wins by guesses")}</h3>
                            <GuessHistogram counts yours />
                        })}
                    }
                }
            </Keyed>
            <ParChart mode />
        </Panel>
    }
}

/// The latest results, each beside its par.
#[component]
fn ParChart(mode: Mode) -> impl IntoView {
    let store = use_store();
    let latest = Memo::new(move |_| {
        let all = store.history.all();
        let finished: Vec<_> = all.attempts(mode).into_iter().filter(|attempt| attempt.is_finished()).collect();
        finished[finished.len().saturating_sub(CHART_LENGTH)..].iter().copied().cloned().collect::<Vec<_>>()
    });
    find_pars(move || latest.read().iter().filter_map(GameResult::daily_start).collect());
    let pars =
        Memo::new(move |_| latest.read().iter().map(|game| store.pars.get(game.daily_start()?)).collect::<Vec<_>>());
    // A score is too wide to stand over its column.
    let (heading, caption, kind) = match mode.ranking() {
        Ranking::Score => (t!("Score against par"), t!("Oldest first. The line is par."), ChartKind::DenseColumns),
        Ranking::Guesses => (t!("Moves against par"), t!("Oldest first. The line is par."), ChartKind::Columns),
        Ranking::Moves | Ranking::Time => {
            (t!("Moves against Perfect"), t!("Oldest first. The line is Perfect."), ChartKind::Columns)
        }
    };
    let chart = move || {
        let bars = latest.read().iter().zip(pars.get()).map(|(game, par)| bar(game, par)).collect();
        view! { <BarChart kind bars marks=pars.get().into_iter().map(|par| par.map(Par::figure)).collect() /> }
    };
    view! {
        <Show when=move || !latest.read().is_empty()>
            <h3>{heading}</h3>
            <div class="par-chart">{chart}</div>
            <div class="links par-chart-foot">
                <p class="fine-print">{caption}</p>
                <Link to=Screen::Archive(ArchiveLink { mode, day: None })>{t!("Mosaic")}</Link>
            </div>
        </Show>
    }
}

fn bar(result: &GameResult, par: Option<Par>) -> Bar {
    let performance = result.performance();
    let gap = performance.zip(par).and_then(|(performance, par)| against_par(performance, par));
    let facts = [Some(result.title()), Some(result.performance_text()), gap.map(str::to_owned)];
    Bar {
        label: String::new(),
        value: if result.mode.ranking() == Ranking::Score {
            result.score.try_into().unwrap_or(0)
        } else {
            result.moves
        },
        description: facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        class: Grade::once_known(performance, par).map_or("", grade_name).to_owned(),
    }
}
