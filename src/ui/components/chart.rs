use leptos::prelude::*;

use crate::formats::{counted, grouped};

pub struct Bar {
    pub label: String,
    pub value: u32,
    /// What a screen reader says.
    pub description: String,
    /// A glaze, or `is-yours`.
    pub class: String,
}

#[derive(Clone, Copy)]
pub enum ChartKind {
    Rows,
    Columns,
    /// Columns too many to carry their values.
    DenseColumns,
}

#[component]
pub fn BarChart(kind: ChartKind, bars: Vec<Bar>) -> impl IntoView {
    let class = match kind {
        ChartKind::Rows => "chart chart-rows",
        ChartKind::Columns => "chart chart-columns",
        ChartKind::DenseColumns => "chart chart-columns is-dense",
    };
    let most = bars.iter().map(|bar| u64::from(bar.value)).max().unwrap_or(0).max(1);
    let draw = |bar: Bar| {
        let share = format!("{}%", u64::from(bar.value) * 100 / most);
        view! {
            <div class=format!("bar {}", bar.class) role="img" tabindex="0" aria-label=bar.description style:--share=share>
                <span class="bar-label" translate="no">{bar.label}</span>
                <div class="bar-track">
                    <span class="bar-fill" />
                    <span class="bar-value">{grouped(bar.value.into())}</span>
                </div>
            </div>
        }
    };
    view! { <div class=class>{bars.into_iter().map(draw).collect_view()}</div> }
}

#[component]
pub fn GuessHistogram(
    /// Wins in one to six guesses, and then losses if they are given.
    counts: Vec<u32>,
    /// The row to mark, counted from 1.
    yours: Option<u32>,
) -> impl IntoView {
    let bar = |(guesses, value): (u32, u32)| {
        let (label, name) = match guesses {
            ..=6 => (guesses.to_string(), counted(guesses, "guess", "guesses")),
            _ => ("X".to_owned(), "Not solved".to_owned()),
        };
        let class = if yours == Some(guesses) { "is-yours" } else { "" };
        Bar { label, value, description: format!("{name}: {value}"), class: class.to_owned() }
    };
    view! { <BarChart kind=ChartKind::Rows bars=(1..).zip(counts).map(bar).collect() /> }
}
