//! Reports, and the owner's calls and commands.

use serde_json::{Value, json};
use wordkiln::api::{Act, Limit, Matches, NamedGroup, Overview, PublicPlayer, Row};
use wordkiln::engine::{Day, Mode, Record};

use crate::support::games::{
    body, by_bot, classic, daily, daily_board, now_seconds, to_target, today, under, wandering, with,
};
use crate::support::{BackEnd, Caller, Reply, SCORE_COLUMNS, Server, Store, UNLIMITED, run};

on_every_back_end!(
    the_owners_calls_need_the_key_and_limit_guesses,
    a_report_counts_once_for_each_player,
    the_overview_has_the_days_the_copies_and_the_results_at_a_limit,
    the_owner_resets_a_name_and_hides_and_restores_a_player,
    a_removed_result_makes_way_and_cannot_come_back,
    each_of_the_owners_calls_is_a_command,
    a_player_is_told_what_the_owner_has_done,
    the_owner_finds_players_and_groups_by_name,
    a_group_can_be_reported_and_renamed,
    restore_gives_back_a_word_that_another_finder_let_go,
);

const KEY: &str = "correct horse battery staple";

fn owned(back_end: BackEnd) -> (Server, Caller) {
    let server = Server::with(back_end, &[UNLIMITED, &[("OWNER_KEY", KEY)]].concat());
    let owner = server.visitor().with("authorization", &format!("Bearer {KEY}"));
    (server, owner)
}

fn overview(owner: &Caller) -> Overview {
    owner.get("/api/owner").json(200)
}

fn queued(owner: &Caller) -> Vec<u64> {
    overview(owner).queue.iter().map(|case| case.row.id).collect()
}

fn act(owner: &Caller, path: &str) -> Reply {
    owner.send("POST", &format!("/api/owner/{path}"), b"")
}

fn the_owners_calls_need_the_key_and_limit_guesses(back_end: BackEnd) {
    let store = Store::new(back_end);
    store.serve(&[("OWNER_KEY", " ")]).player().get("/api/owner").refused(404, "no_owner");
    let (code, output) = run(&mut store.command(&[("OWNER_KEY", "hunter2")]));
    assert!(code != 0 && output.contains("at least 16") && !output.contains("hunter2"), "{output}");

    let server = store.serve(&[("OWNER_KEY", KEY), ("TRUSTED_ADDRESS_HEADER", "x-forwarded-for")]);
    let row = server.player().add(&with(daily(), "name", "Ann"));
    let owner = server.visitor().with("authorization", &format!("Bearer {KEY}"));
    (0..12).for_each(|_| assert_eq!(overview(&owner).queue, []));
    let near_miss = server.visitor().with("authorization", &format!("Bearer {KEY}s"));
    for caller in [&server.visitor(), &server.player(), &near_miss] {
        caller.get(&format!("/api/owner?key={}", KEY.replace(' ', "+"))).refused(401, "bad_owner_key");
        caller.get(&format!("/api/owner/scores/{}", row.id)).refused(401, "bad_owner_key");
        act(caller, &format!("players/{}/hide", row.player)).refused(401, "bad_owner_key");
    }
    act(&near_miss, &format!("scores/{}/remove", row.id)).refused(401, "bad_owner_key");
    for caller in [&near_miss, &owner] {
        assert!(caller.get("/api/owner").refused(429, "rate_limited").contains("wrong keys"));
    }
    let elsewhere = owner.with("x-forwarded-for", "192.0.2.1");
    elsewhere.get(&format!("/api/owner/players/{}/hide", row.player)).refused(405, "method_not_allowed");
    assert_eq!(server.visitor().board(&daily_board()).rows, [row]);
    assert!(!server.log().contains("horse"));
}

