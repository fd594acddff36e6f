//! Names, renaming, erasing and hiding.

use wordkiln::api::{PublicPlayer, Row};
use wordkiln::engine::Mode;

use crate::support::games::{body, by_bot, classic, daily, daily_board, with};
use crate::support::{BackEnd, SCORE_COLUMNS, Server};

on_every_back_end!(
    a_posts_name_counts_only_when_it_creates_the_player,
    a_player_is_found_by_id_until_they_leave,
    a_name_in_any_script_is_kept_as_text,
    a_name_keeps_its_flag_and_loses_stray_marks,
    a_hostile_name_is_refused_with_the_reason,
    a_word_that_is_blocked_after_it_was_stored_is_not_shown,
    erasing_removes_the_player_and_their_rows,
    the_owner_can_hide_a_player_and_undo_it,
);

fn a_posts_name_counts_only_when_it_creates_the_player(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let guest = server.player().add(&daily());
    let digits = guest.name.strip_prefix("Guest").unwrap();
    assert!(digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_digit()), "{digits}");

    let ann = server.player();
    ann.rename("").refused(422, "bad_name");
    ann.rename("Ann").refused(404, "unknown_player");
    ann.post(&with(daily(), "name", "")).refused(422, "bad_name");
    let first = ann.add(&with(daily(), "name", "Ann"));
    assert_ne!(first.player, guest.player);
    assert_eq!(ann.add(&with(classic(1), "name", "Bea")).name, "Ann");
    assert_eq!(ann.add(&with(classic(2), "name", "")).name, "Ann");

    // Two players may share a name, and old rows show the new one.
    assert_eq!(
        ann.rename(&guest.name).json::<PublicPlayer>(200),
        PublicPlayer { player: first.player, name: guest.name.clone() }
    );
    assert!(ann.board(&daily_board()).rows.iter().all(|row| row.name == guest.name));
}

fn a_player_is_found_by_id_until_they_leave(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let find = |id: &str| server.visitor().get(&format!("/api/players/{id}"));
    for game in [daily(), classic(1)] {
        let ann = server.player();
        let Row { player, name, .. } = ann.add(&with(game, "name", "Ann"));
        assert_eq!(find(&player).json::<PublicPlayer>(200), PublicPlayer { player: player.clone(), name });
        ann.erase();
        find(&player).refused(404, "unknown_player");
    }
    find("Ann").refused(400, "bad_request");
}

fn a_name_in_any_script_is_kept_as_text(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    player.add(&classic(1));
    let (letters, families) = ("é".repeat(20), "👩\u{200d}👩\u{200d}👧".repeat(20));
    let as_typed = [
        "<img src=x>",
        "'); --",
        "\"\\u0000\" $1 ?1 %s",
        "null",
        "0",
        "山田 太郎",
        "می\u{200c}خواهم",
        "क्षत्रिय",
        "น้ำผึ้ง",
        "שלום",
        "❤\u{fe0f}🇳🇿",
        "Scunthorpe",
        &letters,
        &families,
    ];
    let tidied = [("\u{feff} Ann\u{a0} Lee\r\n", "Ann Lee"), ("Zoe\u{308}", "Zoë")];
    for (typed, kept) in as_typed.map(|name| (name, name)).into_iter().chain(tidied) {
        assert_eq!(player.rename(typed).json::<PublicPlayer>(200).name, kept);
        assert_eq!(player.board("merge-classic").rows[0].name, kept);
    }
}

/// A black flag, with a region's code in tag characters.
fn flag(region: &str) -> String {
    let tags = region.chars().chain(['\u{7f}']).filter_map(|letter| char::from_u32(letter as u32 + 0xe0000));
    std::iter::once('🏴').chain(tags).collect()
}

fn a_name_keeps_its_flag_and_loses_stray_marks(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let flags = [format!("Mo {}", flag("gbsct")), flag("gbeng") + &flag("gbwls"), flag("gbsct").repeat(20)];
    let marks = "\u{200e}\u{200f}\u{61c}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}\
                 \u{200b}\u{2060}\u{feff}\u{ad}";
    let pasted = (format!("{marks} Zoe{marks}\u{308} {marks} Lee{marks}"), "Zoë Lee".to_owned());
    for (typed, kept) in flags.map(|name| (name.clone(), name)).into_iter().chain([pasted]) {
        let player = server.player();
        assert_eq!(player.add(&with(daily(), "name", &*typed)).name, kept);
        assert_eq!(player.rename(&typed).json::<PublicPlayer>(200).name, kept);
        assert_eq!(player.make_group(&typed).name, kept);
    }
}

fn blocked_word() -> String {
    "kcuf".chars().rev().collect()
}

