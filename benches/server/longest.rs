//! The longest legal log of each game, as the first request of a newly started edge function.

use std::fs;

use serde_json::{Value, json};
use wordkiln::api::action_limit;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Action, AnyGame, Cell, Kind, Mode, Record};

use crate::support::games::{daily_of_length, long_merge};
use crate::support::{BackEnd, Cluster, FUNCTION, Store};

pub fn report(cluster: &Cluster) {
    let store = Store::in_cluster(BackEnd::Edge, cluster);
    let games = [
        ("Word", daily_of_length(action_limit(Kind::Word))),
        ("Merge, Big board", long_merge(action_limit(Kind::Merge))),
        ("Stack, Shuffles", longest_stack(1, |_| Action::Shuffle)),
        ("Stack, Swaps", longest_stack(2, Action::Swap)),
        ("Stack, rejected words", longest_stack(3, Action::Submit)),
    ];
    let files = [FUNCTION.to_owned(), format!("{FUNCTION}/generated")].map(|folder| fs::read_dir(folder).unwrap());
    let sizes = files.into_iter().flatten().map(|file| file.unwrap().metadata().unwrap()).filter(fs::Metadata::is_file);
    println!("The edge function's files: {:.1} MB", sizes.map(|file| file.len()).sum::<u64>() as f64 / 1e6);
    println!("\nlongest log            bytes    CPU ms with Deno's start  peak MB");
    for (name, game) in games {
        let server = store.serve(&[]);
        server.player().add(&game);
        let (cpu, peak) = (server.cpu_milliseconds(), server.peak_megabytes().expect("Linux counts memory"));
        println!("{name:22} {:<8} {cpu:<25} {peak}", game["log"].as_str().unwrap().len());
    }
}

/// One action on all the free tiles, over and over, and then Give up.
fn longest_stack(seed: u64, action: fn(Vec<Cell>) -> Action) -> Value {
    let record = Record { rules: 1, ..Record::new(Mode::StackHard, seed) };
    let Ok(AnyGame::Stack(stack)) = record.start(Some(&Dictionary::bundled())) else { unreachable!() };
    let log = action(stack.free_tiles()).to_string().repeat(action_limit(Kind::Stack) - 1);
    json!(Record { log: format!("{log}{}", Action::GiveUp), ..record })
}
