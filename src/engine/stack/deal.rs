//! Deals a pile that can be cleared: the drawn letters are split into everyday words, and the words are laid on the
//! tiles of a trial clearing. Every constant and every draw here is part of the rules version.

use super::bag::{Bag, count_vowels};
use super::layout::MOST_TILES;
use super::pile::{Pile, SHORTEST_WORD};
use super::scoring::value_of;
use crate::engine::words::{Dictionary, Rack, Vocabulary};
use crate::engine::{Cell, Letter, Rng};

const LONGEST_WORD: usize = 7;
/// Draws of letters before the fallback.
const DRAWS: u32 = 16;
/// Fresh searches of one draw. Starting again escapes a bad first word sooner than backtracking does.
const SEARCHES: u32 = 12;
/// Words that one search may try.
const STEPS: u32 = 150;
/// At each step, this many fitting words are drawn, and the best `BRANCHES` of them are tried.
const SAMPLE: usize = 16;
const BRANCHES: usize = 4;
/// Trial clearings of one set of words.
const CLEARINGS: u32 = 32;
/// The hardest to place comes first.
const AWKWARDNESS: &[u8; 26] = b"qjxzvkwfyhbgcmpuiodnlartse";

/// What each cell bears. A small layout leaves the last ones empty.
pub type Letters = [Option<Letter>; MOST_TILES];

pub(super) struct Deal {
    pub letters: Letters,
    /// The tiles of each word, in an order that clears the pile.
    pub solution: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy)]
struct ShortWord {
    /// A bit for each letter, to rule most words out at a glance.
    letter_set: u32,
    letters: [Letter; LONGEST_WORD],
    length: u8,
}

impl ShortWord {
    fn letters(&self) -> &[Letter] {
        &self.letters[..usize::from(self.length)]
    }
}

fn bit(letter: Letter) -> u32 {
    1 << letter.index()
}

fn short_words(dictionary: &Dictionary, rack: Rack) -> Vec<ShortWord> {
    let mut words = Vec::new();
    dictionary.spell(rack, Vocabulary::Everyday, LONGEST_WORD, &mut |letters| {
        let mut word = ShortWord { letter_set: 0, letters: [letters[0]; LONGEST_WORD], length: letters.len() as u8 };
        for (slot, &letter) in word.letters.iter_mut().zip(letters) {
            *slot = letter;
            word.letter_set |= bit(letter);
        }
        words.push(word);
    });
    words
}

pub(super) fn deal(pile: Pile, bag: &Bag, dictionary: &Dictionary, rng: &mut Rng) -> Deal {
    let dealt = (0..DRAWS).find_map(|_| deal_one_draw(pile, bag, dictionary, rng));
    dealt.unwrap_or_else(|| fallback(pile, dictionary, rng))
}

fn deal_one_draw(pile: Pile, bag: &Bag, dictionary: &Dictionary, rng: &mut Rng) -> Option<Deal> {
    let letters = bag.draw(pile.left(), rng);
    let rest = Rest { rack: Rack::of(&letters), size: letters.len() as i32, vowels: count_vowels(&letters) as i32 };
    let words = short_words(dictionary, rest.rack);
    (0..SEARCHES).find_map(|_| {
        let mut chosen = split(rest, &words, &[], &mut { STEPS }, rng)?;
        (0..CLEARINGS).find_map(|_| {
            rng.shuffle(&mut chosen);
            lay(pile, &chosen, rng)
        })
    })
}

/// The letters that are in no word yet.
#[derive(Clone, Copy)]
struct Rest {
    rack: Rack,
    size: i32,
    vowels: i32,
}

impl Rest {
    fn without(self, word: &[Letter]) -> Option<Self> {
        let (rack, size) = (self.rack.without(word)?, self.size - word.len() as i32);
        let rest = Self { rack, size, vowels: self.vowels - count_vowels(word) as i32 };
        (size == 0 || size >= SHORTEST_WORD as i32).then_some(rest)
    }

    /// How far it is from the three vowels in eight letters that words tend to have.
    fn imbalance(self) -> i32 {
        (8 * self.vowels - 3 * self.size).abs()
    }
}

/// Different words that use up the letters exactly. Each step passes on the words that may still fit, and the one taken.
fn split(rest: Rest, words: &[ShortWord], taken: &[Letter], steps: &mut u32, rng: &mut Rng) -> Option<Vec<ShortWord>> {
    let mut by_awkwardness = AWKWARDNESS.iter().map(|byte| Letter::wrapping(byte - b'a'));
    let Some(awkward) = by_awkwardness.find(|&letter| rest.rack.count(letter) > 0) else { return Some(Vec::new()) };
    *steps = steps.checked_sub(1)?;

    let missing = !rest.rack.distinct().fold(0, |set, letter| set | bit(letter));
    let (mut possible, mut pool) = (Vec::with_capacity(words.len()), Vec::new());
    for &word in words {
        if word.letter_set & missing == 0 && word.letters() != taken {
            possible.push(word);
            if word.letter_set & bit(awkward) != 0 {
                pool.push(word);
            }
        }
    }

    let mut sample: Vec<(i32, ShortWord, Rest)> = Vec::new();
    while sample.len() < SAMPLE && !pool.is_empty() {
        let word = pool.swap_remove(rng.index(pool.len()));
        if let Some(after) = rest.without(word.letters()) {
            // A good word takes hard letters with it, and leaves a rest that is easy to spell from.
            let merit = 2 * (value_of(word.letters()) as i32 - i32::from(word.length)) - 2 * after.imbalance();
            let place = sample.iter().take_while(|&&(better, ..)| better >= merit).count();
            sample.insert(place, (merit, word, after));
        }
    }
    sample.iter().take(BRANCHES).find_map(|&(_, word, after)| {
        let mut chosen = split(after, &possible, word.letters(), steps, rng)?;
        chosen.push(word);
        Some(chosen)
    })
}

