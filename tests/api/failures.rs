//! What a crash or an outage may cost: time, and never an acknowledged score.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use sqlx::{Connection, SqliteConnection};
use wordkiln::scores::Row;

use crate::support::games::{classic, daily, daily_board};
use crate::support::{BackEnd, Caller, Cluster, Server, Store, UNLIMITED, eventually};

on_every_back_end!(killing_the_server_under_load_loses_no_acknowledged_score, an_outage_is_a_503_and_then_over);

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
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut other = runtime.block_on(SqliteConnection::connect(server.db())).unwrap();
    let player = server.player();
    runtime.block_on(sqlx::query("begin exclusive").execute(&mut other)).unwrap();
    player.post(&daily()).refused(503, "unavailable");
    assert_eq!(player.board(&daily_board()).total, 0);
    runtime.block_on(other.close()).unwrap();
    let row = player.add(&daily());
    assert_delivered_once(&server, &[(player, Some(row))]);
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
        array(select (band, count::bigint) from wordkiln.tallies where count > 0 order by band)
          = array(select (band, count(*)) from wordkiln.standings group by band order by band),
        array(select score_id from wordkiln.logs order by 1) = array(select score_id from wordkiln.standings order by 1),
        array(select sort_key from wordkiln.standings order by player_id)
          = array(select min(sort_key) from wordkiln.scores group by player_id order by player_id)";
    assert_eq!(Cluster::sql(server.db(), derived_equals_counted).unwrap(), "t|t|t");
}
