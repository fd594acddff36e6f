//! Merge's and Stack's boards, who owns a seed, and the filter for friends.

use std::thread;

use serde_json::json;
use wordkiln::api::Row;
use wordkiln::bots::{Played, play};
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Action, AnyGame, Language, Mode, Record, Rng, Start, Status};

use crate::support::games::{body, by_bot, classic, daily, daily_board, to_target, with};
use crate::support::{BackEnd, Server};

on_every_back_end!(
    a_board_agrees_with_a_count_of_everyones_bests,
    only_the_log_of_a_best_is_kept,
    a_seed_belongs_to_whoever_posts_it_first,
    a_game_can_be_posted_again_only_as_its_continuation,
    a_game_that_reached_its_target_counts_when_ended_early,
    speed_runs_rank_by_time,
    stack_has_a_board_for_each_bag,
    a_rare_word_goes_to_its_first_finder,
    friends_are_ranked_among_themselves,
);

fn a_board_agrees_with_a_count_of_everyones_bests(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let players: Vec<_> = (0..70).map(|_| server.player()).collect();
    let mut bests: Vec<Option<Row>> = vec![None; players.len()];
    let rank = |bests: &[Option<Row>], row: &Row| {
        Some(1 + bests.iter().flatten().filter(|best| best.score > row.score).count() as u32)
    };
    let mut rng = Rng::new(1, "posts and erasures");
    for seed in 0..240 {
        let who = rng.index(players.len());
        if rng.below(15) == 0 {
            assert_eq!(players[who].erase().status, 204);
            bests[who] = None;
            continue;
        }
        let played = by_bot(Mode::MergeClassic, seed, "fixed");
        let row = players[who].add(&body(&played));
        assert_eq!((row.score, row.moves), (played.game.score(), played.game.moves()));
        assert_eq!(row.best_tile, played.game.faces().iter().filter_map(|&face| Some(face?.number()?.value())).max());
        assert_eq!(row.rank, rank(&bests, &row));
        if bests[who].as_ref().is_none_or(|best| row.score > best.score) {
            bests[who] = Some(row);
        }
    }
    let ranked = |row: &Row| Row { rank: rank(&bests, row), ..row.clone() };
    let mut expected: Vec<_> = bests.iter().flatten().map(ranked).collect();
    expected.sort_by_key(|row| (-row.score, row.id));
    let board = server.visitor().board("merge-classic");
    assert_eq!((board.total as usize, &board.rows[..]), (expected.len(), &expected[..50]));
    for (player, best) in players.iter().zip(&bests) {
        assert_eq!(player.board("merge-classic").me, best.as_ref().map(ranked));
    }
    assert_eq!(server.visitor().board("merge-big").total, 0);
}

fn only_the_log_of_a_best_is_kept(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (player, visitor) = (server.player(), server.visitor());
    let mut games = [1, 2, u64::MAX].map(|seed| by_bot(Mode::MergeBig, seed, "fixed"));
    games.sort_by_key(|played| played.game.score());
    let [worst, middling, best] = games;

    let first = player.add(&body(&middling));
    let second = player.add(&body(&worst));
    assert_eq!(visitor.record(&first).json::<Record>(200), middling.record);
    visitor.record(&second).refused(404, "log_not_kept");

    let third = player.add(&body(&best));
    assert_eq!(visitor.record(&third).json::<Record>(200), best.record);
    visitor.record(&first).refused(404, "log_not_kept");
    // The old row is still there, unchanged, and known again without its log.
    assert_eq!(player.post(&body(&middling)).json::<Row>(200), Row { rank: Some(2), ..first });
    assert_eq!(visitor.board("merge-big").rows, [third]);
}

