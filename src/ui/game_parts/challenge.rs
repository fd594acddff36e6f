//! The end card's lines for a game that came as a challenge.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::formats::{Answer, Challenge, Performance, counted, isolated, with_hints};
use crate::platform::page;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{ShareButton, Variant};

#[component]
pub fn ChallengeVerdict() -> impl IntoView {
    let (ours, hints, challenge) =
        use_game().with(|session| (session.result().performance(), session.saved.hints(), session.to_beat().cloned()));
    challenge.map(|challenge| {
        let verdict = match challenge.met_by(ours) {
            Ordering::Less => "You beat",
            Ordering::Equal => "You tied with",
            Ordering::Greater => "You did not beat",
        };
        let whose = challenge.from.map_or("the".to_owned(), |name| format!("{}’s", isolated(&name)));
        let mut text =
            format!("{verdict} {whose} challenge: {}{}.", challenge.result.beside(ours), with_hints(challenge.hints));
        // The card's own figure stops at tenths.
        if let Some(time @ Performance::Time { .. }) = ours {
            text += &format!(" You took {}.", time.beside(Some(challenge.result)));
        }
        if hints > 0 {
            text += &format!(" You took {}, and your answer says so.", counted(hints, "hint", "hints"));
        }
        view! { <p class="callout">{text}</p> }
    })
}

#[component]
pub fn SendResultBack() -> impl IntoView {
    let (identity, game) = (use_store().identity, use_game());
    let to_beat = game.with(|session| session.to_beat().cloned())?;
    let text = move || {
        let challenge = Challenge { from: identity.chosen_name(), ..to_beat.clone() };
        let (result, hints) = game.with(|session| (session.result().performance(), session.saved.hints()));
        Answer { record: game.start().into(), challenge, result, hints }.text(&page::site_address())
    };
    Some(view! { <ShareButton variant=Variant::Honey label="Send my result back" text /> })
}
