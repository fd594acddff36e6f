//! Share texts, to the character, for games whose endings are pinned.

use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Day, Mode, Record};
use wordkiln::formats::{Challenge, GameId, GameResult, Origin, Par, Performance, SavedGame};
use wordkiln::links::{FromQuery, GameLink, Parameters, Sender, day_text, share_text};

const GOLDEN: [&str; 7] = [
    include_str!("../../src/engine/selftest/golden/word.jsonl"),
    include_str!("../../src/engine/selftest/golden/merge.jsonl"),
    include_str!("../../src/engine/selftest/golden/stack.jsonl"),
    include_str!("../../src/engine/selftest/golden/word-2.jsonl"),
    include_str!("../../src/engine/selftest/golden/merge-daily.jsonl"),
    include_str!("../../src/engine/selftest/golden/stack-2.jsonl"),
    include_str!("../../src/engine/selftest/golden/word-3.jsonl"),
];
const SITE: &str = "https://example.org/kiln/";

/// Under the mode's oldest rules.
fn golden(mode: Mode, seed: u64) -> Record {
    let mut records = GOLDEN.into_iter().flat_map(str::lines).map(|line| serde_json::from_str::<Record>(line).unwrap());
    records.find(|record| (record.mode, record.seed) == (mode, seed)).unwrap()
}

fn shared(record: Record, origin: Origin, high_contrast: bool) -> String {
    let game = record.replay(Some(&Dictionary::bundled())).unwrap();
    let saved = SavedGame { elapsed_ms: 83_456, ..SavedGame::new(GameId(1), record, origin, Day(359)) };
    share_text(&saved, &game, None, Sender { high_contrast, ..sender() })
}

fn sender() -> Sender {
    Sender { site: SITE.to_owned(), ..Sender::default() }
}

fn check(mode: Mode, seed: u64, result: &str, beat: &str) {
    let expected = format!("Wordkiln {result}\n{SITE}play?mode={mode}&seed={seed}{beat}");
    assert_eq!(shared(golden(mode, seed), Origin::Own, false), expected);
}

#[test]
fn a_daily_gives_its_marks_and_links_to_its_day() {
    let daily = |seed, origin, high_contrast| shared(golden(Mode::WordDaily, seed), origin, high_contrast);
    let marks = "⬜⬜🟨🟨🟨\n🟩🟨🟩🟨⬜\n🟩🟩🟩🟩🟩";
    assert_eq!(
        daily(1, Origin::Own, false),
        format!("Wordkiln 1 3/6 · 30 moves\n{marks}\n{SITE}play?mode=word-daily&seed=1")
    );
    assert_eq!(
        daily(1, Origin::Own, true),
        format!("Wordkiln 1 3/6 · 30 moves\n⬜⬜🟦🟦🟦\n🟧🟦🟧🟦⬜\n🟧🟧🟧🟧🟧\n{SITE}play?mode=word-daily&seed=1")
    );
    assert_eq!(
        daily(1, Origin::Link, false),
        format!("Wordkiln 1 3/6 · 30 moves (archive)\n{marks}\n{SITE}play?mode=word-daily&seed=1&beat=3-30")
    );
    let lost = "⬜🟨🟨⬜🟨\n🟨🟨🟨⬜🟨\n🟨🟩🟨🟨⬜\n🟨🟩🟨⬜🟨\n🟨🟩🟩⬜🟨\n🟨🟩🟩🟩🟨";
    assert_eq!(
        daily(2, Origin::Own, false),
        format!("Wordkiln 2 X/6 · 58 moves\n{lost}\n{SITE}play?mode=word-daily&seed=2")
    );
}

#[test]
fn practice_and_expert_link_to_their_seed() {
    let marks = "⬜⬜🟩🟨🟨\n🟨⬜🟩🟩🟨\n🟨🟨🟩🟩🟨\n🟩🟩🟩🟩⬜\n🟩🟩🟩🟩🟩";
    check(Mode::WordPractice, u64::MAX, &format!("Practice 5/6 · 39 moves\n{marks}"), "&beat=5-39");
    check(Mode::WordExpert, 0, "Expert X/3 · 43 moves\n⬜⬜⬜🟨⬜\n🟩🟨🟨🟨⬜\n🟩🟨🟨🟨⬜", "");
}

