use wordkiln::bots::{Bot, Played, Strategy, fitting_answers, play, spell_one_of};
use wordkiln::engine::word::{Spelling, Word};
use wordkiln::engine::{Action, AnyGame, Event, Events, Game, Kind, Language, Mode, RecordError, Start, Status};

const GAMES: u32 = 2_000;
const COUNTED_MOVES: u32 = 30;

pub fn report() {
    println!("Word, seeds 1 to {GAMES}: wins, guesses, first guess right, moves");
    for mode in [Mode::WordPractice, Mode::WordExpert] {
        // Version 3 has a table of its own.
        for rules in 1..=2 {
            for bot in Bot::playing(Kind::Word) {
                row(mode, rules, bot.name, |start| bot.play(start, None));
            }
            row(mode, rules, "thinker that counts tiles", |start| play(start, None, |_| counter()));
        }
    }
}

fn row(mode: Mode, rules: u32, name: &str, play: impl Fn(Start) -> Result<Played, RecordError>) {
    let games: Vec<AnyGame> = (1..=GAMES.into())
        .map(|seed| play(Start { mode, rules, seed, lang: Language::English }).unwrap().game)
        .collect();
    let mean = |figure: fn(&Word) -> u32| {
        f64::from(games.iter().filter_map(AnyGame::word).map(figure).sum::<u32>()) / f64::from(GAMES)
    };
    println!(
        "  {mode}, rules {rules}, {name}: {:.1}%, {:.2}, {:.1}%, {:.1}",
        mean(|game| 100 * u32::from(game.status() == Status::Won)),
        mean(|game| game.guesses().len() as u32),
        mean(|game| 100 * u32::from(game.guesses()[0].letters == game.answer())),
        mean(Word::moves),
    );
}

/// Only slides at first, and counts the new tiles. Then it takes the letters that came most for the decoys.
fn counter() -> Strategy {
    let mut counts = [0; 26];
    Box::new(move |game| {
        let word = game.word()?;
        if word.moves() >= COUNTED_MOVES {
            let left_over = |answer: &Spelling| {
                let decoys = word.seen().iter().filter(|letter| !answer.contains(letter));
                let unseen = answer.iter().filter(|letter| !word.seen().contains(letter)).count();
                (unseen == 0, decoys.map(|letter| counts[letter.index()]).sum::<u32>())
            };
            return spell_one_of(word, &[fitting_answers(word).into_iter().max_by_key(left_over)?]);
        }
        let slide = spell_one_of(word, &[])?;
        counts[new_letter(word, &slide)?] += 1;
        Some(slide)
    })
}

/// The index of the letter that a slide brings, wherever a free reshuffle then puts it.
fn new_letter(game: &Word, slide: &Action) -> Option<usize> {
    let (mut after, mut events) = (game.clone(), Events::kept());
    after.apply(slide, &mut events).ok()?;
    let cell = events.into_vec().into_iter().fold(None, |cell, event| match event {
        Event::Spawned(cell) => Some(cell),
        Event::Shuffled { sources, .. } => after.grid().cells().find(|to| Some(sources[to.index()]) == cell),
        _ => cell,
    })?;
    Some(after.grid()[cell]?.letter.index())
}
