//! The time of pruning, as the number of rows grows.

use std::time::Instant;

use crate::fill;
use crate::load::{Load, SETTINGS};
use crate::support::games::today;
use crate::support::{BackEnd, Cluster, Moment, Store, prune_at};

pub fn report() {
    let cluster = Cluster::new().started("");
    for scores in [25_000, 100_000] {
        for back_end in [BackEnd::Sqlite, BackEnd::Postgres] {
            let is_file = back_end == BackEnd::Sqlite;
            let store = if is_file { Store::new(back_end) } else { Store::in_cluster(back_end, &cluster) };
            Load::enrol(&store.serve(SETTINGS));
            if is_file {
                fill::sqlite(scores, &store.db)
            } else {
                fill::postgres(scores, &store.db)
            }
            let started = Instant::now();
            let deleted = prune_at(&store.db, Moment::at(today() + 60, 12), 30);
            let (name, seconds) = (if is_file { "SQLite" } else { "Postgres" }, started.elapsed().as_secs_f64());
            println!("{name:9} pruning {scores} scores deletes {deleted} in {seconds:.2} s");
        }
    }
}
