//! The card that rises when a game ends, or reaches its target.

use leptos::prelude::*;

use super::{input, name_dialog, standing};
use crate::engine::{AnyGame, Event, Kind, Mode, Status};
use crate::formats::{GameLink, Origin, grouped, share_text};
use crate::platform::{clock, elements, page};
use crate::store::{history, settings, table};
use crate::ui::appearance::motion_ms;
use crate::ui::scope::{Holder, on_events};
use crate::ui::widgets::tiles::picture;
use crate::ui::widgets::{block, button, heading, hidden, keyed, link, nothing, share, span, ticking};
use crate::ui::{merge, stack, word};

const COUNT_MS: u32 = 800;
const FINALE_MS: u32 = 1200;
/// Word's marks turn over first.
const WORD_FINALE_MS: u32 = 1700;

/// What a game says of its own ending.
pub struct Ending {
    pub title: String,
    pub body: Vec<AnyView>,
    /// The ways on, the likeliest first.
    pub actions: Vec<AnyView>,
    pub footer: AnyView,
}

/// 0 while there is nothing to show. A target reached and a game over are different cards.
fn ending_key() -> u64 {
    table::read(|session| if session.game.status() == Status::Playing { session.is_at_target().into() } else { 2 })
}

/// Shows a card at once for a game that was loaded finished, and after the board's finale for one that has just ended.
pub fn after_the_finale(render: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let (is_waiting, finale) = (RwSignal::new(false), Holder::new());
    on_events(move |events| {
        if !events.iter().any(|event| matches!(event, Event::Ended(_) | Event::TargetReached)) {
            // Sliding on, once the target has been celebrated, is an answer too.
            if matches!(events.first(), Some(Event::Slid(_))) && ending_key() == 1 && !is_waiting.get() {
                table::keep_going();
            }
            return;
        }
        let (kind, is_daily) = table::read(|session| (Some(session.mode().kind()), session.saved.is_daily_attempt()));
        if !events.contains(&Event::Ended(Status::Lost)) {
            input::pulse_board("win");
        }
        is_waiting.set(true);
        finale.after(motion_ms(if kind == Some(Kind::Word) { WORD_FINALE_MS } else { FINALE_MS }), move || {
            input::pulse_board("");
            is_waiting.set(false);
            queue_microtask(move || {
                elements::focus(".end-card h2");
                is_daily.then(name_dialog::offer_once);
            });
        });
    });
    let key = move || if is_waiting.get() { 0 } else { ending_key() };
    keyed(key, move || if key() == 0 { nothing() } else { render() })
}

/// On a phone the card lies over the board, so it folds down to its heading.
pub fn card(title: &str, body: Vec<AnyView>) -> AnyView {
    let is_folded = RwSignal::new(false);
    let expanded = move || Some(if is_folded.get() { "false" } else { "true" });
    view! {
        <section class="end-card" aria-label="Result">
            {heading(2, title)}
            <button
                type="button"
                class="end-fold"
                aria-label="Details"
                aria-expanded=expanded
                on:click=move |_| is_folded.set(!is_folded.get())
            >
                {span("icon icon-fold", "")}
            </button>
            {block("end-body", body)}
        </section>
    }
    .into_any()
}

pub fn view() -> AnyView {
    after_the_finale(|| {
        let Some((game, saved, summary, to_beat)) = table::read(|session| {
            Some((session.game.clone(), session.saved.clone(), session.summary(), session.to_beat))
        }) else {
            return nothing();
        };
        let Ending { title, mut body, mut actions, footer } = match &game {
            AnyGame::Word(word) => word::ending(word, &summary),
            AnyGame::Merge(merge) => merge::ending(merge, &summary),
            AnyGame::Stack(stack) => stack::ending(stack, &summary, &saved.record),
        };
        let is_over = game.status() != Status::Playing;
        if summary.origin == Origin::Link && is_over {
            actions.push(button("Try again", "", table::new_game));
        }
        let mut links = vec![link("Review", "", &GameLink::to_replay(&saved.record))];
        if summary.mode.is_ranked() {
            let day = if summary.mode == Mode::WordDaily { format!("&day={}", summary.day) } else { String::new() };
            links.push(link("Leaderboard", "", &format!("#/leaderboard?mode={}{day}", summary.mode)));
        }
        links.push(link("Kiln log", "", "#/stats"));
        // A score of 0, which is every Word game's, earns no badge.
        if summary.score > 0 && history::best(summary.mode).is_some_and(|best| best.id == summary.id) {
            body.insert(0, span("badge", "New best"));
        }
        let share = share::buttons("Copy result", move || {
            share_text(&saved, &game, settings::get().high_contrast, &page::site_address())
        });
        body.extend([standing::challenge(&summary, to_beat), standing::leaderboard(summary.clone())]);
        let actions = block("actions", actions);
        // After a Daily, sharing is the next thing to do; after any other game, playing on is.
        body.extend(if summary.mode == Mode::WordDaily {
            [share, actions]
        } else {
            [actions, block("quiet", vec![share])]
        });
        body.extend([block("links", links), footer]);
        card(&title, body)
    })
}

/// A score that runs up to its value. Screen readers get the value alone.
pub fn counting_up(score: i64) -> AnyView {
    let (start, length) = (clock::steady_ms(), u64::from(motion_ms(COUNT_MS)));
    let left = move || length.saturating_sub(clock::steady_ms() - start) as i64;
    let shown = move || grouped(score - score * left().pow(2) / (length as i64).pow(2).max(1));
    block("", vec![picture("", "", vec![ticking(30, move || left() > 0, shown)]), hidden(&grouped(score))])
}
