//! What a board says of the caller's own row.

use super::board::Board;

const HALF: u32 = 50;

/// Where the caller stands among the others, in percent, never rounded in their favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    BetterThan(u32),
    /// The rows end before the last of those who may be level with the caller.
    InTheTop(u32),
}

impl Board {
    /// `None` for a caller with no rank, or one whose share would be no boast.
    pub fn own_share(&self) -> Option<Share> {
        let rank = self.me.as_ref()?.rank?;
        let level_or_ahead = self.rows.iter().filter(|row| row.rank.is_some_and(|other| other <= rank)).count();
        if level_or_ahead == self.rows.len() && self.rows.len() < self.total as usize {
            return Some((rank * 100).div_ceil(self.total)).filter(|&percent| percent <= HALF).map(Share::InTheTop);
        }
        let behind = self.total.saturating_sub(level_or_ahead as u32);
        (behind * 100)
            .checked_div(self.total.saturating_sub(1))
            .filter(|&percent| percent >= HALF)
            .map(Share::BetterThan)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::wire::board::Row;

    /// A rank of 0 stands for a loss.
    fn share(own: u32, ranks: &[u32], total: u32) -> Option<Share> {
        let row = |rank| Row { rank: Some(rank).filter(|&rank| rank > 0), ..Row::default() };
        Board { total, rows: ranks.iter().copied().map(row).collect(), me: Some(row(own)), ..Board::default() }
            .own_share()
    }

    #[test]
    fn the_share_agrees_with_the_rank() {
        assert_eq!(share(1, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 11), Some(Share::BetterThan(100)));
        assert_eq!(share(2, &[1, 2, 2, 4, 0], 5), Some(Share::BetterThan(50)));
        assert_eq!(share(70, &[1, 2, 3], 1000), Some(Share::InTheTop(7)));
        assert_eq!([share(1, &[1], 1), share(2, &[1, 2], 2), share(0, &[1, 0], 2)], [None; 3]);
    }

    #[test]
    fn the_lower_half_is_given_no_share() {
        assert_eq!(share(31, &[1, 2, 3], 62), Some(Share::InTheTop(50)));
        assert_eq!([share(32, &[1, 2, 3], 62), share(62, &[1, 2, 3], 62), share(3, &[1, 2, 3, 4], 4)], [None; 3]);
    }
}
