//! What a player cannot gain by erasing themselves, by being first, or by their name.

use serde_json::json;
use wordkiln::api::{PublicPlayer, Row};
use wordkiln::engine::{Action, Direction, Events, Mode, Record, Status};

use crate::support::games::{body, by_bot, classic, daily, daily_board, to_target, today, under, wandering, with};
use crate::support::{BackEnd, Caller, Server, eventually};

on_every_back_end!(
    a_hidden_player_stays_hidden_after_erasing_themselves,
    erasing_gives_no_second_go_at_an_open_daily,
    a_game_posted_at_its_target_is_safe_to_share,
    a_week_has_boards_of_its_own,
    a_player_holds_three_rare_words_from_version_2,
    a_name_cannot_give_the_answer_away,
    a_disguised_oath_is_refused_and_a_real_name_is_not,
);

fn a_hidden_player_stays_hidden_after_erasing_themselves(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let pest = server.player();
    let row = pest.add(&with(classic(1), "name", "Pest"));
    assert_eq!(server.command("hide", &[&row.player]).0, 0);
    assert_eq!(pest.erase().status, 204);
    for rest in ["scores", "logs", "players where name = 'Pest'"] {
        assert_eq!(server.sql(&format!("select count(*) from {rest}")), Some(0), "{rest}");
    }
    pest.post(&classic(2)).refused(403, "hidden_player");
    assert_eq!(server.command("hide", &["--undo", &row.player]).0, 0);
    assert!(pest.add(&classic(3)).name.starts_with("Guest"));
}

fn erasing_gives_no_second_go_at_an_open_daily(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    server.post_days_ago(&player, &body(&wandering(today() - 5, 1, 0)), 5);
    player.add(&daily());
    player.erase();
    for again in [daily(), body(&under(2, Mode::WordDaily, today(), "greedy"))] {
        player.post(&again).refused(409, "daily_already_posted");
    }
    player.add(&body(&wandering(today() - 1, 1, 0)));
    assert_eq!(player.board(&daily_board()).total, 0);

    // Only open Dailies are remembered, and only until they close.
    assert_eq!(server.sql("select count(*) from closed_claims"), Some(1));
    server.sql("insert into closed_claims (claim, day) values ('long closed', 1)");
    (0..32).for_each(|seed| _ = player.add(&classic(seed)));
    eventually("the server has tidied", || server.sql("select count(*) from closed_claims") == Some(1));
}

fn a_game_posted_at_its_target_is_safe_to_share(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (player, stranger) = (server.player(), server.player());
    let mut played = to_target(Mode::MergeClassic, 1);
    player.add(&body(&played));
    while played.game.status() == Status::Playing {
        let slides = Direction::ALL.map(Action::Slide);
        let slid = slides.iter().find(|slide| played.game.apply(slide, &mut Events::discarded()).is_ok());
        played.record.log += &slid.unwrap().to_string();
    }
    stranger.post(&body(&played)).refused(409, "seed_taken");
    let last = player.add(&body(&played));
    assert_eq!((last.score, stranger.board("merge-classic").rows), (played.game.score(), vec![last.clone()]));
}

fn a_week_has_boards_of_its_own(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (veteran, other) = (server.player(), server.player());
    let mut games = [1, 2, 3, 4].map(|seed| by_bot(Mode::MergeClassic, seed, "greedy"));
    games.sort_by_key(|played| played.game.score());
    let [low, middling, high, record] = games;
    let old = server.post_days_ago(&veteran, &body(&record), 7);
    let (beaten, recent, leader) = (veteran.add(&body(&low)), veteran.add(&body(&middling)), other.add(&body(&high)));
    let at = |rank, row: &Row| Row { rank: Some(rank), ..row.clone() };

    let week = veteran.board("merge-classic&period=week");
    assert_eq!((week.total, week.rows, week.me), (2, vec![at(1, &leader), at(2, &recent)], Some(at(2, &recent))));
    assert_eq!(veteran.board(&format!("merge-classic&period=WEEK&players={}", old.player)).rows, [at(1, &recent)]);
    assert_eq!(veteran.board(&format!("merge-classic&period=week&day={}", today() - 7)).rows, [at(1, &old)]);
    for all_time in ["merge-classic", "merge-classic&period=all"] {
        assert_eq!(veteran.board(all_time).rows, [at(1, &old), at(2, &leader)]);
    }
    assert_eq!(other.record(&recent).json::<Record>(200), middling.record);
    other.record(&beaten).refused(404, "log_not_kept");
    for query in ["word-daily&period=week", "merge-classic&period=month"] {
        other.get(&format!("/api/leaderboard?mode={query}")).refused(400, "bad_request");
    }
}

