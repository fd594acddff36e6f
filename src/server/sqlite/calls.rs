//! The API's calls in SQLite's dialect. The caller holds the transaction.

use serde_json::{Value, json};
use sqlx::{Result, SqliteConnection, query, query_scalar};

use crate::scores::database::{BoardQuery, Call, Entry, Meter, Overflow};

/// The rank of the row `mine`: the better bands, and the better rows of its own band.
macro_rules! rank_of_mine {
    () => {
        "(1 + (select coalesce(sum(count), 0) from tallies
               where board = mine.board and day = mine.day and band < mine.band)
            + (select count(*) from standings
               where board = mine.board and day = mine.day and sort_key >= mine.band and sort_key < mine.sort_key))"
    };
}

/// A `Ranked`.
macro_rules! ranked {
    ($rank:expr, $score_id:literal) => {
        concat!(
            "json_object('rank', ",
            $rank,
            ", 'result', json((select result from results where id = ",
            $score_id,
            ")))"
        )
    };
}

/// A `Listing`, given the board's `rows` and their `counts` by band, and the caller's rank among them.
macro_rules! listing {
    (rows: $rows:literal, counts: $counts:literal, my_rank: $my_rank:expr) => {
        concat!(
            "with listed as (", $rows, "), counts as not materialized (", $counts, "),
             top as (select score_id, sort_key, rank() over (order by sort_key) as rank
                     from (select * from listed order by sort_key, score_id limit ?4)),
             mine as (select * from standings
                      where player_id = (select id from players where key_hash = unhex(?3)) and board = ?1 and day = ?2
                      order by sort_key, score_id limit 1)
             select json_object(
               'total', (select coalesce(sum(count), 0) from counts),
               'rows', json(concat('[', (select group_concat(", ranked!("rank", "score_id"), "
                                         order by sort_key, score_id) from top), ']')),
               'me', json((select ", ranked!($my_rank, "mine.score_id"), " from mine)),
               'histogram', json((select json_group_array(json_array(span, count)) from
                  (select band / ?5 as span, sum(count) as count from counts where ?5 is not null group by 1))))"
        )
    };
}

const WHOLE_BOARD: &str = listing!(
    rows: "select score_id, sort_key from standings where board = ?1 and day = ?2",
    counts: "select band, count from tallies where board = ?1 and day = ?2",
    my_rank: rank_of_mine!()
);

const FILTERED_BOARD: &str = listing!(
    rows: "select score_id, sort_key from players cross join standings on player_id = players.id
           where public_id in (select value from json_each(?6)) and board = ?1 and day = ?2",
    counts: "select sort_key as band, 1 as count from listed",
    my_rank: "(1 + (select count(*) from listed where sort_key < mine.sort_key))"
);

/// A call's answer, and whether its changes stand.
pub enum Outcome {
    Keep(String),
    Undo(String),
}

pub async fn run(db: &mut SqliteConnection, call: &Call) -> Result<Outcome> {
    let answer = match call {
        Call::Admit { meters, key_hash, claim, log_hash } => {
            for meter in meters {
                if let Some(overflow) = charge(db, meter).await? {
                    return Ok(overflowed(overflow));
                }
            }
            if let Some(meter) = meters.first() {
                sweep(db, meter.now_ms).await?;
            }
            admission(db, key_hash, claim, log_hash).await?
        }
        Call::Save(entry) => return save(db, entry).await,
        Call::Board(board) => listing(db, board).await?,
        Call::Record { id, key_hash } => record(db, *id, key_hash).await?,
        Call::Health {} => query("select 1 from players limit 1").execute(db).await.map(|_| true.to_string())?,
        Call::Rename { key_hash, name } => {
            let rename = query("update players set name = ?2 where key_hash = unhex(?1)").bind(key_hash).bind(name);
            (rename.execute(db).await?.rows_affected() > 0).to_string()
        }
        Call::Erase { key_hash } => {
            let erase = query("delete from players where key_hash = unhex(?1)").bind(key_hash);
            (erase.execute(db).await?.rows_affected() > 0).to_string()
        }
        Call::Hide { player, hidden } => {
            let hide = query_scalar("update players set hidden = ?2 where public_id = ?1 returning name");
            let names: Vec<String> = hide.bind(player).bind(hidden).fetch_all(db).await?;
            json!(names.first()).to_string()
        }
    };
    Ok(Outcome::Keep(answer))
}

fn overflowed(overflow: Overflow) -> Outcome {
    Outcome::Undo(json!({ "overflow": overflow }).to_string())
}

async fn charge(db: &mut SqliteConnection, meter: &Meter) -> Result<Option<Overflow>> {
    let level: i64 = query_scalar(
        "insert into meters values (?1, ?2, ?3, ?4) on conflict do update
         set level = max(0, level - max(0, ?3 - charged_ms) * ?5) + ?2, charged_ms = max(charged_ms, ?3), expires_ms = ?4
         returning level",
    )
    .bind(&meter.key)
    .bind(meter.cost)
    .bind(meter.now_ms)
    .bind(meter.expires_ms)
    .bind(meter.leak)
    .fetch_one(db)
    .await?;
    Ok((level > meter.capacity).then(|| Overflow { key: meter.key.clone(), excess: level - meter.capacity }))
}

/// Each write clears more expired meters than it can make.
async fn sweep(db: &mut SqliteConnection, now_ms: i64) -> Result<()> {
    let sweep = query("delete from meters where key in (select key from meters where expires_ms <= ?1 limit 16)");
    sweep.bind(now_ms).execute(db).await.map(drop)
}

