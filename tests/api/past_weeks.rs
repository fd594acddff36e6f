//! A week that is over stays as it was.

use serde_json::{Value, json};
use wordkiln::api::{Membership, Week};
use wordkiln::engine::{Mode, Status};

use crate::support::games::{body, ladder_on, long_ago_monday, word};
use crate::support::{BackEnd, Caller, Moment, Reply, Server, prune_at};

on_every_back_end!(
    a_change_on_monday_reaches_no_earlier_week,
    a_change_applies_from_the_week_that_its_maker_is_in,
    a_closed_week_is_stored_whole,
    a_merged_player_who_leaves_twice_stays_in_both_weeks,
    restore_undoes_a_hide_that_spanned_the_close,
    the_owner_can_strike_a_result_or_a_player_from_a_closed_week,
    the_fewest_days_to_keep_spare_an_open_week,
);

/// Five weeks ago Ann beat Bo, who beat Cy, at Word on Monday and Tuesday. On Sunday Cy won at Merge.
struct Club {
    server: Server,
    members: [Caller; 3],
    group: Membership,
    monday: u64,
}

type Table = Vec<(String, u32, u32)>;

fn table(week: &Week) -> Table {
    week.members.iter().map(|member| (member.name.clone(), member.rank, member.points)).collect()
}

fn lines(lines: &[(&str, u32, u32)]) -> Table {
    lines.iter().map(|&(name, rank, points)| (name.to_owned(), rank, points)).collect()
}

fn as_played() -> Table {
    lines(&[("Ann", 1, 4), ("Bo", 2, 2), ("Cy", 3, 1)])
}

impl Club {
    fn new(back_end: BackEnd) -> Self {
        let (server, monday) = (Server::unlimited(back_end), long_ago_monday());
        let ([ann, bo, cy], noon) = ([(); 3].map(|()| server.player()), Moment::at(monday, 12));
        let made = json!({ "name": "Club", "player_name": "Ann" });
        let group: Membership = server.send_at(noon, &ann, "POST", "/groups", &made).json(201);
        let club = Self { server, members: [ann, bo, cy], group, monday };
        let [ann, bo, cy] = &club.members;
        for (member, name) in [(bo, "Bo"), (cy, "Cy")] {
            club.join(noon, member, name, "");
        }
        for (day, winner) in [(monday, ann), (monday + 1, ann), (monday + 2, bo)] {
            club.post(winner, day, &word(day, Status::Won));
            club.post(cy, day, &word(day, Status::Lost));
        }
        club.post(cy, monday + 6, &body(&ladder_on(monday + 6, Status::Won)));
        club
    }

    fn post(&self, member: &Caller, day: u64, game: &Value) -> Reply {
        self.server.send_at(Moment::at(day, 12), member, "POST", "/scores", game)
    }

    fn join(&self, moment: Moment, member: &Caller, name: &str, query: &str) {
        let path = format!("/invites/{}{query}", self.group.invite);
        self.server.send_at(moment, member, "POST", &path, &json!({ "player_name": name })).json::<Membership>(200);
    }

    fn send(&self, moment: Moment, member: &Caller, method: &str, rest: &str, body: Value) -> Reply {
        let reply = self.server.send_at(moment, member, method, &format!("/groups/{}{rest}", self.group.id), &body);
        assert!(reply.status < 300, "{}", reply.body);
        reply
    }

    fn week_at(&self, moment: Moment, member: &Caller, week: u64) -> Week {
        self.send(moment, member, "GET", &format!("?week={week}"), Value::Null).json(200)
    }

    fn id_of(&self, member: usize) -> String {
        self.members[member].me().player
    }
}

fn a_change_on_monday_reaches_no_earlier_week(back_end: BackEnd) {
    let club = Club::new(back_end);
    let ([ann, bo, cy], di, next) = (&club.members, club.server.player(), club.monday + 7);
    let morning = Moment::at(next, 8);
    for day in [next - 2, next - 1] {
        club.post(&di, day, &word(day, Status::Won));
    }
    club.send(morning, ann, "PATCH", "", json!({ "modes": ["merge-daily"] }));
    club.join(morning, &di, "", "");
    club.send(morning, ann, "DELETE", &format!("/members/{}", club.id_of(2)), Value::Null);
    club.send(morning, ann, "DELETE", "/members/me", Value::Null);

    for week in [club.week_at(morning, bo, club.monday), bo.week(&club.group, club.monday)] {
        assert_eq!(table(&week), as_played());
        assert_eq!(week.members.iter().map(|member| member.has_left).collect::<Vec<_>>(), [true, false, true]);
        assert_eq!((week.modes().len(), week.lead.first()[0].name.as_str()), (3, "Ann"));
    }
    let week = bo.week(&club.group, next);
    assert_eq!((week.members.len(), week.modes()), (2, &[Mode::MergeDaily][..]));
    cy.try_week(&club.group, club.monday).refused(403, "not_a_member");
    assert_eq!(club.server.sql("select count(*) from former_members"), Some(0));
}

