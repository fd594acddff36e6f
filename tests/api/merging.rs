//! A key that was a player of its own, and links to another.

use std::thread;

use serde_json::Value;
use wordkiln::api::{Board, PublicPlayer, Row};
use wordkiln::engine::{Mode, Status};

use crate::support::games::{body, by_bot, classic, daily, daily_board, ladder, today, under, wandering, with};
use crate::support::{BackEnd, Caller, SCORE_COLUMNS, Server};

on_every_back_end!(
    the_boards_are_as_if_one_player_had_posted_it_all,
    rows_keep_their_ids_and_can_be_repeated_and_erased,
    of_two_goes_at_a_daily_the_first_stands,
    groups_and_reports_come_along,
    a_player_with_another_device_keeps_everything,
    a_removed_daily_stays_closed,
    linking_brings_no_hidden_row_back,
    a_post_that_races_the_link_is_stored_once,
);

fn stack(seed: u64) -> Value {
    body(&under(2, Mode::StackHard, seed, "solver"))
}

fn ids(board: &Board) -> Vec<u64> {
    board.rows.iter().map(|row| row.id).collect()
}

fn the_boards_are_as_if_one_player_had_posted_it_all(back_end: BackEnd) {
    let games: Vec<_> = (0..6).map(classic).chain((0..7).map(stack)).collect();
    // Each key in turn has the better games.
    let outcome = |phones_turn: Option<usize>| {
        let server = Server::unlimited(back_end);
        let [ann, phone, rival] = [1, 2, 3].map(|key| server.visitor().with_key(key));
        ann.code("link");
        for (number, game) in games.iter().enumerate() {
            (if Some(number % 2) == phones_turn { &phone } else { &ann }).add(game);
        }
        rival.add(&classic(9));
        rival.add(&stack(9));
        phone.link_to(&ann);
        let boards = ["merge-classic", "stack-hard&rules=2", "stack-rare&rules=2"];
        let boards = boards.map(|board| ["all", "week"].map(|period| phone.board(&format!("{board}&period={period}"))));
        (boards, ["players", "scores", "logs"].map(|table| server.sql(&format!("select count(*) from {table}"))))
    };
    let as_one = outcome(None);
    assert_eq!([outcome(Some(0)), outcome(Some(1))], [as_one.clone(), as_one]);
}

fn rows_keep_their_ids_and_can_be_repeated_and_erased(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, phone) = (server.player(), server.player());
    let games = [daily(), classic(1), stack(1)];
    let rows = games.each_ref().map(|game| phone.add(&with(game.clone(), "name", "Old me")));
    let PublicPlayer { player, name } = phone.link_to(&ann);
    for (game, row) in games.iter().zip(&rows) {
        for device in [&phone, &ann] {
            let moved = Row { player: player.clone(), name: name.clone(), ..row.clone() };
            assert_eq!(
                (device.post(game).json::<Row>(200), device.record(row).json::<Value>(200)),
                (moved, game.clone())
            );
        }
    }
    ann.post(&body(&wandering(today(), 1, 0))).refused(409, "daily_already_posted");
    ann.get(&format!("/api/players/{}", rows[0].player)).refused(404, "unknown_player");

    assert_eq!(ann.erase().status, 204);
    for table in ["players", "scores", "logs", "standings", "tallies"] {
        assert_eq!(server.sql(&format!("select count(*) from {table}")), Some(0), "{table}");
    }
}

fn of_two_goes_at_a_daily_the_first_stands(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, phone) = (server.player(), server.player());
    let ending = |status| body(&(0..).map(ladder).find(|played| played.game.status() == status).unwrap());
    let (lost, won) = (ending(Status::Lost), ending(Status::Won));
    let second_rules = body(&under(2, Mode::WordDaily, today(), "greedy"));
    let (merge, word) = (ann.add(&lost), phone.add(&daily()));
    let gone = [phone.add(&won), ann.add(&second_rules)];
    phone.link_to(&ann);

    let boards = [format!("merge-daily&day={}", today()), daily_board(), format!("{}&rules=2", daily_board())];
    let boards = boards.map(|board| ann.board(&board));
    assert_eq!(boards.each_ref().map(ids), [vec![merge.id], vec![word.id], vec![]]);
    assert_eq!(boards.map(|board| (board.total, board.histogram.iter().sum())), [(1, 0_u32), (1, 1), (0, 0)]);
    for (row, game) in gone.iter().zip([won, second_rules]) {
        ann.record(row).refused(404, "not_found");
        phone.post(&game).refused(409, "daily_already_posted");
    }
}

