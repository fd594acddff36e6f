//! The end card's lines for a game that came as a challenge.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::formats::{Challenge, Performance, isolated};
use crate::links::{ChallengeReply, reply_text};
use crate::locale::{t, tn};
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
    let result = challenge.text_beside(ours)?;
    let mut sentences = vec![match (challenge.met_by(ours), challenge.from.as_deref().map(isolated)) {
        (Ordering::Less, Some(name)) => t!("You beat {name}’s challenge: {result}.", name, result),
        (Ordering::Equal, Some(name)) => t!("You tied with {name}’s challenge: {result}.", name, result),
        (Ordering::Greater, Some(name)) => t!("You did not beat {name}’s challenge: {result}.", name, result),
        (Ordering::Less, None) => t!("You beat the challenge: {result}.", result),
        (Ordering::Equal, None) => t!("You tied with the challenge: {result}.", result),
        (Ordering::Greater, None) => t!("You did not beat the challenge: {result}.", result),
    }];
    // The card's own figure stops at tenths.
    if let Some(time @ Performance::Time { .. }) = ours {
        sentences.push(t!("You took {time}.", time = time.beside(challenge.result)));
    }
    if hints > 0 {
        sentences.push(tn!(
            hints,
            "You took {count} hint, and your answer says so.",
            "You took {count} hints, and your answer says so."
        ));
    }
    let text = sentences.join(" ");
    Some(view! { <p class="callout">{text}</p> })
}

#[component]
pub fn AnswerButton(reply: ChallengeReply) -> impl IntoView {
    let identity = use_store().identity;
    let text = move || {
        let challenge = Challenge { from: identity.chosen_name(), ..reply.challenge.clone() };
        reply_text(&ChallengeReply { challenge, ..reply.clone() }, &page::site_address())
    };
    view! { <ShareButton variant=Variant::Honey label=t!("Send my result back") text /> }
}
