use wordkiln::bots::{Strategy, play};
use wordkiln::engine::{Action, Direction, Events, Grid, Mode, Number, Rng, Start, Status};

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

/// Takes the slide that scores most within so many, knowing no new tile. Of equals, it takes any.
fn looking(depth: u32, seed: u64) -> Strategy {
    let mut rng = Rng::new(seed, "looking");
    Box::new(move |game| {
        let (grid, mut slides) = (game.merge()?.grid(), Direction::ALL);
        rng.shuffle(&mut slides);
        let legal = slides.into_iter().filter(|&slide| grid.can_slide(slide));
        legal.max_by_key(|&slide| points(*grid, slide, depth)).map(Action::Slide)
    })
}

fn points(mut grid: Grid<Number>, slide: Direction, depth: u32) -> u32 {
    let mut made = 0;
    if depth == 0 || !grid.slide(slide, &mut Events::discarded(), |tile| made += tile.value()) {
        return 0;
    }
    made + Direction::ALL.into_iter().map(|next| points(grid, next, depth - 1)).max().unwrap_or(0)
}
