//! A group's points and winners, and how they outlast changes, pruning and a copy.

use serde_json::json;
use wordkiln::api::{Leader, Membership, PublicPlayer};
use wordkiln::engine::{Day, Mode, Status};

use crate::support::games::{body, by_bot, daily, ladder_on, long_ago_monday, today, under, word};
use crate::support::{BackEnd, Caller, Cluster, Server, Store, UNLIMITED, run, wordkiln};

on_every_back_end!(
    each_daily_that_counts_earns_points,
    a_closed_week_keeps_its_winner,
    a_closed_week_keeps_its_winner_when_a_member_links_or_erases,
    pruning_spares_ledgers_and_past_winners,
);

fn named(leaders: &[Leader]) -> Vec<(&str, u32)> {
    leaders.iter().map(|leader| (leader.name.as_str(), leader.points)).collect()
}

fn each_daily_that_counts_earns_points(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    let [bo, cy, _idle] = ["Bo", "Cy", "Di"].map(|name| ann.invite(&group, name));
    let solved = under(2, Mode::WordDaily, today(), "thinker");
    let [row, _] = [&bo, &cy].map(|player| player.add(&body(&solved)));
    ann.add(&word(today(), Status::Lost));
    server.player().add(&word(today(), Status::Lost));
    let pile = cy.add(&body(&by_bot(Mode::StackDaily, today(), "solver")));
    ann.add(&json!({ "mode": "stack-daily", "rules": 2, "seed": today().to_string(), "log": "G" }));
    ann.add(&body(&ladder_on(today(), Status::Won)));

    let week = ann.week(&group, today());
    let table: Vec<_> = week.members.iter().map(|member| (&member.name[..], member.rank, member.points)).collect();
    assert_eq!(table, [("Cy", 1, 4), ("Bo", 2, 2), ("Ann", 3, 1), ("Di", 4, 0)]);
    assert_eq!((week.lead.closed, named(&week.lead.leaders), week.lead.winners.len()), (false, vec![("Cy", 4)], 0));
    let results = |place: usize| &week.members[place].days[Day(today() as i32).weekday()].results;
    assert_eq!((results(1)[0].id, results(1)[0].guesses, results(1)[0].moves), (row.id, row.guesses, Some(row.moves)));
    assert_eq!(results(0)[1].score, Some(pile.score));

    ann.send_json("PATCH", &format!("/api/groups/{}", group.id), json!({ "modes": ["word-daily"] }));
    assert_eq!(named(&ann.week(&group, today()).lead.leaders), [("Bo", 2), ("Cy", 2)]);
}

/// Five weeks ago Ann won every day, and Bo lost on Sunday. Gives the two, their group, and that week's Monday.
fn a_past_week(server: &Server) -> ([Caller; 2], Membership, u64) {
    let monday = long_ago_monday();
    let ago = |day: u64| (today() - day) as i64;
    let (ann, bo) = (server.player(), server.player());
    let group: Membership =
        server.make_days_ago(&ann, "/groups", &json!({ "name": "Club", "player_name": "Ann" }), ago(monday + 1));
    let path = format!("/invites/{}", group.invite);
    server.make_days_ago::<Membership>(&bo, &path, &json!({ "player_name": "Bo" }), ago(monday + 5));
    for day in monday..monday + 7 {
        server.post_days_ago(&ann, &word(day, Status::Won), ago(day));
    }
    server.post_days_ago(&bo, &word(monday + 6, Status::Lost), ago(monday + 6));
    ([ann, bo], group, monday)
}

