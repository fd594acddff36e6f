//! What a player types for the server: a name, or a code.

use wordkiln::api::name::clean as clean_name;
use wordkiln::api::secret::as_issued;
use wordkiln::engine::{Mode, Record};
use wordkiln::formats::{Challenge, Performance, Player, check_name};
use wordkiln::links::{GameLink, Screen};

use super::uses;

pub fn samples() -> Vec<String> {
    let names =
        ["Ann", " Zoe\u{308}  van Dyke ", "Guest0042", "李\u{a0}Lee 7", "👩\u{200d}🚀🇳🇴", "می\u{200c}نا", "o1ab-lcdO"];
    let pasted = "\u{200f}Mo 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    names
        .into_iter()
        .map(str::to_owned)
        .chain([pasted.to_owned(), "👨\u{200d}👩\u{200d}👧\u{200d}👦".repeat(20)])
        .collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let typed = String::from_utf8_lossy(bytes);
    let code = as_issued(&typed);
    assert_eq!(as_issued(&code), code);
    assert_eq!(as_issued(&format!(" {}-\n", typed.to_ascii_lowercase())), code);

    let Ok(name) = clean_name(&typed) else { return false };
    // A device sends the name that it was given with each post.
    assert_eq!(clean_name(&name).as_ref(), Ok(&name));
    // The app's own check lets through whatever the server gives.
    assert_eq!(check_name(&name), Ok(name.clone()));
    assert_eq!(Player { name: name.clone(), ..Player::default() }.with_printable_name().name, name);
    let to_beat = Some(Challenge { result: Some(Performance::Score(7)), from: Some(name), hints: 0 });
    let link = GameLink::Seeded { record: Record::new(Mode::MergeBig, 1), to_beat };
    uses::link(Screen::Play(link));
    true
}
