use leptos::prelude::*;

use super::still_life;
use crate::engine::stack::TILES;
use crate::engine::{AnyGame, Game, Kind, Mode, Status};
use crate::formats::{Address, GameLink, SavedGame, Summary, counted, grouped};
use crate::store::{calendar, dailies, history, opening, saves, words};
use crate::ui::widgets::tiles::{marked_guess, mini_board, picture};
use crate::ui::widgets::{block, heading, link, live, page, paragraph, section, span};
use crate::ui::{games, word};

pub fn screen(_: &Address) -> AnyView {
    let alt = "Four glazed tiles that spell KILN stand on slate in low evening light, beside a bottle and a \
        pile of number tiles";
    let mut parts = vec![still_life("modes-picture", ["1200", "480"], alt), live(daily)];
    parts.extend(Kind::ALL.map(|kind| {
        let cards = kind.modes().filter(|&mode| mode != Mode::WordDaily).map(|mode| live(move || card(mode))).collect();
        section("reveal", kind.name(), vec![paragraph("lead", games::tagline(kind)), block("cards", cards)])
    }));
    page("modes", "Modes", parts)
}

/// The mode's game as it stands. Stack's needs the dictionary, which only a begun game is worth fetching for.
fn position(saved: Option<&SavedGame>) -> Option<AnyGame> {
    let saved = saved.filter(|saved| saved.is_begun())?;
    let is_stack = saved.record.mode.kind() == Kind::Stack;
    if is_stack {
        words::want_dictionary();
    }
    saved.record.replay(is_stack.then(words::dictionary).flatten().as_ref()).ok()
}

/// What a card shows while its mode has no game.
fn showpiece(mode: Mode) -> Vec<String> {
    let board = match mode {
        Mode::WordDaily => "d . . . A i . . . L y . . . a .",
        Mode::WordPractice => ". . . c . . L l . a . Y c . . .",
        Mode::WordExpert => "e x . . P . e . . r T . q . . z",
        Mode::MergeClassic => ". . . 2 . . 4 8 . 64 32 16 128 256 512 2048",
        Mode::MergeBig => ". . . . 2 . . . 4 . . . 8 16 4 2 32 64 128 8 4096 1024 512 256 16",
        Mode::MergeSpeed => "2 . . . 4 . . . 32 8 2 . 512 128 64 4",
        _ => {
            return "wordkilnsglazeandclay"
                .chars()
                .cycle()
                .skip(mode as usize * 5)
                .take(TILES)
                .map(String::from)
                .collect();
        }
    };
    board.split(' ').map(|face| face.trim_matches('.').to_owned()).collect()
}

fn state(saved: Option<&SavedGame>, game: Option<&AnyGame>) -> (String, &'static str) {
    let (Some(saved), Some(game)) = (saved, game) else {
        let is_under_way = saved.is_some_and(SavedGame::is_in_progress);
        return if is_under_way { ("In progress".to_owned(), "Continue") } else { ("Not started".to_owned(), "Play") };
    };
    let summary = Summary::of(saved, game);
    match (summary.status, summary.mode.kind()) {
        (Status::Playing, Kind::Word) => {
            (format!("In progress · {}", counted(summary.moves, "move", "moves")), "Continue")
        }
        (Status::Playing, _) => (format!("In progress · {} points", grouped(summary.score)), "Continue"),
        _ => (
            format!("Finished · {}", super::log::result(&summary)),
            if saved.is_daily_attempt() { "See result" } else { "Play again" },
        ),
    }
}

fn card_of(
    class: &str,
    title: AnyView,
    mode: Mode,
    saved: Option<SavedGame>,
    facts: String,
    more: Vec<AnyView>,
) -> AnyView {
    let game = position(saved.as_ref());
    let (state, verb) = state(saved.as_ref(), game.as_ref());
    let label = format!("{verb}: {} {}", mode.kind().name(), mode.name());
    let play = view! {
        <a
            class="button primary card-link"
            href=GameLink::to_mode(mode)
            aria-label=label
            on:click=move |_| opening::retire_if_finished(mode)
        >
            {verb}
        </a>
    };
    let mut actions = more;
    actions.insert(0, play.into_any());
    let text = vec![
        title,
        paragraph("", games::rules_in_a_line(mode)),
        span("card-state", &state),
        span("fine-print", &facts),
        block("actions", actions),
    ];
    let board = match game {
        // A finished Word game's board is bare, and its guesses tell the story.
        Some(AnyGame::Word(word)) if word.status() != Status::Playing => {
            picture("mini-guesses", "", word.guesses().iter().map(|guess| marked_guess("", guess)).collect())
        }
        Some(game) if game.status() != Status::Won || mode.kind() != Kind::Stack => mini_board(&game.faces(), ""),
        _ => mini_board(&showpiece(mode), ""),
    };
    block(class, vec![board, block("card-text", text)])
}

fn card(mode: Mode) -> AnyView {
    let best = history::best(mode).and_then(|best| best.feat()).map(|best| format!("Best: {best}")).unwrap_or_default();
    card_of("card", heading(3, mode.name()), mode, saves::own(mode), best, Vec::new())
}

fn daily() -> AnyView {
    let day = dailies::current();
    let stats = dailies::stats();
    let facts = format!("Streak {} · best {}", stats.streak, stats.best_streak);
    let mut more = vec![link("Archive", "button", "#/archive")];
    more.extend(dailies::is_finished(calendar::today()).then(word::countdown));
    let title = heading(2, &if day.0 > 0 { format!("Daily {day}") } else { "Daily".to_owned() });
    card_of("card daily-card", title, Mode::WordDaily, dailies::attempt(day), facts, more)
}
