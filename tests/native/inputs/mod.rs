//! The kinds of outside input, for the seeded tests and for `scripts/fuzz`. Each has sound `samples`, and a `read`
//! that parses any bytes, does with an accepted value what the app does, and says whether it was accepted.

pub mod export;
pub mod ledger;
pub mod link;
pub mod log;
pub mod name;
pub mod request;
pub mod stored;
mod uses;

use wordkiln::bots::Bot;
use wordkiln::engine::word::{CustomWord, spelling};
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Actions, AnyGame, Day, Mode, Record, Start};
use wordkiln::formats::{GameId, Origin, SavedGame};

const TODAY: Day = Day(359);

thread_local! {
    static DICTIONARY: Dictionary = Dictionary::bundled();
}

/// A bot's game of at most `actions` actions, as the app would save it.
pub fn played(mode: Mode, actions: usize) -> (SavedGame, AnyGame) {
    let custom = CustomWord { answer: spelling("zelda").unwrap(), weekday: 6, is_in_dictionary: false, salt: 0 };
    played_from(Start::new(mode, if mode.is_custom() { custom.seed() } else { 359 }), actions)
}

fn played_from(start: Start, actions: usize) -> (SavedGame, AnyGame) {
    let mode = start.mode;
    DICTIONARY.with(|dictionary| {
        let whole = Bot::named(mode.kind(), "greedy").unwrap().play(start, Some(dictionary)).unwrap().record;
        let log = Actions::new(&whole.log).take(actions).map(|action| action.unwrap().to_string()).collect();
        let record = Record { log, ..whole };
        let game = record.replay(Some(dictionary)).unwrap();
        let fresh = SavedGame::new(GameId::new(1_798_200_000_000, mode as u64), record, Origin::Own, TODAY);
        let mut saved = SavedGame { elapsed_ms: 83_456, ..fresh };
        saved.note(&game);
        (saved, game)
    })
}
