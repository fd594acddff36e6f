//! The end card's lines on where a result stands on the leaderboard.

use leptos::prelude::*;

use crate::api::{Board, Code, Period, Share};
use crate::formats::{GameResult, Origin, Performance};
use crate::links::{BoardQuery, Screen};
use crate::locale::{grouped, t};
use crate::store::game::{Session, use_game};
use crate::store::online::{Posting, result_of};
use crate::store::use_store;
use crate::ui::components::{Keyed, Link, LiveText, use_standings};
use crate::ui::feedback::messages;

#[component]
pub fn Standing() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let result = game.with(Session::result);
    let fine_print = |text| view! { <p class="fine-print">{text}</p> }.into_any();
    let has_no_word = game.with(|session| session.game.stack().is_some_and(|stack| stack.words().is_empty()));
    if result.hinted && result.origin == Origin::Own {
        Some(fine_print(t!("A game with a hint is not ranked.")))
    } else if has_no_word && !game.mode.is_daily() && result.origin == Origin::Own {
        Some(fine_print(t!("A game with no word is not posted.")))
    } else if !game.with(Session::is_ranked) || !store.account.has_network() {
        None
    } else {
        let text = t!("Finished games are posted to the leaderboard. You can turn that off in Settings.");
        // A Daily's card says so as it offers a name.
        let is_first =
            store.ui_state.get().first_ranked == Some(result.id) && store.settings.get().post && !game.mode.is_daily();
        Some(
            view! { <div class="standing"><PostingLine result /> {is_first.then(|| fine_print(text))}</div> }
                .into_any(),
        )
    }
}

#[component]
fn PostingLine(result: GameResult) -> impl IntoView {
    let (store, id, mode) = (use_store(), result.id, result.mode);
    let line = move |posting: Posting| {
        let class = match posting {
            Posting::Posted(rank) => {
                return view! { <Rank result=result.clone() posted=rank is_sure=true /> }.into_any();
            }
            // A linked device may have posted it.
            Posting::Unknown if mode.is_daily() && store.account.state().syncs => {
                return view! { <Rank result=result.clone() posted=None is_sure=false /> }.into_any();
            }
            Posting::Sending => "rank",
            Posting::Refused(Some(Code::HiddenPlayer)) => {
                // A board brings word if the owner has restored the player.
                use_standings(BoardQuery::for_result(&result));
                "callout"
            }
            Posting::Refused(_) | Posting::Removed => "callout",
            Posting::Off | Posting::Waiting(_) | Posting::Unknown => "fine-print",
        };
        messages::posting(posting).map(|text| view! { <p class=class>{text}</p> }).into_any()
    };
    view! { <Keyed by=Memo::new(move |_| store.outbox.posting(mode, id)) children=line /> }
}

/// The player's row on the board as it is now. Until that arrives, a best has the rank that its post was given.
#[component]
fn Rank(
    result: GameResult,
    posted: Option<u32>,
    /// Whether this device knows that the result was posted.
    is_sure: bool,
) -> impl IntoView {
    let board = use_standings(BoardQuery { period: Period::AllTime, ..BoardQuery::for_result(&result) });
    let to = Screen::board(BoardQuery::for_result(&result));
    let posted = posted.filter(|_| result.mode.is_daily() || use_store().history.is_best(&result));
    let rank = Memo::new(move |_| match board.get() {
        Some(Ok(board)) => rank_on(&board, &result),
        _ => posted.map(|rank| t!("Rank {rank} on the leaderboard", rank = grouped(rank.into()))),
    });
    view! {
        <Show when=move || is_sure || rank.read().is_some()>
            <Link class="rank" to=to.clone()>
                <LiveText text=move || rank.get().unwrap_or(t!("Posted to the leaderboard.").to_owned()) />
            </Link>
        </Show>
    }
}

/// Among fewer players, a percentage only repeats the rank.
const FEWEST_FOR_A_SHARE: u32 = 10;

fn rank_on(board: &Board, result: &GameResult) -> Option<String> {
    let row = board.me.as_ref()?;
    let (rank, total) = (grouped(row.rank?.into()), grouped(board.total.into()));
    let best: Performance = result_of(row, result.mode)?;
    Some(match board.own_share() {
        _ if Some(best) != result.performance() => {
            t!("Your best, {best}, has rank {rank} of {total}", best, rank, total)
        }
        _ if !result.mode.is_daily() => t!("Rank {rank} on the leaderboard", rank),
        Some(Share::BetterThan(_)) if board.total < FEWEST_FOR_A_SHARE => t!("Rank {rank} of {total}", rank, total),
        Some(Share::BetterThan(percent)) => t!("Rank {rank} of {total} · better than {percent}%", rank, total, percent),
        Some(Share::InTheTop(percent)) => t!("Rank {rank} of {total} · in the top {percent}%", rank, total, percent),
        None => t!("Rank {rank} of {total}", rank, total),
    })
}
