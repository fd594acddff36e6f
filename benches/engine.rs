//! The native figures of docs/performance.md for replay, the coach and par.

use std::hint::black_box;
use std::time::{Duration, Instant};

use wordkiln::bots::{Par, coach, par, play};
use wordkiln::engine::word::Word;
use wordkiln::engine::{Action, AnyGame, Mode, Record, Status};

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
    play(mode, seed, None, |_| coach::player(200)).unwrap().record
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

fn pars(mode: Mode) {
    let (times, pars): (Vec<_>, Vec<_>) = (1..=365).map(|seed| timed(|| par(&Word::of(mode, seed)).unwrap())).unzip();
    let wins = |(seed, par): &(u64, &Par)| {
        let end = Record { log: par.log.clone(), ..Record::new(mode, *seed) }.replay(None).unwrap();
        end.status() == Status::Won && end.moves() == par.moves
    };
    let (won, proved) = ((1..).zip(&pars).filter(wins).count(), pars.iter().filter(|par| par.proved).count());
    let mean = f64::from(pars.iter().map(|par| par.moves).sum::<u32>()) / 365.0;
    println!("par, {mode}, seeds 1 to 365: {won} replay to a win, {proved} proved, mean {mean:.1}; {}", spread(times));
}

fn main() {
    replay(&(1..=200).map(|seed| long_game(Mode::MergeClassic, seed)).collect::<Vec<_>>());
    // As long as a ranked game can be. A search that knew the tiles to come played it.
    replay(&[serde_json::from_str(include_str!("longest-merge.json")).unwrap()]);
    advice(Mode::MergeClassic);
    advice(Mode::MergeBig);
    pars(Mode::WordDaily);
    pars(Mode::WordExpert);
}
