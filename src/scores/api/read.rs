//! `GET /api/leaderboard` and `GET /api/scores/{id}`.

use super::{Answer, Exchange, Host, Response};
use crate::engine::{Day, Mode, Ranking, Record, parse_seed};
use crate::scores::database::{BoardQuery, Call, Listing, Ranked, StoredRecord};
use crate::scores::name::has_blocked_word;
use crate::scores::order::{GUESS_WEIGHT, LOST_GUESSES};
use crate::scores::verify::open_days;
use crate::scores::{Board, Code, Denial, Player, RARE_BOARD, Row, Unranked, parse_player_id};

const TOP: u32 = 50;
const MAX_PLAYERS: usize = 200;
/// How far back the Dailies are searched for a player.
const DAYS_SEARCHED: i32 = 31;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn board(&self) -> Answer {
        let board = self.board_name()?;
        let is_daily = board.parse().is_ok_and(Mode::is_daily);
        let counts_guesses = ranks_by_guesses(board);
        let query = BoardQuery {
            board,
            day: if is_daily { self.day()?.0 } else { 0 },
            key_hash: self.optional_key_hash()?,
            players: self.parameter("players").as_deref().map(parse_players).transpose()?,
            limit: TOP,
            histogram_span: counts_guesses.then_some(GUESS_WEIGHT),
        };
        let listing: Listing = self.call(Call::Board(query)).await?;
        let count = |guesses| listing.histogram.iter().find(|span| span.0 == guesses).map_or(0, |span| span.1);
        let histogram = if counts_guesses { (1..=LOST_GUESSES).map(count).collect() } else { Vec::new() };
        let shown = |ranked| Some(row_of(ranked, board)).filter(|row| board != RARE_BOARD || row.word.is_some());
        let mut rows: Vec<Row> = listing.rows.into_iter().filter_map(shown).collect();
        let mut me = listing.me.and_then(shown);
        // Every other board holds only bests, whose logs are kept.
        for row in rows.iter_mut().chain(&mut me).filter(|_| board == RARE_BOARD) {
            let stored: Option<StoredRecord> = self.call(Call::Record { id: row.id as i64, key_hash: None }).await?;
            row.replay = stored.and_then(|stored| stored.log).is_none().then_some(false);
        }
        Ok(Response::json(200, &Board { total: listing.total, rows, me, histogram }))
    }

    /// A player is found by any row of theirs that anyone can see.
    pub(super) async fn player(&self, id: &str) -> Answer {
        let id = parse_player_id(id).map_err(|why| Code::BadRequest.because(why))?;
        let latest = open_days(self.now_seconds()).end().0;
        for mode in Mode::all().filter(|mode| mode.is_ranked()) {
            for day in (if mode.is_daily() { latest - DAYS_SEARCHED..=latest } else { 0..=0 }).rev() {
                let (board, players) = (mode.id(), Some(vec![id.clone()]));
                let query = BoardQuery { board, day, key_hash: None, players, limit: 1, histogram_span: None };
                if let Some(ranked) = self.call::<Listing>(Call::Board(query)).await?.rows.pop() {
                    let Row { player, name, .. } = row_of(ranked, board);
                    return Ok(Response::json(200, &Player { player, name }));
                }
            }
        }
        Err(Code::UnknownPlayer.because("No player with this id is on the leaderboards."))
    }

    pub(super) async fn record(&self, id: &str) -> Answer {
        let missing = || Code::NotFound.because("There is no such result.");
        let call = Call::Record { id: id.parse().map_err(|_| missing())?, key_hash: self.optional_key_hash()? };
        let stored = self.call::<Option<StoredRecord>>(call).await?.ok_or_else(missing)?;
        let mode: Mode = stored.mode.parse()?;
        // For as long as a copy could be posted, it would also spoil the answer.
        let is_current = mode.is_daily() && Day(stored.day) >= *open_days(self.now_seconds()).start();
        if is_current && !stored.caller_posted {
            return Err(Code::DailyNotPosted.because("Finish and post this Daily first, and then you can watch it."));
        }
        let log = stored.log.ok_or_else(|| Code::LogNotKept.because("Only a player's best game can be replayed."))?;
        Ok(Response::json(200, &Record { rules: stored.rules, mode, seed: parse_seed(&stored.seed)?, log }))
    }

    fn parameter(&self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.request.query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.trim().to_owned())
    }

    fn board_name(&self) -> Result<&'static str, Denial> {
        let name = self.parameter("mode").unwrap_or_default();
        match name.parse::<Mode>() {
            Ok(mode) if mode.is_ranked() => Ok(mode.id()),
            Ok(_) => Err(Unranked::NoBoard.into()),
            Err(_) if name.eq_ignore_ascii_case(RARE_BOARD) => Ok(RARE_BOARD),
            Err(_) => {
                let modes: Vec<_> = Mode::all().filter(|mode| mode.is_ranked()).map(Mode::id).collect();
                Err(Code::UnknownMode.because(format!("The mode must be {} or {RARE_BOARD}.", modes.join(", "))))
            }
        }
    }

    fn day(&self) -> Result<Day, Denial> {
        let Some(text) = self.parameter("day") else { return Ok(Day::at_unix_seconds(self.now_seconds())) };
        let day = text.parse().ok().and_then(Day::from_seed);
        day.ok_or_else(|| Code::BadRequest.because("The day must be a puzzle number, from 1."))
    }
}

fn parse_players(list: &str) -> Result<Vec<String>, Denial> {
    let ids: Vec<_> = list.split(',').filter(|id| !id.trim().is_empty()).take(MAX_PLAYERS + 1).collect();
    if ids.len() > MAX_PLAYERS {
        return Err(Code::BadRequest.because(format!("A board can be filtered to at most {MAX_PLAYERS} players.")));
    }
    ids.into_iter().map(|id| parse_player_id(id).map_err(|why| Code::BadRequest.because(why))).collect()
}

fn ranks_by_guesses(board: &str) -> bool {
    board.parse().is_ok_and(|mode: Mode| mode.ranking() == Ranking::Guesses)
}

/// A word that was blocked after it was stored is hidden here.
pub(super) fn row_of(Ranked { rank, result }: Ranked, board: &str) -> Row {
    let figures = result.figures;
    let allowed = |text: Option<String>| text.filter(|text| !has_blocked_word(text));
    let is_rare = board == RARE_BOARD;
    Row {
        id: result.id,
        rank: (figures.won || !ranks_by_guesses(board)).then_some(rank),
        player: result.player,
        name: allowed(Some(result.name)).unwrap_or_else(|| "Guest".into()),
        date: result.date,
        won: figures.won,
        score: figures.rarity.filter(|_| is_rare).map_or(figures.score, i64::from),
        moves: figures.moves,
        guesses: figures.guesses,
        best_tile: figures.best_tile,
        duration_ms: figures.duration_ms.map(u64::from),
        words: figures.words,
        best_word: allowed(figures.best_word),
        longest_run: figures.longest_run,
        word: allowed(figures.rare_word.filter(|_| is_rare)),
        replay: None,
    }
}
