//! schema.sql by itself, and Postgres over TLS.

use std::fs;
use std::process::Command;

use wordkiln::engine::Mode;

use crate::support::games::{body, by_bot, classic, daily, today, with};
use crate::support::{BackEnd, Cluster, Server, Store, run};

const SCHEMA: &str = include_str!("../../schema.sql");
const TABLES: [&str; 19] = [
    "players",
    "scores",
    "logs",
    "meters",
    "standings",
    "tallies",
    "closed_claims",
    "reports",
    "dismissals",
    "marks",
    "devices",
    "codes",
    "ledgers",
    "groups",
    "members",
    "former_members",
    "former_invites",
    "group_reports",
    "placings",
];

fn grants_block() -> &'static str {
    SCHEMA.trim_end().strip_suffix("*/").unwrap().rsplit_once("/*").unwrap().1
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn it_seeds_nothing_and_can_run_again_on_a_database_in_use() {
    let server = Server::unlimited(BackEnd::Postgres);
    for table in TABLES {
        assert_eq!(Cluster::sql(server.db(), &format!("select count(*) from wordkiln.{table}")).unwrap(), "0");
    }
    let player = server.player();
    let row = player.add(&classic(1));
    assert_eq!(Cluster::sql(server.db(), SCHEMA), Ok(String::new()));
    assert_eq!(player.board("merge-classic").rows, [row]);
    player.add(&classic(2));
    let update = Cluster::sql(server.db(), "update wordkiln.scores set score = 1");
    assert!(update.unwrap_err().contains("a score is never updated"));
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn public_roles_read_boards_and_nothing_more() {
    let server = Server::unlimited(BackEnd::Postgres);
    let ann = server.player();
    ann.add(&with(daily(), "name", "Ann"));
    let hidden = server.player().add(&with(daily(), "name", "Pest"));
    assert_eq!(server.command("hide", &[&hidden.player]).0, 0);
    // Its row has a word of a Daily that is still open.
    ann.add(&body(&by_bot(Mode::StackDaily, today(), "solver")));
    for role in ["anon", "authenticated"] {
        let sql = |statement: &str| Cluster::sql(server.db(), &format!("set role {role}; {statement}"));
        assert_eq!(sql("select board, day, name from wordkiln.leaderboard"), Ok(format!("word-daily|{}|Ann", today())));
        assert_eq!(sql("select total from wordkiln.board_sizes where board = 'word-daily'").unwrap(), "1");
        assert_eq!(sql("select name from wordkiln.players").unwrap(), "Ann");
        assert_eq!(sql("select count(id) from wordkiln.scores").unwrap(), "1");
        let writes = TABLES.map(|table| {
            [format!("insert into wordkiln.{table} default values"), format!("delete from wordkiln.{table}")]
        });
        let others = [
            "update wordkiln.players set name = 'x'",
            "update wordkiln.scores set score = 1",
            "update wordkiln.standings set sort_key = 0",
            "update wordkiln.tallies set count = 0",
            "select key_hash from wordkiln.players",
            "select log from wordkiln.logs",
            "select * from wordkiln.entries",
            "select wordkiln.answer(4, '{}')",
        ];
        for statement in writes.iter().flatten().map(String::as_str).chain(others) {
            assert!(sql(statement).expect_err(statement).contains("permission denied"), "{statement}");
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn the_block_at_its_end_finds_a_wrong_grant_and_a_rerun_mends_it() {
    let db = Store::new(BackEnd::Edge).db;
    let verdict = || Cluster::sql(&db, grants_block());
    assert!(verdict().unwrap().contains("The grants are as they should be."));
    for (mistake, finding) in [
        ("grant insert on wordkiln.scores to anon", "anon can: insert"),
        ("grant update on wordkiln.players to authenticated", "authenticated can: update"),
        ("grant update (name) on wordkiln.players to anon", "anon can: update"),
        ("grant delete on wordkiln.tallies to public", "every role has rights on wordkiln.tallies"),
        ("grant select (key_hash) on wordkiln.players to anon", "anon can: select key_hash"),
        ("grant select on wordkiln.logs to anon", "anon can: select log"),
        ("grant execute on function wordkiln.answer to anon", "anon can run a function"),
        ("alter table wordkiln.scores disable row level security", "no row-level security"),
        ("revoke select on wordkiln.leaderboard from anon", "permission denied"),
    ] {
        Cluster::sql(&db, mistake).unwrap();
        let error = verdict().expect_err(mistake);
        assert!(error.contains(finding), "{mistake}: {error}");
        Cluster::sql(&db, SCHEMA).unwrap();
        verdict().expect(mistake);
    }
}

/// As on Supabase and other managed services, where nobody is a superuser and new objects start wide open.
#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn it_works_for_an_owner_without_special_powers() {
    let store = Store::new(BackEnd::Edge);
    let name = store.db.rsplit('/').next().unwrap();
    let setup = format!(
        "drop schema wordkiln cascade; create role {name} login; alter database {name} owner to {name};
         grant anon, authenticated to {name};
         alter default privileges for role {name} grant all on tables to anon, authenticated;
         alter default privileges for role {name} grant all on functions to anon, authenticated"
    );
    Cluster::sql(&store.db, &setup).unwrap();
    let owned = Store::at(BackEnd::Postgres, store.db.replace("postgres@", &format!("{name}@")));
    owned.serve(&[]).player().add(&daily());
    Cluster::sql(&owned.db, grants_block()).unwrap();
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn a_later_releases_schema_is_left_alone() {
    let db = Store::new(BackEnd::Edge).db;
    Cluster::sql(&db, "create or replace function wordkiln.schema_version() returns integer language sql return 99")
        .unwrap();
    let (code, output) = run(&mut Store::at(BackEnd::Postgres, db.clone()).command(&[]));
    assert!(code == 1 && output.contains("schema 99, from a later release"), "{output}");
    assert!(Cluster::sql(&db, SCHEMA).unwrap_err().contains("schema 99, from a later release"));
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn the_documented_check_of_the_grants_needs_no_public_roles_and_fails_aloud() {
    let cluster = Cluster::new().started("-c fsync=off");
    let db = Store::in_cluster(BackEnd::Edge, &cluster).db;
    Cluster::sql(&db, "drop owned by anon, authenticated; drop role anon, authenticated").unwrap();
    let is_the_check = |line: &&str| line.starts_with("sed ") && line.contains("schema.sql");
    let line = include_str!("../../docs/hosting.md").lines().find(is_the_check).unwrap();
    let check = || run(Command::new("sh").args(["-c", line]).env("WORDKILN_DB", &db));
    let (code, output) = check();
    assert!(code == 0 && output.contains("The grants are as they should be."), "{output}");
    Cluster::sql(&db, "grant select on wordkiln.logs to public").unwrap();
    assert_ne!(check().0, 0);
}

#[test]
#[ignore = "needs PostgreSQL, Deno and scripts/build-edge: scripts/test runs it"]
fn both_servers_reach_a_database_that_insists_on_tls() {
    let cluster = Cluster::new();
    let request = "req -x509 -newkey rsa:2048 -nodes -days 2";
    let openssl = |rest: &str| cluster.must("openssl", &format!("{request} {rest}").split(' ').collect::<Vec<_>>());
    openssl("-subj /CN=authority -keyout ca.key -out ca.crt");
    openssl(
        "-subj /CN=database -keyout data/server.key -out data/server.crt -CA ca.crt -CAkey ca.key \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    );
    fs::write(cluster.folder.file("data/pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n").unwrap();
    cluster.start("-c ssl=on");
    let db = cluster.database();
    let store = |back_end, options: &str| Store::at(back_end, format!("{db}?sslmode={options}"));

    let trusted = store(BackEnd::Postgres, &format!("verify-full&sslrootcert={}", cluster.folder.file("ca.crt")));
    trusted.serve(&[]).player().add(&classic(1));
    store(BackEnd::Edge, "require").serve(&[]).player().add(&classic(2));
    for (options, cause) in [("verify-full", "certificate"), ("disable", "no encryption")] {
        let (code, output) = run(&mut store(BackEnd::Postgres, options).command(&[]));
        assert!(code == 1 && output.contains(cause), "{output}");
    }
}
