//! Where the tiles of a group's wall go, and what is painted on them.

use std::cmp::Reverse;

use super::glaze::Glaze;
use super::mark::PlayerMark;
use crate::engine::Day;

/// Each is a path in a square of 100, filled even-odd. Neighbours mirror each other, so four tiles make one figure.
const MOTIFS: [&str; 7] = [
    // Rings.
    "M0 0h30A30 30 0 0 1 0 30zM52 0h22A74 74 0 0 1 0 74V52A52 52 0 0 0 52 0zM100 100H70a30 30 0 0 1 30-30z",
    // Eight-pointed stars.
    "M0 0H84L59 25V59H25L0 84zM0 0h30A30 30 0 0 1 0 30zM100 100H66l34-34z",
    // Petals.
    "M0 0Q84 16 100 100 16 84 0 0zM28 28Q60 40 72 72 40 60 28 28zM100 0v18A18 18 0 0 1 82 0zM0 100V82a18 18 0 0 1 18 18z",
    // Lozenges.
    "M0 0h34L0 34zM62 0h26L0 88V62zM100 30v14l-56 56H30zM100 74v26H74z",
    // Quatrefoils.
    "M0 0H84A39 39 0 0 1 38 38 39 39 0 0 1 0 84zM0 0h26L0 26zM100 100H58q36-6 42-42z",
    // Four-pointed stars between discs.
    "M0 0H100A100 100 0 0 0 0 100zM100 100H38a62 62 0 0 1 62-62zM100 100H66a34 34 0 0 1 34-34z",
    // Daisies.
    "M0 0Q56-2 90 20 48 26 0 0zM0 0Q54 28 68 68 28 54 0 0zM0 0Q26 48 20 90-2 56 0 0zM100 100H76a24 24 0 0 1 24-24z",
];
/// A stroke in the same square: dark on a lost game's tile, and gold once that is mended.
pub const CRACK: &str = "M38 0l6 20-11 17 20 15-4 21 13 27M53 52l22-7 9-17 16-5M33 37l-17 9-16-3";
/// Bisque, Shino and Moon white are too pale for the motif, and Oil spot would pass for an empty place.
const UNFIT_GLAZES: [u64; 4] = [0, 1, 12, 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallCell {
    pub column: usize,
    pub row: usize,
    /// Whether the motif is mirrored, across and down.
    pub mirrored: [bool; 2],
}

pub struct WallPlan {
    pub columns: usize,
    pub rows: usize,
    pub motif: &'static str,
    /// In the order of their filling, which keeps a half-built wall symmetrical.
    pub places: Vec<WallCell>,
}

impl WallPlan {
    /// The motif, the figure at the centre and the order of filling come round together after 140 weeks.
    pub fn new(places: usize, monday: Day) -> Self {
        let week = monday.0.div_euclid(7).rem_euclid(140) as usize;
        // About twice as wide as it is high, and even both ways.
        let rows = ((places * 5 / 11).isqrt().div_ceil(2) * 2).max(2);
        let columns = places.div_ceil(rows).next_multiple_of(2).max(4);
        let cell = |index: usize| {
            let (column, row) = (index % columns, index / columns);
            let mirrored = [(column + columns / 2 + week) % 2 == 1, (row + rows / 2 + week / 2) % 2 == 1];
            WallCell { column, row, mirrored }
        };
        // In half tiles from the centre, and then which of four mirror images it is, left and right together.
        let offset = |cell: &WallCell| {
            let (is_left, is_top) = (cell.column < columns / 2, cell.row < rows / 2);
            ((2 * cell.column + 1).abs_diff(columns), (2 * cell.row + 1).abs_diff(rows), (is_top, is_left))
        };
        let mut cells: Vec<_> = (0..columns * rows).map(cell).collect();
        cells.sort_by_key(|cell| (offset(cell).0 + offset(cell).1, offset(cell).1, offset(cell)));
        // The corners that are left over stay bare. The ends come before them, so that no lone tile juts out.
        cells.truncate(places);
        cells.sort_by_key(|cell| (turn(week, offset(cell).0, offset(cell).1), offset(cell)));
        Self { columns, rows, motif: MOTIFS[week % MOTIFS.len()], places: cells }
    }
}

/// The lower, the sooner a place is filled.
fn turn(week: usize, across: usize, down: usize) -> usize {
    match week % 5 {
        // A disc, a lozenge and a band.
        0 => across * across + down * down,
        1 => across + 2 * down,
        2 => across + 5 * down,
        // A cross, and chequers.
        3 => across.min(down) * 1_000 + across + down,
        _ => ((across + 2) / 4 + (down + 2) / 4) % 2 * 1_000 + across + down,
    }
}

/// Puts tiles in the order of a plan's places. Four of a glaze take four places that mirror each other, and two take a
/// pair, so that the colours are as symmetrical as the pattern.
pub fn arranged<T>(mut tiles: Vec<(Glaze, T)>) -> Vec<(Glaze, T)> {
    tiles.sort_by_key(|(glaze, _)| *glaze);
    let mut set_sizes = Vec::new();
    for count in tiles.chunk_by(|one, other| one.0 == other.0).map(<[_]>::len) {
        let size = |index| [4, 2].into_iter().find(|size| index < count - count % size).unwrap_or(1);
        set_sizes.extend((0..count).map(size));
    }
    let mut sized: Vec<_> = set_sizes.into_iter().zip(tiles).collect();
    sized.sort_by_key(|(size, _)| Reverse(*size));
    sized.into_iter().map(|(_, tile)| tile).collect()
}

/// A glaze for each of a group's public ids: that of the player's mark, or the next that nobody has yet.
pub fn deal_glazes(mut players: Vec<String>) -> Vec<(String, Glaze)> {
    players.sort_unstable();
    let mut free: Vec<Glaze> = Vec::new();
    let deal = |player: String| {
        if free.is_empty() {
            free = (0..Glaze::COUNT).filter(|number| !UNFIT_GLAZES.contains(number)).map(Glaze::nth).collect();
        }
        let own = PlayerMark::of(&player).glaze;
        let place = free.iter().position(|&glaze| glaze >= own).unwrap_or(0);
        (player, free.remove(place))
    };
    players.into_iter().map(deal).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_size_nearly_fills_a_wide_rectangle() {
        for places in 5..=350 {
            let plan = WallPlan::new(places, Day(5));
            let cells: BTreeSet<_> = plan.places.iter().map(|cell| (cell.column, cell.row)).collect();
            assert_eq!((plan.places.len(), cells.len()), (places, places));
            assert!(
                plan.columns * plan.rows - places < 2 * plan.rows
                    && (plan.rows..=5 * plan.rows).contains(&plan.columns),
                "{places}"
            );
        }
    }

    #[test]
    fn every_fourth_tile_leaves_the_wall_symmetrical() {
        for monday in (5..40).step_by(7).map(Day) {
            let plan = WallPlan::new(40, monday);
            for four in plan.places.chunks(4) {
                let folded = four.iter().map(|cell| (cell.column.min(9 - cell.column), cell.row.min(3 - cell.row)));
                assert_eq!(folded.collect::<BTreeSet<_>>().len(), 1);
            }
        }
    }

    #[test]
    fn fours_of_a_glaze_come_before_pairs_and_single_tiles() {
        let tiles = "abcabaaababb".bytes().map(|letter| (Glaze::nth(u64::from(letter - b'a')), char::from(letter)));
        assert_eq!(arranged(tiles.collect()).into_iter().map(|(_, letter)| letter).collect::<String>(), "aaaabbbbaabc");
    }

    #[test]
    fn no_wall_comes_twice_in_two_years() {
        let look = |monday| WallPlan::new(40, Day(monday));
        let looks: BTreeSet<_> = (5..).step_by(7).take(104).map(look).map(|plan| (plan.motif, plan.places)).collect();
        assert_eq!(looks.len(), 104);
    }

    #[test]
    fn sixteen_members_have_sixteen_glazes_in_any_order() {
        let ids: Vec<_> = (0..16).map(|number| format!("{number:016x}")).collect();
        let dealt = deal_glazes(ids.clone());
        assert_eq!(dealt.iter().map(|(_, glaze)| glaze).collect::<BTreeSet<_>>().len(), 16);
        assert_eq!(deal_glazes(ids.into_iter().rev().collect()), dealt);
    }
}
