//! Each guess is judged as it was begun, by what the screen had shown until then. The answer is only one candidate.

use super::walk::{LogStep, walk};
use crate::bots::answers::{fitting_answers, letters_on_show};
use crate::engine::word::{Spelling, Word};
use crate::engine::words::{is_blocked, masked};
use crate::engine::{Action, AnyGame, Event, Letter, Record, RecordError, WordRules};
use crate::jobs::Remark;

const CHANCE_OF_A_CARD: f64 = 0.6;

/// A new tile, and what was known as it came.
struct Dealt {
    letter: Letter,
    exhausted: Vec<Letter>,
}

pub(super) fn review(record: &Record) -> Result<Vec<Remark>, RecordError> {
    let AnyGame::Word(start) = record.start(None)? else { return Ok(Vec::new()) };
    let mut dealt: Vec<_> = start.grid().tiles().map(|(_, tile)| Dealt::in_game(tile.letter, &start)).collect();
    let mut begun = None;
    let mut remarks = Vec::new();
    walk(record, None, |LogStep { position, action, before, after, events }| {
        let (AnyGame::Word(before), AnyGame::Word(after)) = (before, after) else { return };
        if matches!(action, Action::Commit(_)) && begun.is_none() {
            let fitting = fitting_answers(before).into_iter();
            let rated: Vec<_> = fitting.map(|answer| (answer, likelihood(answer, before, &dealt))).collect();
            begun = Some((position, rated));
        }
        if let Some(guess) = after.guesses().get(before.guesses().len())
            && let Some((position, rated)) = begun.take()
        {
            // Anagrams are equally likely, and then the player's own word is as good as any.
            let is_played = |answer: &Spelling| *answer == guess.letters;
            let shown = rated.iter().filter(|(answer, _)| !is_blocked(&Letter::spell(answer)));
            let likeliest = shown.max_by(|(one, its), (other, theirs)| {
                its.total_cmp(theirs).then(is_played(one).cmp(&is_played(other)))
            });
            remarks.push(Remark {
                position,
                turn: after.guesses().len() as u32,
                played: masked(&Letter::spell(&guess.letters)),
                better: likeliest.map(|(answer, _)| Letter::spell(answer)).unwrap_or_default(),
                figure: rated.len() as u32,
            });
        }
        dealt.extend(new_letters(&events, after).map(|letter| Dealt::in_game(letter, after)));
    })?;
    Ok(remarks)
}

impl Dealt {
    fn in_game(letter: Letter, game: &Word) -> Self {
        Self { letter, exhausted: Letter::all().filter(|&letter| game.knowledge(letter).is_exhausted()).collect() }
    }
}

/// The letters of the tiles that an action added, followed through any free reshuffle.
fn new_letters(events: &[Event], game: &Word) -> impl Iterator<Item = Letter> {
    let mut cells = Vec::new();
    for event in events {
        if let Event::Spawned(cell) = event {
            cells.push(*cell);
        } else if let Event::Shuffled { sources, .. } = event {
            cells = game.grid().cells().filter(|cell| cells.contains(&sources[cell.index()])).collect();
        }
    }
    cells.into_iter().filter_map(|cell| Some(game.grid()[cell]?.letter))
}

/// The logarithm of the chance that a game with this answer would have had these letters, and dealt these tiles.
fn likelihood(answer: Spelling, game: &Word, dealt: &[Dealt]) -> f64 {
    // A rack that was chosen for its many words says next to nothing of which one is meant.
    match game.rules() {
        WordRules::V1 | WordRules::V2 => {}
        WordRules::V3 => return 0.0,
    }
    let is_decoy = |letter: &Letter| !answer.contains(letter);
    let weight = |letter: Letter| f64::from(game.word_list().frequencies[letter.index()]);
    let decoys = game.decoys().len();
    let mut undrawn: f64 = Letter::all().filter(is_decoy).map(weight).sum();
    let mut sum = 0.0;
    for (drawn, letter) in letters_on_show(game).iter().copied().filter(is_decoy).enumerate() {
        sum += ((decoys - drawn) as f64 * weight(letter) / undrawn).ln();
        undrawn -= weight(letter);
    }
    // One open deck deals every card alike, whichever are the decoys.
    if game.rack().is_some() {
        return sum;
    }
    let mut deck = Vec::new();
    for Dealt { letter, exhausted } in dealt {
        let live_decoys = decoys - exhausted.iter().copied().filter(is_decoy).count();
        if is_decoy(letter) {
            sum += ((1.0 - CHANCE_OF_A_CARD) / live_decoys as f64).ln();
            continue;
        }
        deck.retain(|card| !exhausted.contains(card));
        if deck.is_empty() {
            deck.extend(answer.into_iter().filter(|card| !exhausted.contains(card)));
        }
        let Some(card) = deck.iter().position(|card| card == letter) else { return f64::NEG_INFINITY };
        let share = deck.iter().filter(|&card| card == letter).count() as f64 / deck.len() as f64;
        sum += (share * if live_decoys > 0 { CHANCE_OF_A_CARD } else { 1.0 }).ln();
        deck.swap_remove(card);
    }
    sum
}
