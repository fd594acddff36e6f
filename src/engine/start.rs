use super::{Mode, Rng};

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

    pub fn rng(self) -> Rng {
        Rng::new(self.seed, self.mode.id())
    }
}
