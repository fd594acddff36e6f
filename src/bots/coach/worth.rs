//! How promising a board looks, as a sum over its rows and columns, which lets the packed board look it up.
//!
//! The four terms and their weights are those published with github.com/nneonneo/2048-ai.

use std::sync::LazyLock;

const EMPTY_CELL: f32 = 270.0;
const TILE_IN_A_PAIR: f32 = 700.0;
const DISORDER: f32 = 47.0;
const CLUTTER: f32 = 11.0;

/// How far below the present board a lost game lies.
pub const LOSS: f32 = 1_200_000.0;

/// Each power of two to the 3.5th. A square root is exact on every machine, where `powf` is not.
static BULK: LazyLock<[f32; 32]> = LazyLock::new(|| std::array::from_fn(|power| ((power as u64).pow(7) as f32).sqrt()));

/// The worth of a line of powers of two, 0 for an empty cell.
pub fn line_worth(line: &[u8]) -> f32 {
    let (mut empty, mut paired, mut bulk) = (0, 0, 0.0);
    let (mut previous, mut in_run) = (0, false);
    for &power in line {
        if power == 0 {
            empty += 1;
            continue;
        }
        bulk += BULK[usize::from(power) % 32];
        if power == previous {
            paired += if in_run { 1 } else { 2 };
        }
        (previous, in_run) = (power, power == previous);
    }
    // A line should only rise or only fall, and a large tile out of order matters far more than a small one.
    let (mut rises, mut falls) = (0, 0);
    for pair in line.windows(2) {
        let step = i32::from(pair[1]).pow(4) - i32::from(pair[0]).pow(4);
        rises += step.max(0);
        falls -= step.min(0);
    }
    EMPTY_CELL * empty as f32 + TILE_IN_A_PAIR * paired as f32 - DISORDER * rises.min(falls) as f32 - CLUTTER * bulk
}
