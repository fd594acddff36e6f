//! `GET /api/leaderboard`.

use super::exchange::Exchange;
use super::host::Host;
use super::http::{Answer, Response};
use crate::engine::{Day, Mode, Ranking, Refusal};
use crate::scores::database::{BoardQuery, Call, Listing, board_key};
use crate::scores::policy::order::{GUESS_WEIGHT, LOST_GUESSES, week_of};
use crate::scores::policy::viewer::Viewer;
use crate::scores::{Board, BoardId, Code, Denial, Period, Unranked, parse_player_id};

const TOP: u32 = 50;
const MAX_PLAYERS: usize = 200;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn board(&self) -> Answer {
        let board = self.board_id()?;
        let (rules, period) = (self.rules(board)?, self.period(board)?);
        let day = match period {
            Period::Week => week_of(self.puzzle_in("day")?),
            Period::AllTime if board.is_daily() => self.puzzle_in("day")?,
            Period::AllTime => Day(0),
        };
        let (key, now) = (self.optional_key()?, self.request.now_seconds());
        let players = self.request.parameter("players").as_deref().map(parse_players).transpose()?;
        let player_count = players.as_ref().map_or(0, Vec::len);
        let counts_guesses = board.mode().ranking() == Ranking::Guesses;
        let (older_rules, key_of) = (*board.rules().start()..rules, |rules| board_key(board, rules, period));
        let query = BoardQuery {
            caller: Viewer::caller(key.as_ref(), now),
            board: key_of(rules),
            day: day.0,
            players,
            limit: TOP,
            histogram_span: counts_guesses.then_some(GUESS_WEIGHT),
            other_boards: older_rules.clone().map(key_of).collect(),
        };
        let listing: Listing = self.read(Call::Board(query), player_count).await?;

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
        };
        Ok(Response::json(200, &answer))
    }

    fn board_id(&self) -> Result<BoardId, Denial> {
        let name = self.request.parameter("mode").unwrap_or_default();
        BoardId::named(&name).ok_or_else(|| {
            if name.parse::<Mode>().is_ok() {
                return Unranked::NoBoard.into();
            }
            let ids: Vec<_> = BoardId::all().map(BoardId::id).collect();
            Code::UnknownMode.because(format!("The mode must be one of {}.", ids.join(", ")))
        })
    }

    fn rules(&self, board: BoardId) -> Result<u32, Denial> {
        match self.request.parameter("rules").map(|text| text.parse()) {
            None => Ok(*board.rules().start()),
            Some(Ok(rules)) if board.rules().contains(&rules) => Ok(rules),
            Some(Ok(rules)) => Err(Refusal::UnknownRules(board.mode(), rules).into()),
            Some(Err(_)) => Err(Code::UnknownRules.because("A rules version is a whole number, from 1.")),
        }
    }

    fn period(&self, board: BoardId) -> Result<Period, Denial> {
        match self.request.parameter("period").map_or(Some(Period::AllTime), |id| Period::named(&id)) {
            None => Err(Code::BadRequest.because("The period must be week or all.")),
            Some(Period::Week) if board.is_daily() => {
                Err(Code::BadRequest.because("A Daily has a board for each day, and none for the week."))
            }
            Some(period) => Ok(period),
        }
    }
}

fn parse_players(list: &str) -> Result<Vec<String>, Denial> {
    let ids: Vec<_> = list.split(',').filter(|id| !id.trim().is_empty()).take(MAX_PLAYERS + 1).collect();
    if ids.len() > MAX_PLAYERS {
        return Err(Code::BadRequest.because(format!("A board can be filtered to at most {MAX_PLAYERS} players.")));
    }
    ids.into_iter().map(parse_player_id).collect()
}
