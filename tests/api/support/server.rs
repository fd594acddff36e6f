//! The three back ends, each as a process of its own.

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpStream;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::{Caller, Cluster, FUNCTION, Folder, command, eventually, run, wordkiln};

/// Settings for a test that is not about the limits.
pub const UNLIMITED: &[(&str, &str)] = &[
    ("PLAYER_BURST", "1000000"),
    ("ADDRESS_BURST", "1000000"),
    ("READ_BURST", "1000000"),
    ("ADDRESS_DAILY_PLAYERS", "1000000"),
    ("ADDRESS_DAILY_BYTES", "1000000000"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackEnd {
    Sqlite,
    Postgres,
    Edge,
}

/// A database, for any number of servers.
pub struct Store {
    back_end: BackEnd,
    /// The value of `--db`.
    pub db: String,
    _folder: Option<Folder>,
}

impl Store {
    pub fn new(back_end: BackEnd) -> Self {
        if back_end == BackEnd::Sqlite { Self::empty(back_end) } else { Self::in_cluster(back_end, Cluster::shared()) }
    }

    /// With no schema.
    pub fn empty(back_end: BackEnd) -> Self {
        if back_end != BackEnd::Sqlite {
            return Self::at(back_end, Cluster::shared().database());
        }
        let folder = Folder::new();
        Self { back_end, db: folder.file("scores.db"), _folder: Some(folder) }
    }

    pub fn in_cluster(back_end: BackEnd, cluster: &Cluster) -> Self {
        let db = cluster.database();
        // The function would do this only at its first request, and many tests reach inside before that.
        if back_end == BackEnd::Edge {
            Cluster::sql(&db, include_str!("../../../schema.sql")).unwrap();
        }
        Self::at(back_end, db)
    }

    pub fn at(back_end: BackEnd, db: String) -> Self {
        Self { back_end, db, _folder: None }
    }

    /// Each setting is the name of a `WORDKILN_*` variable, and its value.
    pub fn serve(&self, settings: &[(&str, &str)]) -> Server {
        Server::start(self.command(settings))
    }

    pub fn command(&self, settings: &[(&str, &str)]) -> Command {
        let mut server = if self.back_end == BackEnd::Edge { command("deno") } else { wordkiln() };
        if self.back_end == BackEnd::Edge {
            server.args(["run", "--cached-only", "--allow-net=127.0.0.1", "--allow-env", "index.ts"]);
            server.current_dir(FUNCTION).env("DENO_SERVE_ADDRESS", "tcp:127.0.0.1:0");
            server.env("DENO_NO_UPDATE_CHECK", "1").env("NO_COLOR", "1");
        } else {
            server.args(["serve", "--bind", "127.0.0.1:0"]);
        }
        server.env("WORDKILN_DB", &self.db);
        server.envs(settings.iter().map(|(name, value)| (format!("WORDKILN_{name}"), value)));
        server
    }
}

pub struct Server {
    pub process: Child,
    pub url: String,
    folder: Folder,
    store: Option<Store>,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let folder = Folder::new();
        let log = File::create(folder.file("log")).unwrap();
        command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
        let mut server = Self { process: command.spawn().unwrap(), url: String::new(), folder, store: None };
        eventually("the server prints its address", || {
            assert!(server.process.try_wait().unwrap().is_none(), "the server stopped: {}", server.log());
            let log = server.log();
            let rest = log.split_once("http://127.0.0.1:").and_then(|(_, rest)| rest.split_once(['/', '\n']));
            rest.map(|(port, _)| server.url = format!("http://127.0.0.1:{port}")).is_some()
        });
        server
    }

    /// On a new database, with the default limits but for `settings`.
    pub fn with(back_end: BackEnd, settings: &[(&str, &str)]) -> Self {
        let store = Store::new(back_end);
        let mut server = store.serve(settings);
        server.store = Some(store);
        server
    }

    pub fn unlimited(back_end: BackEnd) -> Self {
        Self::with(back_end, UNLIMITED)
    }

    pub fn db(&self) -> &str {
        &self.store.as_ref().unwrap().db
    }

    /// A caller with no key.
    pub fn visitor(&self) -> Caller {
        Caller::new(&self.url)
    }

    /// A caller with a new key.
    pub fn player(&self) -> Caller {
        self.visitor().with_new_key()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.url["http://".len()..]).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream
    }

    /// Sends as much of a post of 512 KB as the network takes at once, and at most all but its last byte.
    pub fn stall_an_upload(&self, header_lines: &str) -> TcpStream {
        let mut stream = self.connect();
        let head = format!("POST /api/scores HTTP/1.1\r\nhost: test\r\n{header_lines}content-length: 524288\r\n\r\n");
        stream.set_write_timeout(Some(Duration::from_millis(5))).unwrap();
        let _ = stream.write_all((head + &" ".repeat(524_287)).as_bytes());
        stream
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.file("log")).unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert_eq!(run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())])).0, 0);
    }

    pub fn stop(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            self.log().lines().filter(|line| !line.contains("INFO")).take(10).for_each(|line| eprintln!("{line}"));
        }
    }
}
