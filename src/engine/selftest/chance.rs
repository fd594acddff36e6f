//! What is drawn at random. The seeds are fixed, and each margin is about four standard deviations.

use super::check::{Check, Verdict, ensure, same};
use super::scene::{letters, old_word};
use crate::engine::merge::Merge;
use crate::engine::word::Word;
use crate::engine::{Cell, Language, Letter, Mode, Rng, Start};

fn near(what: &str, found: usize, expected: usize, margin: usize) -> Verdict {
    ensure(found.abs_diff(expected) <= margin, &format!("{what}: expected {expected} ± {margin}, found {found}"))
}

/// The 20,000 starting tiles of 10,000 Merge games.
fn starting_tiles() -> impl Iterator<Item = (Cell, u32)> {
    let tiles = |seed| Merge::of(Start::new(Mode::MergeClassic, seed)).grid().tiles().collect::<Vec<_>>();
    (0..10_000).flat_map(tiles).map(|(cell, tile)| (cell, tile.value()))
}

pub const CHECKS: &[Check] = &[
    ("Of 20,000 new numbers, nine in ten are 2 and the rest 4", |_| {
        let count = |wanted| starting_tiles().filter(|&(_, value)| value == wanted).count();
        let (twos, fours) = (count(2), count(4));
        same("twos and fours", twos + fours, 20_000)?;
        near("fours", fours, 2_000, 170)
    }),
    ("New tiles land on every empty cell alike", |_| {
        let mut landings = [0; 16];
        starting_tiles().for_each(|(cell, _)| landings[cell.index()] += 1);
        landings.iter().try_for_each(|&count| near("tiles on a cell", count, 1_250, 140))
    }),
    ("In version 1, three new letters in five come from the answer, the rest from the decoys alike", |_| {
        let dealt = old_word("wedge", "")?.dealt(5_000)?;
        let count = |wanted: &str| dealt.chars().filter(|&letter| wanted.contains(letter)).count();
        same("plain tiles of the answer or the decoys", count("wedgxz"), 5_000)?;
        near("the answer's letters", count("wedg"), 3_000, 140)?;
        near("x", count("x"), 1_000, 115)?;
        near("z", count("z"), 1_000, 115)
    }),
    ("In version 1, the answer's letters are dealt from a deck of five, shuffled anew", |_| {
        let cards = old_word("wedge", "")?.dealt(200)?.replace(['x', 'z'], "").into_bytes();
        let (decks, _) = cards.as_chunks::<5>();
        ensure(decks.iter().any(|deck| Some(deck) != decks.first()), "every deck came in the same order")?;
        decks.iter().copied().try_for_each(|mut deck| {
            deck.sort_unstable();
            same("a deck", String::from_utf8_lossy(&deck), "deegw")
        })
    }),
    ("In version 1, exhausted letters are never dealt", |_| {
        let dealt = old_word("crane", "C X R E / N a . .")?.commit("cxren")?.bar("C____")?.dealt(200)?;
        same("the letters dealt", ('a'..='z').filter(|&letter| dealt.contains(letter)).collect::<String>(), "aenrz")
    }),
    ("In version 1, with no decoy left, every tile comes from the deck", |_| {
        let dealt = old_word("crane", "X Z c")?.commit("xz")?.dealt(100)?;
        same(
            "the count of c, r, a, n and e",
            ['c', 'r', 'a', 'n', 'e'].map(|card| dealt.matches(card).count()),
            [20; 5],
        )
    }),
    ("Before version 3, decoys are distinct, not in the answer, and common letters more often", |_| {
        let mut drawn = [0; 26];
        for game in
            (0..1_000).map(|seed| Word::of(Start { lang: Language::English, mode: Mode::WordExpert, rules: 2, seed }))
        {
            for (place, decoy) in game.decoys().iter().enumerate() {
                ensure(!game.answer().contains(decoy), "a decoy is in the answer")?;
                ensure(!game.decoys()[..place].contains(decoy), "a decoy was drawn twice")?;
                drawn[decoy.index()] += 1;
            }
        }
        let total = |text| letters(text).map(Letter::index).map(|index| drawn[index]).sum::<u32>();
        ensure(total("tnsh") > 10 * total("jqxz"), "rare letters are decoys too often")
    }),
    ("A shuffle gives every order alike", |_| {
        let (mut rng, mut orders) = (Rng::new(1, "orders"), [0; 9]);
        for _ in 0..6_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            orders[items[0] * 3 + items[1]] += 1;
        }
        [1, 2, 3, 5, 6, 7].iter().try_for_each(|&order| near("an order of three", orders[order], 1_000, 115))
    }),
];
