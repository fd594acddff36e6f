//! Every release must open each stored database whole. A fixture's JSON holds what the API said of it when it was made.

use std::fs;
use std::process::Stdio;

use serde_json::{Map, Value};
use sqlx::{Connection, PgConnection, raw_sql};
use wordkiln::api::ErrorBody;

use crate::support::games::{daily, date_now};
use crate::support::{BackEnd, Cluster, SCORE_COLUMNS, Server, Store, UNLIMITED, eventually, sql};

on_every_back_end!(
    each_stored_version_opens_whole,
    the_last_week_of_a_released_database_gets_its_boards,
    a_winner_who_was_stored_with_no_table_stands,
    a_migration_that_is_killed_halfway_loses_nothing,
);

const VERSIONS: [u32; 3] = [1, 3, 4];
/// From version 4, a second device of a player who was erased.
const ERASED_KEY: u64 = 42;

fn fixture(version: u32, ending: &str) -> String {
    format!("{}/tests/api/fixtures/format-{version}.{ending}", env!("CARGO_MANIFEST_DIR"))
}

fn stored(back_end: BackEnd, version: u32) -> Store {
    let store = Store::empty(back_end);
    if back_end == BackEnd::Sqlite {
        fs::copy(fixture(version, "sqlite"), &store.db).unwrap();
    } else {
        Cluster::sql(&store.db, &fs::read_to_string(fixture(version, "postgres.sql")).unwrap()).unwrap();
    }
    store
}

/// Before version 4 a device had no name or day, and the caller is seen as it asks.
fn as_listed_today(device: &mut Value) {
    for field in ["name", "last_seen"] {
        device.as_object_mut().unwrap().entry(field).or_insert(Value::Null);
    }
    if device["current"] == true {
        device["last_seen"] = date_now().into();
    }
}

const NEW_IN_VERSION_4: [&str; 8] = ["final", "streak", "wall", "honours", "news", "reactions", "cracked", "played"];

fn remove_fields(value: &mut Value, names: &[&str]) {
    if let Value::Object(fields) = value {
        fields.retain(|name, _| !names.contains(&name.as_str()));
        fields.values_mut().for_each(|value| remove_fields(value, names));
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(|value| remove_fields(value, names));
    }
}

fn assert_whole(server: &Server, version: u32) {
    let player = server.visitor().with_key(1);
    let answers: Map<String, Value> = serde_json::from_slice(&fs::read(fixture(version, "json")).unwrap()).unwrap();
    assert!(answers.len() > 20);
    for (path, mut answer) in answers {
        if path == "/api/me" {
            answer["devices"].as_array_mut().unwrap().iter_mut().for_each(as_listed_today);
        }
        let mut given: Map<String, Value> = serde_json::from_str(&player.get(&path).body).unwrap();
        // A refusal's words may change; its code may not.
        given.remove("message");
        // From version 4, an invite shows a member their group.
        given.retain(|field, _| field != "group" || answer.get(field).is_some());
        let mut given = Value::Object(given);
        if version < 4 {
            remove_fields(&mut given, &NEW_IN_VERSION_4);
        }
        assert_eq!(given, answer, "{path}");
    }
    // Keys, hiding and the owners of seeds have survived too.
    let best = player.board("merge-classic").me.unwrap();
    let record = player.record(&best).json(200);
    assert_eq!(player.post(&record).status, 200);
    server.player().post(&record).refused(409, "seed_taken");
    server.visitor().with_key(3).post(&daily()).refused(403, "hidden_player");
    assert!(server.player().add(&daily()).id > 12);
    if version >= 4 {
        assert!(server.visitor().with_key(ERASED_KEY).get("/api/me").json::<ErrorBody>(401).erased);
    }
}

fn each_stored_version_opens_whole(back_end: BackEnd) {
    for version in VERSIONS {
        let store = stored(back_end, version);
        assert_whole(&store.serve(UNLIMITED), version);
    }
}

