use leptos::either::Either;
use leptos::prelude::*;

use super::end_card::EndCard;
use super::finale::Ending;
use super::name_prompt::NamePrompt;
use super::standing::{ChallengeVerdict, Standing};
use crate::formats::{GameLink, share_text};
use crate::platform::page;
use crate::store::game::{Session, use_game};
use crate::store::online::BoardQuery;
use crate::store::use_store;
use crate::ui::components::{Button, Link, ShareButtons};

/// The end card of a real game: what the game says of itself in `children`, then all that every game's card has.
#[component]
pub fn ResultCard(
    ending: Ending,
    #[prop(into)] title: String,
    /// The ways on, the likeliest first.
    #[prop(into)]
    actions: ViewFnOnce,
    #[prop(optional, into)] footer: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let summary = game.with(Session::summary);
    // A score of 0, which is every Word game's, earns no badge.
    let is_new_best = summary.score > 0 && store.history.is_best(&summary);
    let is_from_link = game.with(|session| matches!(session.link, GameLink::Seeded { .. }));
    let review = game.with(|session| GameLink::to_replay(&session.saved.record));
    let leaderboard = game.mode.is_ranked().then(|| BoardQuery::global(game.mode, summary.day).href());
    let shared = move || {
        let high_contrast = store.settings.get().high_contrast;
        game.with(|session| share_text(&session.saved, &session.game, high_contrast, &page::site_address()))
    };
    let share = view! { <ShareButtons copy_label="Copy result" text=shared /> };
    let actions = view! {
        <div class="actions">
            {actions.run()}
            {(is_from_link && ending.is_over).then(|| view! {
                <Button on_press=move || game.restart()>"Try again"</Button>
            })}
        </div>
    };
    // After a Daily, sharing is the next thing to do; after any other game, playing on is.
    let next_steps = match game.mode.is_daily() {
        true => Either::Left((share, actions)),
        false => Either::Right((actions, view! { <div class="quiet">{share}</div> })),
    };
    view! {
        <EndCard ending title>
            {is_new_best.then(|| view! { <span class="badge">"New best"</span> })}
            {children()}
            <ChallengeVerdict />
            <Standing />
            {next_steps}
            <div class="links">
                <Link href=review>"Review"</Link>
                {leaderboard.map(|href| view! { <Link href>"Leaderboard"</Link> })}
                <Link href="#/stats">"Kiln log"</Link>
            </div>
            {footer.run()}
        </EndCard>
        {(ending.is_fresh && game.with(|session| session.saved.is_daily_attempt())).then(NamePrompt)}
    }
}
