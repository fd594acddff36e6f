//! The end card's lines on where a result stands: against a challenge, and on the leaderboard.

use leptos::prelude::*;

use crate::engine::Status;
use crate::formats::{Origin, Receipt, Summary};
use crate::platform::page;
use crate::scores::{Board, Unranked};
use crate::store::game::{Session, use_game};
use crate::store::online::BoardQuery;
use crate::store::use_store;
use crate::ui::components::{Keyed, LiveText};

#[component]
pub fn ChallengeVerdict() -> impl IntoView {
    let (ours, theirs) = use_game().with(|session| (session.summary().result(), session.to_beat()));
    theirs.map(|theirs| {
        let verdict = match ours {
            Some(ours) if ours.beats(theirs) => "You beat",
            Some(ours) if !theirs.beats(ours) => "You tied with",
            _ => "You did not beat",
        };
        view! { <p class="callout">{format!("{verdict} the challenge: {theirs}.")}</p> }
    })
}

#[component]
pub fn Standing() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let summary = game.with(Session::summary);
    let fine_print = |text| view! { <p class="fine-print">{text}</p> }.into_any();
    if summary.hinted && summary.origin == Origin::Own {
        Some(fine_print(Unranked::Hinted.reason()))
    } else if !game.with(Session::is_ranked) || page::is_single_file() {
        None
    } else if summary.status == Status::Playing {
        let text = "Your score goes on the leaderboard when this game ends, or when you start a new one.";
        store.settings.get().post.then(|| fine_print(text))
    } else {
        let text = "Finished games are posted to the leaderboard. You can turn that off in Settings.";
        let first_time = (store.ui_state.get().first_ranked == Some(summary.id)).then(|| fine_print(text));
        Some(view! { <div class="standing"><Posting summary /> {first_time}</div> }.into_any())
    }
}

#[component]
fn Posting(summary: Summary) -> impl IntoView {
    let (outbox, id, mode) = (use_store().outbox, summary.id, summary.mode);
    let state = Memo::new(move |_| (outbox.waiting(id).map(|post| post.failures > 0), outbox.receipt(mode, id)));
    view! {
        <Keyed by=state let:state>
            {match state {
                (Some(false), _) => view! { <p class="rank">"Posting your result…"</p> }.into_any(),
                (Some(true), _) => {
                    let text = "No leaderboard is in reach. Your result is kept, and will be posted when one is.";
                    view! { <p class="fine-print">{text}</p> }.into_any()
                }
                (None, Some(Receipt { refusal: Some(refusal), .. })) => {
                    view! { <p class="callout">{format!("Not posted. {refusal}")}</p> }.into_any()
                }
                (None, Some(receipt)) => view! { <Rank summary=summary.clone() posted=receipt.rank /> }.into_any(),
                (None, None) => ().into_any(),
            }}
        </Keyed>
    }
}

/// The rank at the time of posting, until a won Daily's board arrives as it is now.
#[component]
fn Rank(summary: Summary, posted: Option<u32>) -> impl IntoView {
    let store = use_store();
    let query = BoardQuery::global(summary.mode, summary.day);
    let is_won_daily = summary.mode.is_daily() && summary.status == Status::Won;
    let board = LocalResource::new(move || async move {
        let key = untrack(|| store.identity.key()).filter(|_| is_won_daily)?;
        store.api.board(Some(&key), &query.parameters()).await.ok()
    });
    let text = move || {
        let now = board.get().flatten().and_then(|board| daily_standing(&board, summary.count as usize));
        now.or(posted.map(|rank| format!("Rank {rank} on the leaderboard")))
            .unwrap_or("Posted to the leaderboard.".to_owned())
    };
    view! { <div class="rank"><LiveText text /></div> }
}

fn daily_standing(board: &Board, guesses: usize) -> Option<String> {
    let rank = board.me.as_ref()?.rank?;
    let behind: u32 = board.histogram.iter().skip(guesses).sum();
    let percent = (behind * 100).checked_div(board.total.saturating_sub(1)).filter(|&percent| percent > 0);
    let percent = percent.map(|percent| format!(" · better than {percent}%")).unwrap_or_default();
    Some(format!("Rank {rank} of {}{percent}", board.total))
}
