//! What each folder of `src` may use, as docs/reference/architecture.md gives it.

use std::collections::BTreeMap;
use std::fs;

use syn::Item;

use crate::import_graph::{self, Module, rust_files, source};

/// Each folder, and the others that it may use.
const FOLDERS: &[(&str, &[&str])] = &[
    ("engine", &[]),
    ("platform", &[]),
    ("locale", &["engine"]),
    ("jobs", &["engine", "formats"]),
    ("formats", &["engine", "locale"]),
    ("api", &["engine"]),
    ("links", &["engine", "locale", "formats", "api"]),
    ("tiles", &["engine", "locale"]),
    ("bots", &["engine", "formats", "jobs"]),
    ("store", &["engine", "formats", "jobs", "api", "links"]),
    ("ui", &["engine", "locale", "formats", "jobs", "platform", "api", "links", "store", "tiles"]),
    ("server", &["engine", "locale", "api", "links"]),
    ("cli", &["bots", "engine", "formats", "api", "server"]),
];

/// The parts of a folder, from the top down. Each may use only those after it.
const LAYERS: &[(&str, &[&str])] = &[
    (
        "ui",
        &["app", "routes", "shell", "screens", "games", "game_parts", "components", "feedback", "background", "hooks"],
    ),
    ("ui/games", &["game_view", "word", "merge", "stack", "sliding"]),
    (
        "store",
        &[
            "catch_up",
            "backup",
            "game",
            "context",
            "upgrade",
            "sync",
            "online",
            "dailies",
            "history",
            "samples",
            "pars",
            "saves",
            "today",
            "words",
            "storage",
            "notices",
            "call_error",
            "host",
            "signals",
        ],
    ),
];

const BROWSER: &[&str] = &["js_sys", "leptos", "wasm_bindgen", "web_sys"];
const CLOCK_AND_IO: &[&str] =
    &["Instant", "SystemTime", "env", "eprintln", "fs", "io", "net", "println", "process", "sqlx", "thread", "tokio"];
/// These could give one record different games on different machines.
const UNREPEATABLE: &[&str] = &["f32", "f64", "HashMap", "HashSet"];

/// The words of the code, without its comments, strings and unit tests. A number keeps its decimal point.
fn words(text: &str) -> Vec<String> {
    let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("'\"'", "").replace("\\\"", "");
    let uncommented: Vec<_> = shipped.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = uncommented.join("\n").split('"').step_by(2).collect::<Vec<_>>().join(" ").replace("..", " ");
    let is_part = |character: char| character.is_alphanumeric() || "_.{".contains(character);
    let parts = code.split(|character| !is_part(character)).filter(|part| !part.is_empty());
    let split = |part: &str| match part.starts_with(|first: char| first.is_ascii_digit()) {
        true => vec![part.to_owned()],
        false => part.replace('{', "{.").split('.').map(str::to_owned).collect(),
    };
    parts.flat_map(split).collect()
}

fn assert_free_of(folder: &str, is_banned: impl Fn(&str) -> bool) {
    for path in rust_files(&source().join(folder)) {
        let banned: Vec<_> =
            words(&fs::read_to_string(&path).unwrap()).into_iter().filter(|word| is_banned(word)).collect();
        assert_eq!(banned, [""; 0], "{}", path.display());
    }
}

/// Each use of one file by another.
fn uses() -> Vec<(Module, Module)> {
    let graph = import_graph::graph(&import_graph::library());
    graph.into_iter().flat_map(|(from, used)| used.into_iter().map(move |to| (from.clone(), to))).collect()
}

fn is_float(word: &str) -> bool {
    let has_fraction = word.contains('.') && word.replace('_', "").parse::<f64>().is_ok();
    word.starts_with(|first: char| first.is_ascii_digit())
        && (has_fraction || word.ends_with("f32") || word.ends_with("f64"))
}

#[test]
fn every_folder_is_listed() {
    for path in rust_files(&source()) {
        let top = path.strip_prefix(source()).unwrap().iter().next().unwrap();
        assert!(
            top == "lib.rs" || top == "bin" || FOLDERS.iter().any(|(folder, _)| top == *folder),
            "{top:?} is not in FOLDERS"
        );
    }
}

