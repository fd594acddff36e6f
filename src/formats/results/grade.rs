//! How near a result came to par.

use std::cmp::Ordering;

use crate::formats::{Performance, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Lost,
    Far,
    Fair,
    Near,
    Top,
}

/// The most moves for `Top`, `Near` and `Fair`, in percent of par. Par knows the future, so few people come close.
const MOST_MOVES: [u64; 3] = [130, 200, 320];
/// The least score for the same three.
const LEAST_SCORE: [u64; 3] = [100, 80, 50];

impl Grade {
    pub const ALL: [Self; 5] = [Self::Top, Self::Near, Self::Fair, Self::Far, Self::Lost];

    /// `par` is moves or, for a score, a score. Each guess after the first counts as half of par's moves.
    pub fn of(result: Option<Performance>, par: u32) -> Self {
        let percent = |figure: u64| figure.saturating_mul(100) / u64::from(par.max(1));
        let met = match result {
            None | Some(Performance::Score(..=0) | Performance::Time { .. }) => return Self::Lost,
            Some(Performance::Solved { guesses, moves }) => {
                MOST_MOVES.map(|most| percent(moves.into()) + 50 * u64::from(guesses.saturating_sub(1)) <= most)
            }
            Some(Performance::Moves(moves)) => MOST_MOVES.map(|most| percent(moves.into()) <= most),
            Some(Performance::Score(score)) => LEAST_SCORE.map(|least| percent(score.unsigned_abs()) >= least),
        };
        Self::ALL[met.iter().position(|&is_met| is_met).unwrap_or(met.len())]
    }

    /// The same, for a par that may not have been found yet. A loss needs none.
    pub fn once_known(result: Option<Performance>, par: Option<u32>) -> Option<Self> {
        Some(Self::of(result, par.unwrap_or(1))).filter(|&grade| par.is_some() || grade == Self::Lost)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Top => "At or about par",
            Self::Near => "Near par",
            Self::Fair => "Some way off",
            Self::Far => "Far off",
            Self::Lost => "Lost",
        }
    }
}

/// `7 moves over par`, `Level with par`, `120 points above par`.
pub fn against_par(result: Performance, par: u32) -> Option<String> {
    let (figure, [one, many], [less, more]) = match result {
        Performance::Solved { moves, .. } | Performance::Moves(moves) => (moves, ["move", "moves"], ["under", "over"]),
        Performance::Score(score) => (score.try_into().ok()?, ["point", "points"], ["short of", "above"]),
        Performance::Time { .. } => return None,
    };
    let gap = counted(figure.abs_diff(par), one, many);
    Some(match figure.cmp(&par) {
        Ordering::Less => format!("{gap} {less} par"),
        Ordering::Equal => "Level with par".to_owned(),
        Ordering::Greater => format!("{gap} {more} par"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_graded_by_its_guesses_and_its_moves() {
        let grade = |guesses, moves| Grade::of(Some(Performance::Solved { guesses, moves }), 13);
        assert_eq!([grade(1, 16), grade(1, 26), grade(1, 41), grade(1, 42)], Grade::ALL[..4]);
        assert_eq!([grade(2, 16), grade(2, 26), grade(2, 47)], [Grade::Near, Grade::Fair, Grade::Far]);
        assert_eq!(Grade::of(None, 13), Grade::Lost);
    }

    #[test]
    fn a_ladder_is_graded_by_its_moves_and_a_pile_by_its_score() {
        assert_eq!([13, 20, 32, 33].map(|moves| Grade::of(Some(Performance::Moves(moves)), 10)), Grade::ALL[..4]);
        assert_eq!([1000, 999, 500, 1, 0].map(|score| Grade::of(Some(Performance::Score(score)), 1000)), Grade::ALL);
    }

    #[test]
    fn the_gap_to_par_is_said_in_the_games_own_terms() {
        let said = [Performance::Moves(11), Performance::Moves(10), Performance::Score(4), Performance::Score(1210)];
        let expected = ["1 move over par", "Level with par", "6 points short of par", "1,200 points above par"];
        assert_eq!(said.map(|result| against_par(result, 10).unwrap()), expected);
    }
}
