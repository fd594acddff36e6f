//! Word in other languages: a Daily and a board for each, and one table for a mixed group.

use serde_json::{Value, json};
use wordkiln::api::Row;
use wordkiln::bots::{Bot, Played};
use wordkiln::engine::{Day, Kind, Language, Letter, Mode, Start};

use crate::support::games::{body, daily_board, today, with};
use crate::support::{BackEnd, Server};

on_every_back_end!(
    each_language_has_its_own_attempt_and_board,
    a_language_that_cannot_be_is_refused,
    a_members_first_word_of_the_day_counts,
    no_name_gives_away_an_answer_in_any_language,
);

fn played(lang: Language) -> Played {
    let start = Start { lang, ..Start::new(Mode::WordDaily, today()) };
    Bot::named(Kind::Word, "planner").unwrap().play(start, None).unwrap()
}

fn daily(lang: Language) -> Value {
    body(&played(lang))
}

fn each_language_has_its_own_attempt_and_board(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, bo) = (server.player(), server.player());
    let rows: Vec<Row> = Language::ALL.iter().map(|&lang| ann.add(&daily(lang))).collect();
    bo.add(&daily(Language::German));
    for (lang, row) in Language::ALL.iter().zip(&rows) {
        let board = ann.board(&format!("{}&rules=3&lang={lang}", daily_board()));
        assert_eq!((board.total, board.me.unwrap().id), (if *lang == Language::German { 2 } else { 1 }, row.id));
        assert_eq!(ann.record(row).json::<Value>(200), daily(*lang));
    }
    assert_eq!(ann.board(&format!("{}&rules=3", daily_board())).me.unwrap().id, rows[0].id);
    let seen = Language::ALL.iter().zip(&rows).filter(|(_, row)| bo.record(row).status == 200);
    assert_eq!(seen.map(|(lang, _)| *lang).collect::<Vec<_>>(), [Language::German], "the rest are open to Bo");
}

fn a_language_that_cannot_be_is_refused(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (ann, game) = (server.player(), daily(Language::Spanish));
    assert!(ann.post(&with(game.clone(), "lang", "tlh")).refused(422, "unknown_language").contains("en, es, fr"));
    assert!(ann.post(&with(game.clone(), "rules", 2)).refused(422, "unknown_language").contains("rules version 3"));
    ann.post(&with(with(game, "rules", 1), "mode", "merge-big")).refused(422, "unknown_language");
    for query in ["rules=3&lang=tlh", "rules=2&lang=es"] {
        ann.get(&format!("/api/leaderboard?mode={}&{query}", daily_board())).refused(422, "unknown_language");
    }
    assert_eq!(server.sql("select count(*) from scores"), Some(0));
}

fn a_members_first_word_of_the_day_counts(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let ann = server.player();
    let group = ann.make_group("Familia");
    let bo = ann.invite(&group, "Bo");
    let given_up = ann.add(&with(daily(Language::Spanish), "log", "G"));
    ann.add(&daily(Language::English));
    let won = bo.add(&daily(Language::French));
    let week = bo.week(&group, today());
    let counted = week.members.iter().flat_map(|member| member.results_on(Day(today() as i32)));
    assert_eq!(
        counted.map(|result| (result.id, result.lang, result.points)).collect::<Vec<_>>(),
        [(won.id, Language::French, 2), (given_up.id, Language::Spanish, 0)]
    );
    assert_eq!(week.wall.tiles.len(), 2);

    let (path, log) =
        (format!("/api/groups/{}/results/{}/mend", group.id, given_up.id), played(Language::Spanish).record.log);
    let mend = || bo.send_json("POST", &path, json!({ "log": log }));
    assert_ne!(mend().status, 200, "Bo has not finished that puzzle");
    bo.add(&daily(Language::Spanish));
    assert_eq!(mend().status, 200);
}

fn no_name_gives_away_an_answer_in_any_language(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    for &lang in Language::ALL {
        let answer = Letter::spell(&played(lang).game.word().unwrap().answer());
        let row = server.player().add(&with(daily(lang), "name", answer.as_str()));
        let board = server.visitor().board(&format!("{}&rules=3&lang={lang}", daily_board()));
        assert_eq!(board.rows[0].id, row.id);
        assert_ne!(board.rows[0].name.to_lowercase(), answer);
    }
}
