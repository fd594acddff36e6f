//! `--keep-days`, `wordkiln prune` and `wordkiln copy`.

use serde_json::{Value, json};
use wordkiln::api::Row;
use wordkiln::bots::Played;
use wordkiln::engine::{Mode, Status};

use crate::support::games::{body, by_bot, classic, daily, daily_board, ladder, today, under, with, word};
use crate::support::{BackEnd, Caller, Cluster, SCORE_COLUMNS, Server, Store, UNLIMITED, eventually, run, wordkiln};

on_every_back_end!(
    keep_days_spares_bests_and_past_winners,
    prune_does_at_once_what_is_off_by_default,
    a_game_keeps_its_player_and_its_week_even_once_it_is_pruned,
    posts_go_on_beside_a_long_prune,
);

/// Posts results of 40 and 29 days ago. Gives those that pruning must delete, and those that it must keep.
fn a_past(server: &Server) -> (Vec<Row>, Vec<Row>) {
    let (ann, bo, day) = (server.player(), server.player(), today() - 40);
    let mut games = [1, 2, 3, 4].map(|seed| by_bot(Mode::MergeClassic, seed, "greedy"));
    games.sort_by_key(|played| played.game.score());
    let [low, middling, high, record] = games.each_ref().map(body);
    let doomed = vec![server.post_days_ago(&ann, &low, 40), server.post_days_ago(&bo, &word(day, Status::Lost), 40)];
    let kept = [
        (&bo, middling, 40, "a best"),
        (&ann, high, 40, "the week's winner"),
        (&ann, word(day, Status::Won), 40, "the day's winner"),
        (&ann, record, 29, "recent"),
        (&ann, word(today() - 29, Status::Won), 29, "recent"),
        (&bo, word(today() - 29, Status::Lost), 29, "recent"),
    ];
    (doomed, kept.iter().map(|(player, game, days, _why)| server.post_days_ago(player, game, *days)).collect())
}

fn assert_pruned(server: &Server, (doomed, kept): &(Vec<Row>, Vec<Row>)) {
    let visitor = server.visitor();
    doomed.iter().for_each(|row| _ = visitor.record(row).refused(404, "not_found"));
    kept.iter().for_each(|row| assert_eq!(visitor.record(row).status, 200, "{row:?}"));
    let board = visitor.board(&format!("word-daily&day={}", today() - 40));
    assert_eq!((board.total, board.rows), (1, vec![kept[2].clone()]));
}

/// Enough for a server to tidy once.
fn play_on(server: &Server) {
    let (visitor, game) = (server.visitor(), daily());
    (0..32).for_each(|_| _ = visitor.with_new_key().add(&game));
}

fn keep_days_spares_bests_and_past_winners(back_end: BackEnd) {
    let server = Server::with(back_end, &[("KEEP_DAYS", "30")]);
    let past = a_past(&server);
    play_on(&server);
    // The status is 404 beforehand too, since this game's log is not kept.
    eventually("the server has tidied", || server.visitor().record(&past.0[0]).body.contains("not_found"));
    assert_pruned(&server, &past);

    let (code, output) = run(&mut Store::at(back_end, server.db().into()).command(&[("KEEP_DAYS", "6")]));
    assert!(code != 0 && output.to_lowercase().replace('_', "-").contains("keep-days"), "{output}");
}

fn prune_does_at_once_what_is_off_by_default(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let past = a_past(&server);
    play_on(&server);
    assert_eq!(server.sql("select count(*) from scores"), Some(40));
    // More than two batches of results that are on no board, after a gap of recent ones.
    server.sql(&format!(
        "insert into scores ({SCORE_COLUMNS}, mode, claim)
         with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 1100)
         select {SCORE_COLUMNS}, mode, 'copy ' || n from scores, copies where id = {}",
        past.0[0].id
    ));
    assert_eq!(server.command("prune", &["--keep-days", "9999999"]), (0, "Results deleted: 0\n".into()));
    assert_eq!(server.command("prune", &["--keep-days", "30"]), (0, "Results deleted: 1102\n".into()));
    assert_pruned(&server, &past);
}

fn a_game_keeps_its_player_and_its_week_even_once_it_is_pruned(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let mut games = [1, 2].map(|seed| by_bot(Mode::MergeClassic, seed, "greedy"));
    games.sort_by_key(|played| played.game.score());
    games.iter().for_each(|played| _ = server.post_days_ago(&ann, &body(played), 40));
    assert_eq!(server.command("prune", &["--keep-days", "7"]).1, "Results deleted: 1\n");
    server.player().post(&body(&games[0])).refused(409, "seed_taken");

    for Played { record, .. } in &games {
        let last_move = &record.log[record.log.len() - 1..];
        ann.add(&json!(record.with_log(format!("{}Z{last_move}", record.log))));
    }
    assert_eq!(ann.board("merge-classic&period=week").total, 0);
    ann.erase();
    server.player().add(&body(&games[0]));
}

