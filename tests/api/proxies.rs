//! Behind a proxy, and in front of PgBouncer.

use std::fs;
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use serde_json::Value;
use wordkiln::api::PublicPlayer;

use crate::support::games::{daily, daily_board, today};
use crate::support::{BackEnd, Cluster, Moment, Server, Store, eventually};

on_every_back_end!(wrong_codes_behind_a_local_proxy_stop_only_their_sender, a_proxys_password_is_not_taken_for_a_key);

fn wrong_codes_behind_a_local_proxy_stop_only_their_sender(back_end: BackEnd) {
    let server = Server::with(back_end, &[]);
    let from = |address: &str| server.player().with("x-forwarded-for", address);
    let (guesser, code) = (from("192.0.2.1"), server.player().code("recovery"));
    (0..10).for_each(|_| _ = guesser.use_code("AAAAAAAA").refused(404, "wrong_code"));
    guesser.use_code(&code).refused(429, "rate_limited");
    from("192.0.2.2").use_code(&code).json::<PublicPlayer>(200);

    // Whoever reaches the server directly cannot claim another address.
    let wrong = serde_json::json!({ "code": "AAAAAAAA" });
    let direct = |claim| server.send_from("198.51.100.1", Moment::now(), &from(claim), "POST", "/me/devices", &wrong);
    let statuses: Vec<_> =
        ["192.0.2.3"; 10].into_iter().chain(["192.0.2.4"]).map(|claim| direct(claim).status).collect();
    assert_eq!(statuses[9..], [404, 429]);
}

fn a_proxys_password_is_not_taken_for_a_key(back_end: BackEnd) {
    let (server, key) = (Server::unlimited(back_end), "ab".repeat(32));
    let visitor = server.visitor().with("authorization", "Basic YW5uOnNlY3JldA==");
    let row = visitor.with("wordkiln-key", &key).add(&daily());
    assert_eq!((visitor.board(&daily_board()).total, visitor.board(&daily_board()).me), (1, None));
    assert_eq!(server.visitor().with("authorization", &format!("Bearer {key}")).me().player, row.player);
    assert_eq!(server.visitor().with("wordkiln-key", &key).record(&row).json::<Value>(200), daily());
}

/// The server uses prepared statements, so it needs PgBouncer's default, a connection for each session.
#[test]
#[ignore = "needs PostgreSQL, PgBouncer, Deno and scripts/build-edge: scripts/test runs it"]
fn both_servers_work_through_pgbouncer() {
    let cluster = Cluster::shared();
    for (back_end, pooling) in [(BackEnd::Postgres, ""), (BackEnd::Edge, "pool_mode = transaction")] {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (users, settings) = (cluster.folder.file("users"), cluster.folder.file("pgbouncer.ini"));
        let text = format!(
            "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = trust\nauth_file = {users}\n{pooling}\n",
            cluster.port
        );
        fs::write(&users, "\"postgres\" \"\"\n").unwrap();
        fs::write(&settings, text).unwrap();
        let mut pooler = cluster.command("pgbouncer");
        let _pooler = Stopped(pooler.arg(settings).process_group(0).stderr(Stdio::null()).spawn().unwrap());
        let db = cluster.database().replace(&format!(":{}/", cluster.port), &format!(":{port}/"));
        eventually("PgBouncer answers", || Cluster::sql(&db, "select").is_ok());

        let server = Store::at(back_end, db).serve(&[]);
        let ann = server.player();
        let group = ann.make_group("Club");
        ann.second_device().add(&daily());
        assert_eq!(ann.week(&group, today()).members[0].days.iter().flat_map(|day| &day.results).count(), 1);
    }
}

struct Stopped(std::process::Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