/// Lays each word in turn on random tiles that are free by then. Fails if too few are.
fn lay(mut pile: Pile, words: &[ShortWord], rng: &mut Rng) -> Option<Deal> {
    let mut deal = Deal { letters: [None; MOST_TILES], solution: Vec::new() };
    for word in words {
        let mut cells = pile.free();
        if cells.len() < word.letters().len() {
            return None;
        }
        rng.shuffle(&mut cells);
        cells.truncate(word.letters().len());
        for (cell, &letter) in cells.iter().zip(word.letters()) {
            deal.letters[cell.index()] = Some(letter);
        }
        pile.remove(&cells);
        deal.solution.push(cells);
    }
    Some(deal)
}

/// A deal that cannot fail, so that the search has an end: one word of four letters and then words of three, for which
/// enough tiles are always free. Half of each word is vowels, which meets every bag's floor.
fn fallback(pile: Pile, dictionary: &Dictionary, rng: &mut Rng) -> Deal {
    let mut words = short_words(dictionary, Rack::of(&Letter::all().collect::<Vec<_>>()));
    words.retain(|word| 2 * count_vowels(word.letters()) >= word.letters().len());
    let mut chosen = Vec::new();
    for place in 0..pile.left() / SHORTEST_WORD {
        let length = SHORTEST_WORD + if place == 0 { pile.left() % SHORTEST_WORD } else { 0 };
        let (before, after) = words.split_at(rng.index(words.len()));
        chosen.extend(after.iter().chain(before).find(|word| word.letters().len() == length));
    }
    lay(pile, &chosen, rng).expect("three tiles are always free")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::stack::rules::RuleSet;
    use crate::engine::stack::{LARGE_LAYOUTS, Stack, WEEKDAY_LAYOUTS};
    use crate::engine::{Action, Events, Game, Kind, Mode, StackSetup, Start, Status};

    #[test]
    fn the_fallback_can_be_cleared_and_meets_the_highest_vowel_floor() {
        for start in (0..50).flat_map(|seed| Start::new(Mode::StackEasy, seed).under_all_rules()) {
            let dictionary = Dictionary::bundled().under(start.rules);
            let layout = LARGE_LAYOUTS.iter().chain(&WEEKDAY_LAYOUTS).cycle().nth(start.seed as usize).unwrap();
            let Deal { letters, solution } =
                fallback(Pile::full(layout, RuleSet::of(start.rules).spreads_at), &dictionary, &mut start.rng());
            let dealt: Vec<_> = letters.into_iter().flatten().collect();
            assert!(dealt.len() == layout.tiles() && count_vowels(&dealt) * 100 >= dealt.len() * 40);
            let mut game = Stack::from_position(StackSetup::STANDARD, start, layout, letters, &dictionary);
            for cells in solution {
                game.apply(&Action::Submit(cells), &mut Events::discarded()).unwrap();
            }
            assert_eq!(game.status(), Status::Won);
        }
    }

    /// A draw that is thrown away skews the letters towards easy ones.
    #[test]
    fn nearly_every_first_draw_is_dealt() {
        for Start { mode, rules, .. } in Kind::Stack.modes().flat_map(|mode| Start::new(mode, 0).under_all_rules()) {
            let (dictionary, bag) = (Dictionary::bundled().under(rules), mode.spec().game.stack().unwrap().bag);
            let layouts = match rules {
                1 => &LARGE_LAYOUTS[..1],
                _ if mode.is_daily() => &WEEKDAY_LAYOUTS[..],
                _ => &LARGE_LAYOUTS[..],
            };
            let is_dealt = |&(seed, layout): &(u64, _)| {
                let pile = Pile::full(layout, RuleSet::of(rules).spreads_at);
                deal_one_draw(pile, Bag::of(bag), &dictionary, &mut Rng::new(seed, mode.id())).is_some()
            };
            let dealt = (0..300).zip(layouts.iter().cycle()).filter(is_dealt).count();
            // Forty tiles have fewer ways to use up a Q.
            assert!(dealt >= if mode.is_daily() { 285 } else { 294 }, "{mode} under {rules}: {dealt} of 300");
        }
    }
}
