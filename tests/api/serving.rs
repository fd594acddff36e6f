//! What only the native server does: the site's files, compression, time-outs, logs and stopping.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::games::{by_bot, daily, daily_board, today};
use crate::support::{BackEnd, Folder, Server, Store, eventually};
use wordkiln::engine::{Letter, Mode};

const POLICY: &str = "default-src 'none'; script-src 'self' 'sha256-AAA='";

/// A server of a small site, which lies in the folder's `dist`.
pub fn with_site() -> (Server, Folder) {
    let folder = Folder::new();
    fs::create_dir_all(folder.file("dist/static")).unwrap();
    let headers = format!("/*\r\n  Content-Security-Policy: {POLICY}\r\n\r\n/static/*\r\n  X-Other: no\r\n");
    for (name, content) in [
        ("secret.txt", "outside the site"),
        ("dist/.hidden.txt", "not for visitors"),
        ("dist/_headers", &headers),
        ("dist/index.html", "<title>Wordkiln</title>"),
        ("dist/404.html", "lost"),
        ("dist/join.html", "an invite's preview"),
        ("dist/config.json", r#"{"api": "api"}"#),
        ("dist/static/app-1234.wasm", "plain"),
        ("dist/static/app-1234.wasm.br", "brotli"),
        ("dist/static/app-1234.wasm.gz", "gzip"),
        ("dist/static/words.txt", &"word ".repeat(1000)),
    ] {
        fs::write(folder.file(name), content).unwrap();
    }
    (Server::with(BackEnd::Sqlite, &[("SITE", &folder.file("dist"))]), folder)
}

fn read_to_close(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_page_gets_the_app_and_a_missing_file_a_404() {
    let (server, _folder) = with_site();
    let visitor = server.visitor();
    for page in ["/", "/play?mode=merge-big", "/no-such-page", "/404", "/index.html", "/_headers"] {
        let reply = visitor.get(page);
        assert_eq!((reply.status, &reply.body[..]), (200, "<title>Wordkiln</title>"), "{page}");
        assert_eq!(reply.header("content-type"), "text/html; charset=utf-8");
        assert_eq!((reply.header("content-security-policy"), reply.header("x-other")), (POLICY.into(), String::new()));
    }
    assert_eq!(visitor.get("/join?invite=1").body, "an invite's preview");
    assert_eq!(visitor.with("sec-fetch-mode", "navigate").get("/join?invite=1").body, "<title>Wordkiln</title>");
    assert_eq!(visitor.get("/play/?seed=1").header("location"), "../play?seed=1");
    assert_eq!(visitor.get("/%23/play?seed=1").header("location"), "../#/play?seed=1");
    for missing in ["/gone.js", "/static/gone", "/.hidden.txt", "/../secret.txt", "/%2e%2e/secret.txt", "//x.example/"]
    {
        let reply = visitor.get(missing);
        assert_eq!((reply.status, &reply.body[..]), (404, "Not found.\n"), "{missing}");
    }
    let lost = visitor.with("accept", "text/html").get("/a/b");
    assert_eq!((lost.status, &lost.body[..]), (404, "lost"));
    visitor.with("accept", "text/html").get("/api/a").refused(404, "not_found");
    assert_eq!(visitor.send("POST", "/play", b"").status, 405);
}

#[test]
fn hashed_files_are_immutable_and_the_rest_revalidates() {
    let (server, folder) = with_site();
    let wasm = server.visitor().get("/static/app-1234.wasm");
    assert_eq!(wasm.header("cache-control"), "public, max-age=31536000, immutable");
    assert_eq!(wasm.header("content-type"), "application/wasm");

    let config = server.visitor().get("/config.json");
    assert_eq!(config.header("cache-control"), "no-cache");
    let returning = server.visitor().with("if-none-match", &config.header("etag"));
    assert_eq!(returning.get("/config.json").status, 304);
    fs::write(folder.file("dist/config.json"), "{}").unwrap();
    assert_eq!(returning.get("/config.json").body, "{}");
}

#[test]
fn answers_are_compressed_as_the_client_allows() {
    let (server, _folder) = with_site();
    let get = |accepted, path: &str| server.visitor().with("accept-encoding", accepted).get(path);
    for (accepted, coding, body) in [("gzip, br", "br", "brotli"), ("br;q=0, gzip", "gzip", "gzip"), ("x", "", "plain")]
    {
        let reply = get(accepted, "/static/app-1234.wasm");
        assert_eq!((&reply.header("content-encoding")[..], &reply.body[..]), (coding, body));
        assert!(reply.header("vary").contains("accept-encoding"));
    }
    for _ in 0..12 {
        server.player().add(&daily());
    }
    for path in ["/static/words.txt", &format!("/api/leaderboard?mode={}", daily_board())] {
        assert_eq!(get("br", path).header("content-encoding"), "br", "{path}");
    }
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let server = Server::with(BackEnd::Sqlite, &[("TIMEOUT_SECONDS", "1")]);
    let (mut in_head, mut in_body) = (server.connect(), server.connect());
    write!(in_head, "GET /api/health HTTP/1.1\r\nhost").unwrap();
    write!(in_body, "POST /api/scores HTTP/1.1\r\nhost: test\r\nauthorization: x\r\ncontent-length: 9\r\n\r\n{{")
        .unwrap();
    assert_eq!(server.visitor().get("/api/health").status, 200);
    assert_eq!(read_to_close(in_head), "");
    assert!(read_to_close(in_body).starts_with("HTTP/1.1 503"));
}

#[test]
fn stopping_lets_a_post_under_way_finish_and_the_log_holds_no_key() {
    let mut server = Server::unlimited(BackEnd::Sqlite);
    let (key, game) = ("5ec2e7".repeat(11)[..64].to_owned(), daily().to_string());
    let mut stream = server.connect();
    let head = format!("authorization: Bearer {key}\r\nexpect: 100-continue\r\ncontent-length: {}", game.len());
    write!(stream, "POST /api/scores?key={key} HTTP/1.1\r\nhost: test\r\n{head}\r\n\r\n").unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.signal("TERM");
    eventually("it is stopping", || server.log().contains("stopping"));
    stream.write_all(game.as_bytes()).unwrap();
    assert!(read_to_close(stream).starts_with("HTTP/1.1 201"));
    assert!(server.process.wait().unwrap().success());
    assert!(!fs::exists(format!("{}-wal", server.db())).unwrap(), "all is in the one file");

    let log = server.log();
    assert!(!log.contains("5ec2e7"), "{log}");
    let lines = log.lines().filter(|line| !line.starts_with("Wordkiln is at"));
    let events: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["path"] == "/api/scores" && event["status"] == 201), "{log}");
}

