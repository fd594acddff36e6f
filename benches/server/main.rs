//! The leaderboard's figures in docs/performance.md: the real program and the real function, loaded over loopback.
//!
//! Arguments choose among the parts `sqlite`, `postgres`, `groups` and `space`. If `BASELINE_PROGRAM` names the
//! program of an earlier release, it makes the SQLite file and is measured on a copy of it.

mod crowds;
mod fill;
mod groups;
mod load;
mod longest;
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
    let parts: [(&str, fn()); 4] =
        [("sqlite", sqlite), ("postgres", postgres), ("groups", groups), ("space", space::report)];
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
    fill::sqlite(SCORES, &store.db, baseline.is_none());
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
    fill::sqlite(SCORES, &file.db, true);
    let server = file.serve(SETTINGS);
    FullGroup::enrol(&server, &file.db).report("SQLite", &server);

    let store = Store::in_cluster(BackEnd::Postgres, &cluster);
    let server = store.serve(SETTINGS);
    Load::enrol(&server);
    fill::postgres(SCORES, &store.db);
    let group = FullGroup::enrol(&server, &store.db);
    group.report("Postgres", &server);
    group.report("Edge", &Store::at(BackEnd::Edge, store.db.clone()).serve(SETTINGS));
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
