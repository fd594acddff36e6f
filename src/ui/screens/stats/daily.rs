use leptos::prelude::*;

use crate::engine::{Mode, Ranking, Start, Status};
use crate::formats::{Grade, Performance, SavedGame, against_par, title_of};
use crate::store::{find_pars, use_store};
use crate::ui::components::{Bar, BarChart, ChartKind, Figure, GuessHistogram, Keyed, Link, Panel, grade_name};

const CHART_LENGTH: usize = 14;

#[component]
pub fn DailyPanel(mode: Mode) -> impl IntoView {
    let store = use_store();
    let figures = Memo::new(move |_| {
        let todays = store.dailies.attempt(mode, store.today.get()).filter(|game| game.status == Status::Won);
        (store.dailies.stats(mode), todays.map(|game| u32::from(game.guesses)))
    });
    view! {
        <Panel heading=mode.full_name()>
            <Keyed by=figures let((stats, yours))>
                {
                    let (win_rate, counts) = (format!("{}%", stats.win_percent()), stats.histogram.to_vec());
                    view! {
                        <div class="figures">
                            <Figure label="Played">{stats.played.to_string()}</Figure>
                            <Figure label=if mode.ranking() == Ranking::Score { "Scored" } else { "Win rate" }>
                                {win_rate}
                            </Figure>
                            <Figure label="Streak">
                                <span class="streak">{stats.streak.to_string()}</span>
                            </Figure>
                            <Figure label="Best streak">{stats.best_streak.to_string()}</Figure>
                        </div>
                        {(mode.ranking() == Ranking::Guesses).then(|| view! {
                            <h3>"Wins by guesses"</h3>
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
    let latest = Memo::new(move |_| store.dailies.latest(mode, CHART_LENGTH));
    let start = |game: &SavedGame| Start::from(&game.record);
    find_pars(move || latest.read().iter().map(start).collect());
    let pars = Memo::new(move |_| latest.read().iter().map(|game| store.pars.get(start(game))).collect::<Vec<_>>());
    // A score is too wide to stand over its column.
    let (heading, kind) = match mode.ranking() {
        Ranking::Score => ("Score against par", ChartKind::DenseColumns),
        Ranking::Guesses | Ranking::Moves | Ranking::Time => ("Moves against par", ChartKind::Columns),
    };
    let chart = move || {
        let bars = latest.read().iter().zip(pars.get()).map(|(game, par)| bar(game, par)).collect();
        view! { <BarChart kind bars marks=pars.get() /> }
    };
    view! {
        <Show when=move || !latest.read().is_empty()>
            <h3>{heading}</h3>
            <div class="par-chart">{chart}</div>
            <div class="links par-chart-foot">
                <p class="fine-print">"Oldest first. The line is par."</p>
                <Link href=format!("#/archive?mode={mode}")>"Mosaic"</Link>
            </div>
        </Show>
    }
}

fn bar(game: &SavedGame, par: Option<u32>) -> Bar {
    let result = game.daily_result();
    let gap = result.zip(par).and_then(|(result, par)| against_par(result, par));
    let facts = [Some(title_of(&game.record)), Some(Performance::text(result, game.record.mode)), gap];
    Bar {
        label: String::new(),
        value: game.score.map_or(game.slides(), |score| score.try_into().unwrap_or(0)),
        description: facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        class: Grade::once_known(result, par).map_or("", grade_name).to_owned(),
    }
}
