use leptos::prelude::*;

use crate::formats::guesses_text;
use crate::locale::{grouped, t};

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
pub fn BarChart(
    kind: ChartKind,
    bars: Vec<Bar>,
    /// For each column, the value to draw a line at.
    #[prop(optional)]
    marks: Vec<Option<u32>>,
) -> impl IntoView {
    let class = match kind {
        ChartKind::Rows => "chart chart-rows",
        ChartKind::Columns => "chart chart-columns",
        ChartKind::DenseColumns => "chart chart-columns is-dense",
    };
    let most = bars.iter().map(|bar| bar.value).chain(marks.iter().flatten().copied()).max().unwrap_or(0).max(1);
    let share = |value: u32| format!("{}%", u64::from(value) * 100 / u64::from(most));
    let draw = |(index, Bar { label, value, description, class }): (usize, Bar)| {
        let mark = marks.get(index).copied().flatten().map(share);
        view! {
            <div class=format!("bar {class}") role="img" tabindex="0" aria-label=description style:--share=share(value)>
                <span class="bar-label" translate="no">{label}</span>
                <div class="bar-track">
                    <span class="bar-fill" />
                    <span class="bar-value">{grouped(value.into())}</span>
                    {mark.map(|share| view! { <span class="bar-mark" style:--share=share /> })}
                </div>
            </div>
        }
    };
    view! { <div class=class>{bars.into_iter().enumerate().map(draw).collect_view()}</div> }
}

#[component]
pub fn GuessHistogram(
    /// Wins in one to six guesses, and then losses if they are given.
    counts: Vec<u32>,
    /// The row to mark, counted from 1.
    yours: Option<u32>,
    /// Rows for more guesses are left out.
    #[prop(default = 6)]
    limit: u8,
) -> impl IntoView {
    let bar = |(guesses, value): (u32, u32)| {
        let (label, name) = match guesses {
            ..=6 => (guesses.to_string(), guesses_text(guesses)),
            _ => ("X".to_owned(), t!("Not solved").to_owned()),
        };
        let class = if yours == Some(guesses) { "is-yours" } else { "" };
        Bar { label, value, description: format!("{name}: {value}"), class: class.to_owned() }
    };
    let is_possible = |&(guesses, _): &(u32, u32)| guesses <= limit.into() || guesses > 6;
    view! { <BarChart kind=ChartKind::Rows bars=(1..).zip(counts).filter(is_possible).map(bar).collect() /> }
}
