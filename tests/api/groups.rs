//! Making, joining, running and leaving a group.

use std::thread;

use serde_json::json;
use wordkiln::api::{Invitation, Membership};
use wordkiln::engine::word::{RETIREMENTS, daily_answer};
use wordkiln::engine::{Letter, Mode};

use crate::support::games::{body, by_bot, daily, today};
use crate::support::{BackEnd, Caller, Reply, Server};

on_every_back_end!(
    an_invite_shows_the_group_and_lets_a_player_in,
    only_members_read_a_group_and_only_its_host_runs_it,
    a_replaced_invite_lets_nobody_in,
    the_earliest_member_takes_over,
    a_group_has_fifty_members_and_a_player_ten_groups,
    a_group_spoils_no_daily,
    a_familiar_name_that_holds_the_answer_is_left_alone,
    a_member_is_led_to_their_group_by_any_of_its_invites,
    a_players_new_name_comes_with_the_group_or_not_at_all,
    a_player_whom_nobody_can_reach_gives_up_their_seats,
);

fn invitation(caller: &Caller, invite: &str) -> Reply {
    caller.get(&format!("/api/invites/{invite}"))
}

fn change(caller: &Caller, group: &Membership, body: serde_json::Value) -> Reply {
    caller.send_json("PATCH", &format!("/api/groups/{}", group.id), body)
}

fn replace_invite(caller: &Caller, group: &Membership) -> Reply {
    caller.send("POST", &format!("/api/groups/{}/invite", group.id), b"")
}

fn names(caller: &Caller, group: &Membership) -> Vec<String> {
    caller.week(group, today()).members.into_iter().map(|member| member.name).collect()
}

fn an_invite_shows_the_group_and_lets_a_player_in(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, bo) = (server.player(), server.player());
    for (name, player_name) in [("", "Ann"), ("a\u{e0067}b", "Ann"), (&"x".repeat(21), "Ann"), ("Club", "")] {
        ann.try_make_group(name, player_name).refused(422, "bad_name");
    }
    assert!(ann.try_make_group("", "Ann").refused(422, "bad_name").starts_with("A group's name has"));
    assert!(ann.try_make_group("Club", "").refused(422, "bad_name").starts_with("A name has"));
    ann.get("/api/me").refused(404, "unknown_player");
    let group = ann.make_group("  <b>'Zoë\"  & co ");
    assert_eq!((&group.name[..], &group.modes), ("<b>'Zoë\" & co", &Mode::dailies().collect()));

    let typed = format!("{}%20-%E2%80%93{}%0A", &group.invite[..8], &group.invite[8..]).to_lowercase();
    let shown: Invitation = invitation(&server.visitor(), &typed).json(200);
    assert_eq!((shown.name, &shown.host[..], shown.members), (group.name.clone(), "Ann", 1));
    bo.join(&group.invite, "").refused(422, "bad_name");
    for name in ["Bo", "Another", ""] {
        assert_eq!(bo.join(&group.invite, name).json::<Membership>(200), group);
    }
    assert_eq!(names(&bo, &group), ["Ann", "Bo"]);
    assert_eq!(bo.me().groups, std::slice::from_ref(&group));
    server.visitor().get(&format!("/api/Invites/{}", group.invite)).refused(404, "not_found");
    assert!(!server.log().contains(&group.invite));
}

fn only_members_read_a_group_and_only_its_host_runs_it(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, outsider) = (server.player(), server.player());
    let group = ann.make_group("Club");
    let bo = ann.invite(&group, "Bo");
    outsider.make_group("Other");
    server.visitor().try_week(&group, today()).refused(401, "bad_key");
    for caller in [&outsider, &server.player()] {
        caller.try_week(&group, today()).refused(403, "not_a_member");
    }
    ann.get("/api/groups/none").refused(403, "not_a_member");
    ann.try_week(&group, 0).refused(400, "bad_request");
    for (caller, code) in [(&bo, "not_host"), (&outsider, "not_a_member")] {
        change(caller, &group, json!({ "name": "Mine" })).refused(403, code);
        replace_invite(caller, &group).refused(403, code);
        caller.remove(&group, &group.host).refused(403, code);
    }

    change(&ann, &group, json!({ "name": "" })).refused(422, "bad_name");
    change(&ann, &group, json!({ "modes": ["chess"] })).refused(422, "unknown_mode");
    for modes in [json!([]), json!(["merge-classic"])] {
        change(&ann, &group, json!({ "modes": modes })).refused(400, "bad_request");
    }
    assert_eq!(bo.week(&group, today()).group, group);
    change(&ann, &group, json!({ "name": "Tea" }));
    let changed: Membership = change(&ann, &group, json!({ "modes": ["stack-daily", "word-daily"] })).json(200);
    assert_eq!(changed, Membership { name: "Tea".into(), modes: vec![Mode::WordDaily, Mode::StackDaily], ..group });
}

fn a_replaced_invite_lets_nobody_in(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    let (pest, leaver) = (ann.invite(&group, "Pest"), ann.invite(&group, "Lee"));
    assert_eq!(leaver.remove(&group, "me").status, 204);
    ann.remove(&group, &leaver.me().player).refused(404, "unknown_player");
    assert_eq!(leaver.join(&group.invite, "").status, 200);

    assert_eq!(ann.remove(&group, &pest.me().player).status, 204);
    pest.try_week(&group, today()).refused(403, "not_a_member");
    assert!(pest.join(&group.invite, "Pest").refused(404, "unknown_invite").contains("replaced"));

    let second = ann.me().groups.remove(0);
    let third: Membership = replace_invite(&ann, &group).json(200);
    for invite in [&group.invite, &second.invite, "x%00"] {
        invitation(&server.visitor(), invite).refused(404, "unknown_invite");
    }
    ann.invite(&third, "Cy");
    assert_eq!(names(&ann, &group), ["Ann", "Lee", "Cy"]);
}

