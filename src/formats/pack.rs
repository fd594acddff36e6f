//! Old history rows, packed to about a sixth of their size.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::result::is_plausible_count;
use super::{GameId, GameResult, Origin};
use crate::engine::{Day, Mode, Status};

/// Above so many rows, all but the latest `ROWS_LEFT_LOOSE` are packed.
pub const MOST_LOOSE_ROWS: usize = 10_000;
pub const ROWS_LEFT_LOOSE: usize = 200;
pub const ROWS_A_PACK: usize = 500;

/// A row stores its place in each of these, so their order never changes.
const ORIGINS: [Origin; 3] = [Origin::Own, Origin::Link, Origin::Sample];
const STATUSES: [Status; 3] = [Status::Playing, Status::Won, Status::Lost];
const RADIX: u32 = 36;

/// docs/storage.md gives the format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Pack(pub Vec<GameResult>);

#[derive(Serialize, Deserialize)]
struct Packed {
    modes: Vec<Mode>,
    rows: String,
}

impl From<Pack> for Packed {
    fn from(Pack(rows): Pack) -> Self {
        let mut packed = Self { modes: Vec::new(), rows: String::new() };
        let (mut last_id, mut last_day) = (0, 0);
        for row in rows {
            if !packed.modes.contains(&row.mode) {
                packed.modes.push(row.mode);
            }
            let ending = place(&STATUSES, row.status) * 2 + i64::from(row.hinted);
            let flags = (i64::from(row.rules.max(1)) - 1) * 18 + place(&ORIGINS, row.origin) * 6 + ending;
            let (id, day) = (row.id.0 as i64, i64::from(row.day.0));
            let numbers = [
                id.wrapping_sub(last_id),
                day - last_day,
                place(&packed.modes, row.mode),
                flags,
                row.score,
                row.moves.into(),
                row.ms as i64,
                row.count.into(),
                row.rarity.into(),
            ];
            for number in numbers {
                write_number(&mut packed.rows, number);
                packed.rows.push(',');
            }
            // A word has only letters, unless its row was tampered with.
            let _ = write!(packed.rows, "{};", row.word.replace(';', ""));
            (last_id, last_day) = (id, day);
        }
        packed
    }
}

impl TryFrom<Packed> for Pack {
    type Error = &'static str;

    fn try_from(Packed { modes, rows }: Packed) -> Result<Self, Self::Error> {
        let mut unpacked: Vec<GameResult> = Vec::new();
        for text in rows.split_terminator(';') {
            unpacked.push(read_row(text, &modes, unpacked.last()).ok_or("a packed row is damaged")?);
        }
        Ok(Self(unpacked))
    }
}

fn place<T: PartialEq>(all: &[T], one: T) -> i64 {
    all.iter().position(|other| *other == one).unwrap_or(0) as i64
}

/// Zero is written as nothing.
pub(super) fn write_number(text: &mut String, number: i64) {
    if number < 0 {
        text.push('-');
    }
    let (start, mut rest) = (text.len(), number.unsigned_abs());
    while let Some(digit) = char::from_digit((rest % u64::from(RADIX)) as u32, RADIX).filter(|_| rest > 0) {
        text.insert(start, digit);
        rest /= u64::from(RADIX);
    }
}

pub(super) fn read_numbers<'a, const N: usize>(fields: &mut impl Iterator<Item = &'a str>) -> Option<[i64; N]> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = match fields.next()? {
            "" => 0,
            digits => i64::from_str_radix(digits, RADIX).ok()?,
        };
    }
    Some(numbers)
}

fn read_row(text: &str, modes: &[Mode], last: Option<&GameResult>) -> Option<GameResult> {
    let mut fields = text.splitn(10, ',');
    let [id, day, mode, flags, score, moves, ms, count, rarity] = read_numbers(&mut fields)?;
    let (last_id, last_day) = last.map_or((0, 0), |last| (last.id.0, last.day.0));
    let flags = usize::try_from(flags).ok()?;
    Some(GameResult {
        id: GameId(last_id.wrapping_add_signed(id)),
        mode: *modes.get(usize::try_from(mode).ok()?)?,
        rules: (flags / 18 + 1).try_into().ok()?,
        origin: ORIGINS[flags / 6 % 3],
        day: Day::checked(day.checked_add(last_day.into())?)?,
        status: STATUSES[flags / 2 % 3],
        score,
        moves: moves.try_into().ok()?,
        ms: ms as u64,
        count: count.try_into().ok().filter(|&count| is_plausible_count(count))?,
        hinted: flags % 2 == 1,
        word: fields.next()?.to_owned(),
        rarity: rarity.try_into().ok()?,
    })
}