fn a_hostile_name_is_refused_with_the_reason(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let player = server.player();
    let row = player.add(&classic(1));
    let oath = blocked_word();
    let fullwidth: String = oath.chars().filter_map(|letter| char::from_u32(letter as u32 + 0xfee0)).collect();
    for (name, reason) in [
        (" \t ", "1 to 20"),
        (&"é".repeat(21), "1 to 20"),
        (&"a".repeat(100_000), "1 to 20"),
        ("a\0b", "control"),
        ("a\nb", "control"),
        ("a\u{1b}[31m", "control"),
        ("a\u{2028}b", "control"),
        ("\u{200f} \u{200b}", "1 to 20"),
        ("a\u{e0067}b", "invisible"),
        (&flag("secret"), "invisible"),
        (&flag("gbsct").replace('🏴', "a"), "invisible"),
        (&flag("gbsct").replace('\u{e007f}', ""), "invisible"),
        (&(flag("gbsct") + "\u{e0067}"), "invisible"),
        ("\u{200d}", "invisible"),
        ("a\u{200d}\u{200d}b", "invisible"),
        ("\u{3164}", "invisible"),
        ("\u{2800}", "invisible"),
        ("\u{fe0f}", "visible"),
        (&format!("x{}", "\u{35c}".repeat(5)), "marks"),
        (&format!("Oh {}!", oath.to_uppercase()), "not allowed"),
        (&format!("x_{oath}99"), "not allowed"),
        (&oath.replace('u', "ü"), "not allowed"),
        (&oath.replace('u', "u\u{200d}"), "not allowed"),
        (&oath.replace('u', "u\u{200b}"), "not allowed"),
        (&fullwidth, "not allowed"),
    ] {
        let message = player.rename(name).refused(422, "bad_name");
        assert!(message.contains(reason), "{name:?}: {message}");
        server.player().post(&with(classic(2), "name", name)).refused(422, "bad_name");
    }
    assert_eq!(player.board("merge-classic").rows, [row]);
}

fn a_word_that_is_blocked_after_it_was_stored_is_not_shown(back_end: BackEnd) {
    let (server, oath) = (Server::unlimited(back_end), blocked_word());
    let player = server.player();
    player.add(&body(&by_bot(Mode::StackEasy, 1, "solver")));
    server.sql(&format!(
        "update players set name = '{oath}';
         insert into scores ({SCORE_COLUMNS}, claim, mode, best_word, rare_word, rarity)
         select {SCORE_COLUMNS}, 'other', 'stack-hard', '{oath}', '{oath}', 999 from scores"
    ));
    if back_end != BackEnd::Sqlite {
        server.sql("select place_scores(array[id]) from scores");
    }
    let row = player.board("stack-hard").me.unwrap();
    assert_eq!((&row.name[..], row.best_word), ("Guest", None));
    let rare = player.board("stack-rare");
    assert_eq!((rare.total, rare.rows.len(), rare.me), (2, 1, None));
}

fn erasing_removes_the_player_and_their_rows(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (leaver, stayer) = (server.player(), server.player());
    let rows = [daily(), classic(1), body(&by_bot(Mode::StackEasy, 1, "solver"))].map(|game| leaver.add(&game));
    let kept = stayer.add(&daily());
    for _ in 0..2 {
        assert_eq!(leaver.erase().status, 204);
    }
    let board = leaver.board(&daily_board());
    assert_eq!((board.total, board.histogram.iter().sum(), board.rows, board.me), (1, 1_u32, vec![kept], None));
    for board in ["merge-classic", "stack-easy", "stack-rare"] {
        assert_eq!(stayer.board(board), Default::default());
    }
    for table in ["players", "scores", "logs"] {
        assert_eq!(server.sql(&format!("select count(*) from {table}")), Some(1), "{table}");
    }
    leaver.rename("Back").refused(404, "unknown_player");
    // A new row never takes an erased one's id.
    leaver.add(&classic(2));
    for row in &rows {
        stayer.record(row).refused(404, "not_found");
    }
}

fn the_owner_can_hide_a_player_and_undo_it(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (pest, other) = (server.player(), server.player());
    let games = [daily(), classic(1), classic(2), classic(3), body(&by_bot(Mode::StackEasy, 1, "solver"))];
    let [.., row]: [Row; 5] = games.map(|game| pest.add(&with(game, "name", "Pest")));
    other.add(&daily());
    let boards = || [&daily_board(), "merge-classic", "stack-easy", "stack-rare"].map(|board| other.board(board));
    let before = boards();
    let hide = |arguments: &[&str]| server.command("hide", arguments);

    assert_eq!(hide(&[&row.player.to_uppercase()]), (0, format!("Pest ({}) is off the boards\n", row.player)));
    assert_eq!(boards().map(|board| (board.total, board.rows.len())), [(1, 1), (0, 0), (0, 0), (0, 0)]);
    other.record(&row).refused(404, "not_found");
    pest.post(&classic(1)).refused(403, "hidden_player");

    assert_eq!(hide(&["--undo", &row.player]).0, 0);
    assert_eq!(boards(), before);
    assert_eq!(other.record(&before[1].rows[0]).status, 200);
    assert_eq!(hide(&["0123456789abcdef"]), (1, "error: no player has the id 0123456789abcdef\n".into()));
    assert_eq!(hide(&["Pest"]).0, 2);
}
