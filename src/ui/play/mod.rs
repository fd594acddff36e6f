//! The Play screen: what the three games share around their boards.

mod closed;
pub mod end_card;
mod guide;
pub mod input;
pub mod name_dialog;
pub mod note;
pub mod replay;
mod review;
mod standing;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use super::games;
use super::widgets::{afresh, block, dialog, heading, live, nothing, span, tool};
use crate::engine::{Kind, Mode, Status};
use crate::formats::{Address, GameLink, Origin};
use crate::platform::{elements, page};
use crate::store::table::{self, Stage};
use crate::store::{Purpose, Session, opening};

/// What a game brings to the screen. play.css gives each part its place on a phone, in landscape and on a desktop.
pub struct Parts {
    pub figures: Vec<AnyView>,
    /// What has happened so far.
    pub past: AnyView,
    /// What is being put together.
    pub bar: AnyView,
    pub board: AnyView,
    /// What the player has learned or gathered.
    pub strip: AnyView,
    /// What the note says when there is no news.
    pub standing_note: fn() -> AnyView,
    pub controls: Vec<AnyView>,
}

pub fn screen(address: &Address) -> AnyView {
    if address.parameter("guide").is_some() {
        return staged(Arc::new(guide::open), guide::view);
    }
    let link = GameLink::of(address);
    staged(Arc::new(move || opening::open(link.clone())), |mode| arrange(games::parts(mode), end_card::view()))
}

/// Opens a game, and shows it, or why it is not there yet.
fn staged(open: Arc<dyn Fn() + Send + Sync>, game: impl Fn(Mode) -> AnyView + Send + Sync + 'static) -> AnyView {
    open();
    on_cleanup(table::clear);
    let is_first = AtomicBool::new(true);
    afresh(move || {
        let stage = table::stage();
        if !is_first.swap(false, Ordering::Relaxed) {
            // What had focus goes with the game before.
            queue_microtask(|| elements::focus("main h1"));
        }
        untrack(|| match stage {
            Stage::Empty => nothing(),
            Stage::Closed(reason) => closed::view(reason),
            Stage::AwaitingDictionary(mode) => closed::awaiting_dictionary(mode, open.clone()),
            Stage::Game { mode, .. } => {
                input::set_cue(None);
                note::prepare();
                game(mode)
            }
        })
    })
}

fn arrange(parts: Parts, overlay: AnyView) -> AnyView {
    let Some((summary, purpose)) = table::read(|session| Some((session.summary(), session.purpose))) else {
        return nothing();
    };
    let title = if purpose == Purpose::Guide { "Guided game".to_owned() } else { summary.title() };
    let tag = live(move || {
        let tag = match (purpose, summary.origin, summary.mode) {
            (Purpose::Guide, ..) => "",
            (Purpose::Replay, ..) => "Replay",
            (_, Origin::Link, Mode::WordDaily) => "Archive · unranked",
            (_, Origin::Link, _) => "From a link · unranked",
            _ if table::read(|session| session.game.hinted()) => "Hinted · unranked",
            _ => "",
        };
        match table::read(|session| session.to_beat) {
            Some(feat) => span("play-tag", &format!("To beat: {feat}")),
            None if tag.is_empty() => span("wordmark", "Wordkiln"),
            None => span("play-tag", tag),
        }
    });
    let head = vec![block("play-title", vec![heading(1, &title), tag]), block("figures", parts.figures)];
    let class = format!("play play-{} {}", summary.mode.kind().name().to_ascii_lowercase(), summary.mode);
    block(
        &class,
        vec![
            block("play-head", head),
            block("play-past", vec![parts.past]),
            block("play-bar", vec![parts.bar]),
            block("play-board", vec![parts.board]),
            block("play-strip", vec![parts.strip]),
            note::view(parts.standing_note),
            block("play-controls", parts.controls),
            overlay,
        ],
    )
}

/// The element that holds a game's tiles, with the hooks that outside programs rely on.
pub fn board(class: &str, children: Vec<AnyView>) -> AnyView {
    let (mode, seed) = table::read(|session| (session.mode().to_string(), session.saved.record.seed.to_string()));
    let status = || {
        table::read(|session| match session.game.status() {
            Status::Playing => Some("playing"),
            Status::Won => Some("won"),
            Status::Lost => Some("lost"),
        })
    };
    view! {
        <div
            class=class.to_owned()
            data-board=""
            data-mode=mode
            data-seed=seed
            data-status=status
            role="group"
            aria-label="Board"
            tabindex="-1"
        >
            {children}
            {span("board-edge", "")}
            {span("board-sheen", "")}
        </div>
    }
    .into_any()
}

/// Goes to the player's own game of a mode, and starts a new one if the last has finished.
pub fn go_to(mode: Mode) {
    opening::retire_if_finished(mode);
    page::go(&GameLink::to_mode(mode));
}

/// A Daily leads on to Practice and a linked game to the player's own; both stay as they are.
pub fn new_game() {
    match table::read(|session| {
        Some((session.mode(), session.saved.origin, session.is_in_progress() && !session.is_at_target()))
    }) {
        Some((Mode::WordDaily, ..)) => go_to(Mode::WordPractice),
        Some((mode, Origin::Link, _)) => go_to(mode),
        Some((mode, _, true)) => {
            let text = if mode.kind() == Kind::Word {
                "This one ends here, unsolved."
            } else {
                "This one ends here, and goes into your log as it stands."
            };
            dialog::confirm("Start a new game?", text, "New game", table::new_game);
        }
        _ => table::new_game(),
    }
}

pub fn new_game_tool() -> AnyView {
    tool("new", "New game", None, || table::read(|session| session.purpose == Purpose::Play), new_game)
}

pub fn is_playing() -> bool {
    table::read(|session| session.game.status() == Status::Playing)
}

/// Runs `hint`, after asking if it would cost the game its rank.
pub fn ask_for_hint(hint: impl Fn() + Send + Sync + 'static) {
    if table::read(|session: &Session| session.saved.origin == Origin::Own && !session.game.hinted()) {
        dialog::confirm(
            "Take a hint?",
            "A game with a hint is not ranked, and does not count as a best.",
            "Take a hint",
            hint,
        );
    } else {
        hint();
    }
}
