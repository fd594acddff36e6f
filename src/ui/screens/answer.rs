use std::cmp::Ordering;

use leptos::prelude::*;

use super::with_link::with_link;
use crate::engine::word::CustomWord;
use crate::engine::words::masked_upper;
use crate::engine::{Letter, Mode};
use crate::formats::{isolated, title_of, with_hints};
use crate::links::{ChallengeReply, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Glyph, Icon, Keyed, PageHeading, Variant};
use crate::ui::game_parts::use_go_to_mode;
use crate::ui::hooks::{Tab, use_screen};

/// Where "Send my result back" leads the challenger.
#[component]
pub fn ChallengeAnswer() -> impl IntoView {
    use_screen(t!("Challenge"), Some(Tab::Play));
    with_link(|link| view! { <Keyed by=link let:answer><Verdict answer /></Keyed> }.into_any())
}

#[component]
fn Verdict(answer: ChallengeReply) -> impl IntoView {
    let theirs = answer.result_text();
    let ChallengeReply { record, challenge, result, hints } = answer;
    let (sender, outcome) = (challenge.sender().to_owned(), challenge.met_by(result));
    let name = isolated(&sender);
    let verdict = match (challenge.result, outcome) {
        (None, Ordering::Less) => t!("{name} found your word", name),
        (None, _) => t!("{name} did not find your word", name),
        (Some(_), Ordering::Less) => t!("{name} beat your challenge", name),
        (Some(_), Ordering::Equal) => t!("{name} tied with you", name),
        (Some(_), Ordering::Greater) => t!("{name} did not beat you", name),
    };
    let lead = match challenge.result {
        Some(_) => t!("You both played the same game of {game}, unranked.", game = title_of(&record)),
        None => {
            t!("Your word was {word}.", word = masked_upper(&Letter::spell(&CustomWord::in_seed(record.seed).answer)))
        }
    };
    let heading = with_hints(verdict, hints);
    let side = |name: String, result: String, has_won: bool| {
        view! {
            <div class="duel-side" class:has-won=has_won>
                {has_won.then(|| view! { <Icon glyph=Glyph::Crown /> })}
                <h2><bdi>{name}</bdi></h2>
                <p class="duel-result">{result}</p>
            </div>
        }
    };
    view! {
        <div class="page message">
            <PageHeading text=heading />
            <p class="lead">{lead}</p>
            <div class="duel">
                {challenge.text_beside(result).map(|own| side(t!("You").to_owned(), own, outcome.is_ge()))}
                {side(sender, with_hints(theirs, hints), outcome.is_le())}
            </div>
            <div class="actions">
                <PlayAnother mode=record.mode />
                <ButtonLink to=Screen::Groups>{t!("Start a group")}</ButtonLink>
            </div>
        </div>
    }
}

/// A Daily comes once a day, so after today's it leads to practice. A game in progress is never thrown away.
#[component]
fn PlayAnother(mode: Mode) -> impl IntoView {
    let (store, go_to) = (use_store(), use_go_to_mode());
    let is_done_for_today = mode.is_daily() && store.dailies.is_finished(mode, store.today.get());
    let mode = if is_done_for_today { mode.kind().practice() } else { mode };
    let is_in_progress = match mode.is_daily() {
        true => store.dailies.is_in_progress(mode, store.dailies.current(mode)),
        false => store.own_game(mode).is_some_and(|own| own.is_in_progress()),
    };
    let label = match is_in_progress {
        _ if mode.is_custom() => t!("Hide another word"),
        true => t!("Back to my game"),
        false => t!("Play another"),
    };
    view! { <Button variant=Variant::Primary on_press=move || go_to(mode)>{label}</Button> }
}
