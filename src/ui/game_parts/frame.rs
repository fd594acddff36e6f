use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_resize_observer;

use super::menu::GameMenu;
use super::par::use_par;
use crate::engine::{Kind, Ranking};
use crate::formats::{Challenge, Origin, isolated, with_hints};
use crate::links::Screen;
use crate::locale::{grouped, interface, t};
use crate::platform::page;
use crate::store::game::{CurrentGame, Purpose, Session, use_game};
use crate::ui::components::{Glyph, Icon, Link, LiveText, PageHeading};
use crate::ui::hooks::use_window_event;

/// The grid that gives each part of a game its place on a phone, in landscape and on a desktop. Its children take
/// theirs by class: `play-past`, `play-bar`, `play-board`, `play-strip` and `play-controls`.
#[component]
pub fn GameFrame(children: Children) -> impl IntoView {
    let mode = use_game().mode;
    let class = match mode.kind() {
        Kind::Word => "play play-word",
        Kind::Merge => "play play-merge",
        Kind::Stack => "play play-stack",
    };
    // It stands beside three figures.
    let has_long_title = mode.ranking() == Ranking::Time || (mode.is_daily() && mode.kind() == Kind::Stack);
    // Large text or a short screen makes the page scroll, and a drag beside the board must then be free to do that.
    let scrolls = RwSignal::new(false);
    use_resize_observer(gloo_utils::body(), move |_, _| _ = scrolls.try_set(page::overflows()));
    use_window_event(ev::resize, move |_| scrolls.set(page::overflows()));
    view! {
        <div class=class class:has-long-title=has_long_title data-scrolls=move || scrolls.get().then_some("")>
            {children()}
        </div>
    }
}

/// A way back, the game's name and what kind of game it is, and its menu. Its children are its figures.
#[component]
pub fn GameHead(children: Children) -> impl IntoView {
    let (game, par) = (use_game(), use_par());
    let title = match game.with(|session| session.saved.record.puzzle()) {
        _ if game.purpose == Purpose::Guide => t!("Guided game").to_owned(),
        // A message of its own, since the header has room for only a short one.
        Some(day) => t!("{game} Daily {day}", game = game.mode.kind().name(), day),
        None => game.mode.full_name().to_owned(),
    };
    // Stack's other figures leave par no room among them.
    let par_tag = move || {
        Some(t!("Par {score}", score = grouped(par.get().filter(|_| game.mode.kind() == Kind::Stack)?.figure().into())))
    };
    let day = game.start().word_day().filter(|_| game.purpose == Purpose::Play).map(|day| day.name().to_owned());
    let language = foreign_words(game);
    let tag = Memo::new(move |_| {
        let parts: Vec<_> =
            game.with(tag).or_else(par_tag).or(day.clone()).into_iter().chain(language.map(str::to_owned)).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    });
    let (way_back, back_label) = match game.mode.is_daily() || game.purpose == Purpose::Guide {
        true => (Screen::TODAY, t!("Back to Today")),
        false => (Screen::Modes, t!("Back to Modes")),
    };
    view! {
        <div class="play-head">
            {(game.purpose != Purpose::Replay).then(|| view! {
                <Link class="head-button head-back" to=way_back attr:aria-label=back_label attr:data-once="">
                    <Icon glyph=Glyph::Leave />
                </Link>
            })}
            <div class="play-title">
                <PageHeading text=title />
                <span class=move || if tag.read().is_some() { "play-tag" } else { "wordmark" }>
                    <LiveText text=move || tag.get().unwrap_or("Wordkiln".to_owned()) />
                </span>
            </div>
            <div class="figures">{children()}</div>
            {(game.purpose == Purpose::Play).then(GameMenu)}
        </div>
    }
}

/// The language of the game's words, if that is not the interface's. Stack's note says that its own are English.
fn foreign_words(game: CurrentGame) -> Option<&'static str> {
    (game.mode.kind() == Kind::Word && game.lang != interface()).then(|| game.lang.own_name())
}

fn tag(session: &Session) -> Option<String> {
    if let Some(Challenge { result: Some(result), from, hints }) = session.to_beat() {
        let result = with_hints(result.to_string(), *hints);
        return Some(match from {
            Some(name) => t!("To beat {name}: {result}", name = isolated(name), result),
            None => t!("To beat: {result}", result),
        });
    }
    if let Some(setter) = session.to_beat() {
        return Some(
            setter
                .from
                .as_ref()
                .map_or(t!("From a friend").to_owned(), |name| t!("From {name}", name = isolated(name))),
        );
    }
    let tag = match (session.purpose, session.saved.origin) {
        (Purpose::Guide, _) => return None,
        (Purpose::Replay, _) => t!("Replay"),
        (Purpose::Play, _) if session.to_mend().is_some() => t!("A mend"),
        (Purpose::Play, _) if session.is_fork() => t!("From a replay · unranked"),
        (Purpose::Play, Origin::Own) if session.game.hinted() => t!("Hinted · unranked"),
        (Purpose::Play, Origin::Own) => return None,
        (Purpose::Play, Origin::Link | Origin::Sample) if session.mode().is_daily() => t!("Archive · unranked"),
        (Purpose::Play, Origin::Link | Origin::Sample) => t!("From a link · unranked"),
    };
    Some(tag.to_owned())
}
