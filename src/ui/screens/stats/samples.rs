use leptos::prelude::*;

use crate::formats::{GameResult, Origin};
use crate::jobs::{Job, Reply};
use crate::links::Screen;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::JobRunner;
use crate::ui::components::{Button, ButtonLink, Keyed, RetryNotice, Variant, WithDictionary};

#[derive(Clone, PartialEq)]
enum State {
    /// The history holds the player's own games, and no samples.
    Unneeded,
    Offered,
    /// The history is empty, and the player has had enough of samples.
    Declined,
    Playing,
    Failed(String),
    Shown,
}

/// Offers the bots' games for an empty history, and says so while they are in it.
#[component]
pub fn SamplesBanner(rows: Memo<Vec<GameResult>>) -> impl IntoView {
    let (store, worker) = (use_store(), JobRunner::new());
    let job = RwSignal::new(store.samples.are_stale().then_some(State::Playing));
    let state = Memo::new(move |_| {
        job.get().unwrap_or_else(|| match rows.read().first() {
            Some(row) if row.origin == Origin::Sample => State::Shown,
            Some(_) => State::Unneeded,
            None if store.ui_state.get().samples_removed => State::Declined,
            None => State::Offered,
        })
    });
    let ask = move || job.set(Some(State::Playing));
    let on_reply = move |reply| match reply {
        Reply::Samples(records) => {
            store.samples.keep(records, store.dictionary.get().as_ref(), store.today.get());
            job.set(None);
        }
        Reply::Failed(reason) => job.set(Some(State::Failed(reason))),
        _ => {}
    };
    let remove = move || {
        store.samples.remove();
        store.ui_state.update(|state| state.samples_removed = true);
    };
    let banner = move |state| match state {
        State::Unneeded => ().into_any(),
        State::Offered => view! {
            <Banner text=t!("Nothing is here yet. Finish a game, or let the bots show you what goes here.")>
                <Button variant=Variant::Primary small=true on_press=ask>{t!("Show sample games")}</Button>
            </Banner>
        }
        .into_any(),
        State::Declined => view! {
            <Banner text=t!("Nothing is here yet. Finished games are written here.")>
                <ButtonLink variant=Variant::Primary small=true to=Screen::TODAY>{t!("Play")}</ButtonLink>
            </Banner>
        }
        .into_any(),
        State::Playing => view! {
            <Banner text=t!("The bots are playing…")>
                <WithDictionary on_ready=move || worker.start(&Job::Samples, on_reply) />
            </Banner>
        }
        .into_any(),
        State::Failed(reason) => {
            view! { <div class="panel wide banner"><RetryNotice reason on_retry=ask /></div> }.into_any()
        }
        State::Shown => view! {
            <Banner text=t!("Games tagged Sample were played by the bots. They are never part of a streak or a best.")>
                <Button small=true on_press=remove>{t!("Remove samples")}</Button>
            </Banner>
        }
        .into_any(),
    };
    view! { <Keyed by=state children=banner /> }
}

#[component]
fn Banner(text: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="panel wide banner">
            <p>{text}</p>
            {children()}
        </div>
    }
}
