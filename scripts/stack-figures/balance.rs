use std::collections::BTreeMap;

use wordkiln::bots::{self, Bot, Played};
use wordkiln::engine::stack::{Bag, Stack, Tier};
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Game, Kind, Language, Letter, RecordError, Rng, Start, Status};

use crate::people::{Care, person};

/// Ten years of them.
const MOST_DAILIES: u32 = 3_653;

pub fn report(seeds: u32, rules: u32) {
    let dictionary = Dictionary::bundled();
    for mode in Kind::Stack.modes().filter(|mode| mode.rules().contains(&rules)) {
        let seeds = if mode.is_daily() { seeds.min(MOST_DAILIES) } else { seeds };
        let starts: Vec<_> =
            (1..=seeds.into()).map(|seed| Start { mode, rules, seed, lang: Language::English }).collect();
        println!("{mode}, rules {rules}, seeds 1 to {seeds}");
        for bot in Bot::playing(Kind::Stack) {
            play(bot.name, &starts, |start| bot.play(start, Some(&dictionary)));
        }
        let people = [("casual", Care::Casual), ("undoing", Care::Undoing), ("careful", Care::Careful)];
        // With no lamp and no Undo, the three are one.
        for (name, care) in people.into_iter().take(if rules == 1 { 1 } else { people.len() }) {
            play(name, &starts, |start| bots::play(start, Some(&dictionary), |_| person(care, start.seed)));
        }
        letters(&starts, &dictionary);
    }
}

fn play(name: &str, starts: &[Start], play_one: impl Fn(Start) -> Result<Played, RecordError>) {
    let (mut clears, mut tiers, mut scores) = (0, [0; Tier::ALL.len()], BTreeMap::<_, Vec<i64>>::new());
    for &start in starts {
        let game = play_one(start).expect("a bot plays legally").game;
        let stack = game.stack().expect("the game is Stack");
        clears += u32::from(stack.status() == Status::Won);
        scores.entry(stack.layout().name).or_default().push(stack.score());
        stack.words().iter().for_each(|word| tiers[word.tier(stack.dictionary()) as usize] += 1);
    }
    let mean = |scores: &[i64]| scores.iter().sum::<i64>() / scores.len() as i64;
    let by_layout: Vec<_> = scores.iter().map(|(layout, scores)| format!("{layout} {}", mean(scores))).collect();
    let (words, score) =
        (f64::from(tiers.iter().sum::<u32>()), mean(&scores.into_values().flatten().collect::<Vec<_>>()));
    println!("  {name}: {clears} cleared, mean score {score}, {:.1} words", words / starts.len() as f64);
    let share = |tier: Tier| format!("{} {:.2}%", tier.name(), f64::from(tiers[tier as usize]) * 100.0 / words);
    println!("    {}\n    {}", by_layout.join(", "), Tier::ALL.map(share).join(", "));
}

/// A blind draw has the vowel floor but need not be clearable, so it shows what the search for a solution adds.
fn letters(starts: &[Start], dictionary: &Dictionary) {
    let (bag, mut rng) = (Bag::of(starts[0].mode.spec().game.stack().unwrap().bag), Rng::new(0, "blind"));
    let (mut dealt, mut blind) = ([0; 26], [0; 26]);
    for game in starts.iter().map(|&start| Stack::of(start, dictionary)) {
        game.letters_on(&game.remaining()).iter().for_each(|letter| dealt[letter.index()] += 1);
        bag.draw(game.tiles_left(), &mut rng).iter().for_each(|letter| blind[letter.index()] += 1);
    }
    let percentages = |counts: [u32; 26]| counts.map(|n| f64::from(n) * 100.0 / f64::from(counts.iter().sum::<u32>()));
    let dealt = percentages(dealt);
    for (name, expected) in [("the bag", bag.counts.map(u32::from)), ("blind draws", blind)] {
        let expected = percentages(expected);
        let gap = |letter: &Letter| (dealt[letter.index()] - expected[letter.index()]).abs();
        if let Some(letter) = Letter::all().max_by(|one, other| gap(one).total_cmp(&gap(other))) {
            let (found, expected) = (dealt[letter.index()], expected[letter.index()]);
            println!("  letter furthest from {name}: {letter}, {found:.2}% of tiles against {expected:.2}%");
        }
    }
}
