//! The boards: everyone's, the player's friends', and this device's.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{asked_day, friend, log, paged_heading, stats};
use crate::engine::word::GUESSES;
use crate::engine::words::masked;
use crate::engine::{Day, Kind, Mode};
use crate::formats::{Address, Feat, GameId, GameLink, counted, grouped, out_of};
use crate::platform::page;
use crate::scores::{Board, RARE_BOARD, Row};
use crate::store::api::{self, Failure};
use crate::store::{calendar, friends, history, outbox};
use crate::ui::scope::watch;
use crate::ui::widgets::waiting::failure;
use crate::ui::widgets::{self, Pane, block, button, heading, link, nothing, paragraph, section, span, switcher};

const FULL_LENGTH: usize = 50;
const BRIEF_LENGTH: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Global,
    Friends,
    Local,
}

const SCOPES: [(Scope, &str); 3] = [(Scope::Global, "Global"), (Scope::Friends, "Friends"), (Scope::Local, "Local")];

#[derive(Clone, Copy)]
struct Query {
    /// `None` for the rarest words.
    mode: Option<Mode>,
    scope: Scope,
    day: Day,
    length: usize,
}

impl Query {
    fn of(address: &Address) -> Self {
        let mode = address.parameter("mode").unwrap_or_default();
        let scope = SCOPES
            .iter()
            .find(|(_, name)| address.parameter("scope").is_some_and(|scope| scope.eq_ignore_ascii_case(name)));
        Self {
            mode: (mode != RARE_BOARD)
                .then(|| mode.parse().ok().filter(|mode: &Mode| mode.is_ranked()).unwrap_or(Mode::WordDaily)),
            scope: scope.map_or(Scope::Global, |scope| scope.0),
            day: asked_day(address).unwrap_or(calendar::today().max(Day(1))),
            length: FULL_LENGTH,
        }
    }

    fn is_daily(self) -> bool {
        self.mode == Some(Mode::WordDaily)
    }

    fn parameters(self) -> String {
        let day = if self.is_daily() { format!("&day={}", self.day) } else { String::new() };
        format!("mode={}{day}", self.mode.map_or(RARE_BOARD, Mode::id))
    }

    fn href(self) -> String {
        format!("#/leaderboard?{}&scope={}", self.parameters(), SCOPES[self.scope as usize].1.to_ascii_lowercase())
    }

    fn title(self) -> String {
        match self.mode {
            Some(Mode::WordDaily) => "Daily".to_owned(),
            Some(mode) if mode.kind() == Kind::Stack => format!("Stack {}", mode.name()),
            Some(mode) => mode.name().to_owned(),
            None => "Rarest words".to_owned(),
        }
    }
}

/// One row of tabs for the Kiln log and the boards. The log has no `board`.
pub fn tabs(board: Option<&Address>) -> AnyView {
    let query = Query::of(board.unwrap_or(&Address::default()));
    let mut tabs = vec![("Log", "#/stats".to_owned(), board.is_none())];
    tabs.extend(
        SCOPES.map(|(scope, name)| (name, Query { scope, ..query }.href(), board.is_some() && scope == query.scope)),
    );
    switcher("Scope", "switch", tabs)
}

pub fn screen(address: &Address) -> AnyView {
    let query = Query::of(address);
    outbox::retry_now();
    let boards: Vec<Query> = Mode::all()
        .filter(|mode| mode.is_ranked())
        .map(Some)
        .chain([None])
        .map(|mode| Query { mode, ..query })
        .collect();
    let titles: Vec<String> = boards.iter().map(|board| board.title()).collect();
    let boards =
        boards.iter().zip(&titles).map(|(board, title)| (title.as_str(), board.href(), board.mode == query.mode));
    let day = query.day;
    let head = match query.is_daily() && query.scope != Scope::Local {
        true => paged_heading(&format!("Daily {day}"), day.plus(-1), day.plus(1), &|day| Query { day, ..query }.href()),
        false => heading(2, &query.title()),
    };
    // Removing a friend changes their board.
    let standings = widgets::keyed(|| friends::list().len() as u64, move || standings(query, None));
    let parts = vec![
        tabs(Some(address)),
        switcher("Board", "pills", boards.collect()),
        block("panel", vec![head, standings]),
        if query.scope == Scope::Friends { friend::manage() } else { nothing() },
    ];
    widgets::page("leaderboard", "Leaderboards", parts)
}

/// The top of a mode's boards, for an end card.
pub fn brief(mode: Mode, game: GameId) -> AnyView {
    let query = Query { mode: Some(mode), scope: Scope::Global, day: Day(0), length: BRIEF_LENGTH };
    block("brief-boards", vec![heading(3, "Global"), standings(query, Some(game)), heading(3, "Local"), local(query)])
}

/// With a `game`, the board is fetched again once that game's post has been answered.
fn standings(query: Query, game: Option<GameId>) -> AnyView {
    if query.scope == Scope::Local {
        return local(query);
    }
    let pane = Pane::new();
    watch(move || {
        game.zip(query.mode).map(|(game, mode)| outbox::receipt(mode, game));
        untrack(|| load(query, pane));
    });
    pane.view()
}

