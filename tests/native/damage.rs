//! Damaged input is taken or refused, and never panics.

use std::panic::catch_unwind;
use std::str::Bytes;

use wordkiln::engine::Rng;

use crate::inputs::{export, ledger, link, log, name, request, stored};

const TRIES: usize = 4_000;
const SCRAPS: &str = "L U R D S Z H W X G 0 7 a f g - . , : ? & # = / \" \\ { } [ ] ` % \0 \n \u{a0} \u{feff} é 𝒳 null";
const EXTREMES: &str = "0 -1 7 200 100000001 2147483647 -2147483648 4294967295 9223372036854775807 \
    -9223372036854775808 18446744073709551615 18446744073709551616 1e400";

fn pick(choices: &'static str, rng: &mut Rng) -> Bytes<'static> {
    let choices: Vec<_> = choices.split(' ').collect();
    choices[rng.index(choices.len())].bytes()
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let place = rng.index(bytes.len() + 1);
    let next = bytes.len().min(place + 1);
    match rng.below(10) {
        0 => bytes.truncate(place),
        1 => drop(bytes.drain(place..next)),
        2 => bytes.extend_from_within(place..),
        3 => drop(bytes.splice(place..place, pick(SCRAPS, rng))),
        4 => drop(bytes.splice(place..next, pick(SCRAPS, rng))),
        5 => bytes.insert(place, rng.below(256) as u8),
        // An absurd number still parses, so it reaches the code behind the parser.
        _ => {
            let start = place + bytes[place..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..end, pick(EXTREMES, rng));
        }
    }
}

fn check(samples: Vec<String>, read: fn(&[u8]) -> bool) {
    for sample in &samples {
        assert!(read(sample.as_bytes()), "{sample}");
    }
    let (mut rng, mut taken) = (Rng::new(0, "damage"), 0);
    for sample in samples.iter().cycle().take(TRIES) {
        let mut bytes = sample.clone().into_bytes();
        (0..=rng.below(2)).for_each(|_| damage(&mut bytes, &mut rng));
        taken += usize::from(catch_unwind(|| read(&bytes)).unwrap_or_else(|_| panic!("{}", bytes.escape_ascii())));
    }
    assert!((TRIES / 20..TRIES - TRIES / 20).contains(&taken), "{taken} of {TRIES} were taken");
}

#[test]
fn damaged_logs() {
    check(log::samples(), log::read);
}

#[test]
fn damaged_links() {
    check(link::samples(), link::read);
}

#[test]
fn damaged_stored_values() {
    check(stored::samples(), stored::read);
}

#[test]
fn damaged_exports() {
    check(export::samples(), export::read);
}

#[test]
fn damaged_ledgers() {
    check(ledger::samples(), ledger::read);
}

#[test]
fn damaged_names_and_codes() {
    check(name::samples(), name::read);
}

#[test]
fn damaged_requests() {
    check(request::samples(), request::read);
}

#[test]
fn a_row_that_no_screen_could_draw_does_not_open() {
    let row = |day: i64, count: u64| {
        let fixed = r#""id":1,"mode":"merge-big","origin":"own","status":"lost","score":4,"moves":1,"ms":1"#;
        let row = format!(r#"{fixed},"hinted":false,"word":"","rarity":0,"day":{day},"count":{count}"#);
        stored::read(format!(r#"{{"v":1,"data":{{{row}}}}}"#).as_bytes())
    };
    assert!(row(359, 26) && row(-20_000, 1));
    assert!(!row(i32::MAX.into(), 11) && !row(i32::MIN.into(), 11));
    assert!(!row(359, 200) && !row(359, u32::MAX.into()));
}
