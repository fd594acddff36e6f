use super::language::Language;
use super::record_error::RecordError;
use super::rules::numbered;
use super::{Kind, Mode, Rng, WordRules};

/// All that decides a game before its first action. Each game's constructor takes one, so that a rule which differs
/// between versions is chosen there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub mode: Mode,
    pub rules: u32,
    pub seed: u64,
    pub lang: Language,
}

impl Start {
    /// Under the mode's newest rules, and in English.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, rules: mode.newest_rules(), seed, lang: Language::English }
    }

    /// The same seed under each of the mode's rules, oldest first.
    pub fn under_all_rules(self) -> impl DoubleEndedIterator<Item = Self> {
        self.mode.rules().map(move |rules| Self { rules, ..self })
    }

    /// Whether the mode has this version, and the version this language.
    pub fn check(self) -> Result<(), RecordError> {
        match self.word_rules() {
            _ if !self.mode.rules().contains(&self.rules) => Err(RecordError::UnknownRules(self.mode, self.rules)),
            Some(WordRules::V3) => Ok(()),
            _ if self.lang.is_english() => Ok(()),
            Some(WordRules::V1 | WordRules::V2) | None => Err(RecordError::EnglishOnly(self.mode)),
        }
    }

    /// `None` for another game, or a version that its mode lacks.
    pub fn word_rules(self) -> Option<WordRules> {
        (self.mode.kind() == Kind::Word && self.mode.rules().contains(&self.rules)).then(|| numbered(self.rules))
    }

    pub fn rng(self) -> Rng {
        Rng::new(self.seed, &format!("{}{}", self.mode, self.lang.suffix(':')))
    }

    /// A second stream, for draws that nothing the player does may disturb.
    pub fn side_rng(self, name: &str) -> Rng {
        Rng::new(self.seed, &format!("{}{}/{name}", self.mode, self.lang.suffix(':')))
    }
}
