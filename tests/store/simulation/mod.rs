//! Three devices and a server, under seeded acts and faults. `WORDKILN_SEEDS=0..10000` runs other seeds than the usual.

mod checks;
mod steps;
mod world;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wordkiln::engine::Rng;

use steps::Step;
use world::World;

const USUAL_SEEDS: Range<u64> = 0..100;
const STEPS: usize = 80;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("WORDKILN_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = text.split_once("..").expect("WORDKILN_SEEDS is a range, such as 0..10000");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Gives the number of times that two devices were compared, or else the steps up to the one that failed.
fn run(seed: u64) -> Result<usize, String> {
    let (mut rng, mut world) = (Rng::new(seed, "steps"), World::new(seed));
    let mut steps = Step::opening(&mut rng);
    steps.extend((0..STEPS).map(|_| Step::draw(&mut rng)).chain([(0, Step::Meet)]));
    let mut taken = String::new();
    for (device, step) in steps {
        taken += &format!("\n{device}: {step:?}");
        catch_unwind(AssertUnwindSafe(|| world.take(device, step))).map_err(|_| taken.clone())?;
    }
    Ok(world.comparisons)
}

#[test]
fn results_stand_and_devices_agree() {
    let (mut comparisons, mut failures) = (0, Vec::new());
    for seed in seeds() {
        match run(seed) {
            Ok(count) => comparisons += count,
            Err(steps) => {
                println!("Seed {seed} fails at the last of these steps, each after its device:{steps}");
                failures.push(seed);
            }
        }
    }
    assert_eq!(failures, [0; 0], "{} seeds fail", failures.len());
    // A run in which no two devices were ever in step would show nothing.
    assert!(comparisons >= seeds().count(), "only {comparisons} comparisons");
    println!("{} seeds, {comparisons} comparisons of two devices in step", seeds().count());
}
