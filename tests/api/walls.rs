//! A group's wall, streak and honours, its one link, and its mates on a board.

use serde_json::json;
use wordkiln::api::{HonourKind, Invitation, Membership, Week};
use wordkiln::engine::{Mode, Status};

use crate::support::games::{body, daily, daily_board, ladder_on, long_ago_monday, today, word};
use crate::support::{BackEnd, Moment, Server};

on_every_back_end!(
    three_weeks_have_their_walls_streaks_and_honours,
    a_group_starts_with_the_dailies_that_are_asked_for,
    an_invite_says_how_many_have_played_and_knows_a_name,
    a_board_of_friends_can_take_in_group_mates,
);

fn three_weeks_have_their_walls_streaks_and_honours(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (monday, members) = (long_ago_monday(), [(); 3].map(|()| server.player()));
    let call = |day: u64, member: usize, path: &str, body| {
        server.send_at(Moment::at(monday + day, 12), &members[member], "POST", path, &body)
    };
    let group: Membership = call(0, 0, "/groups", json!({ "name": "Club", "player_name": "Ann" })).json(201);
    let join =
        |day, member, name| call(day, member, &format!("/invites/{}", group.invite), json!({ "player_name": name }));
    join(0, 1, "Bo");
    // Won, lost or not played. Cy joins on the first Friday.
    let days = ["WWW.WWW.W...WW..W", "XXX.XXXXXXXXXX..X", "....W..WWWWW....."];
    for day in 0..17 {
        if day == 4 {
            join(day, 2, "Cy");
        }
        for (member, days) in days.iter().enumerate() {
            let status = match days.as_bytes()[day as usize] {
                b'W' => Status::Won,
                b'X' => Status::Lost,
                _ => continue,
            };
            assert_eq!(call(day, member, "/scores", body(&ladder_on(monday + day, status))).status, 201);
        }
    }
    call(16, 1, "/scores", word(monday + 16, Status::Won));
    let week_on = |day: u64, hour, week: u64| -> Week {
        let path = format!("/groups/{}?week={}", group.id, monday + week);
        server.send_at(Moment::at(monday + day, hour), &members[0], "GET", &path, &json!({})).json(200)
    };
    let honours = |week: &Week, kind| {
        let honour = week.honours.iter().find(|honour| honour.honour == kind)?;
        Some((honour.figure, honour.members.iter().map(|member| member.name.clone()).collect::<String>()))
    };

    let [first, second, third] = [0, 7, 14].map(|week| week_on(16, 12, week));
    assert_eq!([first.streak, second.streak, third.streak], [6, 13, 1]);
    assert_eq!([&first, &second].map(|week| (week.wall.tiles.len(), week.wall.places)), [(13, 17), (15, 17)]);
    assert_eq!(third.wall.tiles.iter().map(|tile| tile.cracked).collect::<Vec<_>>(), [false, true]);
    assert_eq!((honours(&first, HonourKind::EverPresent), honours(&first, HonourKind::MostImproved)), (None, None));
    assert_eq!(honours(&second, HonourKind::EverPresent), Some((7, "Bo".into())));
    assert_eq!(honours(&second, HonourKind::MostImproved).unwrap().1, "Cy");
    assert_eq!([second.is_final, third.is_final], [true, false]);

    server.command("prune", &["--keep-days", "7"]);
    assert_eq!([members[0].week(&group, monday), members[0].week(&group, monday + 7)], [first, second]);
}

fn a_group_starts_with_the_dailies_that_are_asked_for(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let start = |modes| server.player().send_json("POST", "/api/groups", json!({ "name": "Club", "modes": modes }));
    assert_eq!(
        start(json!(["stack-daily", "word-daily"])).json::<Membership>(201).modes,
        [Mode::WordDaily, Mode::StackDaily]
    );
    start(json!([])).refused(400, "bad_request");
    start(json!(["merge-big"])).refused(400, "bad_request");
    assert_eq!(server.sql("select count(*) from groups"), Some(1));
}

fn an_invite_says_how_many_have_played_and_knows_a_name(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Club");
    ann.invite(&group, "Zoë B").add(&daily());
    let ask = |query: &str| server.visitor().get(&format!("/api/invites/{}?{query}", group.invite));
    let played = |day| ask(&format!("day={day}")).json::<Invitation>(200).played;
    assert_eq!([played(today()), played(today() - 1)], [1, 0]);
    let has_name = |name| ask(&format!("name={name}")).json::<Invitation>(200).has_name;
    assert_eq!(["%20zoe%20b", "ANN", "Zo", "", "%00"].map(has_name), [true, true, false, false, false]);
    assert!(!ask("").body.contains("wall"));
}

fn a_board_of_friends_can_take_in_group_mates(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, friend, stranger) = (server.player(), server.player(), server.player());
    let group = ann.make_group("Club");
    let [_, _, friends, _] = [&ann, &ann.invite(&group, "Bo"), &friend, &stranger].map(|player| player.add(&daily()));
    let query = format!("{}&players={},{}", daily_board(), friends.player, group.host);
    let with_mates = format!("{query}&mates=1");
    assert_eq!([ann.board(&query).total, ann.board(&with_mates).total, stranger.board(&with_mates).total], [2, 3, 2]);
}
