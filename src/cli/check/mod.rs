//! `wordkiln check`: one player's whole life on a live deployment.

mod client;

use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use super::output::Outcome;
use crate::api::{Board, Key, PublicPlayer, Row};
use crate::bots::Bot;
use crate::engine::{Day, Kind, Language, Mode, Record, Start};
use crate::server::now_seconds;
use client::{CheckResult, Client, HttpReply};

const NAME: &str = "Deployment check";

#[derive(clap::Args)]
pub struct CheckArguments {
    /// The address of the site, or of the API alone (it ends in /api)
    #[arg(value_parser = parse_folder)]
    url: Url,
}

pub fn run(CheckArguments { url }: CheckArguments) -> Outcome {
    let client = Client::new();
    let api = if url.path().ends_with("/api/") { url.clone() } else { check_site(&client, &url)? };
    let health = step("the API reaches its database", || {
        let health: Value = client.get(&api.join("health")?)?.with_status(200)?.json()?;
        ensure(health["status"] == "ok", "this is not Wordkiln's API").map(|()| health)
    })?;
    step("the database takes writes", || ensure(health["writable"] != false, "the database is full or read-only"))?;
    if api.origin() != url.origin() {
        step("the API lets the site call it", || check_cors(&client, &api, &url.origin().ascii_serialization()))?;
    }

    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|error| format!("cannot make a key: {error}"))?;
    let visitor = Visitor { client, api, authorization: format!("Bearer {}", hex::encode(key)) };
    let day = Day::at_unix_seconds(now_seconds());
    // Even a post that seemed to fail may have been stored.
    let (played, erased) = (visitor.play(day), step("the player is erased", || visitor.erase(day)));
    if erased.is_err() {
        let id =
            Key::parse(visitor.authorization.trim_start_matches("Bearer ")).map_err(|error| error.message)?.player_id();
        writeln!(io::stdout(), "If \"{NAME}\" is left on the board, run: wordkiln hide {id}")?;
    }
    played.and(erased)
}

/// Finds the API as the app does.
fn check_site(client: &Client, site: &Url) -> CheckResult<Url> {
    #[derive(Deserialize)]
    struct SiteConfig {
        api: Option<String>,
    }
    step("the site serves its page", || {
        ensure(client.get(site)?.with_status(200)?.body.contains("Wordkiln"), "the page is not Wordkiln's")
    })?;
    step("the site names its API", || {
        let config: SiteConfig = client.get(&site.join("config.json")?)?.with_status(200)?.json()?;
        let api = config.api.filter(|api| !api.trim().is_empty()).ok_or("config.json names no API")?;
        Ok(site.join(&format!("{}/", api.trim().trim_end_matches('/')))?)
    })
}

fn check_cors(client: &Client, api: &Url, origin: &str) -> CheckResult {
    let headers = [
        ("origin", origin),
        ("access-control-request-method", "POST"),
        ("access-control-request-headers", "authorization, content-type"),
    ];
    let reply = client.send("OPTIONS", &api.join("scores")?, &headers, None)?;
    let is_allowed = [origin, "*"].contains(&reply.header("access-control-allow-origin"));
    ensure(is_allowed, &format!("add {origin} to the API's WORDKILN_CORS_ORIGINS"))
}

struct Visitor {
    client: Client,
    api: Url,
    authorization: String,
}

impl Visitor {
    fn send(&self, method: &str, path: &str, body: Option<&Value>) -> CheckResult<HttpReply> {
        self.client.send(method, &self.api.join(path)?, &[("authorization", &self.authorization)], body)
    }

    fn own_row(&self, day: Day) -> CheckResult<Option<Row>> {
        let reply = self.send("GET", &format!("leaderboard?mode={}&day={day}", Mode::WordDaily), None)?;
        Ok(reply.with_status(200)?.json::<Board>()?.me)
    }

    fn play(&self, day: Day) -> CheckResult {
        let seed = day.seed().ok_or("this computer's clock is before the first Daily")?;
        let bot = Bot::playing(Kind::Word).next().ok_or("no bot plays Word")?;
        let played = bot.play(Start { mode: Mode::WordDaily, rules: 1, seed, lang: Language::English }, None)?;
        let with = |field: &str, value: Value| {
            let mut body = json!(played.record);
            body[field] = value;
            self.send("POST", "scores", Some(&body))
        };
        step("a forged score is refused", || with("score", json!(1))?.with_status(400))?;
        let cut = &played.record.log[..played.record.log.len() - 1];
        step("an unfinished game is refused", || with("log", json!(cut))?.with_status(422))?;
        let row = step("a finished Daily is verified", || {
            let row: Row = with("name", json!(NAME))?.with_status(201)?.json()?;
            ensure(row.moves == played.game.moves(), "the replay gave another game").map(|()| row)
        })?;
        step("the same game again adds no row", || {
            ensure(with("name", json!(NAME))?.with_status(200)?.json::<Row>()?.id == row.id, "it has a new row")
        })?;
        step("the board shows it", || ensure(self.own_row(day)?.is_some_and(|own| own.id == row.id), "it does not"))?;
        step("its record comes back", || {
            let record: Record = self.send("GET", &format!("scores/{}", row.id), None)?.with_status(200)?.json()?;
            ensure(record == played.record, "it has changed")
        })?;
        step("the player can be renamed", || {
            let name = format!("{NAME} 2");
            let player: PublicPlayer =
                self.send("PATCH", "me", Some(&json!({ "name": name })))?.with_status(200)?.json()?;
            ensure(player.name == name, "the name is not the new one")
        })
    }

    fn erase(&self, day: Day) -> CheckResult {
        self.send("DELETE", "me", None)?.with_status(204)?;
        ensure(self.own_row(day)?.is_none(), "the row is still there")
    }
}

fn step<T>(claim: &str, check: impl FnOnce() -> CheckResult<T>) -> CheckResult<T> {
    let outcome = check();
    // A closed pipe must not keep the clean-up from running.
    let _ = writeln!(io::stdout(), "{:6} {claim}", if outcome.is_ok() { "ok" } else { "FAILED" });
    outcome
}

fn ensure(holds: bool, otherwise: &str) -> CheckResult {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// An address as people paste it, made into a base for relative ones.
fn parse_folder(text: &str) -> Result<Url, String> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.ok_or("the address must begin with http:// or https://")?;
    let folder = format!("{}/", url.path().trim_end_matches("index.html").trim_end_matches('/'));
    url.set_path(&folder);
    url.set_query(None);
    url.set_fragment(None);
    Ok(url)
}