fn a_report_counts_once_for_each_player(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let (first, second) = (server.player(), server.player());
    let [mild, rude] = [1, 2].map(|seed| server.player().add(&with(classic(seed), "name", "<b>Bo</b>")));
    assert_eq!(first.report(&mild, " <img src=x>\n'); --\u{1b}").status, 201);
    assert_eq!([&first, &first, &second].map(|player| player.report(&rude, "").status), [201, 200, 201]);
    let queue = overview(&owner).queue;
    let cases: Vec<_> =
        queue.iter().map(|case| (case.row.id, &case.row.name[..], case.reports, case.reasons.concat())).collect();
    assert_eq!(
        cases,
        [(rude.id, "<b>Bo</b>", 2, String::new()), (mild.id, "<b>Bo</b>", 1, "<img src=x> '); --".into())]
    );

    server.visitor().report(&rude, "").refused(401, "bad_key");
    first.report(&Row { id: 999, ..Row::default() }, "").refused(404, "not_found");
    assert!(second.report(&mild, &"é".repeat(201)).refused(400, "bad_request").contains("200"));

    // Once dismissed, any report brings it back, and still counts once for each player.
    assert_eq!(act(&owner, &format!("scores/{}/dismiss", mild.id)).status, 200);
    assert_eq!(queued(&owner), [rude.id]);
    assert_eq!(first.report(&mild, "again").status, 200);
    let case = overview(&owner).queue.remove(1);
    assert_eq!((case.row.id, case.reports, case.reasons), (mild.id, 1, vec!["again".to_owned()]));
    assert_eq!(second.report(&mild, &"é".repeat(200)).status, 201);
    assert_eq!(queued(&owner), [rude.id, mild.id]);
    assert_eq!([first.erase().status, second.erase().status], [204, 204]);
    assert_eq!(queued(&owner), [0; 0]);
}

fn the_overview_has_the_days_the_copies_and_the_results_at_a_limit(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let (ann, bo) = (server.player(), server.player());
    server.post_days_ago(&ann, &classic(1), 2);
    let (original, copy) = (ann.add(&daily()), bo.add(&daily()));
    server.player().add(&body(&wandering(today(), 1, 9)));
    let run = |seed, ms_a_move| {
        let played = to_target(Mode::MergeSpeed, seed);
        with(body(&played), "duration_ms", played.game.moves() * ms_a_move)
    };
    let (hasty, _) = (ann.add(&run(1, 99)), bo.add(&run(2, 100)));
    let long = bo.add(&json!({ "mode": "stack-hard", "seed": "1", "log": "X00".repeat(4_900) + "G" }));

    let Overview { database_bytes, days, queue, .. } = overview(&owner);
    let counts: Vec<_> = days[26..].iter().map(|day| (day.players, day.games)).collect();
    assert_eq!(counts, [(0, 0), (1, 1), (0, 0), (3, 6)]);
    assert_eq!(days[29].date, Day::at_unix_seconds(now_seconds()).date().to_string());
    assert!(database_bytes > 50_000);
    let cases: Vec<_> = queue.iter().map(|case| (case.row.id, case.at_limit, case.same_as)).collect();
    let expected =
        [(long.id, Some(Limit::Length), None), (hasty.id, Some(Limit::Pace), None), (copy.id, None, Some(original.id))];
    assert_eq!(cases, expected);
    assert_eq!((queue[2].mode, queue[2].day), (Mode::WordDaily, Day::from_seed(today())));
    assert_eq!(owner.get(&format!("/api/owner/scores/{}", copy.id)).json::<Value>(200), daily());
}