#[test]
fn each_folder_uses_only_those_that_it_may() {
    for (from, to) in uses() {
        let (folder, allowed) = FOLDERS.iter().find(|(folder, _)| *folder == from[0]).unwrap();
        assert!(to[0] == *folder || allowed.contains(&to[0].as_str()), "{} uses {}", from.join("/"), to.join("/"));
    }
}

#[test]
fn within_ui_and_store_imports_run_one_way() {
    for (folder, layers) in LAYERS {
        let layer = |module: &Module| {
            let path = module.join("/");
            let name = path.strip_prefix(&format!("{folder}/"))?.split('/').next()?.to_owned();
            Some(layers.iter().position(|layer| *layer == name).unwrap_or_else(|| panic!("{path} is not in LAYERS")))
        };
        for (from, to) in uses() {
            let climbs = layer(&from).zip(layer(&to)).is_some_and(|(from, to)| to < from);
            assert!(!climbs, "{} uses {}", from.join("/"), to.join("/"));
        }
    }
}

#[test]
fn no_game_uses_another() {
    let game = |module: &Module| {
        ["word", "merge", "stack"].into_iter().find(|game| module.join("/").starts_with(&format!("ui/games/{game}")))
    };
    for (from, to) in uses() {
        assert!(game(&from).zip(game(&to)).is_none_or(|(from, to)| from == to), "{from:?} uses {to:?}");
    }
}

#[test]
fn no_file_is_in_an_import_cycle() {
    assert_eq!(import_graph::in_cycles(&import_graph::graph(&import_graph::library())), [""; 0]);
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (module, text) in import_graph::library() {
        for item in syn::parse_file(&text).unwrap().items {
            let name = match item {
                Item::Struct(item) => item.ident,
                Item::Enum(item) => item.ident,
                Item::Trait(item) => item.ident,
                Item::Type(item) => item.ident,
                _ => continue,
            };
            assert_eq!(homes.insert(name.to_string(), module.clone()), None, "{name} is in {module:?} too");
        }
    }
}

#[test]
fn the_front_end_keeps_no_state_in_statics() {
    for folder in ["ui", "store", "platform"] {
        assert_free_of(folder, |word| ["thread_local", "RefCell", "OnceCell", "LazyLock"].contains(&word));
    }
}

#[test]
fn the_pure_folders_have_no_browser_clock_or_io() {
    for folder in ["engine", "bots", "formats", "jobs", "api", "links", "store", "tiles"] {
        // The limits parse addresses, and name the variables that the server reads.
        let is_excused = |word: &str| folder == "api" && ["env", "net"].contains(&word);
        assert_free_of(folder, |word| BROWSER.contains(&word) || CLOCK_AND_IO.contains(&word) && !is_excused(word));
    }
}

#[test]
fn the_engine_has_no_floats_and_no_hash_order() {
    assert_free_of("engine", |word| UNREPEATABLE.contains(&word) || is_float(word));
}

#[test]
fn the_scans_find_what_they_look_for() {
    let words = words("// 1.5\nfn f() { g(\"2.5\", 0..9, pair.0.1, 0.5, 1f32) }");
    assert_eq!(words.iter().filter(|word| is_float(word)).collect::<Vec<_>>(), ["0.5", "1f32"]);

    let files = [
        ("", "mod ui;"),
        ("ui", "pub use one::One; pub use two::Two;"),
        ("ui/one", "use super::Two; use std::fmt;"),
        ("ui/two", "fn f() { crate::ui::three::g() }"),
        ("ui/three", "use crate::ui::{One};"),
        ("ui/four", "pub(super) use super::One; use super::Two; // super::five"),
    ];
    let module = |path: &str| path.split_terminator('/').map(str::to_owned).collect::<Module>();
    let graph = import_graph::graph(&BTreeMap::from(files.map(|(path, text)| (module(path), text.to_owned()))));
    assert_eq!(Vec::from_iter(&graph[&module("ui/four")]), [&module("ui/two")]);
    assert_eq!(import_graph::in_cycles(&graph), ["ui/one", "ui/three", "ui/two"]);
}
