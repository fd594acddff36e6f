//! Real games, as the bodies of posts.

use std::sync::LazyLock;

use serde_json::{Value, json};
use wordkiln::bots::{self, Bot, Played};
use wordkiln::engine::merge::Merge;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Action, AnyGame, Cell, Day, Direction, Events, Game, Mode, Record, Rng, Start, Status};
use wordkiln::engine::{Language, Number};
pub use wordkiln::server::now_seconds;

/// The Daily in UTC when it was first asked for. It stays open for far longer than any test runs.
pub fn today() -> u64 {
    static TODAY: LazyLock<Day> = LazyLock::new(|| Day::at_unix_seconds(now_seconds()));
    TODAY.seed().unwrap()
}

/// In UTC, as the API writes it.
pub fn date_now() -> String {
    Day::at_unix_seconds(now_seconds()).date().to_string()
}

pub fn daily_board() -> String {
    format!("word-daily&day={}", today())
}

pub fn body(played: &Played) -> Value {
    json!(played.record)
}

pub fn with(mut body: Value, field: &str, value: impl Into<Value>) -> Value {
    body[field] = value.into();
    body
}

/// Under the mode's first rules.
pub fn by_bot(mode: Mode, seed: u64, bot: &str) -> Played {
    under(*mode.rules().start(), mode, seed, bot)
}

pub fn under(rules: u32, mode: Mode, seed: u64, bot: &str) -> Played {
    let dictionary = Dictionary::bundled_for(mode.kind());
    Bot::named(mode.kind(), bot)
        .unwrap()
        .play(Start { mode, rules, seed, lang: Language::English }, dictionary.as_ref())
        .unwrap()
}

/// Today's Daily.
pub fn daily() -> Value {
    body(&by_bot(Mode::WordDaily, today(), "greedy"))
}

pub fn classic(seed: u64) -> Value {
    body(&by_bot(Mode::MergeClassic, seed, "greedy"))
}

/// The start of the longest game that is ranked.
pub fn long_merge(moves: usize) -> Value {
    let record: Record = serde_json::from_str(include_str!("../../../benches/longest-merge.json")).unwrap();
    json!(record.with_log(&record.log[..moves]))
}

/// One of many ways through today's Merge Daily, by random slides.
pub fn ladder(variant: u64) -> Played {
    climb(today(), variant)
}

pub fn ladder_on(day: u64, status: Status) -> Played {
    (0..).map(|variant| climb(day, variant)).find(|played| played.game.status() == status).unwrap()
}

/// A Word Daily that ends so.
pub fn word(day: u64, status: Status) -> Value {
    body(&(0..).map(|way| wandering(day, way, 0)).find(|played| played.game.status() == status).unwrap())
}

/// Of five weeks ago.
pub fn long_ago_monday() -> u64 {
    today() - Day(today() as i32).weekday() as u64 - 35
}

fn climb(day: u64, variant: u64) -> Played {
    let mut rng = Rng::new(variant, "ladder");
    let slide = move |game: &AnyGame| {
        let legal: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| game.merge().unwrap().grid().can_slide(way)).collect();
        Some(Action::Slide(legal[rng.index(legal.len())]))
    };
    bots::play(Start::new(Mode::MergeDaily, day), None, |_| Box::new(slide)).unwrap()
}

/// One of many ways through a Daily: it slides at random, and commits what it can once `idle_moves` are over.
pub fn wandering(day: u64, variant: u64, idle_moves: u32) -> Played {
    let mut rng = Rng::new(variant, "wandering");
    let wander = move |game: &AnyGame| {
        let AnyGame::Word(word) = game else { return None };
        let charged = word.grid().tiles().find(|(_, tile)| tile.charged && game.moves() >= idle_moves);
        let legal: Vec<_> = Direction::ALL.into_iter().filter(|&way| word.grid().can_slide(way)).collect();
        Some(charged.map_or_else(|| Action::Slide(legal[rng.index(legal.len())]), |(cell, _)| Action::Commit(cell)))
    };
    bots::play(Start { mode: Mode::WordDaily, rules: 1, seed: day, lang: Language::English }, None, |_| {
        Box::new(wander)
    })
    .unwrap()
}

/// A finished Daily of exactly so many actions.
pub fn daily_of_length(actions: usize) -> Value {
    let mut games = (0..).map(|variant| wandering(today(), variant, actions as u32 - 60));
    body(&games.find(|played| played.record.log.len() == actions).unwrap())
}

pub fn guesses(played: &Played) -> u32 {
    let AnyGame::Word(word) = &played.game else { panic!("not a game of Word") };
    word.guesses().len() as u32
}

/// A game of Merge up to its target: a beam search, which sees the tiles that are to come.
pub fn to_target(mode: Mode, seed: u64) -> Played {
    const WIDTH: usize = 24;
    let mut beam = vec![Merge::of(Start::new(mode, seed))];
    let mut trail: Vec<Vec<(u8, Direction)>> = Vec::new();
    let mut index = loop {
        if let Some(index) = beam.iter().position(Merge::reached_target) {
            break index;
        }
        let mut next = Vec::new();
        for (parent, game) in beam.iter().enumerate() {
            for direction in Direction::ALL {
                let mut game = game.clone();
                let slid = game.apply(&Action::Slide(direction), &mut Events::discarded());
                if slid.is_ok() && game.status() != Status::Lost {
                    next.push((disorder(&game), (parent as u8, direction), Box::new(game)));
                }
            }
        }
        assert!(!next.is_empty(), "the search lost after {} moves", trail.len());
        next.sort_by_key(|candidate| candidate.0);
        next.dedup_by_key(|candidate| candidate.0);
        let (steps, games) = next.into_iter().take(WIDTH).map(|(_, step, game)| (step, *game)).unzip();
        trail.push(steps);
        beam = games;
    };
    let mut slides = Vec::new();
    for steps in trail.iter().rev() {
        slides.push(Action::Slide(steps[index].1).to_string());
        index = steps[index].0.into();
    }
    let record = Record { log: slides.into_iter().rev().collect(), ..Record::new(mode, seed) };
    Played { game: record.replay(None).unwrap(), record }
}

/// Lowest when the tiles are few, and fall away along a snake from one corner.
fn disorder(game: &Merge) -> u64 {
    let side = usize::from(game.grid().side());
    let cost = |(cell, tile): (Cell, Number)| {
        let (row, column) = (cell.index() / side, cell.index() % side);
        let place = row * side + if row % 2 == 0 { column } else { side - 1 - column };
        u64::from(tile.value()) * place as u64
    };
    game.grid().tiles().map(cost).sum()
}
