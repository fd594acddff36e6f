//! Three devices and a server, under seeded acts and faults. `WORDKILN_SEEDS=0..10000` runs other seeds than the usual.

mod checks;
mod groups;
mod steps;
mod world;

use std::cell::Cell;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wordkiln::engine::Rng;

use steps::{GroupStep, Step};
use world::World;

const USUAL_SEEDS: Range<u64> = 0..100;
const STEPS: usize = 80;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("WORDKILN_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = text.split_once("..").expect("WORDKILN_SEEDS is a range, such as 0..10000");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Gives the world as it ends, or else the steps up to the one that failed.
fn run(seed: u64, steps: Vec<(usize, Step)>) -> Result<World, String> {
    let (mut world, mut taken) = (World::new(seed), String::new());
    for (device, step) in steps {
        taken += &format!("\n{device}: {step:?}");
        catch_unwind(AssertUnwindSafe(|| world.take(device, step))).map_err(|_| taken.clone())?;
    }
    Ok(world)
}

/// A run in which nothing was ever compared would show nothing, so `comparisons` counts those of each.
fn run_all(steps: impl Fn(&mut Rng) -> Vec<(usize, Step)>, comparisons: impl Fn(&World) -> usize) {
    let (mut count, mut failures) = (0, Vec::new());
    for seed in seeds() {
        match run(seed, steps(&mut Rng::new(seed, "steps"))) {
            Ok(world) => count += comparisons(&world),
            Err(steps) => {
                println!("Seed {seed} fails at the last of these steps, each after its device:{steps}");
                failures.push(seed);
            }
        }
    }
    assert_eq!(failures, [0; 0], "{} seeds fail", failures.len());
    assert!(count >= seeds().count() - 1, "only {count} comparisons");
    println!("{} seeds, {count} comparisons", seeds().count());
}

#[test]
fn results_stand_and_devices_agree() {
    let steps = |rng: &mut Rng| {
        let opening = Step::opening(rng).into_iter();
        opening.chain((0..STEPS).map(|_| Step::draw(rng))).chain([(0, Step::Meet)]).collect()
    };
    run_all(steps, |world| world.comparisons);
}

#[test]
fn weeks_stay_won() {
    let steps = |rng: &mut Rng| {
        let (opening, ending) = (Step::opening_with_group(), [(0, Step::Meet), (0, Step::Group(GroupStep::Look))]);
        opening.into_iter().chain((0..STEPS).map(|_| Step::draw_with_groups(rng))).chain(ending).collect()
    };
    let mends = Cell::new(0);
    run_all(steps, |world| {
        mends.set(mends.get() + world.groups.mends);
        world.groups.comparisons
    });
    assert!(mends.get() >= seeds().count() / 10, "only {} mends were taken", mends.get());
}
