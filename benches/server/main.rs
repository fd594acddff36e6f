//! The leaderboard's figures in docs/performance.md: the real program and the real function, loaded over loopback.
//!
//! Arguments choose among the parts `sqlite`, `postgres`, `groups`, `pruning` and `space`. If `BASELINE_PROGRAM` names
//! the program of the former release, it makes the SQLite file and is measured on a copy of it. If `BASELINE_FUNCTION`
//! names the folder of that release's edge function, it makes the database for `groups`, and is measured first.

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

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use groups::FullGroup;
use load::{Load, SETTINGS};
use support::{BackEnd, Cluster, Server, Store};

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
    let (store, copy) = (Store::new(BackEnd::Sqlite), Store::new(BackEnd::Sqlite));
    let baseline = env::var("BASELINE_PROGRAM").ok();
    let serve_baseline = |store: &Store| {
        let (own, mut command) = (store.command(SETTINGS), Command::new(baseline.as_ref()?));
        command.args(own.get_args()).envs(own.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Some(Server::start(command))
    };
    let load = Load::enrol(&serve_baseline(&store).unwrap_or_else(|| store.serve(SETTINGS)));
    fill::sqlite(SCORES, &store.db);
    fs::copy(&store.db, &copy.db).unwrap();
    for file in [&store.db, &copy.db] {
        fs::File::open(file).unwrap().sync_all().unwrap();
    }

    let started = Instant::now();
    store.serve(SETTINGS).stop();
    println!("Opening the SQLite file, with any migration: {:.1} s", started.elapsed().as_secs_f64());
    Load::print_heading();
    // Turn about, since the machine's speed wanders.
    for _ in 0..2 {
        if let Some(server) = serve_baseline(&copy) {
            load.report("Baseline", &server, SCORES);
        }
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
    let (baseline, mut command) = (env::var("BASELINE_FUNCTION").ok(), edge.command(SETTINGS));
    if let Some(folder) = &baseline {
        command.current_dir(folder);
    }
    let server = Server::start(command);
    Load::enrol(&server);
    fill::postgres(SCORES, &edge.db);
    let group = FullGroup::enrol(&server, &edge.db);
    if baseline.is_some() {
        calls::report("Baseline's edge function", &server);
    }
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
