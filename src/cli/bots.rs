//! `wordkiln bots`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::error::ErrorKind;
use serde::Serialize;

use super::output::{Outcome, mode_help, write_json_line};
use crate::bots::{Bot, Played};
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Kind, Language, Mode, Record, Start, StateLine, Status, parse_seed};

#[derive(clap::Args)]
pub struct BotsArguments {
    #[arg(long, help = mode_help())]
    mode: Mode,
    #[arg(long, help = Kind::ALL.map(|kind| format!("{}: {}", kind.name(), bot_names(kind))).join("; "))]
    bot: String,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "FIRST", default_value_t = 1, value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u64,
    /// The rules version to play under
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    rules: u32,
    /// The language of a Word game. Any but en needs --rules 3
    #[arg(long, value_name = "CODE", default_value_t)]
    lang: Language,
    /// Print one JSON line a game, its record and final state, instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GameLine {
    #[serde(flatten)]
    state: StateLine,
    #[serde(flatten)]
    record: Record,
}

fn bot_names(kind: Kind) -> String {
    Bot::playing(kind).map(|bot| bot.name).collect::<Vec<_>>().join(", ")
}

pub fn run(BotsArguments { mode, bot, games, seed, rules, lang, json }: BotsArguments) -> Outcome {
    let mistake = |message: String| clap::Error::raw(ErrorKind::InvalidValue, message + "\n");
    let kind = mode.kind();
    let bot = Bot::named(kind, &bot)
        .ok_or_else(|| mistake(format!("{} has no bot {bot:?}: it must be one of {}", kind.name(), bot_names(kind))))?;
    let last_seed = seed
        .checked_add(u64::from(games - 1))
        .ok_or_else(|| mistake(format!("{games} games from seed {seed} would pass the last seed, {}", u64::MAX)))?;
    let dictionary = Dictionary::bundled_for(mode.kind());
    let mut out = io::stdout().lock();
    let mut tally = Tally::default();
    for seed in seed..=last_seed {
        let Played { record, game } = bot.play(Start { mode, rules, seed, lang }, dictionary.as_ref())?;
        tally.add(&game);
        if json {
            write_json_line(&mut out, &GameLine { state: StateLine::of(&game), record })?;
        }
    }
    if !json {
        tally.write(&mut out, mode, bot)?;
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    games: u32,
    wins: u32,
    moves: u64,
    score: i64,
    guesses: usize,
    /// How many games ended with each best tile.
    best_tiles: BTreeMap<u32, u32>,
}

impl Tally {
    fn add(&mut self, game: &AnyGame) {
        let mut won = game.status() == Status::Won;
        if let AnyGame::Word(word) = game {
            self.guesses += word.guesses().len();
        } else if let AnyGame::Merge(merge) = game {
            won = merge.reached_target();
            *self.best_tiles.entry(merge.best_tile().value()).or_default() += 1;
        }
        self.games += 1;
        self.wins += u32::from(won);
        self.moves += u64::from(game.moves());
        self.score += game.score();
    }

    fn write(&self, out: &mut impl Write, mode: Mode, bot: &Bot) -> io::Result<()> {
        let mean = |total: f64| format!("{:.1}", total / f64::from(self.games));
        let share = |count: u32| mean(f64::from(count) * 100.0) + "%";
        let result = match mode.kind() {
            Kind::Word => ("guesses", mean(self.guesses as f64)),
            Kind::Merge | Kind::Stack => ("score", mean(self.score as f64)),
        };
        let columns = [
            ("mode", mode.to_string()),
            ("bot", bot.name.to_owned()),
            ("games", self.games.to_string()),
            ("wins", share(self.wins)),
            result,
            ("moves", mean(self.moves as f64)),
        ];
        write_columns(out, &columns.map(|(heading, figure)| (heading.to_owned(), figure)))?;
        if self.best_tiles.is_empty() {
            return Ok(());
        }
        let mut columns = vec![("tile".to_owned(), "reached".to_owned())];
        for &tile in self.best_tiles.keys() {
            columns.push((tile.to_string(), share(self.best_tiles.range(tile..).map(|(_, games)| games).sum())));
        }
        writeln!(out)?;
        write_columns(out, &columns)
    }
}

/// A line of headings over a line of figures.
fn write_columns(out: &mut impl Write, columns: &[(String, String)]) -> io::Result<()> {
    let (mut headings, mut figures) = (String::new(), String::new());
    for (heading, figure) in columns {
        let width = heading.len().max(figure.len()) + 2;
        headings += &format!("{heading:width$}");
        figures += &format!("{figure:width$}");
    }
    writeln!(out, "{}\n{}", headings.trim_end(), figures.trim_end())
}
