use super::Glaze;

/// A player's small tile: a glaze and a pattern, both drawn from their public id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerMark {
    pub glaze: Glaze,
    /// A bit for each of the six cells in an eighth of the square, which the rest mirror.
    pattern: u8,
}

impl PlayerMark {
    pub const SIDE: u8 = 5;

    pub fn of(id: &str) -> Self {
        let number = u64::from_str_radix(id, 16).unwrap_or(0);
        // Neither all cells nor none.
        Self { glaze: Glaze::nth(number / 62), pattern: (number % 62) as u8 + 1 }
    }

    /// The painted cells, as columns and rows.
    pub fn cells(self) -> impl Iterator<Item = (u8, u8)> {
        let cells = (0..Self::SIDE).flat_map(|row| (0..Self::SIDE).map(move |column| (column, row)));
        cells.filter(move |&(column, row)| {
            let [across, down] = [column, row].map(|place| place.abs_diff(Self::SIDE / 2));
            let (near, far) = (across.min(down), across.max(down));
            self.pattern >> (far * (far + 1) / 2 + near) & 1 == 1
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn ids_give_over_a_thousand_marks_and_none_is_blank() {
        let marks = (0..5_000).map(|number| PlayerMark::of(&format!("{number:016x}")));
        let looks: BTreeSet<(_, Vec<_>)> = marks.map(|mark| (mark.glaze.name(), mark.cells().collect())).collect();
        assert_eq!(looks.len(), 20 * 62);
        assert!(looks.iter().all(|(_, cells)| (1..25).contains(&cells.len())));
    }
}
