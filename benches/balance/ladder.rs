use wordkiln::bots::{Strategy, looking_ahead, play};
use wordkiln::engine::{Mode, Rng, Start, Status};

const DEALS: u64 = 1_000;

pub fn report() {
    println!(
        "Merge Daily, puzzles 1 to {DEALS}: wins; moves of the best tenth, the median and the worst tenth of them"
    );
    for (name, depth) in [("random slides", 0), ("most points now", 1), ("looks two slides ahead", 2)] {
        let game = |seed| play(Start::new(Mode::MergeDaily, seed), None, |_| looking(depth, seed)).unwrap().game;
        let mut moves: Vec<_> =
            (1..=DEALS).map(game).filter(|end| end.status() == Status::Won).map(|end| end.moves()).collect();
        moves.sort_unstable();
        let tenths = [1, 5, 9].map(|tenth| moves[moves.len() * tenth / 10]);
        println!("  {name}: {:.1}%; {tenths:?}", moves.len() as f64 * 100.0 / DEALS as f64);
    }
}

fn looking(depth: u32, seed: u64) -> Strategy {
    let mut rng = Rng::new(seed, "looking");
    Box::new(move |game| looking_ahead(game.merge()?.grid(), depth, &mut rng))
}
