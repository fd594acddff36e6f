//! The Daily's board and its replays.

use std::collections::BTreeSet;
use std::thread;

use wordkiln::api::Row;
use wordkiln::engine::{Day, Mode, Record, Status};

use crate::support::games::{body, by_bot, daily, daily_board, guesses, now_seconds, today, wandering};
use crate::support::{BackEnd, Server};

on_every_back_end!(
    winners_rank_by_guesses_then_moves_and_losers_follow,
    the_first_result_stands,
    fifty_simultaneous_posts_make_one_row,
    a_daily_is_open_while_it_is_today_somewhere_and_a_day_more,
    a_current_replay_is_only_for_those_who_posted,
);

fn winners_rank_by_guesses_then_moves_and_losers_follow(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ending = |status| (0..).map(|way| wandering(today(), way, 0)).filter(move |way| way.game.status() == status);
    // The second lot repeats the first winner, for a tie.
    let games = ending(Status::Lost).take(12).chain(ending(Status::Won).take(45)).chain(ending(Status::Won).take(1));
    let mut posted = Vec::new();
    for played in games {
        let player = server.player();
        let row = player.add(&body(&played));
        let won = played.game.status() == Status::Won;
        assert_eq!((row.won, row.guesses, row.moves), (won, Some(guesses(&played)), played.game.moves()));
        posted.push((player, row));
        let newest = &posted.last().unwrap().1;
        assert_eq!(newest.rank, rank_among(newest, posted.iter().map(|post| &post.1)));
    }
    let ranked = |row: &Row| Row { rank: rank_among(row, posted.iter().map(|post| &post.1)), ..row.clone() };
    let mut expected: Vec<_> = posted.iter().map(|post| ranked(&post.1)).collect();
    expected.sort_by_key(|row| (!row.won, row.guesses, row.moves, row.id));

    let board = server.visitor().board(&daily_board());
    assert_eq!((board.total, &board.rows[..], board.me), (58, &expected[..50], None));
    let wins_in = |guesses| expected.iter().filter(|row| row.won && row.guesses == Some(guesses)).count() as u32;
    assert_eq!(board.histogram, (1..=6).map(wins_in).chain([12]).collect::<Vec<_>>());
    for (player, row) in &posted {
        assert_eq!(player.board(&daily_board()).me, Some(ranked(row)));
    }
    let yesterday = posted[0].0.board(&format!("word-daily&day={}", today() - 1));
    assert_eq!((yesterday.total, yesterday.rows, yesterday.me, yesterday.histogram), (0, vec![], None, vec![0; 7]));
}

fn rank_among<'a>(row: &Row, rows: impl Iterator<Item = &'a Row>) -> Option<u32> {
    let better = rows.filter(|other| other.won && (other.guesses, other.moves) < (row.guesses, row.moves));
    row.won.then(|| 1 + better.count() as u32)
}

fn the_first_result_stands(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    let row = player.add(&daily());
    assert_eq!(row.date, Day::at_unix_seconds(now_seconds()).date().to_string());
    assert_eq!(player.post(&daily()).json::<Row>(200), row);
    player.post(&body(&wandering(today(), 1, 3))).refused(409, "daily_already_posted");
    assert_eq!(player.board(&daily_board()).rows, [row]);
}

fn fifty_simultaneous_posts_make_one_row(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (player, game) = (server.player(), daily());
    let replies: Vec<_> = thread::scope(|scope| {
        let posts: Vec<_> = (0..50).map(|_| scope.spawn(|| player.post(&game))).collect();
        posts.into_iter().map(|post| post.join().unwrap()).collect()
    });
    let with_status = |status| replies.iter().filter(|reply| reply.status == status).count();
    assert_eq!((with_status(201), with_status(200)), (1, 49), "{replies:?}");
    assert_eq!(replies.iter().map(|reply| &reply.body).collect::<BTreeSet<_>>().len(), 1);
    assert_eq!(player.board(&daily_board()).total, 1);
}

fn a_daily_is_open_while_it_is_today_somewhere_and_a_day_more(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let day_in = |hours: i64| Day::at_unix_seconds(now_seconds() + hours * 3600).seed().unwrap();
    let post = |day| server.player().post(&body(&by_bot(Mode::WordDaily, day, "greedy")));
    let (oldest, newest, replies) = loop {
        let (oldest, newest) = (day_in(-36), day_in(14));
        let replies = [oldest - 1, oldest, newest, newest + 1].map(post);
        // Twice a day the window moves.
        if (oldest, newest) == (day_in(-36), day_in(14)) {
            break (oldest, newest, replies);
        }
    };
    assert!(replies[0].refused(422, "stale_daily").contains(&(oldest - 1).to_string()));
    assert_eq!((replies[1].status, replies[2].status), (201, 201));
    assert!(replies[3].refused(422, "future_daily").contains(&(newest + 1).to_string()));
}

fn a_current_replay_is_only_for_those_who_posted(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (author, other) = (server.player(), server.player());
    let played = wandering(today(), 1, 0);
    let row = author.add(&body(&played));
    assert_eq!(author.record(&row).json::<Record>(200), played.record);

    server.visitor().record(&row).refused(403, "daily_not_posted");
    other.add(&body(&wandering(today() - 1, 1, 0)));
    other.record(&row).refused(403, "daily_not_posted");
    other.add(&daily());
    assert_eq!(other.record(&row).json::<Record>(200), played.record);

    let closed = wandering(today() - 5, 1, 0);
    let row = server.post_days_ago(&author, &body(&closed), 5);
    assert_eq!(server.visitor().record(&row).json::<Record>(200), closed.record);
}
