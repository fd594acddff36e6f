//! A PostgreSQL server of our own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use super::{Folder, command, eventually, run, unique_number};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;
/// The pipe closes when this process ends, however it ends, and then the server stops and its folder goes.
const WATCHDOG: &str = r#"read -r _; pg_ctl stop --pgdata "$0/data" --mode immediate; rm -rf "$0""#;

pub struct Cluster {
    pub folder: Folder,
    pub port: u16,
    owner: Option<u32>,
    watchdog: Child,
}

impl Cluster {
    /// For tests that only need a database in it. It never syncs, since nothing stops it.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Cluster> = LazyLock::new(|| Cluster::new().started("-c fsync=off"));
        &SHARED
    }

    pub fn new() -> Self {
        let folder = Folder::new();
        let owner = (fs::metadata(folder.path()).unwrap().uid() == 0).then_some(NOBODY);
        chown(folder.path(), owner, owner).unwrap();
        let mut watchdog = as_owner("sh", &folder, owner);
        watchdog.args(["-c", WATCHDOG]).arg(folder.path()).process_group(0);
        let watchdog = watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let cluster = Self { folder, port, owner, watchdog };
        cluster.must("initdb", &["data", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync"]);
        cluster
    }

    pub fn started(self, options: &str) -> Self {
        self.start(options);
        self
    }

    pub fn start(&self, options: &str) {
        let options = format!("-h 127.0.0.1 -p {} -k '' {options}", self.port);
        self.must("pg_ctl", &["start", "--pgdata=data", "--log=log", "--no-wait", "-o", &options]);
        eventually("PostgreSQL answers", || psql(&self.url("postgres"), "select").0 == 0);
    }

    /// As in a crash: no checkpoint, and no goodbye to the clients.
    pub fn crash(&self) {
        self.must("pg_ctl", &["stop", "--pgdata=data", "--mode=immediate"]);
    }

    /// It runs in the cluster's folder, as its owner.
    pub fn command(&self, program: &str) -> Command {
        as_owner(program, &self.folder, self.owner)
    }

    pub fn must(&self, program: &str, arguments: &[&str]) {
        let (code, output) = run(self.command(program).args(arguments));
        assert_eq!(code, 0, "{program}: {output}");
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://postgres@127.0.0.1:{}/{database}", self.port)
    }

    /// The address of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("test{}", unique_number());
        Self::sql(&self.url("postgres"), &format!("create database {name}")).unwrap();
        self.url(&name)
    }

    /// What the statements print, or their error.
    pub fn sql(url: &str, statements: &str) -> Result<String, String> {
        let (code, output) = psql(url, statements);
        if code == 0 { Ok(output.trim().to_owned()) } else { Err(output) }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its pipe first.
        let _ = self.watchdog.wait();
    }
}

fn as_owner(program: &str, folder: &Folder, owner: Option<u32>) -> Command {
    let mut command = command(program);
    command.current_dir(folder.path()).env("LC_ALL", "C");
    if let Some(owner) = owner {
        command.uid(owner).gid(owner);
    }
    command
}

fn psql(url: &str, statements: &str) -> (i32, String) {
    let flags = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"];
    run(command("psql").arg(url).args(flags).arg(format!("--command={statements}")))
}
