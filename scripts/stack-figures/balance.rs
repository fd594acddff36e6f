use wordkiln::bots::{self, Bot, Played, Player};
use wordkiln::engine::stack::{Bag, Breakdown, Stack, TILES, Tier, cells};
use wordkiln::engine::words::{Dictionary, Rack, Vocabulary};
use wordkiln::engine::{Action, AnyGame, Kind, Letter, Mode, Refusal, Rng, Status};

const GLANCE: usize = 10;

pub fn report(seeds: u32) {
    for mode in Kind::Stack.modes() {
        let dictionary = Dictionary::bundled().under(mode.newest_rules());
        println!("{mode}, seeds 1 to {seeds}");
        for bot in Bot::playing(Kind::Stack) {
            play(bot.name, seeds, |seed| bot.play(mode, seed, Some(&dictionary)));
        }
        play("casual", seeds, |seed| bots::play(mode, seed, Some(&dictionary), |_| casual(seed, dictionary.clone())));
        letters(mode, seeds, &dictionary);
    }
}

/// Stands in for a person, who sees only a few of the words that are there: it plays the best of `GLANCE` random ones.
fn casual(seed: u64, dictionary: Dictionary) -> Player {
    let mut rng = Rng::new(seed, "casual");
    Box::new(move |game| {
        let AnyGame::Stack(stack) = game else { return None };
        let (rack, mut words) = (Rack::of(&stack.letters_on(&stack.free_tiles())), Vec::new());
        dictionary.spell(rack, Vocabulary::Everyday, usize::MAX, &mut |word| words.push(word.to_vec()));
        rng.shuffle(&mut words);
        let best = words.iter().take(GLANCE).max_by_key(|word| Breakdown::of(word, 1).rarity());
        Some(best.and_then(|word| stack.tiles_for(word)).map_or(Action::GiveUp, Action::Submit))
    })
}

fn play(name: &str, seeds: u32, play_seed: impl Fn(u64) -> Result<Played, Refusal>) {
    let (mut clears, mut score, mut tiers) = (0, 0, [0; Tier::ALL.len()]);
    for seed in 1..=seeds {
        let game = play_seed(seed.into()).expect("a bot plays legally").game;
        clears += u32::from(game.status() == Status::Won);
        score += game.score();
        if let AnyGame::Stack(stack) = game {
            stack.words().iter().for_each(|word| tiers[word.breakdown.tier() as usize] += 1);
        }
    }
    let (words, games) = (f64::from(tiers.iter().sum::<u32>()), f64::from(seeds));
    println!("  {name}: {clears} cleared, mean score {:.0}, {:.1} words", score as f64 / games, words / games);
    let share = |tier: Tier| format!("{} {:.2}%", tier.name(), f64::from(tiers[tier as usize]) * 100.0 / words);
    println!("    {}", Tier::ALL.map(share).join(", "));
}

/// A blind draw has the vowel floor but need not be clearable, so it shows what the search for a solution adds.
fn letters(mode: Mode, seeds: u32, dictionary: &Dictionary) {
    let (bag, mut rng) = (Bag::of(mode.spec().game.stack().unwrap().bag), Rng::new(0, "blind"));
    let (mut dealt, mut blind) = ([0; 26], [0; 26]);
    for seed in 1..=seeds {
        let game = Stack::of(mode, seed.into(), dictionary);
        cells().filter_map(|cell| game.letter(cell)).for_each(|letter| dealt[letter.index()] += 1);
        bag.draw(TILES, &mut rng).iter().for_each(|letter| blind[letter.index()] += 1);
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
