//! Real servers on loopback, and players to call them. The benchmark uses these too.

mod client;
mod cluster;
pub mod games;
mod inside;
mod process;
mod server;
mod together;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

pub use client::{Caller, Reply};
pub use cluster::Cluster;
pub use inside::{Moment, SCORE_COLUMNS, prune_at, sql, sqlite};
pub use server::{BackEnd, Server, Store, UNLIMITED};

pub const FUNCTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/supabase/functions/api");

/// The program, clear of the settings and proxies of whoever runs the tests.
pub fn wordkiln() -> Command {
    command(env!("CARGO_BIN_EXE_wordkiln"))
}

fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        if ["WORDKILN_", "SUPABASE_", "PG"].iter().any(|start| upper.starts_with(start)) || upper.ends_with("_PROXY") {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command, and gives its exit code and all that it printed.
pub fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub fn unique_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "timed out waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A temporary folder.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Self {
        let path = std::env::temp_dir().join(format!("wordkiln-{}-{}", std::process::id(), unique_number()));
        std::fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().to_owned()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
