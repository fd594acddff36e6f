use leptos::prelude::*;

use super::daily::DailyPanel;
use super::history::HistoryPanel;
use super::panels::{BestsPanel, MergePanel, StackPanel};
use super::samples::SamplesBanner;
use crate::engine::Mode;
use crate::links::BoardLink;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{KeepDataOffer, Page};
use crate::ui::hooks::{Tab, use_screen};
use crate::ui::screens::stats_tabs::{OtherTab, StatsTabs};

#[component]
pub fn Stats() -> impl IntoView {
    use_screen(t!("Stats"), Some(Tab::Stats));
    let store = use_store();
    // The samples, then the player's own games, oldest first.
    let rows = Memo::new(move |_| {
        store.samples.rows().into_iter().chain(store.history.all().listed().cloned()).collect::<Vec<_>>()
    });
    view! {
        <Page class="stats" heading=t!("Stats")>
            <StatsTabs query=move || BoardLink::default().on(store.today.get(), store.words.get()) on=OtherTab::Stats />
            <div class="panels">
                <SamplesBanner rows />
                {(!rows.read_untracked().is_empty()).then(|| view! { <KeepDataOffer class="panel wide banner" /> })}
                {Mode::dailies().map(|mode| view! { <DailyPanel mode /> }).collect_view()}
                <HistoryPanel rows />
                <MergePanel rows />
                <StackPanel rows />
                <BestsPanel />
            </div>
        </Page>
    }
}