fn groups_and_reports_come_along(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let shared = ann.make_group("Both");
    let phone = ann.invite(&shared, "Old me");
    let (own, recovery) = (phone.make_group("Mine"), phone.code("recovery"));
    let [by_both, by_phone] = [1, 2].map(|seed| server.player().add(&classic(seed)));
    let reported = phone.add(&classic(3));
    for (reporter, row) in [(&ann, &by_both), (&phone, &by_both), (&phone, &by_phone), (&server.player(), &reported)] {
        assert_eq!(reporter.report(row, "").status, 201);
    }
    let player = phone.link_to(&ann).player;
    for group in [shared, own] {
        let week = ann.week(&group, today());
        assert_eq!((week.members.len(), &week.group.host), (1, &player));
    }
    assert_eq!((ann.report(&by_phone, "").status, server.sql("select count(*) from reports")), (200, Some(3)));
    server.player().use_code(&recovery).refused(404, "wrong_code");
}

fn a_player_with_another_device_keeps_everything(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, phone) = (server.player(), server.player());
    let (group, row) = (phone.make_group("Mine"), phone.add(&daily()));
    let tablet = phone.second_device();
    phone.link_to(&ann);
    assert_eq!((tablet.board(&daily_board()).me, tablet.me().groups), (Some(row.clone()), vec![group]));
    assert_eq!((phone.board(&daily_board()).me, phone.me().groups), (None, vec![]));

    // Its last device need not be its first.
    tablet.link_to(&ann);
    assert_eq!(phone.post(&daily()).json::<Row>(200).id, row.id);
}

fn a_removed_daily_stays_closed(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, phone) = (server.player(), server.player());
    let pile = body(&by_bot(Mode::StackDaily, today(), "solver"));
    for row in [ann.add(&daily()), phone.add(&pile)] {
        assert_eq!(server.command("remove", &[&row.id.to_string()]).0, 0);
    }
    phone.add(&daily());
    phone.link_to(&ann);
    assert_eq!(ann.board(&daily_board()).total, 0);
    for game in [daily(), pile] {
        phone.post(&game).refused(409, "daily_already_posted");
    }
}

fn linking_brings_no_hidden_row_back(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (pest, phone, next_finder) = (server.player(), server.player(), server.player());
    let pest_id = pest.add(&classic(1)).player;
    let first_game = body(&under(1, Mode::StackHard, 1, "solver"));
    let first = phone.add(&first_game);
    // The same word, as if found in another game.
    let next = next_finder.add(&classic(2));
    server.sql(&format!(
        "insert into scores ({SCORE_COLUMNS}, claim, mode, rare_word, rarity)
         select {}, 'other', 'stack-easy', rare_word, rarity from scores where id = {}",
        SCORE_COLUMNS.replace("player_id", &format!("(select player_id from scores where id = {})", next.id)),
        first.id,
    ));
    let finders =
        |caller: &Caller| caller.board("stack-rare").rows.into_iter().map(|row| row.player).collect::<Vec<_>>();
    assert_eq!(finders(&phone), [first.player.as_str()]);

    assert_eq!(server.command("hide", &[&pest_id]).0, 0);
    pest.use_code(&phone.code("link")).refused(403, "hidden_player");
    phone.link_to(&pest);
    phone.post(&classic(3)).refused(403, "hidden_player");
    phone.use_code(&server.player().code("link")).refused(403, "hidden_player");
    assert_eq!((phone.board("stack-hard").total, finders(&phone)), (0, vec![next.player]));

    assert_eq!(server.command("hide", &["--undo", &pest_id]).0, 0);
    assert_eq!((ids(&pest.board("stack-hard")), finders(&pest)), (vec![first.id], vec![pest_id]));
    assert_eq!(pest.record(&first).json::<Value>(200), first_game);
}

fn a_post_that_races_the_link_is_stored_once(back_end: BackEnd) {
    let (server, game) = (Server::unlimited(back_end), daily());
    for seed in 0..10 {
        let (phone, code) = (server.player(), server.player().code("link"));
        phone.add(&classic(seed));
        let row = thread::scope(|scope| {
            scope.spawn(|| phone.use_code(&code).json::<PublicPlayer>(200));
            phone.add(&game)
        });
        assert_eq!(phone.post(&game).json::<Row>(200).id, row.id);
    }
}
