//! Logs to play, from the bots.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wordkiln::bots::Bot;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Action, Actions, AnyGame, Kind, Language, Mode, Record, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Wins Word and Stack, as a rule.
    Good,
    Fair,
    /// Loses Word now and then, and gives Stack up at once.
    Poor,
}

type Logs = BTreeMap<(Mode, u32, u64, Language, Skill), Vec<Action>>;

thread_local! {
    static DICTIONARY: Dictionary = Dictionary::bundled();
    static DAILIES: RefCell<Logs> = RefCell::default();
}

pub fn dictionary() -> Dictionary {
    DICTIONARY.with(Dictionary::clone)
}

pub fn log_of(start: Start, skill: Skill) -> Vec<Action> {
    let play = || {
        let name = match (start.mode.kind(), skill) {
            (Kind::Stack, Skill::Poor) => return vec![Action::GiveUp],
            (Kind::Stack, Skill::Good) => "solver",
            (Kind::Word, Skill::Good) => "thinker",
            (Kind::Word | Kind::Merge, Skill::Poor) => "fixed",
            _ => "greedy",
        };
        let played = Bot::named(start.mode.kind(), name).unwrap().play(start, Some(&dictionary())).unwrap();
        Actions::new(&played.record.log).map(Result::unwrap).collect()
    };
    match start.mode.is_daily() {
        true => DAILIES.with_borrow_mut(|logs| {
            logs.entry((start.mode, start.rules, start.seed, start.lang, skill)).or_insert_with(play).clone()
        }),
        false => play(),
    }
}

/// The first of these seeds, with its log, whose game ends as wanted.
pub fn log_where(
    mode: Mode,
    mut seeds: impl Iterator<Item = u64>,
    skill: Skill,
    is_wanted: impl Fn(&AnyGame) -> bool,
) -> (Start, Vec<Action>) {
    let try_seed = |seed| {
        let (start, log) = (Start::new(mode, seed), log_of(Start::new(mode, seed), skill));
        let record = Record::from(start).with_log(log.iter().map(Action::to_string).collect::<String>());
        is_wanted(&record.replay(Some(&dictionary())).unwrap()).then_some((start, log))
    };
    seeds.find_map(try_seed).unwrap()
}
