//! How near a result came to par.

use std::cmp::Ordering;

use crate::formats::{Par, Performance};
use crate::locale::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Lost,
    Far,
    Fair,
    Near,
    Top,
}

/// The most moves for `Top`, `Near` and `Fair`, in percent of Perfect. It knows the future, so few people come close.
const MOST_MOVES: [u64; 3] = [130, 200, 320];
/// The least score for the same three.
const LEAST_SCORE: [u64; 3] = [100, 80, 50];

impl Grade {
    pub const ALL: [Self; 5] = [Self::Top, Self::Near, Self::Fair, Self::Far, Self::Lost];

    pub fn of(result: Option<Performance>, par: Par) -> Self {
        let percent = |figure: u64| figure.saturating_mul(100) / u64::from(par.figure().max(1));
        let met = match (result, par.guesses()) {
            (None | Some(Performance::Score(..=0) | Performance::Time { .. }), _) => return Self::Lost,
            (Some(result @ Performance::Solved { guesses, .. }), Some(pars)) => {
                [!par.performance().beats(result), guesses <= pars, guesses <= pars + 1]
            }
            // Against Perfect, each guess after the first counts as half of its moves.
            (Some(Performance::Solved { guesses, moves }), None) => {
                MOST_MOVES.map(|most| percent(moves.into()) + 50 * u64::from(guesses.saturating_sub(1)) <= most)
            }
            (Some(Performance::Moves(moves)), _) => MOST_MOVES.map(|most| percent(moves.into()) <= most),
            (Some(Performance::Score(score)), _) => LEAST_SCORE.map(|least| percent(score.unsigned_abs()) >= least),
        };
        Self::ALL[met.iter().position(|&is_met| is_met).unwrap_or(met.len())]
    }

    /// The same, for a par that may not have been found yet. A loss needs none.
    pub fn once_known(result: Option<Performance>, par: Option<Par>) -> Option<Self> {
        let grade = Self::of(result, par.unwrap_or(Par::Perfect { moves: 1 }));
        (par.is_some() || grade == Self::Lost).then_some(grade)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Top => t!("Superb"),
            Self::Near => t!("Very good"),
            Self::Fair => t!("Good"),
            Self::Far => t!("grade" => "Finished"),
            Self::Lost => t!("Lost"),
        }
    }
}

/// `Under par`, `Perfect`. A result that falls short is not told so.
pub fn against_par(result: Performance, par: Par) -> Option<&'static str> {
    let order = match (result, par) {
        (Performance::Solved { guesses: 1, moves }, Par::Perfect { moves: fewest }) => moves.cmp(&fewest),
        (Performance::Solved { .. }, Par::Perfect { .. }) => Ordering::Greater,
        _ => result.best_first(par.performance()),
    };
    Some(match (order, par) {
        (Ordering::Greater, Par::Perfect { .. }) if Grade::of(Some(result), par) == Grade::Top => t!("Nearly perfect"),
        (Ordering::Greater, _) => return None,
        (_, Par::Perfect { .. }) => t!("Perfect"),
        (Ordering::Equal, _) => t!("On par"),
        (Ordering::Less, Par::Planner { .. }) => t!("Under par"),
        (Ordering::Less, Par::Solution { .. }) => t!("Above par"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAR: Par = Par::Planner { guesses: 2, moves: 13 };

    fn solved(guesses: u32, moves: u32) -> Performance {
        Performance::Solved { guesses, moves }
    }

    #[test]
    fn against_the_planner_guesses_come_first() {
        let grade = |guesses, moves| Grade::of(Some(solved(guesses, moves)), PAR);
        assert_eq!([grade(1, 400), grade(2, 13)], [Grade::Top; 2]);
        assert_eq!(
            [grade(2, 14), grade(2, 400), grade(3, 1), grade(4, 1)],
            [Grade::Near, Grade::Near, Grade::Fair, Grade::Far]
        );
        assert_eq!(Grade::of(None, PAR), Grade::Lost);
    }

    #[test]
    fn a_word_of_the_earlier_rules_keeps_its_grade() {
        let grade = |guesses, moves| Grade::of(Some(solved(guesses, moves)), Par::Perfect { moves: 13 });
        assert_eq!([grade(1, 16), grade(1, 26), grade(1, 41), grade(1, 42)], Grade::ALL[..4]);
        assert_eq!([grade(2, 16), grade(2, 26), grade(2, 47)], [Grade::Near, Grade::Fair, Grade::Far]);
    }

    #[test]
    fn a_ladder_is_graded_by_its_moves_and_a_pile_by_its_score() {
        let (ladder, pile) = (Par::Perfect { moves: 10 }, Par::Solution { score: 1000 });
        assert_eq!([13, 20, 32, 33].map(|moves| Grade::of(Some(Performance::Moves(moves)), ladder)), Grade::ALL[..4]);
        assert_eq!([1000, 999, 500, 1, 0].map(|score| Grade::of(Some(Performance::Score(score)), pile)), Grade::ALL);
    }

    #[test]
    fn a_win_is_never_told_how_far_it_fell_short() {
        let word = [solved(1, 30), solved(2, 12), solved(2, 13), solved(2, 14)].map(|result| against_par(result, PAR));
        assert_eq!(word, [Some("Under par"), Some("Under par"), Some("On par"), None]);
        let ladder = [10, 13, 27].map(|moves| against_par(Performance::Moves(moves), Par::Perfect { moves: 10 }));
        assert_eq!(ladder, [Some("Perfect"), Some("Nearly perfect"), None]);
        let pile = [11, 10, 9].map(|score| against_par(Performance::Score(score), Par::Solution { score: 10 }));
        assert_eq!(pile, [Some("Above par"), Some("On par"), None]);
        assert_eq!(against_par(solved(3, 10), Par::Perfect { moves: 10 }), None);
    }
}
