use std::cmp::Ordering;

use leptos::prelude::*;

use super::not_open::NotOpenPage;
use crate::formats::{Answer, GameLink, Performance, title_of};
use crate::ui::components::{ButtonLink, Glyph, Icon, Keyed, PageHeading, Variant};
use crate::ui::hooks::{Tab, use_address, use_screen};

/// Where "Send my result back" leads the challenger.
#[component]
pub fn ChallengeAnswer() -> impl IntoView {
    use_screen("Challenge", Some(Tab::Play));
    let address = use_address();
    view! {
        <Keyed by=Memo::new(move |_| address.with(Answer::of)) let:answer>
            {match answer {
                Ok(answer) => view! { <Verdict answer /> }.into_any(),
                Err(error) => view! { <NotOpenPage reason=error.into() on_retry=|| {} /> }.into_any(),
            }}
        </Keyed>
    }
}

#[component]
fn Verdict(answer: Answer) -> impl IntoView {
    let Answer { record, challenge, result } = answer;
    let (sender, outcome) = (challenge.sender().to_owned(), challenge.met_by(result));
    let heading = match outcome {
        Ordering::Less => format!("{sender} beat your challenge"),
        Ordering::Equal => format!("{sender} tied with you"),
        Ordering::Greater => format!("{sender} did not beat you"),
    };
    let side = |name: String, result: Option<Performance>, has_won: bool| {
        view! {
            <div class="duel-side" class:has-won=has_won>
                {has_won.then(|| view! { <Icon glyph=Glyph::Crown /> })}
                <h2><bdi>{name}</bdi></h2>
                <p class="duel-result">{Performance::text(result, record.mode)}</p>
            </div>
        }
    };
    view! {
        <div class="page message">
            <PageHeading text=heading />
            <p class="lead">{format!("You both played the same game of {}, unranked.", title_of(&record))}</p>
            <div class="duel">
                {side("You".to_owned(), Some(challenge.result), outcome.is_ge())}
                {side(sender, result, outcome.is_le())}
            </div>
            <div class="actions">
                <ButtonLink variant=Variant::Primary href=GameLink::Own(record.mode).href()>"Play another"</ButtonLink>
                <ButtonLink href="#/groups">"Start a group"</ButtonLink>
            </div>
        </div>
    }
}
