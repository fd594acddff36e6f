use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::engine::stack::MOST_TILES;
use crate::engine::{AnyGame, Day, Game, Language, Letter, Mode, Number, Ranking, Record, Start, Status};
use crate::formats::{GameId, Origin, Performance, SavedGame, moves_text};

/// What came of one game. Streaks, mosaics, bests, Stats, exports and the ledger read only these.
///
/// It is written when a game ends or makes its target. An attempt at a Daily has one from its first action, so that
/// every device knows of it even if it is never finished.
///
/// ```
/// use wordkiln::engine::{Day, Mode, Record};
/// use wordkiln::formats::{GameId, GameResult, Origin, SavedGame};
///
/// let record = Record::new(Mode::MergeDaily, 360).with_log("DRUDRLDULUL");
/// let game = record.replay(None).unwrap();
/// let result = GameResult::of(&SavedGame::new(GameId(1), record, Origin::Own, Day(360)), &game);
/// assert!(result.is_attempt() && result.is_win());
/// assert_eq!(result.performance_text(), "11 moves");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: GameId,
    pub mode: Mode,
    #[serde(default = "first_rules", skip_serializing_if = "is_first_rules")]
    pub rules: u32,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub lang: Language,
    pub origin: Origin,
    /// For a Daily, its puzzle.
    pub day: Day,
    /// `Playing` if the game was left unfinished or ended early, or went on past its target.
    pub status: Status,
    pub score: i64,
    pub moves: u32,
    pub ms: u64,
    /// Word's guesses, the power of two of Merge's best tile, or Stack's words.
    #[serde(deserialize_with = "plausible_count")]
    pub count: u32,
    pub hinted: bool,
    /// Word's answer, or Stack's most unusual word.
    pub word: String,
    /// The rarity score of that word.
    pub rarity: u32,
    /// How often it has left the history or come back, so that of two devices the later word stands. Odd is out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cleared: u16,
    /// Other devices may have it from the ledger, so Clear history cannot simply delete it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn first_rules() -> u32 {
    1
}

fn is_first_rules(rules: &u32) -> bool {
    *rules == 1
}

/// No game has more words than a pile has tiles, and Stats draws a bar for every power up to the highest.
pub(crate) const MOST_COUNT: u32 = MOST_TILES as u32;

fn plausible_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let count = u32::deserialize(deserializer)?;
    if count <= MOST_COUNT { Ok(count) } else { Err(de::Error::custom("no such count")) }
}

/// `Word Daily 359`, `Merge Classic`.
fn title(mode: Mode, day: Day) -> String {
    if mode.is_daily() { format!("{} {day}", mode.full_name()) } else { mode.full_name().to_owned() }
}

pub fn title_of(record: &Record) -> String {
    title(record.mode, record.puzzle().unwrap_or(Day(0)))
}

impl GameResult {
    pub fn of(saved: &SavedGame, game: &AnyGame) -> Self {
        let (count, word, rarity) = match game {
            AnyGame::Word(word) => (word.guesses().len() as u32, Letter::spell(&word.answer()), 0),
            AnyGame::Merge(merge) => (merge.best_tile().power().into(), String::new(), 0),
            AnyGame::Stack(stack) => {
                let (word, rarity) = stack
                    .most_unusual_word()
                    .map(|word| (word.word.clone(), word.breakdown.rarity()))
                    .unwrap_or_default();
                (stack.moves(), word, rarity)
            }
        };
        Self {
            id: saved.id,
            mode: saved.record.mode,
            rules: saved.record.rules,
            lang: saved.record.lang,
            origin: saved.origin,
            day: saved.record.puzzle().unwrap_or(saved.day),
            status: game.status(),
            score: game.score(),
            moves: game.moves(),
            ms: saved.elapsed_ms,
            count,
            hinted: game.hinted(),
            word,
            rarity,
            cleared: 0,
            shared: false,
        }
    }

    /// `None` for a word not found, or a target not reached.
    pub fn performance(&self) -> Option<Performance> {
        let won = self.status == Status::Won;
        match self.mode.ranking() {
            Ranking::Time => won.then_some(Performance::Time { ms: self.ms }),
            Ranking::Guesses => won.then_some(Performance::Solved { guesses: self.count, moves: self.moves }),
            Ranking::Moves => won.then_some(Performance::Moves(self.moves)),
            Ranking::Score => Some(Performance::Score(self.score)),
        }
    }