fn the_owner_resets_a_name_and_hides_and_restores_a_player(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let pest = server.player();
    let row = pest.add(&with(classic(1), "name", "Pest"));
    server.player().report(&row, "");
    let on_player = |action| act(&owner, &format!("players/{}/{action}", row.player)).json::<PublicPlayer>(200);
    let guest = on_player("reset-name");
    assert!(guest.name.starts_with("Guest") && pest.board("merge-classic").rows[0].name == guest.name);

    on_player("hide");
    let Overview { queue, hidden, .. } = overview(&owner);
    assert_eq!((queue, hidden, pest.board("merge-classic&period=week").total), (vec![], vec![guest], 0));
    assert_eq!(owner.get(&format!("/api/owner/scores/{}", row.id)).status, 200);
    on_player("restore");
    assert_eq!((queued(&owner), pest.board("merge-classic&period=week").total), (vec![row.id], 1));
    act(&owner, "players/0123456789abcdef/hide").refused(404, "unknown_player");
    act(&owner, "players/Pest/reset-name").refused(400, "bad_request");
}

fn a_removed_result_makes_way_and_cannot_come_back(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let player = server.player();
    let mut games = [1, 2].map(|seed| by_bot(Mode::MergeClassic, seed, "greedy"));
    games.sort_by_key(|played| played.game.score());
    let (honest, false_one) = (player.add(&body(&games[0])), &games[1].record);
    let last_move = &false_one.log[false_one.log.len() - 1..];
    let continued = json!(false_one.with_log(format!("{}Z{last_move}", false_one.log)));
    let stack = body(&by_bot(Mode::StackEasy, 1, "solver"));
    player.add(&json!(false_one));
    for (game, code) in [(continued, "seed_taken"), (daily(), "daily_already_posted"), (stack, "seed_taken")] {
        let path = format!("scores/{}/remove", player.add(&game).id);
        assert_eq!(act(&owner, &path).json::<PublicPlayer>(200).player, honest.player);
        act(&owner, &path).refused(404, "not_found");
        player.post(&game).refused(409, code);
    }
    for board in ["merge-classic", "merge-classic&period=week"] {
        assert_eq!(player.board(board).rows, [Row { replay: Some(false), ..honest.clone() }]);
    }
    assert_eq!([&daily_board(), "stack-easy", "stack-rare"].map(|board| player.board(board).total), [0; 3]);
}

fn each_of_the_owners_calls_is_a_command(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let row = server.player().add(&with(daily(), "name", "Pest"));
    server.player().report(&row, "a rude name");
    let id = row.id.to_string();
    let output = |name, arguments: &[&str]| {
        let (code, output) = server.command(name, arguments);
        assert_eq!(code, 0, "{output}");
        output
    };
    let text = output("overview", &[]);
    assert!(text.contains(&format!("by Pest ({})\n  Reported by one player.\n  > a rude name", row.player)), "{text}");
    assert_eq!(
        serde_json::from_str::<Overview>(&output("overview", &["--json"])).unwrap().queue,
        overview(&owner).queue
    );
    assert_eq!(json!(serde_json::from_str::<Record>(&output("show", &[&id])).unwrap()), daily());
    output("reset-name", &[&row.player]);
    output("dismiss", &[&id]);
    assert!(queued(&owner).is_empty() && server.visitor().board(&daily_board()).rows[0].name.starts_with("Guest"));
    output("remove", &[&id]);
    assert_eq!(server.visitor().board(&daily_board()).total, 0);
    assert_eq!(server.command("remove", &[&id]), (1, "error: there is no such result\n".into()));
}

fn a_player_is_told_what_the_owner_has_done(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let pest = server.player();
    let row = pest.add(&with(classic(7), "name", "Pest"));
    act(&owner, &format!("scores/{}/remove", row.id));
    for action in ["reset-name", "reset-name", "hide", "hide", "restore"] {
        act(&owner, &format!("players/{}/{action}", row.player));
    }
    let acts = pest.me().owner_acts;
    assert_eq!(
        acts.iter().map(|one| one.act).collect::<Vec<_>>(),
        [Act::Removed, Act::NameReset, Act::Hidden, Act::Restored]
    );
    assert_eq!((acts[0].mode.as_deref(), acts[0].seed.as_deref()), (Some("merge-classic"), Some("7")));
    assert_eq!((pest.board("stack-easy").owner_acts, server.player().board("stack-easy").owner_acts), (acts, vec![]));
}

