use leptos::either::Either;
use leptos::prelude::*;

use super::challenge::{ChallengeVerdict, SendResultBack};
use super::end_card::EndCard;
use super::finale::Ending;
use super::group::GroupOnCard;
use super::keeping::KeepingAdvice;
use super::name_prompt::NamePrompt;
use super::new_game::NewGameButton;
use super::next_daily::NextDaily;
use super::par::AgainstPar;
use super::standing::Standing;
use crate::engine::Day;
use crate::links::{BoardQuery, GameLink, ReplayView, Screen, share_text, squares};
use crate::platform::page;
use crate::store::game::{Session, opening, use_game};
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Countdown, Figure, Link, LiveText, ShareButtons, Squares};
use crate::ui::hooks::use_navigation;

/// The end card of a real game: what the game says of itself in `children`, then all that every game's card has.
#[component]
pub fn ResultCard(
    ending: Ending,
    #[prop(into)] title: Signal<String>,
    /// The ways on, the likeliest first. A Daily's card has its own.
    #[prop(into)]
    actions: ViewFnOnce,
    #[prop(optional, into)] footer: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let result = game.with(Session::result);
    // A Daily is measured against par, and a score of 0, which is every Word game's, earns no badge.
    let is_new_best = !game.mode.is_daily() && result.score > 0 && store.history.is_best(&result);
    let review = game.with(|session| Screen::replay(session.saved.record.clone(), ReplayView::ReviewFirst));
    let leaderboard = game.mode.is_ranked().then(|| Screen::board(BoardQuery::for_result(&result)));
    let picture = game.with(|session| squares(&session.saved.record, &session.game));
    let is_attempt = game.with(Session::attempted_puzzle).is_some();
    let next_steps = match is_attempt {
        true => Either::Left(view! { <AfterAttempt ending day=result.day /> }),
        false => Either::Right(view! { <AfterOtherGame ending actions /> }),
    };
    view! {
        <EndCard ending title>
            {is_new_best.then(|| view! { <span class="badge">"New best"</span> })}
            {children()}
            {game.mode.has_par().then(|| view! {
                <div class="end-result">
                    <Squares rows=picture />
                    <AgainstPar result=result.performance() />
                </div>
            })}
            <ChallengeVerdict />
            <SendResultBack />
            <Standing />
            {ending.is_fresh.then(KeepingAdvice)}
            <GroupOnCard />
            {next_steps}
            <div class="links">
                <Link to=review>"Review"</Link>
                {leaderboard.map(|to| view! { <Link to>"Leaderboard"</Link> })}
                <Link to=Screen::Stats>"Kiln log"</Link>
            </div>
            {footer.run()}
            {is_attempt.then(|| view! { <div class="end-later"><Countdown /><NewGameButton small=true /></div> })}
        </EndCard>
    }
}

/// The Daily's streak, on the card of a real attempt.
#[component]
pub fn StreakFigure() -> impl IntoView {
    let (dailies, game) = (use_store().dailies, use_game());
    game.with(Session::attempted_puzzle).map(|_| {
        view! {
            <Figure label="Streak">
                <LiveText attr:class="streak" text=move || dailies.stats(game.mode).streak.to_string() />
            </Figure>
        }
    })
}

/// After a Daily, sharing is the next thing to do, and then the next Daily.
#[component]
fn AfterAttempt(ending: Ending, day: Day) -> impl IntoView {
    view! {
        {ending.is_fresh.then(NamePrompt)}
        <div class="end-next">
            <ShareResult />
            <NextDaily day />
        </div>
    }
}

/// After any other game, playing on is.
#[component]
fn AfterOtherGame(ending: Ending, actions: ViewFnOnce) -> impl IntoView {
    let game = use_game();
    let (store, navigation) = (use_store(), use_navigation());
    let try_again = match game.with(|session| session.link.clone()) {
        GameLink::Seeded { .. } if ending.is_over => Some(Callback::new(move |()| game.restart())),
        GameLink::Tile(..) => {
            Some(Callback::new(move |()| navigation.go(Screen::Play(opening::try_again(store, game.start())))))
        }
        _ => None,
    };
    let actions = match game.with(|session| session.saved.record.puzzle()) {
        Some(day) => Either::Left(view! {
            <ButtonLink to=Screen::archive(game.mode, day)>"Another day"</ButtonLink>
        }),
        None => Either::Right(actions.run()),
    };
    view! {
        <div class="actions">
            {actions}
            {try_again.map(|on_press| view! { <Button on_press>"Try again"</Button> })}
        </div>
        <div class="quiet">
            <ShareResult />
        </div>
    }
}

#[component]
fn ShareResult() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let text = move || {
        let (high_contrast, from) = (store.settings.get().high_contrast, store.identity.chosen_name());
        game.with(|session| share_text(&session.saved, &session.game, high_contrast, &page::site_address(), from))
    };
    view! { <ShareButtons copy_label="Copy result" text /> }
}
