//! The ledger that a player's devices share: every finished Daily, and the bests. docs/storage.md gives the format.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::envelope::to_json;
use super::pack::{read_numbers, write_number};
use super::{Backup, GameId, GameResult, Origin, SavedGame, tops};
use crate::engine::{Day, Mode, Ranking, Record, Start, Status};

const VERSION: u32 = 1;
/// So many of each Daily's latest attempts go whole, if their logs are no longer than this.
const WHOLE_GAMES: usize = 7;
const LONGEST_LOG: usize = 1_500;
/// An id counts hundredths of a millisecond from 1970, and is packed as the time since its puzzle's day began in UTC.
const ID_A_DAY: i64 = 8_640_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    version: u32,
    /// For each Daily that has any, the attempts that go without their logs.
    packed: Vec<(Mode, String)>,
    games: Vec<SavedGame>,
    /// The rows of `games`, and the bests of the other modes.
    history: Vec<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LedgerError {
    Damaged,
    Newer,
}

impl Ledger {
    /// Two devices that hold the same results make the same ledger.
    pub fn of(data: &Backup) -> Self {
        let mut ledger = Self { version: VERSION, ..Self::default() };
        for mode in Mode::dailies() {
            let own = data.games.iter().filter(|game| game.record.mode == mode && is_result(game));
            let by_day: BTreeMap<_, _> = own.map(|game| (game.record.seed, game)).collect();
            let (older, mut packed, mut last_day) = (by_day.len().saturating_sub(WHOLE_GAMES), String::new(), 0);
            for (index, (day, game)) in by_day.into_iter().enumerate() {
                if index >= older && game.has_log() && game.record.log.len() <= LONGEST_LOG {
                    ledger.games.push(SavedGame { chunks: 0, ..game.clone() });
                    ledger.history.extend(data.history.iter().find(|row| row.id == game.id).cloned());
                } else {
                    pack(&mut packed, game, last_day);
                    last_day = day as i64;
                }
            }
            ledger.packed.extend((!packed.is_empty()).then_some((mode, packed)));
        }
        for mode in Mode::all().filter(|mode| !mode.is_daily()) {
            ledger.history.extend(mode.rules().filter_map(|rules| tops::best(&data.history, mode, rules)));
        }
        ledger
    }

    pub fn to_text(&self) -> String {
        to_json(self)
    }

    /// What a ledger holds, as an import would bring it.
    pub fn parse(text: &str) -> Result<Backup, LedgerError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        if serde_json::from_str(text).is_ok_and(|header: Header| header.version > Some(VERSION)) {
            return Err(LedgerError::Newer);
        }
        let Self { version, packed, mut games, history } = serde_json::from_str(text).or(Err(LedgerError::Damaged))?;
        for (mode, text) in packed {
            let mut last_day = 0;
            for entry in text.split_terminator(';') {
                games.push(unpack(entry, mode, &mut last_day).ok_or(LedgerError::Damaged)?);
            }
        }
        // The server gives `{}` until a device has written.
        let is_ours = version == VERSION || text == "{}";
        let is_sound = games.iter().all(|game| is_result(game) && game.chunks == 0);
        if is_ours && is_sound { Ok(Backup { games, history, ..Backup::default() }) } else { Err(LedgerError::Damaged) }
    }
}

fn is_result(game: &SavedGame) -> bool {
    let Record { mode, rules, .. } = game.record;
    game.is_daily_attempt() && game.is_finished() && game.record.puzzle().is_some() && mode.rules().contains(&rules)
}

fn id_at_start_of(day: i64) -> i64 {
    (day + Day(0).unix_day()) * ID_A_DAY
}

fn pack(text: &mut String, game: &SavedGame, last_day: i64) {
    let day = game.record.seed as i64;
    let ending = i64::from(game.guesses.min(7)) * 2 + i64::from(game.status == Status::Lost);
    let numbers = [
        day - last_day - 1,
        (game.id.0 as i64).wrapping_sub(id_at_start_of(day)),
        (i64::from(game.record.rules) - 1) * 16 + ending,
        game.slides().into(),
        game.score.unwrap_or(0),
    ];
    for (number, end) in numbers.into_iter().zip([',', ',', ',', ',', ';']) {
        write_number(text, number);
        text.push(end);
    }
}

fn unpack(entry: &str, mode: Mode, last_day: &mut i64) -> Option<SavedGame> {
    let [gap, id, flags, moves, score] = read_numbers(&mut entry.split(','))?;
    let seed = u64::try_from(gap).ok()?.checked_add(*last_day as u64 + 1)?;
    let (day, flags) = (Day::from_seed(seed)?, u32::try_from(flags).ok()?);
    *last_day = day.0.into();
    let id = GameId(id.wrapping_add(id_at_start_of(*last_day)) as u64);
    Some(SavedGame {
        status: if flags % 2 == 1 { Status::Lost } else { Status::Won },
        guesses: (flags / 2 % 8) as u8,
        score: (mode.ranking() == Ranking::Score).then_some(score),
        moves: Some(moves.try_into().ok()?),
        ..SavedGame::new(id, Start { mode, rules: flags / 16 + 1, seed }.into(), Origin::Own, day)
    })
}

impl fmt::Display for LedgerError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Damaged => "The server’s copy of your results is damaged. Those on this device are untouched.",
            Self::Newer => "Another of your devices has a newer Wordkiln. Update this one to keep them in step.",
        })
    }
}
