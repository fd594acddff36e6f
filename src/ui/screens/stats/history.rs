use leptos::either::Either;
use leptos::prelude::*;

use crate::formats::{GameResult, Origin};
use crate::locale::{grouped, t};
use crate::store::use_store;
use crate::ui::components::{Button, GameList, Keyed, LiveText, OwnDeviceNote, Panel, Question, use_confirm};

const PAGE_LENGTH: usize = 12;

/// All of the history, a page at a time, the latest first.
#[component]
pub fn HistoryPanel(rows: Memo<Vec<GameResult>>) -> impl IntoView {
    let (store, confirm, asked) = (use_store(), use_confirm(), RwSignal::new(0));
    let last_page = move || rows.read().len().saturating_sub(1) / PAGE_LENGTH;
    let page = Memo::new(move |_| asked.get().min(last_page()));
    let shown = Memo::new(move |_| {
        rows.read().iter().rev().skip(page.get() * PAGE_LENGTH).take(PAGE_LENGTH).cloned().collect::<Vec<_>>()
    });
    let place = move || {
        t!("Page {page} of {pages}", page = grouped(page.get() as i64 + 1), pages = grouped(last_page() as i64 + 1))
    };
    let clear = move || {
        let text =
            t!("Your list of games and your bests are emptied. Your Daily streaks, figures and mosaic stay, and so \
            do your results on the leaderboards.");
        let shared = t!("The Dailies and bests that your linked devices share leave their lists too.");
        let text = if store.account.state().syncs { format!("{text} {shared}") } else { text.to_owned() };
        let question = Question { title: t!("Clear your history?"), text, yes: t!("Clear history") };
        confirm.ask(question, move || store.clear_history());
    };
    view! {
        <Panel heading=t!("Latest games")>
            <OwnDeviceNote />
            <Show when=move || last_page() != 0>
                <div class="pager">
                    <PageButton label=t!("Newer") to=move || page.get().checked_sub(1) asked />
                    <LiveText attr:class="fine-print" attr:role="status" text=place />
                    <PageButton label=t!("Older") to=move || Some(page.get() + 1).filter(|&next| next <= last_page()) asked />
                </div>
            </Show>
            <Keyed by=shown let:rows>
                {match rows.is_empty() {
                    true => Either::Left(view! { <p class="fine-print">{t!("No games yet.")}</p> }),
                    false => Either::Right(view! { <GameList class="latest" rows /> }),
                }}
            </Keyed>
            <Show when=move || rows.read().last().is_some_and(|row| row.origin != Origin::Sample)>
                <Button small=true on_press=clear>{t!("Clear history")}</Button>
            </Show>
        </Panel>
    }
}

/// Each press counts, however quick. With no page to go to, it keeps its place and its focus.
#[component]
fn PageButton(label: &'static str, #[prop(into)] to: Signal<Option<usize>>, asked: RwSignal<usize>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button small"
            aria-disabled=move || to.get().is_none().then_some("true")
            on:click=move |_| _ = to.get().map(|page| asked.set(page))
        >
            {label}
        </button>
    }
}