fn the_earliest_member_takes_over(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    let (bo, cy) = (ann.invite(&group, "Bo"), ann.invite(&group, "Cy"));
    let host = || invitation(&server.visitor(), &group.invite).json::<Invitation>(200).host;
    ann.remove(&group, &group.host);
    ann.join(&group.invite, "");
    assert_eq!(host(), "Bo");

    let hidden = bo.me().player;
    server.command("hide", &[&hidden]);
    assert_eq!((host(), names(&cy, &group)), ("Cy".into(), vec!["Cy".into(), "Ann".into()]));
    bo.try_week(&group, today()).refused(403, "not_a_member");
    bo.try_make_group("Den", "").refused(403, "hidden_player");
    bo.join(&group.invite, "").refused(403, "hidden_player");
    assert_eq!(bo.me().groups, []);
    server.command("hide", &["--undo", &hidden]);
    assert_eq!(host(), "Bo");

    for member in [ann, bo, cy] {
        assert_eq!(member.remove(&group, "me").status, 204);
    }
    assert_eq!(server.sql("select count(*) from groups"), Some(0));
}

fn a_group_has_fifty_members_and_a_player_ten_groups(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    (1..47).for_each(|_| _ = ann.invite(&group, "Bo"));
    let replies = thread::scope(|scope| {
        [(); 6].map(|()| scope.spawn(|| server.player().join(&group.invite, "Cy"))).map(|join| join.join().unwrap())
    });
    let refused = replies.iter().filter(|reply| reply.status != 200);
    assert_eq!(refused.filter(|reply| reply.refused(409, "group_full").contains("50")).count(), 3);
    assert_eq!((names(&ann, &group).len(), ann.join(&group.invite, "").status), (50, 200));
    assert!(invitation(&server.visitor(), &group.invite).json::<Invitation>(200).full);

    (1..10).for_each(|_| _ = ann.make_group("More"));
    ann.try_make_group("Eleventh", "").refused(409, "too_many_groups");
    ann.join(&server.player().make_group("Other").invite, "").refused(409, "too_many_groups");
    assert_eq!((ann.me().groups.len(), server.sql("select count(*) from groups")), (10, Some(11)));
}

fn a_group_spoils_no_daily(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let answer = Letter::spell(&daily_answer(today(), RETIREMENTS));
    let ann = server.player();
    let group: Membership = ann.try_make_group(&format!("The {answer}"), &answer).json(201);
    let bo = ann.invite(&group, "Bo");
    let (word, stack) = (ann.add(&daily()), ann.add(&body(&by_bot(Mode::StackDaily, today(), "solver"))));
    let seen =
        || [bo.try_week(&group, today()), bo.get("/api/me"), invitation(&bo, &group.invite)].map(|reply| reply.body);
    for text in seen() {
        assert!(!text.contains(&answer) && !text.contains(stack.best_word.as_ref().unwrap()), "{text}");
    }
    bo.record(&word).refused(403, "daily_not_posted");

    bo.add(&daily());
    assert!(seen().iter().all(|text| text.contains(&answer)));
    assert_eq!(bo.record(&word).status, 200);
}

fn a_familiar_name_that_holds_the_answer_is_left_alone(back_end: BackEnd) {
    let (server, answer) = (Server::unlimited(back_end), Letter::spell(&daily_answer(today(), RETIREMENTS)));
    let (ann, name) = (server.player(), format!("P{answer}"));
    let group: Membership = server.make_days_ago(&ann, "/groups", &json!({ "name": name, "player_name": name }), 3);
    // Saving the same name again does not make it new.
    ann.rename(&name);
    change(&ann, &group, json!({ "name": name }));
    let shown: Invitation = invitation(&server.visitor(), &group.invite).json(200);
    assert_eq!([shown.name, shown.host], [name.clone(), name]);
}

fn a_member_is_led_to_their_group_by_any_of_its_invites(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let old = ann.make_group("Club");
    let bo = ann.invite(&old, "Bo");
    let new: Membership = replace_invite(&ann, &old).json(200);
    for invite in [&old.invite, &new.invite] {
        assert_eq!(invitation(&bo, invite).json::<Invitation>(200).group.as_ref(), Some(&new));
        assert_eq!(bo.join(invite, "").json::<Membership>(200), new);
    }
    assert_eq!(invitation(&server.player(), &new.invite).json::<Invitation>(200).group, None);
    invitation(&server.player(), &old.invite).refused(404, "unknown_invite");
}

fn a_players_new_name_comes_with_the_group_or_not_at_all(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    ann.make_group("Club");
    let make = |name: &str, player_name: &str| {
        ann.send_json("POST", "/api/groups?rename=1", json!({ "name": name, "player_name": player_name }))
    };
    make(&"x".repeat(21), "Anna").refused(422, "bad_name");
    make("Tea", "").refused(422, "bad_name");
    assert_eq!((&ann.me().name[..], ann.me().groups.len()), ("Ann", 1));
    assert_eq!((make("Tea", "Anna").status, &ann.me().name[..]), (201, "Anna"));
}

fn a_player_whom_nobody_can_reach_gives_up_their_seats(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    for (name, kind) in [("Bo", "link"), ("Cy", "recovery")] {
        let member = ann.invite(&group, name);
        member.code(kind);
        assert_eq!(member.send("DELETE", &format!("/api/me/devices/{}", member.me().player), b"").status, 204);
    }
    assert_eq!(names(&ann, &group), ["Ann", "Cy"]);
}
