//! Each setup of Word 3, and every Daily of ten years.

use wordkiln::bots::{Strategy, aims_among, best_line, fitting_answers, par, planner, play};
use wordkiln::engine::word::{Slot, WEEK, Word};
use wordkiln::engine::{Action, AnyGame, Day, Direction, Game, Language, Mode, Record, Rng, Start, Status};

const GAMES: usize = 1_000;
const TEN_YEARS: u64 = 3_653;
const RUNS: u64 = 15;

pub fn report() {
    println!("Word, {GAMES} games a row: words in the rack; mindless wins; moves circling and planning;");
    println!("first guess right; wins circling and planning; the planner's jams a game");
    row("Version 2", (1..).map(|seed| Start { mode: Mode::WordDaily, rules: 2, seed, lang: Language::English }));
    for &lang in Language::ALL {
        println!("{}", lang.own_name());
        let start = |mode, seed| Start { lang, ..Start::new(mode, seed) };
        for day in &WEEK {
            let puzzles = (1..).filter(|&puzzle| Day(puzzle).weekday() == day.weekday);
            row(day.name(), puzzles.map(|puzzle| start(Mode::WordDaily, puzzle as u64)));
        }
        row("Expert", (1..).map(|seed| start(Mode::WordExpert, seed)));
        dailies(lang);
    }
}

fn row(name: &str, starts: impl Iterator<Item = Start>) {
    let starts: Vec<Start> = starts.take(GAMES).collect();
    let games = |strategy: fn(&Word) -> Strategy| -> Vec<_> {
        starts.iter().map(|&start| play(start, None, |game| strategy(game.word().unwrap())).unwrap()).collect()
    };
    let [mindless, circling, planning] = [games(mindless), games(circling), games(|game| planner(game, 0))];
    let slides: usize = planning.iter().map(|end| end.record.log.matches(['L', 'U', 'R', 'D']).count()).sum();
    let [mindless, circling, planning] =
        [mindless, circling, planning].map(|games| games.into_iter().map(|end| end.game).collect::<Vec<_>>());
    let share = |games: &[AnyGame], is_so: fn(&Word) -> bool| {
        games.iter().filter_map(AnyGame::word).filter(|&game| is_so(game)).count() as f64 * 100.0 / GAMES as f64
    };
    let wins = |games| share(games, |game| game.status() == Status::Won);
    let moves = |games: &[AnyGame]| median(games.iter().map(|game| game.moves()));
    println!(
        "  {name}: {}; {:.0}%; {}, {}; {:.0}%; {:.1}%, {:.1}%; {:.2}",
        median(starts.iter().map(|&start| fitting_answers(&Word::of(start)).len() as u32)),
        wins(&mindless),
        moves(&circling),
        moves(&planning),
        share(&planning, |game| game.guesses()[0].letters == game.answer()),
        wins(&circling),
        wins(&planning),
        (planning.iter().map(|game| game.moves()).sum::<u32>() as usize - slides) as f64 / 3.0 / GAMES as f64,
    );
}

fn dailies(lang: Language) {
    let (mut merging, mut wins, mut fewest_wins, mut perfect, mut beatable) = (0, 0, RUNS, Vec::new(), 0);
    for start in (1..=TEN_YEARS).map(|puzzle| Start { lang, ..Start::new(Mode::WordDaily, puzzle) }) {
        let (word, record) = (Word::of(start), Record::from(start));
        merging += u64::from(Direction::ALL.into_iter().any(|direction| word.grid().merges(direction) > 0));
        let is_won = |&run: &u64| play(start, None, |_| planner(&word, run)).unwrap().game.status() == Status::Won;
        let won = (0..RUNS).filter(is_won).count() as u64;
        (wins, fewest_wins) = (wins + won, fewest_wins.min(won));
        let end = record.with_log(best_line(&record.start(None).unwrap()).unwrap().log).replay(None).unwrap();
        perfect.extend((end.status() == Status::Won).then(|| end.moves()));
        let par = par(start, None).unwrap();
        beatable += u64::from(par.guesses() > Some(1) || end.moves() < par.figure());
    }
    let (lines, least) = (perfect.len(), perfect.iter().min().unwrap());
    let (moves, share) = (median(perfect.iter().copied()), wins as f64 * 100.0 / (TEN_YEARS * RUNS) as f64);
    println!("Dailies 1 to {TEN_YEARS}: {merging} open with a merge, and par can be beaten in {beatable}");
    println!("  {lines} have a Perfect line that wins, in a median of {moves} moves and at least {least}");
    println!("  the planner wins {share:.2}% of {RUNS} runs each, and at least {fewest_wins} of them");
}

fn median(figures: impl Iterator<Item = u32>) -> u32 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}

/// The next of left, up, right and down that moves anything.
fn circle(game: &Word, turn: &mut usize) -> Option<Action> {
    *turn = (*turn + 1..*turn + 5).find(|turn| game.grid().can_slide(Direction::ALL[turn % 4]))?;
    Some(Action::Slide(Direction::ALL[*turn % 4]))
}

/// Circles the arrows, and taps any charged tile.
fn mindless(_: &Word) -> Strategy {
    let mut turn = 3;
    Box::new(move |game| {
        let game = game.word()?;
        let charged = game.grid().tiles().find(|(_, tile)| tile.charged);
        charged.map(|(cell, _)| Action::Commit(cell)).or_else(|| circle(game, &mut turn))
    })
}

/// Circles the arrows, and spells only words that fit.
fn circling(start: &Word) -> Strategy {
    let mut rng = Rng::new(start.grid().tiles().map(|(cell, _)| 1 << cell.0).sum(), "circling");
    let (mut turn, mut aim) = (3, None);
    Box::new(move |game| {
        let game = game.word()?;
        let aims = aims_among(&fitting_answers(game), game);
        aim = aim.filter(|aim| aims.contains(aim)).or_else(|| Some(aims[rng.index(aims.len())]));
        let slot = game.bar().iter().position(|&slot| slot == Slot::Open)?;
        game.charged_cell(aim?[slot]).map(Action::Commit).or_else(|| circle(game, &mut turn))
    })
}