fn load(query: Query, pane: Pane) {
    let players = friends::filter();
    if query.scope == Scope::Friends && players.is_empty() {
        return pane.show(move || rows(query, &Board::default()));
    }
    let filter = if query.scope == Scope::Friends { format!("&players={players}") } else { String::new() };
    pane.show(|| view! { <p class="loading" role="status">"Loading…"</p> }.into_any());
    spawn_local(async move {
        let board = api::board(&(query.parameters() + &filter)).await;
        board.iter().for_each(friends::learn_names);
        pane.show(move || match &board {
            Ok(board) => rows(query, board),
            Err(Failure::NoServer) if query.length == BRIEF_LENGTH => {
                paragraph("fine-print", &Failure::NoServer.to_string())
            }
            Err(Failure::NoServer) => block(
                "",
                vec![paragraph("callout", &format!("{} Here are your own results.", Failure::NoServer)), local(query)],
            ),
            Err(error) => failure(&error.to_string(), move || load(query, pane)),
        });
    });
}

fn local(query: Query) -> AnyView {
    let rows = history::rows();
    let top = log::top_results(&rows, query.length, &|mode| {
        query.mode.map_or(mode.kind() == Kind::Stack, |wanted| wanted == mode)
    });
    match query.mode {
        _ if top.is_empty() => paragraph("empty", "You have no result here yet."),
        Some(_) => log::games("", &top),
        None => log::rarest_words(&rows, query.length),
    }
}

fn rows(query: Query, board: &Board) -> AnyView {
    if board.rows.is_empty() {
        let play = link("Play", "button small primary", &GameLink::to_mode(query.mode.unwrap_or(Mode::StackNormal)));
        return block(
            "empty",
            vec![
                paragraph("", "Nobody is on this board yet."),
                if query.length == BRIEF_LENGTH { nothing() } else { play },
            ],
        );
    }
    let outcome = Pane::new();
    let mut shown: Vec<&Row> = board.rows.iter().take(query.length).collect();
    let me = board.me.as_ref();
    shown.extend(me.filter(|me| !shown.iter().any(|row| row.id == me.id)));
    // The server keeps a current Daily's games from anyone who has not posted it.
    let is_secret = query.is_daily() && me.is_none() && query.day >= calendar::today().plus(-1);
    if is_secret {
        outcome.say("Finish this Daily, and you can watch everyone’s game.".to_owned());
    }
    let line = |row: &Row| {
        let is_me = me.is_some_and(|me| me.player == row.player);
        let name = view! { <bdi>{row.name.clone()}</bdi> }.into_any();
        let (result, details) = figures(query, row);
        let (id, name_tag) = (row.id, if is_me { span("tag", "you") } else { nothing() });
        let cells = vec![
            span("rank-number", &row.rank.map_or("–".to_owned(), |rank| rank.to_string())),
            block("player", vec![name, name_tag]),
            block("game-result", vec![span("", &result), span("fine-print", &details)]),
            if is_secret {
                nothing()
            } else {
                button("Replay", "small plain", move || spawn_local(watch_replay(id, outcome)))
            },
        ];
        (if is_me { "is-you" } else { "" }, cells)
    };
    let table =
        widgets::table(&query.title(), &["Rank", "Player", "Result", "Game"], shown.into_iter().map(line).collect());
    let total = paragraph(
        "fine-print",
        &if query.mode.is_some() {
            counted(board.total, "player", "players")
        } else {
            counted(board.total, "word", "words")
        },
    );
    let yours = me.map(|me| me.guesses.filter(|_| me.won).unwrap_or(7));
    let histogram = if board.histogram.is_empty() {
        nothing()
    } else {
        section("", "How the day went", vec![stats::histogram(&board.histogram, yours)])
    };
    block("standings", vec![outcome.status(), table, total, histogram])
}

/// A row's result, and the smaller figures under it.
fn figures(query: Query, row: &Row) -> (String, String) {
    let moves = counted(row.moves, "move", "moves");
    let word = |word: &Option<String>| masked(word.as_deref().unwrap_or("–")).to_ascii_uppercase();
    match query.mode {
        None => (word(&row.word), format!("rarity {}", row.score)),
        Some(Mode::WordDaily) => (out_of(row.guesses.filter(|_| row.won), GUESSES), moves),
        Some(Mode::MergeSpeed) => (Feat::Time { ms: row.duration_ms.unwrap_or(0) }.to_string(), moves),
        Some(mode) if mode.kind() == Kind::Merge => {
            (grouped(row.score), format!("best tile {}", row.best_tile.unwrap_or(0)))
        }
        Some(_) => {
            let words = counted(row.words.unwrap_or(0), "word", "words");
            (
                grouped(row.score),
                format!("{words} · {} · run of {}", word(&row.best_word), row.longest_run.unwrap_or(0)),
            )
        }
    }
}

async fn watch_replay(id: u64, outcome: Pane) {
    match api::record(id).await {
        Ok(record) => page::go(&GameLink::to_replay(&record)),
        Err(error) => outcome.say(error.to_string()),
    }
}
