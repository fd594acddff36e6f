use leptos::either::Either;
use leptos::prelude::*;

use super::challenge::{ChallengeVerdict, SendResultBack};
use super::end_card::EndCard;
use super::finale::Ending;
use super::group::GroupsOnCard;
use super::keeping::KeepingAdvice;
use super::mend::MendOutcome;
use super::name_prompt::NamePrompt;
use super::new_game::NewGameButton;
use super::next_daily::NextDaily;
use super::next_steps::{AfterAttempt, AfterOtherGame};
use super::par::{ParLine, use_grade};
use super::standing::Standing;
use crate::links::{BoardQuery, ReplayView, Screen, squares};
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{Countdown, Figure, FiredTile, Link, LiveText, Squares};

/// The end card of a real game. One that fires a tile shows that and a verdict, and folds its figures away.
#[component]
pub fn ResultCard(
    ending: Ending,
    #[prop(into)] title: Signal<String>,
    /// It stands under the tile.
    #[prop(optional, into)]
    answer: ViewFnOnce,
    /// The ways on, the likeliest first. A Daily's card has its own.
    #[prop(into)]
    actions: ViewFnOnce,
    /// The last of what is under More.
    #[prop(optional, into)]
    footer: ViewFnOnce,
    /// The game's figures.
    children: Children,
) -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let (result, has_tile) = (game.with(Session::result), game.with(Session::has_tile));
    // A Daily is measured against par, and a score of 0, which is every Word game's, earns no badge.
    let is_new_best = !game.mode.is_daily() && result.score > 0 && store.history.is_best(&result);
    let (day, grade) = (game.with(Session::attempted_puzzle), use_grade(result.performance()));
    let review = game.with(|session| Screen::replay(session.saved.record.clone(), ReplayView::ReviewFirst));
    let hero = move || view! { {has_tile.then(|| view! { <FiredTile grade kind=game.mode.kind() seed=game.seed /> })} {answer.run()} };
    let (figures, folded_figures) = if has_tile { (None, Some(children)) } else { (Some(children), None) };
    let shows_more = RwSignal::new(false);
    view! {
        <EndCard ending title hero>
            {game.with(Session::to_mend).map(|target| view! { <MendOutcome target /> })}
            {is_new_best.then(|| view! { <span class="badge">{t!("New best")}</span> })}
            {figures.map(|figures| figures())}
            {has_tile.then(ParLine)}
            <ChallengeVerdict />
            <SendResultBack />
            <div class="end-standing">{day.map(|_| Streak())} <Standing /></div>
            <GroupsOnCard />
            {match day {
                Some(day) => Either::Left(view! { <AfterAttempt day /> }),
                None => Either::Right(view! { <AfterOtherGame ending actions /> }),
            }}
            <div class="links">
                {day.map(|day| view! { <NextDaily day /> })}
                <Link to=review>{t!("Review")}</Link>
                <button
                    type="button"
                    class="button plain"
                    aria-expanded=move || if shows_more.get() { "true" } else { "false" }
                    on:click=move |_| shows_more.set(!shows_more.get())
                >
                    {t!("More")}
                </button>
            </div>
            <div class="end-more" hidden=move || !shows_more.get()>
                {folded_figures.map(|figures| figures())}
                <More />
                {footer.run()}
            </div>
            {(ending.is_fresh && day.is_some()).then(NamePrompt)}
            {ending.is_fresh.then(KeepingAdvice)}
        </EndCard>
    }
}

#[component]
fn Streak() -> impl IntoView {
    let (dailies, mode) = (use_store().dailies, use_game().mode);
    view! {
        <Figure label=t!("Streak")>
            <LiveText attr:class="streak" text=move || dailies.stats(mode).streak.to_string() />
        </Figure>
    }
}

#[component]
fn More() -> impl IntoView {
    let game = use_game();
    let board = game.mode.is_ranked().then(|| Screen::board(BoardQuery::for_result(&game.with(Session::result))));
    let rows = game.with(|session| squares(&session.saved.record, &session.game));
    let is_attempt = game.with(Session::attempted_puzzle).is_some();
    view! {
        {(!rows.is_empty()).then(|| view! { <Squares rows /> })}
        <div class="links">
            {board.map(|to| view! { <Link to>{t!("Leaderboard")}</Link> })}
            <Link to=Screen::Stats>{t!("Stats")}</Link>
        </div>
        {is_attempt.then(|| view! { <div class="end-later"><Countdown /><NewGameButton small=true /></div> })}
    }
}
