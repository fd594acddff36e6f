use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::{Kind, Number};
use crate::formats::{GameResult, MergeTotals, tops};
use crate::locale::{grouped, t, tn};
use crate::store::use_store;
use crate::tiles::Glaze;
use crate::ui::components::{
    Bar, BarChart, ChartKind, Figure, FoldedPanel, GameList, Keyed, OwnDeviceNote, RareWordList, Swatch,
};

const TOP_LENGTH: usize = 5;

#[component]
pub fn MergePanel(rows: Memo<Vec<GameResult>>) -> impl IntoView {
    let totals = Memo::new(move |_| MergeTotals::of(&rows.read()));
    view! {
        <FoldedPanel heading=Kind::Merge.name()>
            <OwnDeviceNote />
            <Keyed by=totals let:totals>
                {match totals {
                    Some(totals) => Either::Left(view! { <MergeFigures totals /> }),
                    None => Either::Right(view! { <p class="fine-print">{t!("No Classic, Big board or Speed run yet.")}</p> }),
                }}
            </Keyed>
        </FoldedPanel>
    }
}

#[component]
fn MergeFigures(totals: MergeTotals) -> impl IntoView {
    let MergeTotals { games, targets_reached, best, by_best_tile } = totals;
    let bar = |(number, value): (Number, u32)| {
        let (tile, glaze) = (number.value(), Glaze::of(number));
        let description = format!("{tile}, {}: {}", glaze.name(), tn!(value, "{count} game", "{count} games"));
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
            <Figure label=t!("Best score")>{best}</Figure>
            <Figure label=t!("Games")>{games.to_string()}</Figure>
            <Figure label=t!("Targets reached")>{targets_reached.to_string()}</Figure>
        </div>
        <h3>{if games == 0 { t!("Samples by best tile") } else { t!("Games by best tile") }}</h3>
        <BarChart kind=ChartKind::Columns bars=by_best_tile.into_iter().map(bar).collect() />
    }
}

#[component]
pub fn StackPanel(rows: Memo<Vec<GameResult>>) -> impl IntoView {
    let best = Memo::new(move |_| {
        let rows = rows.read();
        let games = tops::own_or_samples(&rows, Kind::Stack);
        (tops::results(games.iter().copied(), TOP_LENGTH), tops::rarest_words(games.iter().copied(), TOP_LENGTH))
    });
    view! {
        <FoldedPanel heading=Kind::Stack.name()>
            <OwnDeviceNote />
            <Keyed by=best let((scores, words))>
                {match scores.is_empty() {
                    true => Either::Left(view! { <p class="fine-print">{t!("No games yet.")}</p> }),
                    false => Either::Right(view! {
                        <h3>{t!("Top scores")}</h3>
                        <GameList rows=scores />
                        {(!words.is_empty()).then(|| view! { <h3>{t!("Rarest words")}</h3> })}
                        <RareWordList rows=words />
                    }),
                }}
            </Keyed>
        </FoldedPanel>
    }
}

/// A best from earlier rules stays beside the one that is being played for now.
#[component]
pub fn BestsPanel() -> impl IntoView {
    let history = use_store().history;
    view! {
        <Keyed by=Memo::new(move |_| history.all().bests()) let:rows>
            {(!rows.is_empty()).then(|| view! { <FoldedPanel heading=t!("Bests by mode")><GameList rows /></FoldedPanel> })}
        </Keyed>
    }
}