fn a_player_holds_three_rare_words_from_version_2(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    let mut id = String::new();
    for (rules, most) in [(1, usize::MAX), (2, 3)] {
        let mut found = Vec::new();
        for seed in 0..6 {
            let played = under(rules, Mode::StackHard, seed, "solver");
            let rarest = played.game.stack().unwrap().rarest_word_as_dealt().unwrap();
            if found.iter().all(|(word, _)| *word != rarest.word) {
                found.push((rarest.word.clone(), i64::from(rarest.breakdown.rarity())));
            }
            id = player.add(&body(&played)).player;
        }
        assert!(found.len() > 3);
        found.sort_by_key(|word| -word.1);
        found.truncate(most);
        let check = || {
            for period in ["all", "week"] {
                let board = player.board(&format!("stack-rare&rules={rules}&period={period}"));
                let held: Vec<_> = board.rows.into_iter().map(|row| (row.word.unwrap(), row.score)).collect();
                assert_eq!((board.total as usize, &held), (found.len(), &found));
            }
        };
        check();
        assert_eq!([server.command("hide", &[&id]).0, server.command("hide", &["--undo", &id]).0], [0, 0]);
        check();
    }
}

fn a_name_cannot_give_the_answer_away(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (teller, other) = (server.player(), server.player());
    let played = wandering(today(), 1, 0);
    let answer: Vec<_> = played.game.word().unwrap().answer().iter().map(ToString::to_string).collect();
    let row = teller.add(&classic(1));
    let seen_by = |caller: &Caller| {
        let name = caller.board("merge-classic").rows.remove(0).name;
        assert_eq!(caller.get(&format!("/api/players/{}", row.player)).json::<PublicPlayer>(200).name, name);
        name
    };
    // Set from inside, since on some days a name like this is also refused as rude.
    let rename = |name: &str| server.sql(&format!("update players set name = '{name}'"));
    let spelled_out = answer.join(" ").replace('e', "3").replace('o', "0");
    for name in [&format!("its{}!", answer.concat().to_uppercase()), &spelled_out] {
        rename(name);
        assert_eq!(&seen_by(&teller), name);
        for disguise in [seen_by(&other), seen_by(&server.visitor())] {
            assert!(disguise.strip_prefix("Guest").is_some_and(|digits| digits.len() == 4), "{disguise}");
        }
    }
    // To disguise a name that has been there for days would be the hint.
    server.sql("update players set named_on = named_on - 3");
    assert_eq!(seen_by(&other), spelled_out);
    server.sql("update players set named_on = named_on + 3");
    other.add(&body(&played));
    assert_eq!(seen_by(&other), spelled_out);
}

fn a_disguised_oath_is_refused_and_a_real_name_is_not(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    player.add(&json!({ "mode": "stack-easy", "seed": "1", "log": "G", "name": "Guest8008" }));
    for backwards in ["uoykcuf", "k c u f", "k.c.u.f", "t1hs", "hct1b", "daehtihsgib", "tihs ekyD naV"] {
        let name: String = backwards.chars().rev().collect();
        assert!(player.rename(&name).refused(422, "bad_name").contains("not allowed"), "{name}");
    }
    for name in ["Van Dyke", "Dick Van Dyke", "Alan Cumming", "Scunthorpe", "Pakistan", "Ishita", "Yamashita"] {
        assert_eq!(player.rename(name).status, 200, "{name}");
        assert_eq!(player.board("stack-easy").rows[0].name, name);
    }
}