fn a_seed_belongs_to_whoever_posts_it_first(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let copier = server.player();
    let row = server.player().add(&classic(1));
    copier.post(&copier.record(&row).json(200)).refused(409, "seed_taken");
    copier.post(&with(classic(1), "seed", " 0001")).refused(409, "seed_taken");
    copier.post(&body(&by_bot(Mode::MergeClassic, 1, "fixed"))).refused(409, "seed_taken");
    copier.rename("Copier").refused(404, "unknown_player");
    copier.add(&body(&by_bot(Mode::MergeBig, 1, "fixed")));

    let game = classic(2);
    let mut statuses: Vec<_> = thread::scope(|scope| {
        let posts: Vec<_> = (0..12).map(|_| scope.spawn(|| server.player().post(&game).status)).collect();
        posts.into_iter().map(|post| post.join().unwrap()).collect()
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [vec![201], vec![409; 11]].concat());
    assert_eq!(copier.board("merge-classic").total, 2);
}

fn a_game_can_be_posted_again_only_as_its_continuation(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    let lost = by_bot(Mode::MergeClassic, 1, "greedy").record;
    let retried = |times| {
        let last_move = &lost.log[lost.log.len() - 1..];
        json!(Record { log: format!("{}{}", lost.log, format!("Z{last_move}").repeat(times)), ..lost.clone() })
    };
    let first = player.add(&retried(0));
    player.post(&body(&by_bot(Mode::MergeClassic, 1, "fixed"))).refused(409, "not_an_extension");
    server.player().post(&retried(2)).refused(409, "seed_taken");
    let second = player.add(&retried(2));
    assert_ne!(first.id, second.id);
    player.post(&retried(1)).refused(409, "not_an_extension");
    assert_eq!(player.post(&retried(0)).json::<Row>(200).id, first.id);
    assert_eq!(player.post(&retried(2)).json::<Row>(200).id, second.id);
    player.post(&retried(4)).refused(422, "illegal_action");
    // Of two equal scores, the first stays.
    assert_eq!(player.board("merge-classic").rows, [first]);
}

fn a_game_that_reached_its_target_counts_when_ended_early(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let played = to_target(Mode::MergeClassic, 1);
    assert_eq!(played.game.status(), Status::Playing);
    let log = &played.record.log;
    server.player().post(&with(body(&played), "log", &log[..log.len() - 1])).refused(422, "unfinished");
    let row = server.player().add(&body(&played));
    assert_eq!((row.won, row.best_tile, row.duration_ms), (true, Some(2048), None));
}

fn speed_runs_rank_by_time(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (steady, quick) = (server.player(), server.player());
    let run = |seed, ms: u64| with(body(&to_target(Mode::MergeSpeed, seed)), "duration_ms", ms);
    let least = 25 * run(1, 0)["log"].as_str().unwrap().len() as u64;
    quick.post(&run(1, least - 1)).refused(422, "too_fast");
    quick.post(&run(1, u64::MAX)).refused(422, "bad_duration");
    quick.post(&with(run(1, 0), "duration_ms", ())).refused(422, "bad_duration");
    let lost = (0..).map(|seed| by_bot(Mode::MergeSpeed, seed, "fixed")).find(|run| run.game.status() == Status::Lost);
    quick.post(&with(body(&lost.unwrap()), "duration_ms", 900_000)).refused(422, "unranked");

    steady.add(&run(2, 90_001));
    assert_eq!(quick.add(&run(3, 90_002)).rank, Some(2));
    quick.add(&run(1, least));
    // A better time for the same record is not a new result.
    assert_eq!(steady.post(&run(2, 60_000)).json::<Row>(200).duration_ms, Some(90_001));
    let times: Vec<_> = quick.board("merge-speed").rows.iter().map(|row| (row.rank, row.duration_ms)).collect();
    assert_eq!(times, [(Some(1), Some(least)), (Some(2), Some(90_001))]);
}

fn stack_has_a_board_for_each_bag(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    for mode in [Mode::StackEasy, Mode::StackNormal, Mode::StackHard] {
        let played = by_bot(mode, 1, "solver");
        let AnyGame::Stack(stack) = &played.game else { unreachable!() };
        let row = player.add(&body(&played));
        let words = Some(stack.words().len() as u32);
        assert_eq!((row.won, row.score, row.words, row.longest_run), (true, played.game.score(), words, words));
        assert_eq!((row.best_word.as_ref(), row.word.as_ref()), (Some(&stack.best_word().unwrap().word), None));
        assert_eq!(player.record(&row).json::<Record>(200), played.record);
        assert_eq!(player.board(mode.id()).rows, [row]);
    }
    let gave_up = player.add(&json!({ "mode": "stack-easy", "seed": "2", "log": "G" }));
    assert_eq!((gave_up.won, gave_up.score, gave_up.words, gave_up.best_word), (false, 0, Some(0), None));
}

fn a_rare_word_goes_to_its_first_finder(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let rarest = |played: &Played| {
        let AnyGame::Stack(stack) = &played.game else { unreachable!() };
        stack.rarest_word_as_dealt().map(|rarest| (rarest.word.clone(), i64::from(rarest.breakdown.rarity()))).unwrap()
    };
    let mut games = vec![by_bot(Mode::StackHard, 0, "solver")];
    let (original, repeat) = loop {
        let next = by_bot(Mode::StackHard, games.len() as u64, "solver");
        match games.iter().position(|earlier| rarest(earlier) == rarest(&next)) {
            Some(earlier) => break (games.remove(earlier), next),
            None => games.push(next),
        }
    };
    let (first, second) = (server.player(), server.player());
    let (first_row, second_row) = (first.add(&body(&original)), second.add(&body(&repeat)));
    let entries = || {
        let rows = server.visitor().board("stack-rare").rows;
        rows.into_iter().map(|row| (row.player, (row.word.unwrap(), row.score))).collect::<Vec<_>>()
    };
    assert_eq!(entries(), [(first_row.player, rarest(&original))]);
    assert_eq!(second.board("stack-rare").me, None);

    // Words made after a Shuffle are not entered.
    let shuffled = play(
        Start { mode: Mode::StackEasy, rules: 1, seed: 1, lang: Language::English },
        Some(&Dictionary::bundled()),
        |_| {
            let mut turns = 0;
            Box::new(move |game| {
                let AnyGame::Stack(stack) = game else { return None };
                turns += 1;
                match turns {
                    1 => Some(Action::Shuffle),
                    2 => stack.best_everyday_word().map(Action::Submit),
                    _ => Some(Action::GiveUp),
                }
            })
        },
    );
    assert_eq!(second.add(&body(&shuffled.unwrap())).words, Some(1));
    first.erase();
    assert_eq!(entries(), [(second_row.player.clone(), rarest(&original))]);

    let mut found = vec![rarest(&original)];
    for played in games.iter().take(6) {
        second.add(&body(played));
        found.push(rarest(played));
    }
    found.sort_by_key(|word| -word.1);
    assert_eq!(entries().into_iter().map(|entry| entry.1).collect::<Vec<_>>(), found);
    let board = second.board(&format!("stack-rare&players={}", second_row.player));
    assert_eq!((board.total as usize, board.me.as_ref()), (found.len(), board.rows.first()));

    // Only the log of the player's best game is kept, and each row says whether it has one.
    let mut says_gone = Vec::new();
    for row in &board.rows {
        says_gone.push(row.replay == Some(false));
        assert_eq!(second.record(row).status == 404, row.replay == Some(false));
    }
    assert!(says_gone.contains(&true));
}

fn friends_are_ranked_among_themselves(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let mut posts: Vec<_> =
        (0..5).map(|seed| (server.player(), seed)).map(|(who, seed)| (who.add(&classic(seed)), who)).collect();
    posts.sort_by_key(|post| -post.0.score);
    let [_, (second, friend), (_, stranger), (fourth, me), _] = &posts[..] else { unreachable!() };
    let at = |rank, row: &Row| Row { rank: Some(rank), ..row.clone() };
    let nobody = "0".repeat(16);
    let list = format!("&players={},%20{}%2C{nobody},{},", fourth.player, second.player.to_uppercase(), second.player);

    let board = me.board(&format!("merge-classic{list}"));
    assert_eq!((board.total, board.rows, board.me), (2, vec![at(1, second), at(2, fourth)], Some(at(2, fourth))));
    let empty = server.visitor().board("merge-classic&players=");
    assert_eq!((empty.total, empty.rows), (0, vec![]));

    stranger.add(&daily());
    let row = friend.add(&daily());
    let board = me.board(&format!("{}{list}", daily_board()));
    assert_eq!((board.total, board.histogram.iter().sum(), board.rows, board.me), (1, 1_u32, vec![row], None));

    let many = |count| format!("merge-classic&players={}", vec![&second.player[..]; count].join(","));
    assert_eq!(me.board(&many(200)).total, 1);
    me.get(&format!("/api/leaderboard?mode={}", many(201))).refused(400, "bad_request");
    me.get("/api/leaderboard?mode=merge-classic&players=%27);--").refused(400, "bad_request");
}
