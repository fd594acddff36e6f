//! What a crash or an outage may cost: time, and never an acknowledged score.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use serde_json::{Value, json};
use wordkiln::api::Row;

use crate::support::games::{classic, daily, daily_board};
use crate::support::{BackEnd, Caller, Cluster, Folder, Server, Store, UNLIMITED, eventually, run, wordkiln};

on_every_back_end!(
    killing_the_server_under_load_loses_no_acknowledged_score,
    an_outage_is_a_503_and_then_over,
    health_says_when_the_database_takes_no_writes,
    two_servers_on_one_database_agree,
);

/// A player, and the row that the server acknowledged if it did.
type Post = (Caller, Option<Row>);

/// Posts from eight threads, brings `disaster` in the middle, and stops each thread at its first failure.
fn post_through(server: &Server, disaster: impl FnOnce()) -> Vec<Post> {
    let (game, acknowledged) = (daily(), AtomicUsize::new(0));
    let keep_posting = || {
        let (visitor, mut posts) = (server.visitor(), Vec::<Post>::new());
        while posts.last().is_none_or(|post| post.1.is_some()) && posts.len() < 5_000 {
            let player = visitor.with_new_key();
            let row = player.try_post(&game).ok().filter(|reply| reply.status != 503).map(|reply| reply.json(201));
            acknowledged.fetch_add(row.is_some().into(), Ordering::Relaxed);
            posts.push((player, row));
        }
        assert!(posts.last().unwrap().1.is_none(), "the disaster never came");
        posts
    };
    thread::scope(|scope| {
        let threads = [(); 8].map(|()| scope.spawn(keep_posting));
        eventually("the load is on", || acknowledged.load(Ordering::Relaxed) >= 150);
        disaster();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// Every acknowledged row is there; posting the others again, as the app's outbox does, gives each exactly one.
fn assert_delivered_once(server: &Server, posts: &[Post]) {
    let game = daily();
    for (player, acknowledged) in posts {
        let reply = player.at(&server.url).post(&game);
        match acknowledged {
            Some(row) => assert_eq!(&reply.json::<Row>(200), row),
            None => assert!([200, 201].contains(&reply.status), "{reply:?}"),
        }
    }
    assert_eq!(server.visitor().board(&daily_board()).total as usize, posts.len());
}

fn killing_the_server_under_load_loses_no_acknowledged_score(back_end: BackEnd) {
    let store = Store::new(back_end);
    let server = store.serve(UNLIMITED);
    let posts = post_through(&server, || server.signal("KILL"));
    assert_delivered_once(&store.serve(UNLIMITED), &posts);
}

fn an_outage_is_a_503_and_then_over(back_end: BackEnd) {
    if back_end == BackEnd::Sqlite {
        return while_another_program_locks_the_file();
    }
    let cluster = Cluster::new().started("");
    let server = Store::in_cluster(back_end, &cluster).serve(UNLIMITED);
    let posts = post_through(&server, || cluster.crash());
    let player = server.player();
    thread::scope(|scope| {
        let calls = [
            scope.spawn(|| player.get("/api/health")),
            scope.spawn(|| player.get("/api/leaderboard?mode=merge-big")),
            scope.spawn(|| player.post(&classic(1))),
            scope.spawn(|| player.erase()),
        ];
        for reply in calls.map(|call| call.join().unwrap()) {
            reply.refused(503, "unavailable");
            assert_eq!(reply.header("retry-after"), "5");
        }
    });
    cluster.start("");
    eventually("the server recovers", || player.get("/api/health").status == 200);
    assert_delivered_once(&server, &posts);
    assert!(server.log().contains("the database failed"));
}

fn while_another_program_locks_the_file() {
    let server = Server::unlimited(BackEnd::Sqlite);
    let other = rusqlite::Connection::open(server.db()).unwrap();
    let player = server.player();
    other.execute_batch("begin exclusive").unwrap();
    player.post(&daily()).refused(503, "unavailable");
    assert_eq!(player.board(&daily_board()).total, 0);
    drop(other);
    let row = player.add(&daily());
    assert_delivered_once(&server, &[(player, Some(row))]);
}

fn health_says_when_the_database_takes_no_writes(back_end: BackEnd) {
    let store = Store::new(back_end);
    let well = store.serve(&[]);
    let row = well.player().add(&daily());
    assert_eq!(
        well.visitor().get("/api/health?strict=1").json::<Value>(200),
        json!({ "status": "ok", "writable": true })
    );
    drop(well);

    let server = if back_end == BackEnd::Sqlite {
        on_a_disk_that_has_filled(&store)
    } else {
        let name = store.db.rsplit('/').next().unwrap();
        Cluster::sql(&store.db, &format!("alter database {name} set default_transaction_read_only = on")).unwrap();
        store.serve(&[])
    };
    let visitor = server.visitor();
    assert_eq!(visitor.get("/api/health").json::<Value>(200), json!({ "status": "ok", "writable": false }));
    assert!(visitor.get("/api/health?strict=1").refused(503, "unavailable").contains("full or read-only"));
    let (code, output) = run(wordkiln().args(["check", &format!("{}/api", server.url)]));
    assert!(code == 1 && output.contains("FAILED the database takes writes"), "{output}");
    assert_eq!(visitor.board(&daily_board()).rows, [row]);

    let prune = ["prune", "--keep-days", "30", "--db", &store.db];
    if back_end != BackEnd::Sqlite {
        let (code, output) = run(wordkiln().args(prune));
        assert!(code == 1 && output.contains("read-only") && !output.contains("Try again"), "{output}");
    }
    // The way out that docs/hosting.md gives.
    assert_eq!(run(wordkiln().args(prune).env("PGOPTIONS", "-c default_transaction_read_only=off")).0, 0);
}

/// The server may write no file past a megabyte or two, and games are posted until one does not fit.
fn on_a_disk_that_has_filled(store: &Store) -> Server {
    let (serve, mut limited) = (store.command(&[]), Command::new("sh"));
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 2000; exec "$0" "$@""#]).arg(serve.get_program());
    limited.args(serve.get_args()).args(["--db", &store.db]);
    let server = Server::start(limited);
    let refusal = (1..200).map(|seed| server.player().post(&classic(seed))).find(|reply| reply.status != 201);
    refusal.expect("the disk never filled").refused(503, "unavailable");
    server
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn the_site_is_served_while_postgres_is_away_at_the_start() {
    let (cluster, site) = (Cluster::new(), Folder::new());
    std::fs::write(site.file("index.html"), "Wordkiln").unwrap();
    let server = Store::at(BackEnd::Postgres, cluster.url("postgres")).serve(&[("SITE", &site.file(""))]);
    assert_eq!(server.visitor().get("/").body, "Wordkiln");
    cluster.start("-c fsync=off");
    eventually("the API follows", || server.visitor().get("/api/health?strict=1").status == 200);
    server.player().add(&daily());
}

/// Both start on an empty database. On PostgreSQL the second is always the program, so the two kinds meet too.
fn two_servers_on_one_database_agree(back_end: BackEnd) {
    let store = Store::empty(back_end);
    let other = Store::at(if back_end == BackEnd::Edge { BackEnd::Postgres } else { back_end }, store.db.clone());
    let games: Vec<_> = (0..20).map(classic).collect();
    let post_all = |store: &Store| {
        let server = store.serve(UNLIMITED);
        let statuses: Vec<_> = games.iter().map(|game| server.player().post(game).status).collect();
        (server, statuses)
    };
    let [(one, firsts), (two, seconds)] = thread::scope(|scope| {
        [&store, &other].map(|store| scope.spawn(|| post_all(store))).map(|posting| posting.join().unwrap())
    });
    assert!(firsts.iter().zip(&seconds).all(|pair| matches!(pair, (201, 409) | (409, 201))), "{firsts:?} {seconds:?}");
    let board = one.visitor().board("merge-classic&period=week");
    assert_eq!((board.total, &board), (20, &two.visitor().board("merge-classic&period=week")));
}

/// Bests that overtake each other, and erasures, all at once: Postgres must neither deadlock nor miscount.
#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn postgres_keeps_its_tallies_under_contention() {
    let server = Server::unlimited(BackEnd::Postgres);
    let players = [(); 3].map(|()| server.player());
    thread::scope(|scope| {
        for thread in 0..8 {
            let players = &players;
            scope.spawn(move || {
                for turn in 0..30 {
                    let player = &players[(thread + turn) % players.len()];
                    player.add(&classic((thread * 100 + turn) as u64));
                    if turn % 10 == thread {
                        assert_eq!(player.erase().status, 204);
                    }
                }
            });
        }
    });
    let derived_equals_counted = "select
        array(select (board, band, count::bigint) from wordkiln.tallies order by 1)
          = array(select (board, band, count(*)) from wordkiln.standings group by board, band order by 1),
        array(select score_id from wordkiln.logs order by 1)
          = array(select distinct score_id from wordkiln.standings order by 1),
        array(select sort_key from wordkiln.standings where day = 0 order by player_id)
          = array(select min(sort_key) from wordkiln.scores group by player_id order by player_id)";
    assert_eq!(Cluster::sql(server.db(), derived_equals_counted).unwrap(), "t|t|t");
}