async fn admission(
    db: &mut SqliteConnection,
    key_hash: &str,
    claim: &Option<String>,
    log_hash: &Option<String>,
) -> Result<String> {
    const SQL: &str = concat!(
        "with caller as (select id, hidden from players where key_hash = unhex(?1)),
         mine as (select id, mode as board, day, sort_key, band from scores
                  where claim = ?2 and log_hash = unhex(?3) and +player_id = (select id from caller))
         select json_object(
           'hidden', json((select iif(hidden, 'true', 'false') from caller)),
           'same', json((select ",
        ranked!(rank_of_mine!(), "mine.id"),
        " from mine)),
           'latest', json((
             select json_object('mine', json(iif(player_id = (select id from caller), 'true', 'false')),
                                'attempt', attempt, 'log_length', log_length, 'log_hash', lower(hex(log_hash)))
             from scores where claim = ?2 order by attempt desc limit 1)))"
    );
    query_scalar(SQL).bind(key_hash).bind(claim).bind(log_hash).fetch_one(db).await
}

async fn save(db: &mut SqliteConnection, entry: &Entry) -> Result<Outcome> {
    let mut meters = vec![&entry.meter];
    if let Some(newcomer) = &entry.newcomer {
        let create = query("insert or ignore into players (key_hash, public_id, name) values (unhex(?1), ?2, ?3)");
        let created =
            create.bind(&entry.key_hash).bind(&newcomer.player).bind(&newcomer.name).execute(&mut *db).await?;
        if created.rows_affected() > 0 {
            meters.insert(0, &newcomer.meter);
        }
    }
    let Some(id) = insert_score(db, entry).await? else { return Ok(Outcome::Undo(json!({}).to_string())) };
    for meter in meters {
        if let Some(overflow) = charge(db, meter).await? {
            return Ok(overflowed(overflow));
        }
    }
    query(
        "insert into logs select scores.id, ?2 from scores cross join standings
         where scores.id = ?1 and score_id = ?1
           and (standings.player_id, board, standings.day) = (scores.player_id, mode, scores.day)",
    )
    .bind(id)
    .bind(&entry.log)
    .execute(&mut *db)
    .await?;
    const ROW: &str = concat!(
        "select json_object('row', ",
        ranked!(rank_of_mine!(), "mine.id"),
        ") from (select id, mode as board, day, sort_key, band from scores where id = ?1) as mine"
    );
    query_scalar(ROW).bind(id).fetch_one(db).await.map(Outcome::Keep)
}

/// `None` if the claim is taken, or the player is gone or hidden.
async fn insert_score(db: &mut SqliteConnection, entry: &Entry) -> Result<Option<i64>> {
    let figures = &entry.figures;
    let inserted = query(
        "insert into scores (player_id, claim, attempt, rules, mode, seed, day, log_length, log_hash, posted_at,
           sort_key, band, won, score, moves, guesses, best_tile, duration_ms, words, best_word, longest_run,
           rare_word, rarity)
         select id, ?, ?, ?, ?, ?, ?, ?, unhex(?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
         from players where key_hash = unhex(?) and not hidden
         on conflict (claim, attempt) do nothing",
    )
    .bind(&entry.claim)
    .bind(entry.attempt)
    .bind(entry.rules)
    .bind(entry.mode)
    .bind(&entry.seed)
    .bind(entry.day)
    .bind(entry.log.len() as i64)
    .bind(&entry.log_hash)
    .bind(entry.posted_at)
    .bind(entry.place.sort_key)
    .bind(entry.place.band)
    .bind(figures.won)
    .bind(figures.score)
    .bind(figures.moves)
    .bind(figures.guesses)
    .bind(figures.best_tile)
    .bind(figures.duration_ms)
    .bind(figures.words)
    .bind(&figures.best_word)
    .bind(figures.longest_run)
    .bind(&figures.rare_word)
    .bind(figures.rarity)
    .bind(&entry.key_hash)
    .execute(db)
    .await?;
    Ok((inserted.rows_affected() > 0).then(|| inserted.last_insert_rowid()))
}

async fn listing(db: &mut SqliteConnection, board: &BoardQuery) -> Result<String> {
    let listing = query_scalar(if board.players.is_some() { FILTERED_BOARD } else { WHOLE_BOARD });
    let listing = listing.bind(board.board).bind(board.day).bind(&board.key_hash).bind(board.limit);
    let listing = listing.bind(board.histogram_span);
    match &board.players {
        Some(players) => listing.bind(json!(players).to_string()).fetch_one(db).await,
        None => listing.fetch_one(db).await,
    }
}

async fn record(db: &mut SqliteConnection, id: i64, key_hash: &Option<String>) -> Result<String> {
    let record = query_scalar(
        "select json_object('rules', rules, 'mode', mode, 'seed', seed, 'day', day, 'log', log,
           'caller_posted', json(iif(exists(
              select 1 from standings where player_id = (select id from players where key_hash = unhex(?2))
                and board = scores.mode and day = scores.day), 'true', 'false')))
         from scores join players on players.id = player_id left join logs on score_id = scores.id
         where scores.id = ?1 and not hidden",
    );
    Ok(record.bind(id).bind(key_hash).fetch_optional(db).await?.unwrap_or_else(|| Value::Null.to_string()))
}
