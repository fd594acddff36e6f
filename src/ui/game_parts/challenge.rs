//! The end card's lines for a game that came as a challenge.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::formats::{Challenge, Performance, counted, isolated};
use crate::links::{ChallengeReply, reply_text};
use crate::platform::page;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{ShareButton, Variant};

#[component]
pub fn ChallengeVerdict() -> impl IntoView {
    use_game().with(reply_of).map(|reply| view! { <Verdict reply /> })
}

#[component]
pub fn SendResultBack() -> impl IntoView {
    use_game().with(reply_of).map(|reply| view! { <AnswerButton reply /> })
}

/// It still names the challenge's sender.
fn reply_of(session: &Session) -> Option<ChallengeReply> {
    let (record, challenge) = (session.saved.record.with_log(""), session.to_beat()?.clone());
    Some(ChallengeReply { record, challenge, result: session.result().performance(), hints: session.saved.hints() })
}

#[component]
pub fn Verdict(reply: ChallengeReply) -> impl IntoView {
    let ChallengeReply { challenge, result: ours, hints, .. } = reply;
    let verdict = match challenge.met_by(ours) {
        Ordering::Less => "You beat",
        Ordering::Equal => "You tied with",
        Ordering::Greater => "You did not beat",
    };
    let to_beat = challenge.text_beside(ours)?;
    let whose = challenge.from.map_or("the".to_owned(), |name| format!("{}’s", isolated(&name)));
    let mut text = format!("{verdict} {whose} challenge: {to_beat}.");
    // The card's own figure stops at tenths.
    if let Some(time @ Performance::Time { .. }) = ours {
        text += &format!(" You took {}.", time.beside(challenge.result));
    }
    if hints > 0 {
        text += &format!(" You took {}, and your answer says so.", counted(hints, "hint", "hints"));
    }
    Some(view! { <p class="callout">{text}</p> })
}

#[component]
pub fn AnswerButton(reply: ChallengeReply) -> impl IntoView {
    let identity = use_store().identity;
    let text = move || {
        let challenge = Challenge { from: identity.chosen_name(), ..reply.challenge.clone() };
        reply_text(&ChallengeReply { challenge, ..reply.clone() }, &page::site_address())
    };
    view! { <ShareButton variant=Variant::Honey label="Send my result back" text /> }
}
