//! The end card's lines for a game that came as a challenge.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::formats::{Answer, Challenge, Performance, isolated};
use crate::platform::page;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{ShareButton, Variant};

#[component]
pub fn ChallengeVerdict() -> impl IntoView {
    let (ours, challenge) = use_game().with(|session| (session.result().performance(), session.to_beat().cloned()));
    challenge.map(|challenge| {
        let verdict = match challenge.met_by(ours) {
            Ordering::Less => "You beat",
            Ordering::Equal => "You tied with",
            Ordering::Greater => "You did not beat",
        };
        let whose = challenge.from.map_or("the".to_owned(), |name| format!("{}’s", isolated(&name)));
        let mut text = format!("{verdict} {whose} challenge: {}.", challenge.result.beside(ours));
        // The card's own figure stops at tenths.
        if let Some(time @ Performance::Time { .. }) = ours {
            text += &format!(" You took {}.", time.beside(Some(challenge.result)));
        }
        view! { <p class="callout">{text}</p> }
    })
}

#[component]
pub fn SendResultBack() -> impl IntoView {
    let (identity, game) = (use_store().identity, use_game());
    let to_beat = game.with(|session| session.to_beat().map(|challenge| challenge.result))?;
    let text = move || {
        let challenge = Challenge { result: to_beat, from: identity.chosen_name() };
        let result = game.with(|session| session.result().performance());
        Answer { record: game.start().into(), challenge, result }.text(&page::site_address())
    };
    Some(view! { <ShareButton variant=Variant::Honey label="Send my result back" text /> })
}