#[test]
fn merge_gives_its_score_or_time() {
    check(Mode::MergeClassic, 1, "Merge Classic · 2,476 points · best tile 256 · 214 moves", "&beat=2476");
    let hinted = "Merge Classic · 2,324 points · best tile 256 · 192 moves (with a hint)";
    check(Mode::MergeClassic, 0, hinted, "&hints=16&beat=2324");
    check(Mode::MergeBig, 4_294_967_301, "Merge Big board · 6,572 points · best tile 512 · 443 moves", "&beat=6572");
    check(Mode::MergeSpeed, 5, "Merge Speed run · 1:23.4 · best tile 512 · 286 moves", "&beat=83456");
    check(Mode::MergeSpeed, 9, "Merge Speed run · not cleared · best tile 64 · 100 moves", "");
}

#[test]
fn stack_gives_its_score_and_what_was_left() {
    check(Mode::StackEasy, 1, "Stack Easy · 2,527 points · 14 words · cleared", "&beat=2527");
    check(Mode::StackNormal, u64::MAX - 1, "Stack Normal · 2,829 points · 10 words · 2 tiles left", "&beat=2829");
    check(Mode::StackHard, 9, "Stack Hard · 422 points · 4 words · 40 tiles left (with a hint)", "&hints=1&beat=422");
}

#[test]
fn a_score_below_zero_can_be_sent_to_beat() {
    let link = GameLink::from_query(&Parameters::parse("mode=stack-easy&seed=1&beat=-45"));
    assert_eq!(
        link,
        Ok(GameLink::Seeded {
            record: Record { rules: 1, ..Record::new(Mode::StackEasy, 1) },
            to_beat: Some(Challenge { result: Some(Performance::Score(-45)), from: None, hints: 0 })
        })
    );
}

#[test]
fn the_other_dailies_give_a_line_and_a_picture_and_link_to_their_day() {
    check(Mode::MergeDaily, 2, "Merge Daily 2 · 19 moves\n⭐⭐⭐⭐⭐🟩🟩", "");
    check(Mode::MergeDaily, 1, "Merge Daily 1 · not cleared\n🟩🟩🟩⬛⬛⬛⬛", "");
    check(Mode::StackDaily, 5, "Stack Daily 5 · 1,171 points · 9 words · cleared\n🟩🟩🟩🟩🟩🟩🟩🟩🟩", "&rules=2");
    check(Mode::StackDaily, 1, "Stack Daily 1 · 1,268 points · 4 words · 3 tiles left\n⭐⭐⭐⭐⬛", "&rules=2");
}

#[test]
fn word_3_names_its_day_and_says_how_it_went_against_par() {
    let record = Record::new(Mode::WordDaily, 9).with_log("DRLRDbRUR70fR7");
    let (game, saved) = (record.replay(None).unwrap(), SavedGame::new(GameId(1), record, Origin::Own, Day(9)));
    let verdicts = [
        ((2, 15), "Under par (2 guesses, 15 moves)"),
        ((1, 9), "On par (1 guess, 9 moves)"),
        ((1, 8), "Par is 1 guess, 8 moves"),
    ];
    for ((guesses, moves), line) in verdicts {
        assert_eq!(
            share_text(&saved, &game, Some(Par::Planner { guesses, moves }), sender()),
            format!(
                "Wordkiln 9 · Tight spot · 1/4 · 9 moves\n{line}\n🟩🟩🟩🟩🟩\n{SITE}play?mode=word-daily&seed=9&rules=3"
            )
        );
    }
}

#[test]
fn the_day_has_a_line_for_each_finished_daily_and_one_link() {
    let result = |record: Record| {
        let game = record.replay(Some(&Dictionary::bundled())).unwrap();
        GameResult::of(&SavedGame::new(GameId(1), record, Origin::Own, Day(1)), &game)
    };
    let games = [
        (result(golden(Mode::WordDaily, 1)), None),
        (result(golden(Mode::MergeDaily, 1)), None),
        (result(golden(Mode::StackDaily, 1)), Some(Par::Solution { score: 1_200 })),
    ];
    let lines = "🟩 Word 3 guesses · 30 moves\n⬛ Merge not cleared\n⭐ Stack 1,268 points";
    assert_eq!(day_text(&games, sender()), Some(format!("Wordkiln 1\n{lines}\n{SITE}")));
    assert_eq!(day_text(&[], sender()), None);
}
