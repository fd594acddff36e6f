//! The time of each call on devices and groups, one after another from one client.

use std::time::Instant;

use serde_json::json;
use wordkiln::api::Membership;

use crate::load::newcomer;
use crate::support::games::today;
use crate::support::{Reply, Server};

const ROUNDS: usize = 100;

/// Each call's name and its milliseconds, in the order in which they were made.
#[derive(Default)]
struct Round(Vec<(&'static str, f64)>);

impl Round {
    fn time(&mut self, name: &'static str, call: impl FnOnce() -> Reply) -> Reply {
        let started = Instant::now();
        let reply = call();
        self.0.push((name, started.elapsed().as_secs_f64() * 1000.0));
        assert!(reply.status < 300, "{name} answered {}", reply.status);
        reply
    }
}

pub fn report(name: &str, server: &Server) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round(server)).collect();
    println!("\n{name}, median ms");
    for (index, (call, _)) in rounds[0].0.iter().enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round.0[index].1).collect();
        times.sort_by(f64::total_cmp);
        println!("  {call:18} {:.1}", times[ROUNDS / 2]);
    }
}

fn round(server: &Server) -> Round {
    let (visitor, mut round) = (server.visitor(), Round::default());
    let [host, member, tablet] = [(); 3].map(|()| newcomer(&visitor));
    let group: Membership = round.time("Make a group", || host.try_make_group("Club", "Ann")).json(201);
    let path = format!("/api/groups/{}", group.id);
    round.time("See an invite", || member.get(&format!("/api/invites/{}", group.invite)));
    round.time("Join", || member.join(&group.invite, "Bo"));
    round.time("Read a week", || host.try_week(&group, today()));
    round.time("Change a group", || host.send_json("PATCH", &path, json!({ "modes": ["word-daily"] })));
    round.time("Replace an invite", || host.send("POST", &format!("{path}/invite"), b""));
    round.time("Leave", || member.remove(&group, "me"));
    round.time("Rename", || host.rename("Anna"));
    round.time("Make a code", || host.send_json("POST", "/api/me/codes", json!({ "kind": "recovery" })));
    let code = host.code("link");
    round.time("Link", || tablet.use_code(&code));
    round.time("Read me", || tablet.get("/api/me"));
    let tag = round.time("Read the ledger", || tablet.ledger()).header("etag");
    round.time("Write the ledger", || tablet.with("if-match", &tag).send("PUT", "/api/me/ledger", b"{\"a\":1}"));
    let device = tablet.me().devices.into_iter().find(|device| device.current).unwrap().id;
    round.time("Unlink", || host.send("DELETE", &format!("/api/me/devices/{device}"), b""));
    round.time("Erase", || host.send("DELETE", "/api/me", b""));
    round
}
