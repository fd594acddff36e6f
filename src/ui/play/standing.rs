//! The end card's lines on where a result stands: on the leaderboard, and against a challenge.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::{Mode, Status};
use crate::formats::{Feat, Origin, Summary};
use crate::platform::page;
use crate::scores::{Board, Unranked};
use crate::store::{Session, api, outbox, settings, table};
use crate::ui::widgets::{Pane, block, live, nothing, paragraph};

pub fn challenge(summary: &Summary, to_beat: Option<Feat>) -> AnyView {
    let Some(theirs) = to_beat else { return nothing() };
    let verdict = match summary.feat() {
        Some(ours) if ours.beats(theirs) => "You beat",
        Some(ours) if !theirs.beats(ours) => "You tied with",
        _ => "You did not beat",
    };
    paragraph("callout", &format!("{verdict} the challenge: {theirs}."))
}

pub fn leaderboard(summary: Summary) -> AnyView {
    if summary.hinted && summary.origin == Origin::Own {
        return paragraph("fine-print", Unranked::Hinted.reason());
    } else if !table::read(Session::is_ranked) || page::is_single_file() {
        return nothing();
    } else if summary.status == Status::Playing {
        let text = "Your score goes on the leaderboard when this game ends, or when you start a new one.";
        return if settings::get().post { paragraph("fine-print", text) } else { nothing() };
    }
    let first = match settings::habits().first_ranked == Some(summary.id) {
        true => {
            paragraph("fine-print", "Finished games are posted to the leaderboard. You can turn that off in Settings.")
        }
        false => nothing(),
    };
    let line = live(move || match (outbox::waiting(summary.id), outbox::receipt(summary.mode, summary.id)) {
        (Some(post), _) if post.failures == 0 => paragraph("rank", "Posting your result…"),
        (Some(_), _) => {
            paragraph("fine-print", "No leaderboard is in reach. Your result is kept, and will be posted when one is.")
        }
        (None, Some(receipt)) => match receipt.refusal {
            Some(refusal) => paragraph("callout", &format!("Not posted. {refusal}")),
            None => untrack(|| rank(&summary, receipt.rank)),
        },
        (None, None) => nothing(),
    });
    block("standing", vec![line, first])
}

/// The rank at the time of posting, until the board as it is now arrives.
fn rank(summary: &Summary, posted_rank: Option<u32>) -> AnyView {
    let (line, won, guesses) = (Pane::new(), summary.status == Status::Won, summary.count as usize);
    line.say(
        posted_rank.map_or("Posted to the leaderboard.".to_owned(), |rank| format!("Rank {rank} on the leaderboard")),
    );
    if summary.mode == Mode::WordDaily && won {
        let query = format!("mode={}&day={}", summary.mode, summary.day);
        spawn_local(async move {
            if let Some(text) = api::board(&query).await.ok().and_then(|board| daily_standing(&board, guesses)) {
                line.say(text);
            }
        });
    }
    block("rank", vec![line.view()])
}

fn daily_standing(board: &Board, guesses: usize) -> Option<String> {
    let rank = board.me.as_ref()?.rank?;
    let behind: u32 = board.histogram.iter().skip(guesses).sum();
    let percent = (behind * 100).checked_div(board.total.saturating_sub(1)).filter(|&percent| percent > 0);
    Some(format!(
        "Rank {rank} of {}{}",
        board.total,
        percent.map_or(String::new(), |percent| format!(" · better than {percent}%"))
    ))
}