#[test]
fn a_preview_gets_the_whole_address_of_its_picture() {
    let (server, folder) = with_site();
    let tag = |address: &str| format!(r#"<meta property="og:image" content="{address}preview.jpg">"#);
    fs::write(folder.file("dist/index.html"), tag("")).unwrap();
    assert_eq!(server.visitor().get("/play").body, tag(&format!("{}/", server.url)));
    let proxied = server.visitor().with("x-forwarded-proto", "https").with("x-forwarded-host", "play.example");
    assert_eq!(proxied.with("x-forwarded-prefix", "/kiln").get("/").body, tag("https://play.example/kiln/"));
    assert_eq!(proxied.with("x-forwarded-host", "a\"b").get("/").body, tag(""));
}

#[test]
fn each_link_has_a_preview_of_its_own_with_no_spoiler_and_no_markup() {
    let (server, folder) = with_site();
    let page = |title: &str, text: &str| {
        format!(r#"<meta property="og:title" content="{title}"><meta property="og:description" content="{text}">"#)
    };
    for name in ["dist/index.html", "dist/join.html"] {
        fs::write(folder.file(name), page("Fixed", "Fixed")).unwrap();
    }
    let preview = |link: &str| server.visitor().get(link).body;
    let ann = server.player();
    let group = ann.make_group("\"><b>Tea & co");
    ann.invite(&group, "Bo").add(&daily());
    let link = format!("/join?invite={}&day={}", group.invite, today());
    assert_eq!(preview(&link), page("&quot;&gt;&lt;b&gt;Tea &amp; co · Wordkiln", "1 of 2 has played today"));
    assert_eq!(preview("/join?invite=0123456789ABCDEF"), page("Fixed", "Fixed"));
    assert!(!server.log().contains(&group.invite));

    let answer = Letter::spell(&by_bot(Mode::WordDaily, today(), "greedy").game.word().unwrap().answer());
    ann.send_json("PATCH", &format!("/api/groups/{}", group.id), json!({ "name": answer }));
    assert!(preview(&link).contains("A group · Wordkiln"));
    let challenge = preview(&format!("/play?mode=word-daily&seed=300&rules=3&from={answer}&beat=2-13"));
    assert_eq!(challenge, page("Can you beat 2 guesses, 13 moves in Word Daily 300?", "You get the very same tiles."));
    assert!(preview("/play?mode=merge-daily&seed=300").contains("Wordkiln · Merge Daily 300"));
    assert!(preview("/play?mode=word-daily&seed=300&rules=3&lang=es").contains("Wordkiln · Palabra del día 300"));
    assert!(preview(&format!("{link}&lang=fr")).contains("aujourd’hui"));
    assert!(preview(&link).contains("played today"), "the thread is in English again");
}

#[test]
fn a_new_database_is_announced_and_an_empty_variable_is_unset() {
    for settings in [[("KEEP_DAYS", ""), ("PLAYER_BURST", "")], [("SITE", ""), ("TRUSTED_ADDRESS_HEADER", "")]] {
        let store = Store::new(BackEnd::Sqlite);
        let is_announced = || store.serve(&settings).log().contains("a new one has been made");
        assert_eq!([is_announced(), is_announced()], [true, false]);
    }
}

#[test]
#[ignore = "needs PostgreSQL, Deno and scripts/build-edge: scripts/test runs it"]
fn the_edge_function_takes_an_empty_variable_for_unset() {
    Server::with(BackEnd::Edge, &[("KEEP_DAYS", ""), ("PLAYER_BURST", "")]).player().add(&daily());
}
