//! The room that play takes in PostgreSQL: every player posts all three Dailies, day after day.
//!
//! One player posts for real. The others' rows are copies with their ranks spread out, made in SQL and offered to the
//! boards as a post's are.

use wordkiln::engine::Mode;

use crate::support::games::{body, today, under};
use crate::support::{BackEnd, Cluster, Server};

const PLAYERS: i64 = 500;
const KEEP_DAYS: i64 = 30;
const DAYS: i64 = 75;
/// What Supabase's free 500 MB leave, beside the 60 MB of a new project.
const ROOM: i64 = 440_000_000;

pub fn report() {
    let server = Server::unlimited(BackEnd::Postgres);
    let model = server.player();
    let size = || server.sql("select pg_database_size(current_database())").unwrap();
    let empty = size();
    let (mut sizes, mut reindexed) = (Vec::new(), Vec::new());
    for days_ago in (0..DAYS).rev() {
        let day = today() - days_ago as u64;
        for (mode, bot) in [(Mode::WordDaily, "thinker"), (Mode::MergeDaily, "greedy"), (Mode::StackDaily, "solver")] {
            server.post_days_ago(&model, &body(&under(mode.newest_rules(), mode, day, bot)), days_ago);
        }
        server.sql(&copies(day));
        if days_ago < DAYS - KEEP_DAYS {
            assert_eq!(server.command("prune", &["--keep-days", &(days_ago + KEEP_DAYS).to_string()]).0, 0);
        }
        Cluster::sql(server.db(), "vacuum").unwrap();
        sizes.push((size() - empty) / PLAYERS);
        if [30, 0].contains(&days_ago) {
            Cluster::sql(server.db(), "reindex schema wordkiln").unwrap();
            reindexed.push((size() - empty) / PLAYERS);
        }
    }

    // The size just before a monthly reindexing, and then a growth like the last month's for the rest of the year.
    let now = sizes[DAYS as usize - 1];
    let a_day = sizes[KEEP_DAYS as usize - 1] / KEEP_DAYS;
    let pruned_year = now + (reindexed[1] - reindexed[0]) * (365 - DAYS) / 30;
    println!(
        "\nA player of three Dailies takes {a_day} bytes a day, so a year holds {} of them.",
        ROOM / (a_day * 365)
    );
    println!(
        "With --keep-days {KEEP_DAYS}: {now} bytes after {DAYS} days and {pruned_year} after a year, which holds {}.",
        ROOM / pruned_year
    );
}

fn copies(day: u64) -> String {
    let same = "attempt, rules, edition, mode, seed, day, log_length, log_hash, posted_at, won, score, moves, guesses,
        best_tile, words, best_word, longest_run";
    format!(
        "insert into players (key_hash, public_id, name)
         select sha256(int4send(n)), left(md5(n::text), 16), 'Player ' || n from generate_series(2, {PLAYERS}) n
         where (select count(*) from players) = 1;

         insert into scores ({same}, player_id, claim, sort_key, band)
         select {same}, p.id, mode || '/' || day || '/' || public_id, sort_key + worse, band + worse
         from players p, scores model,
           lateral (select (p.id * 7919 + day * 31) % case mode when 'stack-daily' then 499 else 41 end * 2 as worse) w
         where p.id > 1 and model.player_id = 1 and day = {day} order by random();

         insert into logs select made.id, log from scores made, scores model join logs on score_id = model.id
         where made.player_id > 1 and model.player_id = 1 and (made.mode, made.day) = (model.mode, {day})
           and model.day = {day};

         select count(place_scores(array[id])) from scores where day = {day} and player_id > 1"
    )
}
