//! The native figures of docs/reference/performance.md for replay, the coach and par.

use std::hint::black_box;
use std::time::{Duration, Instant};

use wordkiln::bots::{BestLine, best_line, coach, par, play};
use wordkiln::engine::{Action, AnyGame, Language, Mode, Record, Start, Status};

const TEN_YEARS: u64 = 3_653;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1])
}

fn millions_a_second(count: u64, time: Duration) -> String {
    format!("{:.1} million", count as f64 / time.as_secs_f64() / 1e6)
}

/// A game by the coach in a hurry: long, and quick to make.
fn long_game(mode: Mode, seed: u64) -> Record {
    play(Start::new(mode, seed), None, |_| coach::player(200)).unwrap().record
}

fn replay(records: &[Record]) {
    let mode = records[0].mode;
    let pass = |_| timed(|| records.iter().map(|record| u64::from(record.replay(None).unwrap().moves())).sum());
    let mut passes: Vec<(Duration, u64)> = (0..9).map(pass).collect();
    passes.sort();
    let [median, best] = [passes[passes.len() / 2], passes[0]].map(|(time, moves)| millions_a_second(moves, time));
    println!("replay, {mode}: {median} moves a second, median of 9; at best {best}");
}

fn advice(mode: Mode) {
    let mut grids = Vec::new();
    let watch = |_: &Action, game: &AnyGame| {
        if let (AnyGame::Merge(merge), Status::Playing) = (game, game.status()) {
            grids.push(*merge.grid());
        }
    };
    long_game(mode, 1).replay_watching(None, watch).unwrap();
    let advised = |grid| timed(|| u64::from(coach::advise(grid, coach::BUDGET).unwrap().searched));
    let (times, slides): (Vec<_>, Vec<_>) = grids.iter().step_by(grids.len().div_ceil(500)).map(advised).unzip();
    let speed = millions_a_second(slides.iter().sum(), times.iter().sum());
    println!("coach, {mode}: {speed} slides a second; a move: {}", spread(times));
}

fn best_lines(mode: Mode, rules: u32, seeds: u64) {
    let records: Vec<_> =
        (1..=seeds).map(|seed| Record::from(Start { mode, rules, seed, lang: Language::English })).collect();
    let search = |record: &Record| timed(|| best_line(&record.start(None).unwrap()).unwrap());
    let (times, pars): (Vec<_>, Vec<_>) = records.iter().map(search).unzip();
    let wins = |(record, par): &(&Record, &BestLine)| {
        let end = record.with_log(&par.log).replay(None).unwrap();
        end.status() == Status::Won && end.moves() == par.figure
    };
    let (won, proved) = (records.iter().zip(&pars).filter(wins).count(), pars.iter().filter(|par| par.proved).count());
    let mut moves: Vec<_> = pars.iter().map(|par| par.figure).collect();
    moves.sort_unstable();
    let moves = [0, 10, 50, 90, 100].map(|percent| moves[(moves.len() - 1) * percent / 100]);
    println!(
        "best line, {mode}, rules {rules}, seeds 1 to {seeds}: {won} replay to a win, {proved} proved; {}",
        spread(times)
    );
    println!("  moves (least, best tenth, median, worst tenth, most): {moves:?}");
}

fn word_dailies() {
    let dailies = || (1..=TEN_YEARS).map(|puzzle| Start::new(Mode::WordDaily, puzzle));
    println!(
        "deal, word-daily: {}",
        spread(dailies().map(|start| timed(|| Record::from(start).start(None)).0).collect())
    );
    println!("par, word-daily: {}", spread(dailies().map(|start| timed(|| par(start, None)).0).collect()));
}

fn main() {
    word_dailies();
    replay(&(1..=200).map(|seed| long_game(Mode::MergeClassic, seed)).collect::<Vec<_>>());
    // As long as a ranked game can be. A search that knew the tiles to come played it.
    replay(&[serde_json::from_str(include_str!("longest-merge.json")).unwrap()]);
    advice(Mode::MergeClassic);
    advice(Mode::MergeBig);
    for mode in [Mode::WordDaily, Mode::WordExpert] {
        mode.rules().for_each(|rules| best_lines(mode, rules, 365));
    }
    best_lines(Mode::MergeDaily, 1, TEN_YEARS);
}
