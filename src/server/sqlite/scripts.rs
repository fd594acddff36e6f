//! The API's calls in SQLite's dialect. Each is one script, since every trip to SQLite's thread costs a wake-up.
//!
//! `?1` is the call's arguments, as JSON. A script selects rows of `(undo, answer)`. The first row with `undo` set is
//! the answer, and takes back all that the script wrote; with no such row, the last one is the answer.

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
            "with listed as (",
            $rows,
            "), counts as not materialized (",
            $counts,
            "),
             top as (select score_id, sort_key, rank() over (order by sort_key) as rank
                     from (select * from listed order by sort_key, score_id limit ?1 ->> 'limit')),
             mine as (select * from standings
                      where player_id = (select id from players where key_hash = unhex(?1 ->> 'key_hash'))
                        and board = ?1 ->> 'board' and day = ?1 ->> 'day'
                      order by sort_key, score_id limit 1)
             select false, json_object(
               'total', (select coalesce(sum(count), 0) from counts),
               'rows', json(concat('[', (select group_concat(",
            ranked!("rank", "score_id"),
            "
                                         order by sort_key, score_id) from top), ']')),
               'me', json((select ",
            ranked!($my_rank, "mine.score_id"),
            " from mine)),
               'histogram', json((select json_group_array(json_array(span, count)) from
                  (select band / (?1 ->> 'histogram_span') as span, sum(count) as count from counts
                   where ?1 ->> 'histogram_span' is not null group by 1))))"
        )
    };
}

