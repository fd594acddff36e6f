//! Putting stored scores back on the boards, once the owner or a link has changed whose they are.
//!
//! Inserting an entry into the view `candidates` places it on its board, if it earns that. The best go first, so that none takes a place only
//! to lose it.

use crate::api::database::Statement;

/// It also takes the score off its boards.
pub const DELETE_SCORE: Statement<i64> = Statement::new("delete from scores where id = $1");

/// Offers a player's scores for the places that nobody holds.
pub const FILL_PLACES: Statement<i64> = Statement::new(
    "insert into candidates select * from entries where player_id = $1 and not exists (
       select 1 from standings s where (s.board, s.day, s.entrant) = (entries.board, entries.day, entries.entrant))
     order by sort_key, score_id",
);

/// Offers a rare word that nobody holds to its next finder.
pub const PASS_WORD_ON: Statement<&str> = Statement::new(
    "insert into candidates select * from entries where entrant = $1 and not exists (
       select 1 from standings s where (s.board, s.day, s.entrant) = (entries.board, entries.day, entries.entrant))
     order by sort_key, score_id",
);

/// A log stays only while its score holds its player's place on a board of its mode.
pub const DROP_UNPLACED_LOGS: Statement<i64> = Statement::new(
    "delete from logs where score_id in (
       select id from scores where player_id = $1
       except select score_id from standings where player_id = $1 and board not like 'stack-rare%')",
);
