use super::check::{Check, ensure, same};
use crate::engine::word::{ANSWER_COUNT, RETIREMENTS, Retirement, Word, answer_at, daily_answer};
use crate::engine::{ActionError, Actions, Date, Day, Language, Letter, Mode, Record, RecordError, Start};

fn refusal(rules: u32, log: &str) -> Option<RecordError> {
    Record { lang: Language::English, rules, mode: Mode::MergeClassic, seed: 1, log: log.to_owned() }.replay(None).err()
}

pub const CHECKS: &[Check] = &[
    ("Every action is read as it is written", |_| {
        let log = "LURD09afSZHW000175X42G";
        let written: Result<Vec<_>, _> =
            Actions::new(log).map(|action| action.map(|action| action.to_string())).collect();
        same(
            "the actions",
            written.map(|actions| actions.join(" ")),
            Ok("L U R D 0 9 a f S Z H W000175 X42 G".to_owned()),
        )
    }),
    ("An illegal log is refused with the position and the reason", |_| {
        let at = |position, reason| Some(RecordError::IllegalAction { position, reason });
        same("the refusal", refusal(1, "HHZ"), at(3, ActionError::NothingToUndo))?;
        same("the refusal", refusal(1, "H?"), at(2, ActionError::NotAnAction))?;
        same("the refusal", refusal(1, "W123"), at(1, ActionError::OddDigits))
    }),
    ("An unknown rules version is refused", |_| {
        for mode in Mode::all() {
            for rules in [mode.rules().start() - 1, mode.newest_rules() + 1] {
                let refusal = Record::from(Start { lang: Language::English, mode, rules, seed: 1 }).replay(None).err();
                same("the refusal", refusal, Some(RecordError::UnknownRules(mode, rules)))?;
            }
        }
        Ok(())
    }),
    ("A record with no rules version is version 1, and keeps all 64 bits of its seed", |_| {
        let record = serde_json::from_str::<Record>(r#"{"mode":"merge-big","seed":"18446744073709551615","log":""}"#);
        same("rules and seed", record.map(|record| (record.rules, record.seed)).ok(), Some((1, u64::MAX)))
    }),
    ("Puzzles count calendar days from 1 January 2026", |_| {
        let puzzle = |year, month, day| Day::of(Date { year, month, day }).0;
        same("the puzzles", [puzzle(2026, 1, 1), puzzle(2026, 12, 25), puzzle(2028, 3, 1)], [1, 359, 791])
    }),
    ("The Daily's answer is the list's, by puzzle number", |_| {
        same("puzzle 359", Word::of(Start::new(Mode::WordDaily, 359)).answer(), daily_answer(359, RETIREMENTS))?;
        same("puzzle 359", daily_answer(359, &[]), answer_at(359))?;
        same("a whole list later", daily_answer(359 + ANSWER_COUNT as u64, &[]), answer_at(359))
    }),
    ("Retiring an answer changes its future days, and no other", |_| {
        let lap = ANSWER_COUNT as u64;
        let word = Letter::spell(&answer_at(100));
        let retired = [Retirement { word: &word, replacement: "xxxxx", from_puzzle: 100 + lap }];
        let changed = |&puzzle: &u64| daily_answer(puzzle, &retired) != daily_answer(puzzle, &[]);
        same("the puzzles that changed", (1..3 * lap).filter(changed).collect::<Vec<_>>(), [100 + lap, 100 + 2 * lap])?;
        ensure(Letter::spell(&daily_answer(100 + lap, &retired)) == "xxxxx", "the replacement was not used")
    }),
];
