//! The leaderboard's figures in docs/reference/performance.md: the real program and function, loaded over loopback.
//!
//! Arguments choose among the parts `sqlite`, `postgres`, `groups`, `pruning` and `space`.

mod calls;
mod crowds;
mod fill;
mod groups;
mod load;
mod longest;
mod pruning;
mod space;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/api/support/mod.rs"]
mod support;

use std::{env, fs};

use groups::FullGroup;
use load::{Load, SETTINGS};
use support::{BackEnd, Cluster, Store};

const SCORES: u32 = 1_000_000;

fn main() {
    let chosen: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] = [
        ("sqlite", sqlite),
        ("postgres", postgres),
        ("groups", groups),
        ("pruning", pruning::report),
        ("space", space::report),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name)) {
        part();
    }
}

fn sqlite() {
    let store = Store::new(BackEnd::Sqlite);
    let load = Load::enrol(&store.serve(SETTINGS));
    fill::sqlite(SCORES, &store.db);
    fs::File::open(&store.db).unwrap().sync_all().unwrap();
    Load::print_heading();
    // Twice, since the machine's speed wanders.
    for _ in 0..2 {
        load.report("SQLite", &store.serve(SETTINGS), SCORES);
    }
    crowds::report(&store);
}

fn groups() {
    let (file, cluster) = (Store::new(BackEnd::Sqlite), Cluster::new().started(""));
    Load::enrol(&file.serve(SETTINGS));
    fill::sqlite(SCORES, &file.db);
    let server = file.serve(SETTINGS);
    FullGroup::enrol(&server, &file.db).report("SQLite", &server);

    let edge = Store::at(BackEnd::Edge, cluster.database());
    let server = edge.serve(SETTINGS);
    Load::enrol(&server);
    fill::postgres(SCORES, &edge.db);
    let group = FullGroup::enrol(&server, &edge.db);
    drop(server);
    group.report("Postgres", &Store::at(BackEnd::Postgres, edge.db.clone()).serve(SETTINGS));
    let server = edge.serve(SETTINGS);
    calls::report("Edge function", &server);
    group.report("Edge", &server);
}

fn postgres() {
    let cluster = Cluster::new().started("");
    let store = Store::in_cluster(BackEnd::Postgres, &cluster);
    let load = Load::enrol(&store.serve(SETTINGS));
    fill::postgres(SCORES, &store.db);
    Load::print_heading();
    load.report("Postgres", &store.serve(SETTINGS), SCORES);
    load.report("Edge", &Store::at(BackEnd::Edge, store.db.clone()).serve(SETTINGS), SCORES);
    crowds::report(&store);
    longest::report(&cluster);
}
