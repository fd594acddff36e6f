//! `wordkiln check` and `backup`, and the files that `serve` will and will not open.

use std::fs;
use std::thread;

use crate::serving::with_site;
use crate::support::games::{classic, daily, daily_board};
use crate::support::{BackEnd, Folder, Server, Store, UNLIMITED, run, sqlite, wordkiln};

on_every_back_end!(check_passes_and_leaves_nothing_behind, an_owners_command_sets_no_leaderboard_up);

fn check(url: &str) -> (i32, String) {
    run(wordkiln().args(["check", url]))
}

fn check_passes_and_leaves_nothing_behind(back_end: BackEnd) {
    let server = Server::with(back_end, &[]);
    let (code, output) = check(&format!("{}/api", server.url));
    assert!(code == 0 && output.lines().all(|line| line.starts_with("ok")), "{output}");
    assert!(output.contains("a finished Daily is verified"), "{output}");
    assert_eq!(server.visitor().board("word-daily").total, 0);
}

#[test]
fn check_cleans_up_after_a_failure() {
    // The fourth post, which repeats the third, is one too many.
    let server = Server::with(BackEnd::Sqlite, &[("PLAYER_BURST", "3"), ("PLAYER_INTERVAL_MS", "3600000")]);
    let (code, output) = check(&format!("{}/api/", server.url));
    assert!(code == 1 && output.contains("FAILED the same game again") && output.contains("429"), "{output}");
    assert_eq!(server.visitor().board("word-daily").total, 0);
}

#[test]
fn check_follows_a_site_to_its_api() {
    let (mut site, folder) = with_site();
    assert_eq!(check(&format!(" {}/#/play ", site.url)).0, 0);

    let check_with = |api: &Server| {
        fs::write(folder.file("dist/config.json"), format!(r#"{{"api": "{}/api"}}"#, api.url)).unwrap();
        check(&site.url)
    };
    let (code, output) = check_with(&Server::with(BackEnd::Sqlite, &[]));
    assert!(code == 1 && output.contains(&format!("add {} to the API's WORDKILN_CORS_ORIGINS", site.url)), "{output}");
    assert_eq!(check_with(&Server::with(BackEnd::Sqlite, &[("CORS_ORIGINS", &site.url)])).0, 0);

    // As on a static host that answers everything with its page.
    fs::create_dir(folder.file("dist/static/api")).unwrap();
    fs::write(folder.file("dist/static/api/health"), "<html>").unwrap();
    let (code, output) = check(&format!("{}/static/api", site.url));
    assert!(code == 1 && output.contains("did not answer with the expected JSON"), "{output}");

    // This server speaks no TLS, but the client must get as far as finding that out.
    let (code, output) = check(&site.url.replace("http:", "https:"));
    assert!(code == 1 && output.contains("cannot reach https:"), "{output}");
    site.stop();
    assert!(check(&site.url).1.contains("cannot reach"));
    assert_eq!(check("example").0, 2);
}

fn an_owners_command_sets_no_leaderboard_up(back_end: BackEnd) {
    let store = Store::empty(back_end);
    if back_end == BackEnd::Sqlite {
        fs::write(&store.db, "").unwrap();
    }
    let (code, output) = run(wordkiln().args(["overview", "--db", &store.db]));
    assert!(code == 1 && output.contains("it holds no leaderboard"), "{output}");
}

#[test]
fn a_backup_of_a_file_in_use_is_whole() {
    let (server, folder) = (Server::unlimited(BackEnd::Sqlite), Folder::new());
    let (player, game, copy) = (server.player(), daily(), folder.file("it's a copy.db"));
    let row = player.add(&classic(1));
    let back_up = |from: &str, to: &str| run(wordkiln().args(["backup", "--db", from, to]));
    thread::scope(|scope| {
        let backup = scope.spawn(|| back_up(server.db(), &copy));
        while !backup.is_finished() {
            player.with_new_key().add(&game);
        }
        assert_eq!(backup.join().unwrap().0, 0);
    });
    for (from, to, cause) in [
        (server.db(), &copy[..], "already exists"),
        (server.db(), &folder.file("no/folder.db"), "unable to open"),
        (&folder.file("missing.db"), &folder.file("new.db"), "unable to open"),
        ("postgres://127.0.0.1/scores", &folder.file("new.db"), "pg_dump"),
    ] {
        let (code, output) = back_up(from, to);
        assert!(code == 1 && output.contains(cause), "{output}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let restored = Store::at(BackEnd::Sqlite, copy).serve(UNLIMITED);
    let player = player.at(&restored.url);
    assert_eq!(player.board("merge-classic").me, Some(row));
    let board = player.board(&daily_board());
    assert_eq!(board.rows.len(), board.total.min(50) as usize);
    player.add(&game);
}

#[test]
fn serve_names_what_it_cannot_open_and_changes_nothing() {
    let folder = Folder::new();
    sqlite(&folder.file("foreign.db"), "create table notes (note)");
    fs::write(folder.file("later.db"), include_bytes!("fixtures/format-1.sqlite")).unwrap();
    sqlite(&folder.file("later.db"), "pragma user_version = 99");
    fs::write(folder.file("text.db"), "These are somebody's notes, and no database.").unwrap();
    let serve = |arguments: &[&str]| run(wordkiln().current_dir(folder.path()).arg("serve").args(arguments));
    for (name, cause) in [("foreign.db", "another program"), ("later.db", "format 99"), ("text.db", "not a database")] {
        let before = fs::read(folder.file(name)).unwrap();
        let (code, output) = serve(&["--bind", "127.0.0.1:0", "--db", name]);
        assert!(code == 1 && output.contains(name) && output.contains(cause), "{output}");
        assert!(fs::read(folder.file(name)).unwrap() == before, "{name} has changed");
    }

    let running = Server::unlimited(BackEnd::Sqlite);
    for (arguments, cause) in [
        (&["--bind", &running.url["http://".len()..]][..], "cannot listen on"),
        (&["--site", "."], "holds no index.html"),
        (&["--bind", "127.0.0.1:0", "--db", "mysql://ann:hunter2@127.0.0.1/scores"], "postgres://"),
    ] {
        let (code, output) = serve(arguments);
        assert!(code == 1 && output.contains(cause) && !output.contains("hunter2"), "{output}");
    }
}
