use leptos::prelude::*;

use crate::api::Activity;
use crate::locale::grouped;
use crate::ui::components::{Bar, BarChart, ChartKind, Figure, Panel};

#[component]
pub fn ActivityPanel(days: Vec<Activity>, database_bytes: u64) -> impl IntoView {
    let (players, games) = days.last().map_or((0, 0), |today| (today.players, today.games));
    let tenths = database_bytes.div_ceil(100_000);
    view! {
        <Panel heading="Play">
            <div class="figures">
                <Figure label="Players today">{grouped(players.into())}</Figure>
                <Figure label="Games today">{grouped(games.into())}</Figure>
                <Figure label="Database">{format!("{}.{} MB", tenths / 10, tenths % 10)}</Figure>
            </div>
            <div class="day-charts">
                {day_chart("Players a day", "glaze glaze-6", &days, |day| day.players)}
                {day_chart("Games a day", "glaze glaze-7", &days, |day| day.games)}
            </div>
        </Panel>
    }
}

fn day_chart(heading: &'static str, class: &str, days: &[Activity], value: fn(&Activity) -> u32) -> AnyView {
    let bar = |day: &Activity| Bar {
        label: String::new(),
        value: value(day),
        description: format!("{}: {}", day.date, value(day)),
        class: class.to_owned(),
    };
    let (first, most) = (days.first().map(|day| day.date.clone()), days.iter().map(value).max().unwrap_or(0));
    view! {
        <div role="group" aria-label=heading>
            <div class="spread">
                <h3>{heading}</h3>
                <span class="fine-print">{format!("At most {}", grouped(most.into()))}</span>
            </div>
            <BarChart kind=ChartKind::DenseColumns bars=days.iter().map(bar).collect() />
            <div class="spread fine-print">
                <span>{first}</span>
                <span>"Today, in UTC"</span>
            </div>
        </div>
    }
    .into_any()
}
