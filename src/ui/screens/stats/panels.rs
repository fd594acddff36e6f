use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::{Kind, Mode, Number, Status};
use crate::formats::{MergeTotals, Origin, Summary, counted, grouped, tops};
use crate::store::use_store;
use crate::tiles::Glaze;
use crate::ui::components::{
    Bar, BarChart, Button, ChartKind, Figure, GameList, GuessHistogram, Keyed, Panel, Question, RareWordList, Swatch,
    use_confirm,
};

const LATEST_GAMES: usize = 12;
const TOP_LENGTH: usize = 5;

#[component]
pub fn DailyPanel(mode: Mode) -> impl IntoView {
    let store = use_store();
    let figures = Memo::new(move |_| {
        let todays = store.dailies.attempt(mode, store.today.get()).filter(|game| game.status == Status::Won);
        (store.dailies.stats(mode), todays.map(|game| u32::from(game.guesses)))
    });
    view! {
        <Panel heading=mode.name()>
            <Keyed by=figures let((stats, yours))>
                {
                    let win_rate = format!("{}%", stats.win_percent());
                    view! {
                        <div class="figures">
                            <Figure label="Played">{stats.played.to_string()}</Figure>
                            <Figure label="Win rate">{win_rate}</Figure>
                            <Figure label="Streak">
                                <span class="streak">{stats.streak.to_string()}</span>
                            </Figure>
                            <Figure label="Best streak">{stats.best_streak.to_string()}</Figure>
                        </div>
                        <h3>"Wins by guesses"</h3>
                        <GuessHistogram counts=stats.histogram.to_vec() yours />
                    }
                }
            </Keyed>
        </Panel>
    }
}

#[component]
pub fn MergePanel(rows: Memo<Vec<Summary>>) -> impl IntoView {
    let history = use_store().history;
    let totals = Memo::new(move |_| MergeTotals::of(&rows.read()));
    let bests = Memo::new(move |_| Kind::Merge.modes().filter_map(|mode| history.best(mode)).collect::<Vec<_>>());
    view! {
        <Panel heading="Merge">
            <Keyed by=totals let:totals>
                {match totals {
                    Some(totals) => Either::Left(view! { <MergeFigures totals /> }),
                    None => Either::Right(view! { <NoGames /> }),
                }}
            </Keyed>
            <Keyed by=bests let:rows>
                {(!rows.is_empty()).then(|| view! { <h3>"Bests by mode"</h3> <GameList rows /> })}
            </Keyed>
        </Panel>
    }
}

#[component]
fn MergeFigures(totals: MergeTotals) -> impl IntoView {
    let MergeTotals { games, targets_reached, best, by_best_tile } = totals;
    let bar = |(number, value): (Number, u32)| {
        let (tile, glaze) = (number.value(), Glaze::of(number));
        let description = format!("{tile}, {}: {}", glaze.name(), counted(value, "game", "games"));
        Bar { label: tile.to_string(), value, description, class: glaze.class() }
    };
    let best = match best {
        Some(best) => Either::Left(view! {
            <div class="best-glaze">
                <Swatch number=best.best_tile() />
                <span>{grouped(best.score)}</span>
            </div>
        }),
        None => Either::Right("–"),
    };
    view! {
        <div class="figures">
            <Figure label="Best score">{best}</Figure>
            <Figure label="Games">{games.to_string()}</Figure>
            <Figure label="Targets reached">{targets_reached.to_string()}</Figure>
        </div>
        <h3>{if games == 0 { "Samples by best tile" } else { "Games by best tile" }}</h3>
        <BarChart kind=ChartKind::Columns bars=by_best_tile.into_iter().map(bar).collect() />
    }
}

#[component]
pub fn StackPanel(rows: Memo<Vec<Summary>>) -> impl IntoView {
    let best = Memo::new(move |_| {
        let rows = rows.read();
        let games = tops::own_or_samples(&rows, Kind::Stack);
        (tops::results(games.iter().copied(), TOP_LENGTH), tops::rarest_words(games.iter().copied(), TOP_LENGTH))
    });
    view! {
        <Panel heading="Stack">
            <Keyed by=best let((scores, words))>
                {match scores.is_empty() {
                    true => Either::Left(view! { <NoGames /> }),
                    false => Either::Right(view! {
                        <h3>"Top scores"</h3>
                        <GameList rows=scores />
                        <h3>"Rarest words"</h3>
                        <RareWordList rows=words />
                    }),
                }}
            </Keyed>
        </Panel>
    }
}

#[component]
pub fn LatestPanel(rows: Memo<Vec<Summary>>) -> impl IntoView {
    let (history, confirm) = (use_store().history, use_confirm());
    let latest = Memo::new(move |_| rows.read().iter().rev().take(LATEST_GAMES).cloned().collect::<Vec<_>>());
    let clear = move || {
        let text = "Finished games, their replays and your bests are removed. Your Daily streak and figures stay.";
        let question = Question { title: "Clear your history?", text: text.to_owned(), yes: "Clear history" };
        confirm.ask(question, move || history.clear());
    };
    view! {
        <Panel heading="Latest games">
            <Keyed by=latest let:rows>
                {match rows.is_empty() {
                    true => Either::Left(view! { <NoGames /> }),
                    false => Either::Right(view! { <GameList class="latest" rows /> }),
                }}
            </Keyed>
            <Show when=move || rows.read().last().is_some_and(|row| row.origin != Origin::Sample)>
                <Button small=true on_press=clear>"Clear history"</Button>
            </Show>
        </Panel>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    view! { <p class="fine-print">"No games yet."</p> }
}