fn posts_go_on_beside_a_long_prune(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (old, game) = (a_past(&server).0[0].id, daily());
    server.sql(&format!(
        "insert into scores ({SCORE_COLUMNS}, mode, claim)
         with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 20000)
         select {SCORE_COLUMNS}, mode, 'copy ' || n from scores, copies where id = {old}"
    ));
    let left = || server.sql("select count(*) from scores where claim like 'copy %'").unwrap();
    let mut posts_meanwhile = 0;
    std::thread::scope(|scope| {
        let prune = scope.spawn(|| server.command("prune", &["--keep-days", "30"]));
        while !prune.is_finished() {
            let before = left();
            server.player().add(&game);
            posts_meanwhile += usize::from(before < 20_000 && left() > 0);
        }
    });
    assert!(posts_meanwhile > 0 && left() == 0, "no post was taken until the pruning had ended");
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn no_post_waits_for_the_tidying() {
    let server = Server::unlimited(BackEnd::Postgres);
    let stall = "create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(60); end';
        create trigger stall before delete on closed_claims execute function stall()";
    server.sql(stall);
    play_on(&server);
    let sleepers =
        "select count(*) from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()";
    eventually("the tidying has begun", || server.sql(sleepers) == Some(1));
    // A post that waited would have been answered only once the tidying had timed out.
    assert!(!server.log().contains("the database failed"));
}

/// All that the API says of the boards and of the first results.
fn answers(caller: &Caller) -> Vec<Value> {
    let dailies = ["word-daily", "word-daily&rules=2", "merge-daily", "stack-daily"]
        .map(|mode| format!("{mode}&day={}", today()));
    let others = ["merge-classic", "stack-hard&rules=2", "stack-rare&rules=2"];
    let others = others.iter().flat_map(|mode| ["all", "week"].map(|period| format!("{mode}&period={period}")));
    let boards = dailies.into_iter().chain(others).map(|query| format!("/api/leaderboard?mode={query}"));
    let paths = boards.chain((1..30).map(|id| format!("/api/scores/{id}")));
    paths.map(|path| serde_json::from_str(&caller.get(&path).body).unwrap()).collect()
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn copy_keeps_every_id_key_and_rank() {
    let old = Server::unlimited(BackEnd::Sqlite);
    let [ann, bo, pest, leaver] = [(); 4].map(|()| old.player());
    old.post_days_ago(&ann, &with(classic(u64::MAX), "name", "Zoë \"\\ 山田"), 9);
    for game in [daily(), body(&ladder(0)), body(&by_bot(Mode::StackDaily, today(), "solver")), classic(1)] {
        ann.add(&game);
    }
    (0..5).for_each(|seed| _ = bo.add(&body(&under(2, Mode::StackHard, seed, "solver"))));
    ann.report(&bo.add(&body(&under(2, Mode::WordDaily, today(), "greedy"))), "too good");
    assert_eq!(old.command("hide", &[&pest.add(&classic(2)).player]).0, 0);
    let newest = leaver.add(&daily());
    leaver.erase();

    let db = Cluster::shared().database();
    let copy = |from: &str, to: &str| run(wordkiln().args(["copy", "--from", from, "--to", to]));
    let (code, output) = copy(old.db(), &db);
    assert!(code == 0 && output.contains("Copied scores: 12\n") && output.contains("Copied reports: 1\n"), "{output}");
    let new = Store::at(BackEnd::Postgres, db.clone()).serve(UNLIMITED);
    for caller in [&ann, &bo, &old.visitor()] {
        assert_eq!(answers(&caller.at(&new.url)), answers(caller));
    }
    pest.at(&new.url).post(&classic(3)).refused(403, "hidden_player");
    leaver.at(&new.url).post(&daily()).refused(409, "daily_already_posted");
    bo.at(&new.url).post(&classic(1)).refused(409, "seed_taken");
    assert_eq!(new.player().add(&daily()).id, newest.id + 2, "the hidden player's post took one");
    assert_eq!(new.visitor().board(&daily_board()).total, 2);

    let refusals =
        [(old.db(), &db[..], "already has players"), ("no.db", &db, "no.db"), (old.db(), "b.db", "postgres://")];
    for (from, to, cause) in refusals {
        let (code, output) = copy(from, to);
        assert!(code == 1 && output.contains(cause), "{output}");
    }
}