fn a_change_applies_from_the_week_that_its_maker_is_in(back_end: BackEnd) {
    let club = Club::new(back_end);
    let ([ann, bo, _], next) = (&club.members, club.monday + 7);
    let (sunday_night, monday_morning) = (Moment::at(next - 1, 20), Moment::at(next, 4));
    let [east, unsaid, west, liar] = [(); 4].map(|()| club.server.player());
    club.join(sunday_night, &east, "East", &format!("?day={next}"));
    club.server.send_at(sunday_night, &unsaid, "POST", "/scores", &word(next, Status::Lost));
    club.join(sunday_night, &unsaid, "", "");
    club.send(sunday_night, ann, "PATCH", &format!("?day={next}"), json!({ "modes": ["stack-daily"] }));
    club.join(monday_morning, &west, "West", &format!("?day={}", next - 1));
    club.join(Moment::at(next, 13), &liar, "Liar", &format!("?day={}", next - 1));

    assert_eq!(table(&bo.week(&club.group, club.monday)), [as_played(), lines(&[("West", 4, 0)])].concat());
    assert_eq!(bo.week(&club.group, next).members.len(), 7);
}

fn a_closed_week_is_stored_whole(back_end: BackEnd) {
    let club = Club::new(back_end);
    let [ann, bo, cy] = &club.members;
    let before = club.week_at(Moment::at(club.monday + 8, 11), bo, club.monday);
    assert_eq!((table(&before), before.lead.closed), (as_played(), false));
    let (_, pruned) = club.server.command("prune", &["--keep-days", "7"]);
    assert_eq!(pruned, "Results deleted: 3\n");
    ann.send_json("PATCH", &format!("/api/groups/{}", club.group.id), json!({ "modes": ["stack-daily"] }));
    let after = bo.week(&club.group, club.monday);
    assert_eq!((after.members, after.lead.winners), (before.members, before.lead.leaders));

    // An erasure takes only its own line.
    cy.erase();
    assert_eq!(table(&bo.week(&club.group, club.monday)), as_played()[..2]);
    ann.erase();
    let week = bo.week(&club.group, club.monday);
    assert_eq!((table(&week), week.lead.winners), (lines(&[("Bo", 2, 2)]), Vec::new()));
}

fn restore_undoes_a_hide_that_spanned_the_close(back_end: BackEnd) {
    let club = Club::new(back_end);
    let ([ann, bo, _], id, friday) = (&club.members, club.id_of(0), club.monday + 4);
    club.server.command("hide", &[&id]);
    club.post(ann, friday, &word(friday, Status::Won)).refused(403, "hidden_player");
    let board = || bo.board(&format!("word-daily&day={friday}"));
    assert_eq!((table(&bo.week(&club.group, club.monday)), board().total), (lines(&[("Bo", 1, 2), ("Cy", 2, 1)]), 0));

    club.server.command("hide", &["--undo", &id]);
    let week = bo.week(&club.group, club.monday);
    assert_eq!(
        (table(&week), &week.lead.winners[0].player),
        (lines(&[("Ann", 1, 5), ("Bo", 2, 2), ("Cy", 3, 1)]), &id)
    );
    assert_eq!(bo.record(&board().rows[0]).json::<Value>(200), word(friday, Status::Won));
}

fn the_owner_can_strike_a_result_or_a_player_from_a_closed_week(back_end: BackEnd) {
    let club = Club::new(back_end);
    let ([ann, bo, _], id) = (&club.members, club.id_of(0));
    let result = bo.week(&club.group, club.monday).members[0].days[0].results[0].id;
    club.server.command("remove", &[&result.to_string()]);
    assert_eq!(table(&bo.week(&club.group, club.monday)), lines(&[("Ann", 1, 2), ("Bo", 1, 2), ("Cy", 3, 1)]));
    club.server.command("hide", &[&id]);
    ann.erase();
    club.server.command("hide", &["--undo", &id]);
    assert_eq!(table(&bo.week(&club.group, club.monday)), lines(&[("Bo", 1, 2), ("Cy", 2, 1)]));
}

/// Di plays on Monday, and joins only on Sunday.
fn the_fewest_days_to_keep_spare_an_open_week(back_end: BackEnd) {
    let club = Club::new(back_end);
    let (di, sunday_night) = (club.server.player(), Moment::at(club.monday + 6, 22));
    let lost = word(club.monday, Status::Lost);
    club.server.send_at(Moment::at(club.monday - 1, 11), &di, "POST", "/scores", &lost);
    assert_eq!(prune_at(club.server.db(), sunday_night, 7), 0);
    club.join(sunday_night, &di, "", "");
    assert_eq!(table(&di.week(&club.group, club.monday))[0], ("Ann".to_owned(), 1, 5));
}

fn a_merged_player_who_leaves_twice_stays_in_both_weeks(back_end: BackEnd) {
    let club = Club::new(back_end);
    let ([ann, bo, cy], second_week) = (&club.members, club.monday + 7);
    let (first_leaving, second_leaving) = (Moment::at(second_week, 12), Moment::at(second_week + 7, 12));
    club.send(first_leaving, ann, "DELETE", "/members/me", Value::Null);
    let made: Value =
        club.server.send_at(first_leaving, ann, "POST", "/me/codes", &json!({ "kind": "link" })).json(201);
    club.server.send_at(first_leaving, bo, "POST", "/me/devices", &json!({ "code": made["code"] })).json::<Value>(200);
    club.send(second_leaving, ann, "DELETE", "/members/me", Value::Null);
    assert_eq!(table(&club.week_at(second_leaving, cy, second_week)), lines(&[("Ann", 1, 0), ("Cy", 1, 0)]));
}
