//! `GET /api/leaderboard`.

use serde::{Deserialize, Serialize};

use super::claim::edition;
use super::order::{GUESS_WEIGHT, LOST_GUESSES};
use super::ranked_row::Ranked;
use crate::api::database::{Call, Json, Query};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::key::{Key, parse_player_id};
use crate::api::players::person::Person;
use crate::api::players::person::recent_acts;
use crate::api::viewer::{Viewer, open_claims};
use crate::api::wire::{Board, BoardId, Code, OwnerAct, Period, Unranked};
use crate::engine::{Day, Language, Mode, Ranking, Start};

const TOP: u32 = 50;
const MAX_PLAYERS: usize = 200;

#[derive(Serialize)]
struct ListBoard {
    key_hash: Option<String>,
    /// Claims on Dailies, less the player's public id. The answer's `posted` lists those that the caller has made.
    dailies: Vec<String>,
    board: String,
    /// A Daily's number, a week's, or 0.
    day: Day,
    /// Public ids. With them, the board is theirs alone.
    players: Option<Vec<String>>,
    limit: u32,
    /// Asks for the number of rows in each span of this many sort keys.
    histogram_span: Option<i64>,
    /// The answer's `occupied` lists those of these boards that have a row on the same day.
    other_boards: Vec<String>,
}

#[derive(Deserialize)]
struct Listing {
    own_id: Option<String>,
    owner_acts: Option<Json<Vec<OwnerAct>>>,
    posted: Vec<String>,
    total: u32,
    rows: Vec<Ranked>,
    me: Option<Ranked>,
    /// Pairs of a span's number and its count.
    histogram: Vec<(u32, u32)>,
    occupied: Vec<String>,
}

impl Call for ListBoard {
    const NAME: &str = "board";
    type Answer = Listing;
}

/// All who are in a group with a key's player. One who is hidden is in none.
const MATES: Query<&str, Person> = Query::new(
    "select * from people where id in (select player_id from members where group_id in (
       select group_id from members join people on people.id = player_id
       where player_id = (select player_id from keys where key_hash = unhex($1)) and not hidden))",
);

impl<H: Host> Exchange<'_, H> {
    pub async fn board(&self) -> Answer {
        let board = self.board_id()?;
        let lang: Language = self.request.parameter("lang").as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let (rules, period) = (self.rules(board, lang)?, self.period(board)?);
        let day = match period {
            Period::Week => self.puzzle_in("day")?.monday(),
            Period::AllTime if board.is_daily() => self.puzzle_in("day")?,
            Period::AllTime => Day(0),
        };
        let (key, now) = (self.optional_key()?, self.request.now_seconds());
        let mut players = self.request.parameter("players").as_deref().map(parse_players).transpose()?;
        if let Some((players, key)) = players.as_mut().zip(key.as_ref()).filter(|_| self.request.has_flag("mates")) {
            let _turn = self.read_turn(0).await?;
            players.extend(MATES.all(self.database(), &key.hash()).await?.into_iter().map(|mate| mate.public_id));
        }
        let player_count = players.as_ref().map_or(0, Vec::len);
        let counts_guesses = board.mode().ranking() == Ranking::Guesses;
        let (older_rules, key_of) = (first_rules(board, lang)..rules, |rules| board_key(board, rules, lang, period));
        let query = ListBoard {
            key_hash: key.as_ref().map(Key::hash),
            dailies: if key.is_some() { open_claims(now) } else { Vec::new() },
            board: key_of(rules),
            day,
            players,
            limit: TOP,
            histogram_span: counts_guesses.then_some(GUESS_WEIGHT),
            other_boards: older_rules.clone().map(key_of).collect(),
        };
        let turn = self.read_turn(player_count).await?;
        let listing = query.ask(self.database()).await?;
        drop(turn);

        let viewer = Viewer::new(listing.own_id, &listing.posted, now);
        let shown = |ranked| {
            Some(viewer.row(ranked, board, day)).filter(|row| board != BoardId::RarestWords || row.word.is_some())
        };
        let count = |guesses| listing.histogram.iter().find(|span| span.0 == guesses).map_or(0, |span| span.1);
        let answer = Board {
            total: listing.total,
            histogram: if counts_guesses { (1..=LOST_GUESSES).map(count).collect() } else { Vec::new() },
            rows: listing.rows.into_iter().filter_map(shown).collect(),
            me: listing.me.and_then(shown),
            older_rules: older_rules.filter(|&rules| listing.occupied.contains(&key_of(rules))).collect(),
            owner_acts: recent_acts(listing.owner_acts, self.request.now_ms),
        };
        Ok(Response::json(200, &answer))
    }

    fn board_id(&self) -> Result<BoardId, ApiError> {
        let name = self.request.parameter("mode").unwrap_or_default();
        BoardId::named(&name).ok_or_else(|| {
            if name.parse::<Mode>().is_ok() {
                return Unranked::NoBoard.into();
            }
            let ids: Vec<_> = BoardId::all().map(BoardId::id).collect();
            Code::UnknownMode.because(format!("The mode must be one of {}.", ids.join(", ")))
        })
    }

    fn rules(&self, board: BoardId, lang: Language) -> Result<u32, ApiError> {
        let rules = self.request.parameter("rules").map_or(Ok(first_rules(board, lang)), |text| text.parse());
        let rules = rules.map_err(|_| Code::UnknownRules.because("A rules version is a whole number, from 1."))?;
        Start { mode: board.mode(), rules, seed: 0, lang }.check()?;
        Ok(rules)
    }

    fn period(&self, board: BoardId) -> Result<Period, ApiError> {
        match self.request.parameter("period").map_or(Some(Period::AllTime), |id| Period::named(&id)) {
            None => Err(Code::BadRequest.because("The period must be week or all.")),
            Some(Period::Week) if board.is_daily() => {
                Err(Code::BadRequest.because("A Daily has a board for each day, and none for the week."))
            }
            Some(period) => Ok(period),
        }
    }
}

/// The earliest version that has the language.
fn first_rules(board: BoardId, lang: Language) -> u32 {
    let mut starts = Start { lang, ..Start::new(board.mode(), 0) }.under_all_rules();
    starts.find(|start| start.check().is_ok()).map_or(*board.rules().start(), |start| start.rules)
}

/// A board's stored name, as the view `entries` also puts it together.
fn board_key(board: BoardId, rules: u32, lang: Language, period: Period) -> String {
    format!("{}{}{}", board.id(), edition(rules, lang), if period == Period::Week { "/week" } else { "" })
}

fn parse_players(list: &str) -> Result<Vec<String>, ApiError> {
    let ids: Vec<_> = list.split(',').filter(|id| !id.trim().is_empty()).take(MAX_PLAYERS + 1).collect();
    if ids.len() > MAX_PLAYERS {
        return Err(Code::BadRequest.because(format!("A board can be filtered to at most {MAX_PLAYERS} players.")));
    }
    ids.into_iter().map(parse_player_id).collect()
}
