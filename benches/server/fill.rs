//! Fills a database in SQL, since a million posts would take a quarter of an hour.
//!
//! Half of the scores stand on today's Daily board and half on Classic's, each with its log. They are copies of the
//! real players' rows, with Classic's spread over 131,072 points so that every real player has a long way to count.

use crate::load::PLAYERS;
use crate::support::{self, Cluster};

pub fn sqlite(scores: u32, db: &str) {
    let copies = copies(scores, "randomblob(32)", "lower(hex(randomblob(8)))");
    let sql = format!(
        "pragma journal_mode = off; pragma cache_size = -1000000; pragma temp_store = memory;
         begin; {copies}; commit; pragma journal_mode = wal"
    );
    support::sqlite(db, &sql);
}

pub fn postgres(scores: u32, db: &str) {
    // Row by row, one transaction would update each tally thousands of times.
    let copies = copies(scores, "sha256(int4send(n))", "left(md5(n::text), 16)");
    let sql = format!(
        "set search_path = wordkiln; set session_replication_role = replica; {copies};
         truncate standings, tallies;
         insert into standings select board, day, entrant, player_id, score_id, sort_key, band from entries
         order by score_id;
         insert into tallies select board, day, band, count(*) from standings group by 1, 2, 3"
    );
    for statement in [&sql, "vacuum analyze", "checkpoint"] {
        Cluster::sql(db, statement).unwrap();
    }
}

fn copies(scores: u32, key_hash: &str, public_id: &str) -> String {
    let players = u64::from(scores) / 2 - PLAYERS;
    format!(
        "insert into players (key_hash, public_id, name)
         with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < {players})
         select {key_hash}, {public_id}, 'Player ' || n from numbers;

         insert into scores (player_id, claim, attempt, rules, mode, seed, day, log_length, log_hash, posted_at,
           sort_key, band, won, score, moves, guesses, best_tile, week)
         select id, mode || '/' || seed || '/' || public_id, 1, rules, mode, seed, day, log_length, log_hash, posted_at,
           sort_key - extra, band - extra, won, score + extra, moves, guesses, best_tile, week
         from (select p.id, public_id, rules, mode, seed, day, log_length, log_hash, posted_at, sort_key, band, won,
                 score, moves, guesses, best_tile, week,
                 case day when 0 then p.id * 7919 % 2048 * 64 else 0 end as extra
               from players p cross join scores model where p.id > {PLAYERS} and model.player_id = p.id % {PLAYERS} + 1
              ) copies;

         insert into logs
         select made.id, log from scores made cross join scores model cross join logs
         where made.player_id > {PLAYERS} and model.player_id = made.player_id % {PLAYERS} + 1
           and model.mode = made.mode and score_id = model.id"
    )
}
