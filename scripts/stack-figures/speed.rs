use std::hint::black_box;

use wordkiln::bots::play;
use wordkiln::engine::stack::Stack;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Action, AnyGame, Events, Game, Kind, Mode, Record, Start, Status};

use crate::host::{milliseconds, print};
use crate::people::{Care, person};

const DEALS: u64 = 1000;
const GAMES: u64 = 100;
const LAMP_GAMES: u64 = 250;
/// A browser's clock is coarser than one dead-end check.
const REPEATS: u32 = 20;
const LONGEST_LOG: usize = 5000;

#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn take<T>(&mut self, repeats: u32, work: impl Fn() -> T) {
        let start = milliseconds();
        (0..repeats).for_each(|_| drop(black_box(work())));
        self.0.push((milliseconds() - start) / f64::from(repeats));
    }

    fn print(mut self, what: &str) {
        self.0.sort_by(f64::total_cmp);
        let (count, median, worst) = (self.0.len(), self.0[self.0.len() / 2], self.0[self.0.len() - 1]);
        print(&format!("{what:<34} median {median:7.3} ms   worst {worst:7.3} ms   of {count}"));
    }
}

/// Shows `watch` each position of a casual player's game.
fn follow(start: Start, dictionary: &Dictionary, mut watch: impl FnMut(&AnyGame)) {
    let played = play(start, Some(dictionary), |_| person(Care::Undoing, start.seed)).expect("a bot plays legally");
    played.record.replay_watching(Some(dictionary), |_, game| watch(game)).expect("its log is legal");
}

pub fn report() {
    let file = Dictionary::bundled_file();
    let load = || Dictionary::from_bytes(&file).expect("the committed dictionary loads");
    let mut loads = Times::default();
    (0..9).for_each(|_| loads.take(1, load));
    let dictionary = load();
    print(&format!("Dictionary: {} bytes as a file, {} in memory", file.len(), dictionary.bytes_in_memory()));
    loads.print("Check and unpack the dictionary");

    let [mut checks, mut dead_ends, mut hints, mut lamps] = [(); 4].map(|()| Times::default());
    for mode in Kind::Stack.modes() {
        let mut deals = Times::default();
        (1..=DEALS).for_each(|seed| deals.take(1, || Stack::of(Start::new(mode, seed), &dictionary)));
        deals.print(&format!("Deal, {}", mode.name()));
        for seed in 1..=LAMP_GAMES {
            let time_lamp = |game: &AnyGame| {
                if let Some(stack) = game.stack().filter(|stack| stack.is_spread()) {
                    lamps.take(1, || stack.lamp());
                }
            };
            follow(Start::new(mode, seed), &dictionary, time_lamp);
        }
        for seed in 1..=GAMES {
            let mut game = Stack::of(Start::new(mode, seed), &dictionary);
            while game.status() == Status::Playing {
                (if game.is_dead_end() { &mut dead_ends } else { &mut checks }).take(REPEATS, || game.is_dead_end());
                hints.take(1, || game.hint());
                let action = game.best_everyday_word().map_or(Action::GiveUp, Action::Submit);
                game.apply(&action, &mut Events::discarded()).expect("the game's own word is legal");
            }
        }
    }
    checks.print("Dead-end check, with a word left");
    dead_ends.print("Dead-end check, at a dead end");
    hints.print("Hint");
    lamps.print("Lamp");

    let free = Stack::of(Start::new(Mode::StackHard, 1), &dictionary).free_tiles();
    for (name, action) in [
        ("shuffles", Action::Shuffle),
        ("full swaps", Action::Swap(free.clone())),
        ("rejections", Action::Submit(free)),
    ] {
        let record = Record { log: action.to_string().repeat(LONGEST_LOG), ..Record::new(Mode::StackHard, 1) };
        let mut replays = Times::default();
        (0..5).for_each(|_| replays.take(1, || record.replay(Some(&dictionary)).expect("the log is legal")));
        replays.print(&format!("Deal and replay 5,000 {name}"));
    }
}
