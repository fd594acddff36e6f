use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use wordkiln::api::{self, Host, Key, MIN_KEEP_DAYS, Moderator, Settings, Upkeep};
use wordkiln::engine::{Day, Rng};
use wordkiln::server::{Database, Leaderboard, Location};
use wordkiln::store::host::{HttpRequest, HttpResponse};

use super::FIRST_DAY;

/// The real API on a new SQLite file. It holds the true time.
pub struct Server {
    pub now_ms: Cell<i64>,
    leaderboard: Leaderboard,
    runtime: Runtime,
    rng: RefCell<Rng>,
    folder: PathBuf,
    file: Connection,
}

impl Server {
    pub fn new(seed: u64) -> Rc<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("wordkiln-store-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = std::env::temp_dir().join(name);
        std::fs::create_dir_all(&folder).unwrap();
        let runtime = Builder::new_current_thread().enable_time().build().unwrap();
        let database = runtime.block_on(Database::create(&Location::File(folder.join("test.db")), 1)).unwrap();
        Rc::new(Self {
            now_ms: Cell::new(FIRST_DAY.unix_day() * Day::MILLISECONDS + Day::MILLISECONDS / 2),
            leaderboard: Leaderboard::new(database, Settings::default(), 1),
            runtime,
            rng: RefCell::new(Rng::new(seed, "server")),
            file: Connection::open(folder.join("test.db")).unwrap(),
            folder,
        })
    }

    pub fn pass(&self, ms: i64) {
        self.now_ms.set(self.now_ms.get() + ms);
    }

    pub fn pass_days(&self, days: i64) {
        self.pass(days * Day::MILLISECONDS);
    }

    pub fn random(&self) -> [u8; 32] {
        std::array::from_fn(|_| self.rng.borrow_mut().below(256) as u8)
    }

    pub fn answer(&self, request: &HttpRequest) -> HttpResponse {
        let target = request.url.strip_prefix("api").unwrap();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let request = api::Request {
            method: request.method.to_owned(),
            path: path.to_owned(),
            query: query.to_owned(),
            headers: request.headers.iter().map(|(name, value)| (name.to_string(), value.clone())).collect(),
            body: Some(request.body.clone().unwrap_or_default().into_bytes()),
            peer: "127.0.0.1".to_owned(),
            now_ms: self.now_ms.get(),
            random: self.random(),
        };
        let answer = self.runtime.block_on(self.leaderboard.api.respond(&request, &self.leaderboard));
        let header = |name| answer.headers.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
        let [content_type, retry_after, etag] =
            ["content-type", "retry-after", "etag"].map(|name| header(name).unwrap_or_default());
        HttpResponse { status: answer.status, content_type, retry_after, etag, body: answer.body }
    }

    pub fn select<T: FromSql>(&self, sql: &str, parameters: impl Params) -> Option<T> {
        self.file.prepare_cached(sql).unwrap().query_row(parameters, |row| row.get(0)).optional().unwrap()
    }

    /// As another program would.
    pub fn put_ledger(&self, key: &str, text: &str) {
        let call = |method, headers: &[(&'static str, String)]| {
            let headers = [&[("Authorization", format!("Bearer {key}"))], headers].concat();
            self.answer(&HttpRequest {
                method,
                url: "api/me/ledger".into(),
                headers,
                body: Some(text.into()),
                timeout_ms: 0,
            })
        };
        assert_eq!(call("PUT", &[("If-Match", call("GET", &[]).etag)]).status, 204);
    }

    /// A call that must succeed, by a key that no device has.
    pub fn call<T: DeserializeOwned>(&self, key: &str, method: &'static str, path: &str, body: Value) -> T {
        let (url, headers) = (format!("api/{path}"), vec![("Authorization", format!("Bearer {key}"))]);
        let response = self.answer(&HttpRequest { method, url, headers, body: Some(body.to_string()), timeout_ms: 0 });
        assert!(response.status < 300, "{}", response.body);
        serde_json::from_str(&response.body).unwrap()
    }

    pub fn today(&self) -> Day {
        Day::at_unix_seconds(self.now_ms.get() / 1000)
    }

    pub fn set_hidden(&self, player: &str, hidden: bool) {
        let owner = self.owner();
        let done = async { if hidden { owner.hide(player).await } else { owner.restore(player).await } };
        self.runtime.block_on(done).unwrap();
    }

    pub fn remove(&self, id: i64) {
        self.runtime.block_on(self.owner().remove(id)).unwrap();
    }

    pub fn reset_name(&self, player: &str) {
        self.runtime.block_on(self.owner().reset_name(player)).unwrap();
    }

    pub fn prune(&self) {
        let upkeep = Upkeep { database: self.leaderboard.database(), now_seconds: self.now_ms.get() / 1000 };
        self.runtime.block_on(upkeep.prune(MIN_KEEP_DAYS, async || {})).unwrap();
    }

    fn owner(&self) -> Moderator<'_, Database> {
        Moderator { database: self.leaderboard.database(), now_ms: self.now_ms.get() }
    }

    pub fn rows(&self) -> i64 {
        self.select("select count(*) from scores", []).unwrap()
    }

    /// The public id of the player as whom a key acts.
    pub fn player_of(&self, key: &str) -> Option<String> {
        let hash = Key::parse(key).ok()?.hash();
        self.select("select public_id from players join keys on player_id = id where keys.key_hash = unhex(?)", [hash])
    }

    pub fn name_of(&self, player: &str) -> Option<String> {
        self.select("select name from players where public_id = ?", [player])
    }

    pub fn ledger_of(&self, player: &str) -> Option<String> {
        self.select("select ledger from ledgers join players on player_id = id where public_id = ?", [player])
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(self.leaderboard.close());
        std::fs::remove_dir_all(&self.folder).unwrap();
    }
}
