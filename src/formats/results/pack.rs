//! Results as text, about a sixth of their size as JSON. Storage, exports and the ledger all use this packing.

use serde::{Deserialize, Serialize};

use crate::engine::{Day, Language, Mode, Status};
use crate::formats::MOST_COUNT;
use crate::formats::{GameId, GameResult, Origin};

/// A row stores its place in each of these, so their order never changes.
const ORIGINS: [Origin; 3] = [Origin::Own, Origin::Link, Origin::Sample];
const STATUSES: [Status; 3] = [Status::Playing, Status::Won, Status::Lost];
const RADIX: u32 = 36;
/// A row leaves out the empty fields at its end, but never these.
const FEWEST_FIELDS: usize = 4;

/// docs/reference/formats.md gives the format.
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
        let (mut last_id, mut last_day, mut last_cleared) = (0, 0, 0);
        for row in rows {
            if !packed.modes.contains(&row.mode) {
                packed.modes.push(row.mode);
            }
            let ending = place(&STATUSES, row.status) * 2 + i64::from(row.hinted);
            let flags = (i64::from(row.rules.max(1)) - 1) * 18 + place(&ORIGINS, row.origin) * 6 + ending;
            let (id, day, cleared) = (row.id.0 as i64, i64::from(row.day.0), i64::from(row.cleared));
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
            let mut fields = numbers.map(number_text).to_vec();
            // A word has only letters, unless its row was tampered with.
            fields.push(row.word.replace([',', ';'], ""));
            fields.push(number_text((cleared - last_cleared) * 2 + i64::from(row.shared)));
            fields.push(row.lang.unless_english().map_or("", Language::code).to_owned());
            while fields.len() > FEWEST_FIELDS && fields.pop_if(|field| field.is_empty()).is_some() {}
            packed.rows += &fields.join(",");
            packed.rows.push(';');
            (last_id, last_day, last_cleared) = (id, day, cleared);
        }
        packed
    }
}

impl TryFrom<Packed> for Pack {
    type Error = &'static str;

    fn try_from(Packed { modes, rows }: Packed) -> Result<Self, Self::Error> {
        let mut unpacked: Vec<GameResult> = Vec::new();
        for text in rows.split_inclusive(';') {
            let row = text.strip_suffix(';').and_then(|text| read_row(text, &modes, unpacked.last()));
            unpacked.push(row.ok_or("a packed row is damaged")?);
        }
        Ok(Self(unpacked))
    }
}

fn place<T: PartialEq>(all: &[T], one: T) -> i64 {
    all.iter().position(|other| *other == one).unwrap_or(0) as i64
}

/// Zero is written as nothing.
fn number_text(number: i64) -> String {
    let (mut text, mut rest) = (String::new(), number.unsigned_abs());
    while let Some(digit) = char::from_digit((rest % u64::from(RADIX)) as u32, RADIX).filter(|_| rest > 0) {
        text.insert(0, digit);
        rest /= u64::from(RADIX);
    }
    if number < 0 {
        text.insert(0, '-');
    }
    text
}

/// Fields that are left out read as zero.
pub(crate) fn read_numbers<'a, const N: usize>(fields: &mut impl Iterator<Item = &'a str>) -> Option<[i64; N]> {
    let mut numbers = [0; N];
    for (number, digits) in numbers.iter_mut().zip(fields).filter(|(_, digits)| !digits.is_empty()) {
        *number = i64::from_str_radix(digits, RADIX).ok()?;
    }
    Some(numbers)
}

fn read_row(text: &str, modes: &[Mode], last: Option<&GameResult>) -> Option<GameResult> {
    let mut fields = text.split(',');
    let [id, day, mode, flags, score, moves, ms, count, rarity] = read_numbers(&mut fields)?;
    let word = fields.next().unwrap_or_default().to_owned();
    let [marks] = read_numbers(&mut fields)?;
    let lang = fields.next().map_or(Ok(Language::English), str::parse).ok()?;
    // A further field is a later release's, and must not be lost by writing the row back without it.
    if fields.next().is_some() || text.split(',').nth(FEWEST_FIELDS - 1).is_none() {
        return None;
    }
    let (last_id, last_day, last_cleared) = last.map_or((0, 0, 0), |last| (last.id.0, last.day.0, last.cleared));
    let flags = usize::try_from(flags).ok()?;
    Some(GameResult {
        id: GameId(last_id.wrapping_add_signed(id)),
        mode: *modes.get(usize::try_from(mode).ok()?)?,
        rules: (flags / 18 + 1).try_into().ok()?,
        lang,
        origin: ORIGINS[flags / 6 % 3],
        day: Day::checked(day.checked_add(last_day.into())?)?,
        status: STATUSES[flags / 2 % 3],
        score,
        moves: moves.try_into().ok()?,
        ms: ms as u64,
        count: count.try_into().ok().filter(|&count| count <= MOST_COUNT)?,
        hinted: flags % 2 == 1,
        word,
        rarity: rarity.try_into().ok()?,
        cleared: (marks.div_euclid(2) + i64::from(last_cleared)).try_into().ok()?,
        shared: marks % 2 != 0,
    })
}
