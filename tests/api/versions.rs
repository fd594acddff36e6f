//! Rules versions side by side, and the Dailies of Merge and Stack.

use wordkiln::api::{PublicPlayer, Row};
use wordkiln::engine::{Mode, Record, Status};

use crate::support::games::{body, by_bot, daily, daily_board, ladder, today, under, with};
use crate::support::{BackEnd, Server};

on_every_back_end!(
    each_rules_version_has_its_own_boards,
    a_puzzle_has_one_attempt_under_either_version,
    word_3_has_a_board_and_takes_a_game_that_was_given_up,
    the_merge_daily_ranks_its_winners_by_moves,
    an_open_stack_daily_gives_no_word_away,
);

fn each_rules_version_has_its_own_boards(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (veteran, newcomer) = (server.player(), server.player());
    let [first, second] = [1, 2].map(|rules| under(rules, Mode::StackEasy, 1, "solver"));
    let new = newcomer.add(&body(&second));
    assert_eq!(newcomer.board("stack-easy").total, 0);
    assert!(!newcomer.get("/api/leaderboard?mode=stack-easy&rules=2").body.contains("older_rules"));

    // The same seed is another game under each version, and a post that names none means 1.
    let old = veteran.add(&with(body(&first), "rules", ()));
    assert_eq!((old.rank, new.rank), (Some(1), Some(1)));
    for (query, row, older) in [("", &old, vec![]), ("&rules=1", &old, vec![]), ("&rules=2", &new, vec![1])] {
        for board in ["stack-easy", "stack-rare", "stack-easy&period=week"] {
            let board = veteran.board(&format!("{board}{query}"));
            let ids: Vec<_> = board.rows.iter().map(|row| row.id).collect();
            assert_eq!((ids, &board.older_rules, board.me.is_some()), (vec![row.id], &older, row == &old));
        }
    }
    assert_eq!(veteran.record(&new).json::<Record>(200), second.record);

    for (query, cause) in [
        ("stack-rare&rules=3", "version 3"),
        ("merge-classic&rules=2", "version 2"),
        ("stack-daily&rules=1", "version 1"),
        ("word-daily&rules=two", "whole number"),
    ] {
        assert!(veteran.get(&format!("/api/leaderboard?mode={query}")).refused(422, "unknown_rules").contains(cause));
    }
    let stack_daily = body(&by_bot(Mode::StackDaily, today(), "solver"));
    veteran.post(&with(stack_daily, "rules", ())).refused(422, "unknown_rules");
    veteran.post(&with(body(&by_bot(Mode::StackEasy, 2, "solver")), "log", "ZG")).refused(422, "illegal_action");
}

fn a_puzzle_has_one_attempt_under_either_version(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (veteran, newcomer) = (server.player(), server.player());
    let second = body(&under(2, Mode::WordDaily, today(), "greedy"));
    let old = veteran.add(&daily());
    veteran.post(&second).refused(409, "daily_already_posted");
    newcomer.record(&old).refused(403, "daily_not_posted");
    let new = newcomer.add(&second);
    newcomer.post(&daily()).refused(409, "daily_already_posted");
    assert_eq!((newcomer.record(&old).status, veteran.record(&new).status), (200, 200));

    let board = veteran.board(&format!("{}&rules=2", daily_board()));
    assert_eq!((board.rows, board.histogram.iter().sum(), board.older_rules), (vec![new], 1_u32, vec![1]));
    assert_eq!(veteran.board(&format!("word-daily&day={}&rules=2", today() - 1)).older_rules, [0; 0]);
    assert_eq!(veteran.board(&daily_board()).rows, [old]);
}

fn word_3_has_a_board_and_takes_a_game_that_was_given_up(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (winner, quitter) = (server.player(), server.player());
    let played = under(3, Mode::WordDaily, today(), "planner");
    let given_up = with(body(&played), "log", "G");
    assert!(quitter.post(&with(given_up.clone(), "rules", 2)).refused(422, "illegal_action").contains("version 3"));
    let (won, lost) = (winner.add(&body(&played)), quitter.add(&given_up));
    assert_eq!((won.moves, lost.won, lost.rank), (played.game.moves(), false, None));
    let board = winner.board(&format!("{}&rules=3", daily_board()));
    assert_eq!((board.rows, board.histogram[6]), (vec![won, lost], 1));
}

fn the_merge_daily_ranks_its_winners_by_moves(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ending = |status| (0..).map(ladder).filter(move |played| played.game.status() == status);
    let lost = server.player().add(&body(&ending(Status::Lost).next().unwrap()));
    let mut won: Vec<_> = ending(Status::Won).take(4).map(|played| server.player().add(&body(&played))).collect();
    won.sort_by_key(|row| (row.moves, row.id));
    let rank = |row: &Row| Some(1 + won.iter().filter(|other| other.moves < row.moves).count() as u32);
    let expected: Vec<_> = won.iter().map(|row| Row { rank: rank(row), ..row.clone() }).chain([lost.clone()]).collect();

    let player = server.player();
    let board = player.board(&format!("merge-daily&day={}", today()));
    assert_eq!((board.rows, board.histogram, lost.rank, lost.won), (expected, vec![], None, false));
    assert_eq!(player.get(&format!("/api/players/{}", lost.player)).json::<PublicPlayer>(200).name, lost.name);
    player.add(&daily());
    player.record(&lost).refused(403, "daily_not_posted");
    player.add(&body(&ladder(0)));
    assert_eq!(player.record(&lost).status, 200);
    player.post(&body(&ladder(1))).refused(409, "daily_already_posted");
    player.post(&body(&by_bot(Mode::MergeDaily, today() - 4, "greedy"))).refused(422, "stale_daily");
}

fn an_open_stack_daily_gives_no_word_away(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (author, other) = (server.player(), server.player());
    let game = |day| body(&by_bot(Mode::StackDaily, day, "solver"));
    let row = author.add(&game(today()));
    assert!(row.best_word.is_some() && row.rank == Some(1));
    let board = format!("stack-daily&day={}", today());

    for caller in [&other, &server.visitor()] {
        for query in [&board, &format!("{board}&rules=2&players={}", row.player)] {
            assert_eq!(caller.board(query).rows, [Row { best_word: None, ..row.clone() }]);
        }
        caller.record(&row).refused(403, "daily_not_posted");
    }
    assert_eq!(["stack-rare", "stack-rare&rules=2"].map(|board| author.board(board).total), [0, 0]);
    let gave_up = other.add(&with(game(today()), "log", "G"));
    assert_eq!((other.board(&board).rows, gave_up.rank), (vec![row.clone(), gave_up], Some(2)));
    assert_eq!(other.record(&row).status, 200);

    let closed = server.post_days_ago(&author, &game(today() - 5), 5);
    assert_eq!(server.visitor().board(&format!("stack-daily&day={}", today() - 5)).rows, [closed]);
}
