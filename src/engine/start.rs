use super::rules::numbered;
use super::{Kind, Mode, Rng, WordRules};

/// All that decides a game before its first action. Each game's constructor takes one, so that a rule which differs
/// between versions is chosen there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub mode: Mode,
    pub rules: u32,
    pub seed: u64,
}

impl Start {
    /// Under the mode's newest rules.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, rules: mode.newest_rules(), seed }
    }

    /// The same seed under each of the mode's rules, oldest first.
    pub fn under_all_rules(mode: Mode, seed: u64) -> impl DoubleEndedIterator<Item = Self> {
        mode.rules().map(move |rules| Self { mode, rules, seed })
    }

    /// `None` for another game, or a version that its mode lacks.
    pub fn word_rules(self) -> Option<WordRules> {
        (self.mode.kind() == Kind::Word && self.mode.rules().contains(&self.rules)).then(|| numbered(self.rules))
    }

    pub fn rng(self) -> Rng {
        Rng::new(self.seed, self.mode.id())
    }

    /// A second stream, for draws that nothing the player does may disturb.
    pub fn side_rng(self, name: &str) -> Rng {
        Rng::new(self.seed, &format!("{}/{name}", self.mode))
    }
}