/// Charges each meter of a JSON array, and undoes the call if one overflows.
#[rustfmt::skip]
macro_rules! charge {
    ($meters:literal) => {
        concat!(
            "insert into meters select value ->> 'key', value ->> 'cost', value ->> 'now_ms', value ->> 'expires_ms'
             from json_each(",
            $meters,
            ") where true
             on conflict do update set
               level = excluded.level + max(0, level - max(0, excluded.charged_ms - charged_ms)
                 * (select value ->> 'leak' from json_each(",
            $meters,
            ") where value ->> 'key' = excluded.key)),
               charged_ms = max(charged_ms, excluded.charged_ms), expires_ms = excluded.expires_ms;
             select true,
               json_object('overflow', json_object('key', meters.key, 'excess', level - (value ->> 'capacity')))
             from json_each(",
            $meters,
            ") cross join meters
             where meters.key = value ->> 'key' and level > value ->> 'capacity';"
        )
    };
}

/// A script for the writer, which shares a transaction among calls and undoes one by rolling back to `call`.
macro_rules! writing {
    ($($part:expr),+ $(,)?) => { concat!("release call; savepoint call; ", $($part),+) };
}

pub const HEALTH: &str = "select false, 'true' from (select max(id) from players)";

pub const WHOLE_BOARD: &str = listing!(
    rows: "select score_id, sort_key from standings where board = ?1 ->> 'board' and day = ?1 ->> 'day'",
    counts: "select band, count from tallies where board = ?1 ->> 'board' and day = ?1 ->> 'day'",
    my_rank: rank_of_mine!()
);

pub const FILTERED_BOARD: &str = listing!(
    rows: "select score_id, sort_key from players cross join standings on player_id = players.id
           where public_id in (select value from json_each(?1, '$.players'))
             and board = ?1 ->> 'board' and day = ?1 ->> 'day'",
    counts: "select sort_key as band, 1 as count from listed",
    my_rank: "(1 + (select count(*) from listed where sort_key < mine.sort_key))"
);

pub const RECORD: &str = "
    select false, json_object('rules', rules, 'mode', mode, 'seed', seed, 'day', day, 'log', log,
      'caller_posted', json(iif(exists(
        select 1 from standings where player_id = (select id from players where key_hash = unhex(?1 ->> 'key_hash'))
          and board = scores.mode and day = scores.day), 'true', 'false')))
    from scores join players on players.id = player_id left join logs on score_id = scores.id
    where scores.id = ?1 ->> 'id' and not hidden";

pub const ADMIT: &str = writing!(
    charge!("?1 -> 'meters'"),
    // Each write clears more expired meters than it can make.
    "delete from meters
     where key in (select key from meters where expires_ms <= ?1 ->> '$.meters[0].now_ms' limit 16);",
    "with caller as (select id, hidden from players where key_hash = unhex(?1 ->> 'key_hash')),
     mine as (select id, mode as board, day, sort_key, band from scores
              where claim = ?1 ->> 'claim' and log_hash = unhex(?1 ->> 'log_hash')
                and +player_id = (select id from caller))
     select false, json_object(
       'hidden', json((select iif(hidden, 'true', 'false') from caller)),
       'latest', json((
         select json_object('mine', json(iif(player_id = (select id from caller), 'true', 'false')),
                            'attempt', attempt, 'log_length', log_length, 'log_hash', lower(hex(log_hash)))
         from scores where claim = ?1 ->> 'claim' order by attempt desc limit 1)),
       'same', json((select ",
    ranked!(rank_of_mine!(), "mine.id"),
    " from mine)))",
);

pub const SAVE: &str = writing!(
    "insert or ignore into players (key_hash, public_id, name)
     select unhex(?1 ->> 'key_hash'), ?1 ->> '$.newcomer.player', ?1 ->> '$.newcomer.name'
     where ?1 ->> 'newcomer' is not null;",
    // `changes` is 1 after a new player, and then again after their charge.
    charge!("iif(changes() > 0, json_array(?1 -> '$.newcomer.meter'), '[]')"),
    "insert into scores (player_id, claim, attempt, rules, mode, seed, day, log_length, log_hash, posted_at, sort_key,
       band, won, score, moves, guesses, best_tile, duration_ms, words, best_word, longest_run, rare_word, rarity)
     select id, ?1 ->> 'claim', ?1 ->> 'attempt', ?1 ->> 'rules', ?1 ->> 'mode', ?1 ->> 'seed', ?1 ->> 'day',
       length(?1 ->> 'log'), unhex(?1 ->> 'log_hash'), ?1 ->> 'posted_at', ?1 ->> 'sort_key', ?1 ->> 'band',
       ?1 ->> 'won', ?1 ->> 'score', ?1 ->> 'moves', ?1 ->> 'guesses', ?1 ->> 'best_tile', ?1 ->> 'duration_ms',
       ?1 ->> 'words', ?1 ->> 'best_word', ?1 ->> 'longest_run', ?1 ->> 'rare_word', ?1 ->> 'rarity'
     from players where key_hash = unhex(?1 ->> 'key_hash') and not hidden
     on conflict (claim, attempt) do nothing;
     select true, '{}' where changes() = 0;",
    charge!("json_array(?1 -> 'meter')"),
    "insert or ignore into logs select scores.id, ?1 ->> 'log' from scores cross join standings
     where claim = ?1 ->> 'claim' and attempt = ?1 ->> 'attempt' and score_id = scores.id
       and (standings.player_id, board, standings.day) = (scores.player_id, mode, scores.day);",
    "with mine as (select id, mode as board, day, sort_key, band from scores
                   where claim = ?1 ->> 'claim' and attempt = ?1 ->> 'attempt')
     select false, json_object('row', ",
    ranked!(rank_of_mine!(), "mine.id"),
    ") from mine",
);

pub const RENAME: &str = writing!(
    "update players set name = ?1 ->> 'name' where key_hash = unhex(?1 ->> 'key_hash');
     select false, iif(changes() > 0, 'true', 'false')"
);

pub const ERASE: &str = writing!(
    "delete from players where key_hash = unhex(?1 ->> 'key_hash');
     select false, iif(changes() > 0, 'true', 'false')"
);

pub const HIDE: &str = writing!(
    "update players set hidden = ?1 ->> 'hidden' where public_id = ?1 ->> 'player' returning false, json_quote(name)"
);