fn the_last_week_of_a_released_database_gets_its_boards(back_end: BackEnd) {
    let store = stored(back_end, 1);
    let server = store.serve(UNLIMITED);
    let player = server.visitor().with_key(1);
    for board in ["merge-classic", "stack-rare"] {
        assert_eq!(player.board(&format!("{board}&period=week&day=359")), player.board(board));
        assert_eq!(player.board(&format!("{board}&period=week&day=354")).total, 0);
    }
}

/// The group has changed since that week, so its table would now come out otherwise.
fn a_winner_who_was_stored_with_no_table_stands(back_end: BackEnd) {
    let store = stored(back_end, 3);
    sql(&store.db, "update winners set points = 35, player_id = (select id from players where name = 'Bo')");
    let server = store.serve(UNLIMITED);
    let player = server.visitor().with_key(1);
    let week = player.week(&player.me().groups[0], 341);
    let table: Vec<_> = week.members.iter().map(|member| (&member.name[..], member.rank, member.points)).collect();
    assert_eq!((table, &week.lead.winners[0].name[..]), (vec![("Bo", 1, 35), ("Zoë", 2, 2)], "Bo"));
}

fn a_migration_that_is_killed_halfway_loses_nothing(back_end: BackEnd) {
    [1, 3].into_iter().for_each(|release| kill_a_migration(back_end, release));
}

fn kill_a_migration(back_end: BackEnd, release: u32) {
    let store = stored(back_end, release);
    let version = if back_end == BackEnd::Sqlite { kill_in_sqlite(&store) } else { kill_in_postgres(&store, back_end) };
    assert_eq!(version, Some(release.into()), "the migration ended before it was killed");
    let count = sql(&store.db, "select count(*) from scores").unwrap();
    assert_whole(&store.serve(UNLIMITED), release);
    assert_eq!(sql(&store.db, "select count(*) from scores"), Some(count + 2), "one more is the hidden player's");
}

/// With this many scores, the migration spills into the write-ahead log long before it commits.
fn kill_in_sqlite(store: &Store) -> Option<i64> {
    let pad = format!(
        "pragma journal_mode = wal; insert into scores (id, {SCORE_COLUMNS}, mode, claim)
         with recursive copies (n) as (select 100 union all select n + 1 from copies where n < 200000)
         select n, {SCORE_COLUMNS}, mode, 'copy ' || n from scores, copies where id = 4"
    );
    sql(&store.db, &pad);
    let mut server = store.command(&[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let wal = format!("{}-wal", store.db);
    while !fs::metadata(&wal).is_ok_and(|wal| wal.len() > 0) && server.try_wait().unwrap().is_none() {}
    server.kill().unwrap();
    server.wait().unwrap();
    sql(&store.db, "pragma user_version")
}

/// Another session's lock stops the migration after it has changed the scores, and there both its ends are killed.
fn kill_in_postgres(store: &Store, back_end: BackEnd) -> Option<i64> {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut other = runtime.block_on(PgConnection::connect(&store.db)).unwrap();
    runtime.block_on(raw_sql("begin; select from wordkiln.tallies").execute(&mut other)).unwrap();
    let blocked = "from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    let wait =
        || eventually("the migration waits", || sql(&store.db, &format!("select count(*) {blocked}")) == Some(1));
    if back_end == BackEnd::Edge {
        let server = store.serve(&[]);
        std::thread::scope(|scope| {
            scope.spawn(|| server.visitor().try_send("GET", "/api/health", b"").map(drop).ok());
            wait();
            server.signal("KILL");
        });
    } else {
        let mut server = store.command(&[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait();
        server.kill().unwrap();
        server.wait().unwrap();
    }
    sql(&store.db, &format!("select pg_terminate_backend(pid, 10000) {blocked}"));
    runtime.block_on(other.close()).unwrap();
    sql(&store.db, "select schema_version()")
}