fn the_owner_finds_players_and_groups_by_name(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    for (group, host) in [("Anna's 100%", "Joanna"), ("Tea", "Ann"), ("Чай", "Жанна")] {
        server.player().try_make_group(group, host);
    }
    let names = |text: &str| {
        let query: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let Matches { players, groups } = owner.get(&format!("/api/owner/search?name={query}")).json(200);
        players
            .into_iter()
            .map(|found| found.name)
            .chain(groups.into_iter().map(|found| found.name))
            .collect::<Vec<_>>()
    };
    assert_eq!(names(" aNN "), ["Ann", "Joanna", "Anna's 100%"]);
    assert_eq!([names("%"), names("ЖАН"), names("чай"), names("_")].concat(), ["Anna's 100%", "Жанна", "Чай"]);
    owner.get("/api/owner/search?name=%20").refused(400, "bad_request");
    server.player().get("/api/owner/search?name=Ann").refused(401, "bad_owner_key");
    let (code, output) = server.command("search", &["tea"]);
    assert!(code == 0 && output.contains("Players: 0\n\nGroups: 1\nTea ("), "{output}");
}

fn a_group_can_be_reported_and_renamed(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let host = server.player();
    let group = host.make_group("Rude");
    let report = |caller: &Caller| {
        caller.send_json("POST", &format!("/api/groups/{}/report", group.id), json!({ "reason": "rude" }))
    };
    let member = host.invite(&group, "Bo");
    report(&server.player()).refused(403, "not_a_member");
    assert_eq!([report(&member).status, report(&member).status], [201, 200]);
    let case = overview(&owner).groups.remove(0);
    assert_eq!((&case.id, &case.name[..], case.reports, case.reasons.concat()), (&group.id, "Rude", 1, "rude".into()));
    assert_eq!((server.command("dismiss-group", &[&group.id]).0, overview(&owner).groups), (0, vec![]));

    assert_eq!(report(&member).status, 201);
    let rename = |name: &str| {
        owner.send_json("POST", &format!("/api/owner/groups/{}/rename", group.id), json!({ "name": name }))
    };
    rename("").refused(422, "bad_name");
    assert_eq!(rename(" Polite ").json::<NamedGroup>(200).name, "Polite");
    assert_eq!((&member.me().groups[0].name[..], overview(&owner).groups), ("Polite", vec![]));
    assert_eq!(host.me().owner_acts[0].act, Act::GroupRenamed);
    assert_eq!(
        server.command("rename-group", &[&group.id, "Tea"]),
        (0, format!("The group {} is now Tea\n", group.id))
    );
}

/// Bo holds three words, and has found Ann's rarer one too.
fn restore_gives_back_a_word_that_another_finder_let_go(back_end: BackEnd) {
    let (server, owner) = owned(back_end);
    let (ann, bo) = (server.player(), server.player());
    let id = ann.add(&body(&under(2, Mode::StackHard, 9, "solver"))).player;
    (0..3).for_each(|seed| _ = bo.add(&body(&under(2, Mode::StackHard, seed, "solver"))));
    server.sql(&format!(
        "insert into scores ({SCORE_COLUMNS}, mode, edition, most_words, claim, rare_word, rarity)
         select {SCORE_COLUMNS}, mode, edition, most_words, 'copy ' || id, 'quixotry', 999 from scores where id in (1, 2)
         order by id"
    ));
    if back_end != BackEnd::Sqlite {
        server.sql("select place_scores(array[id]) from scores where id > 4 order by id");
    }
    let words = || bo.board("stack-rare&rules=2").rows;
    let before = words();
    act(&owner, &format!("players/{id}/hide"));
    assert_eq!((words().len(), &words()[0].player), (3, &bo.me().player));
    act(&owner, &format!("players/{id}/restore"));
    assert_eq!(words(), before);
}