    /// Whether the game may stand as a best: the player's own, with no hint.
    pub fn is_fair(&self) -> bool {
        self.origin == Origin::Own && !self.hinted
    }

    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    /// The player's one go at a Daily, which alone counts for a streak.
    pub fn is_attempt(&self) -> bool {
        self.origin == Origin::Own && self.mode.is_daily()
    }

    /// A Daily's pile is played for points, so one that scored is a win, cleared or not.
    pub fn is_win(&self) -> bool {
        let has_scored = self.mode.is_daily() && self.mode.ranking() == Ranking::Score && self.score > 0;
        self.status == Status::Won || (self.is_finished() && has_scored)
    }

    /// Whether it was ended before a leaderboard would take it.
    pub fn is_cut_short(&self) -> bool {
        !self.is_finished() && !self.reached_target()
    }

    /// Whether the ledger carries it.
    pub fn is_shared(&self) -> bool {
        self.shared || self.is_attempt()
    }

    pub fn is_cleared(&self) -> bool {
        self.cleared % 2 == 1
    }

    /// Whether it is in the history, and so in the bests and the totals.
    pub fn is_listed(&self) -> bool {
        !self.is_cleared() && (self.is_finished() || !self.is_attempt())
    }

    /// A Daily's game, with no log.
    pub fn daily_start(&self) -> Option<Start> {
        Some(Start {
            mode: self.mode,
            rules: self.rules,
            lang: self.lang,
            seed: self.day.seed().filter(|_| self.mode.is_daily())?,
        })
    }

    /// Of two endings of one game, whether this is the one to keep: a fair one, then the better, then the further.
    pub fn stands_over(&self, other: &Self) -> bool {
        self.keeper_first(other).is_lt()
    }

    /// Whether both tell of the same ending, in more or less detail.
    pub fn ends_like(&self, other: &Self) -> bool {
        self.id == other.id && Self { origin: other.origin, ..self.clone() }.keeper_first(other).is_eq()
    }

    /// One result for two of the same game, whichever comes first.
    pub(crate) fn joined(self, other: Self) -> Self {
        let shared = self.shared || other.shared;
        if !self.ends_like(&other) {
            return Self { shared, ..if self.stands_over(&other) { self } else { other } };
        }
        let cleared = self.cleared.max(other.cleared);
        let origin = self.origin.min(other.origin);
        let is_fuller = (self.ms, self.rarity, &self.word) >= (other.ms, other.rarity, &other.word);
        Self { cleared, shared, origin, ..if is_fuller { self } else { other } }
    }

    fn keeper_first(&self, other: &Self) -> Ordering {
        let extent = |one: &Self| {
            let game = (one.origin, one.hinted, one.mode, one.rules, one.lang, one.day);
            (one.is_finished(), one.status == Status::Won, one.moves, one.count, one.score, game)
        };
        // A pile that is only begun may have scored more than it ends with.
        let is_over = |one: &Self| one.mode.is_daily() && one.is_finished();
        is_over(other).cmp(&is_over(self)).then(self.best_first(other)).then_with(|| extent(other).cmp(&extent(self)))
    }

    pub(crate) fn best_first(&self, other: &Self) -> Ordering {
        other.is_fair().cmp(&self.is_fair()).then(match (self.performance(), other.performance()) {
            (Some(own), Some(other)) => own.best_first(other),
            (own, other) => other.is_some().cmp(&own.is_some()),
        })
    }

    /// How far a game in progress has got: `12 moves`, `1,024 points`.
    pub fn progress_text(&self) -> String {
        match self.mode.ranking() {
            Ranking::Guesses | Ranking::Moves => moves_text(self.moves),
            Ranking::Score | Ranking::Time => Performance::Score(self.score).to_string(),
        }
    }

    /// For a Merge game.
    pub fn best_tile(&self) -> Number {
        Number::from_power(self.count.min(31) as u8)
    }

    pub fn reached_target(&self) -> bool {
        self.mode.spec().game.merge().is_some_and(|setup| self.best_tile().value() >= setup.target)
    }

    pub fn performance_text(&self) -> String {
        Performance::text(self.performance(), self.mode)
    }

    /// `Word Daily 359`, `Merge Classic`.
    pub fn title(&self) -> String {
        title(self.mode, self.day)
    }
}
