//! The API, against the real program, the real databases and the edge function under Deno.
//!
//! Tests that need PostgreSQL or Deno are ignored by a bare `cargo test`; scripts/test installs both and runs them.

#![cfg(all(feature = "server", unix))]

/// Makes a test of each scenario for each back end.
macro_rules! on_every_back_end {
    ($($scenario:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $scenario() { super::$scenario($crate::support::BackEnd::Sqlite) })+
        }
        mod postgres {
            $(
                #[test]
                #[ignore = "needs PostgreSQL: scripts/test runs it"]
                fn $scenario() { super::$scenario($crate::support::BackEnd::Postgres) }
            )+
        }
        mod edge {
            $(
                #[test]
                #[ignore = "needs PostgreSQL, Deno and scripts/build-edge: scripts/test runs it"]
                fn $scenario() { super::$scenario($crate::support::BackEnd::Edge) }
            )+
        }
    };
}

mod boards;
mod commands;
mod crowds;
mod daily;
mod devices;
mod failures;
mod fairness;
mod groups;
mod languages;
mod limits;
mod merging;
mod migrations;
mod owner;
mod past_weeks;
mod players;
mod proxies;
mod races;
mod refusals;
mod responses;
mod schema;
mod serving;
mod support;
mod upkeep;
mod versions;
mod walls;
mod weeks;