fn a_closed_week_keeps_its_winner(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ([ann, bo], group, monday) = a_past_week(&server);
    let late = ann.invite(&group, "Cy");
    let week = late.week(&group, monday + 6);
    assert_eq!((week.week, week.members.len(), week.last_week), (Day(monday as i32), 2, None));
    assert_eq!((week.lead.closed, named(&week.lead.winners), week.lead.leaders.len()), (true, vec![("Ann", 6)], 0));
    assert_eq!(week.members[0].days.each_ref().map(|day| day.counts), [true, true, true, true, false, false, true]);

    ann.send_json("PATCH", &format!("/api/groups/{}", group.id), json!({ "modes": ["merge-daily"] }));
    ann.remove(&group, "me");
    let last_winners = || bo.week(&group, monday + 7).last_week.unwrap().winners;
    assert_eq!(named(&last_winners()), [("Ann", 6)]);
    server.command("hide", &[&group.host]);
    assert_eq!(last_winners(), []);
    ann.erase();
    assert_eq!(server.sql("select count(*) from placings where points > 0"), Some(0));
}

/// Nobody has looked at the group since its week closed.
fn a_closed_week_keeps_its_winner_when_a_member_links_or_erases(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ([ann, bo], group, monday) = a_past_week(&server);
    let PublicPlayer { player, name } = ann.link_to(&server.player());
    assert_eq!(bo.week(&group, monday).lead.winners, [Leader { player, name, points: 6 }]);

    // Nor do the results that another device brings change it.
    let ([ann, bo], group, monday) = a_past_week(&server);
    let phone = server.player();
    server.post_days_ago(&phone, &word(monday, Status::Lost), (today() - monday) as i64);
    phone.link_to(&bo);
    assert_eq!(named(&ann.week(&group, monday).lead.winners), [("Ann", 6)]);

    let ([ann, bo], group, monday) = a_past_week(&server);
    assert_eq!(bo.erase().status, 204);
    assert_eq!(named(&ann.week(&group, monday).lead.winners), [("Ann", 6)]);
}

/// Nobody has looked at this group either.
fn pruning_spares_ledgers_and_past_winners(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ([ann, bo], group, monday) = a_past_week(&server);
    let last_monday = monday + 28;
    for (player, status) in [(&ann, Status::Won), (&bo, Status::Lost)] {
        server.post_days_ago(player, &word(last_monday, status), (today() - last_monday) as i64);
    }
    bo.put_ledger(b"{\"a\":1}");
    assert_eq!(server.command("prune", &["--keep-days", "7"]).0, 0);

    let week = bo.week(&group, monday);
    assert_eq!((named(&week.lead.winners), week.members[1].days[6].results.len()), (vec![("Ann", 6)], 1));
    assert_eq!(bo.week(&group, last_monday).members[0].points, 2);
    assert_eq!(bo.ledger().body, "{\"a\":1}");
}

#[test]
#[ignore = "needs PostgreSQL: scripts/test runs it"]
fn copy_carries_devices_codes_ledgers_and_groups() {
    let old = Server::unlimited(BackEnd::Sqlite);
    let ([ann, _], group, monday) = a_past_week(&old);
    let (laptop, lost, code) = (ann.second_device(), ann.second_device(), ann.code("recovery"));
    let lost_id = lost.me().devices.into_iter().find(|device| device.current).unwrap().id;
    lost.send("DELETE", &format!("/api/me/devices/{lost_id}"), b"");
    laptop.put_ledger("{\"a\": \"Zoë\"}".as_bytes());
    let answers = |caller: &Caller| (caller.week(&group, monday), caller.me(), caller.ledger().body);
    let before = answers(&laptop);

    let db = Cluster::shared().database();
    let (status, output) = run(wordkiln().args(["copy", "--from", old.db(), "--to", &db]));
    assert!(status == 0 && output.contains("Copied placings: "), "{output}");
    let new = Store::at(BackEnd::Postgres, db).serve(UNLIMITED);
    assert_eq!(answers(&laptop.at(&new.url)), before);
    lost.at(&new.url).post(&daily()).refused(401, "unlinked_device");
    assert_eq!(new.player().use_code(&code).json::<PublicPlayer>(200).name, "Ann");
    assert_eq!(new.visitor().invite(&group, "Cy").me().groups[0].host, group.host);
    new.player().make_group("New");
}
