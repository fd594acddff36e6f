//! Word in each language.

use serde_json::json;
use wordkiln::engine::word::{Word, WordList};
use wordkiln::engine::{Direction, Language, Letter, Mode, Record, RecordError, Start, StateLine};
use wordkiln::formats::check_name;
use wordkiln::links::{GameLink, LinkError, Screen};

fn daily(lang: Language, seed: u64) -> Start {
    Start { lang, ..Start::new(Mode::WordDaily, seed) }
}

/// A failure here means that stored games have changed their meaning: mend the code, never the line.
#[test]
fn games_end_as_they_always_have() {
    let lines = include_str!("golden-languages.jsonl");
    assert!(lines.contains('ñ') && lines.contains(['ä', 'ö', 'ü']));
    for line in lines.lines() {
        let record: Record = serde_json::from_str(line).unwrap();
        assert_eq!(StateLine::of(&record.replay(None).unwrap()), serde_json::from_str(line).unwrap(), "{line}");
    }
}

#[test]
fn each_daily_opens_with_a_merge_and_its_rack_spells_its_answer() {
    for &lang in Language::ALL {
        let list = WordList::of(lang).unwrap();
        for seed in 1..=list.answers.len().min(1_100) as u64 {
            let word = Word::of(daily(lang, seed));
            let rack = StateLine::of(&Record::from(daily(lang, seed)).start(None).unwrap());
            let rack = json!(rack)["rack"].as_str().unwrap().to_owned();
            assert!(word.answer().iter().all(|letter| rack.contains(letter.lower())), "{lang} {seed}");
            assert!(rack.chars().all(|tile| list.alphabet().contains(&Letter::from_latin(tile).unwrap())));
            assert!(Direction::ALL.into_iter().any(|way| word.grid().merges(way) > 0), "{lang} {seed}");
        }
    }
}

#[test]
fn accents_fold_unless_the_alphabet_has_them_and_the_true_spelling_is_kept() {
    let tiles = |lang, word| WordList::of(lang).unwrap().spelling(word).map(|tiles| Letter::spell(&tiles));
    assert_eq!(tiles(Language::Spanish, "Cañón").unwrap(), "cañon");
    assert_eq!(tiles(Language::French, "LEÇON").unwrap(), "lecon");
    assert_eq!(tiles(Language::German, "Küche").unwrap(), "küche");
    assert_eq!(tiles(Language::English, "cañón").unwrap(), "canon");
    let french = WordList::of(Language::French).unwrap();
    assert_eq!(french.true_spelling(french.spelling("lecon").unwrap()), "leçon");
}

#[test]
fn a_list_that_is_not_the_frozen_one_is_refused() {
    let list = include_str!("../../assets/words/languages/es.txt");
    assert!(WordList::install(Language::Spanish, list).is_ok());
    assert!(WordList::install(Language::Spanish, &list[..list.len() - 6]).is_err());
    assert!(WordList::install(Language::French, list).is_err());
}

#[test]
fn what_names_no_language_is_english_and_english_is_never_named() {
    let plain = json!({ "rules": 3, "mode": "word-daily", "seed": "9", "log": "" });
    let record: Record = serde_json::from_value(plain.clone()).unwrap();
    assert_eq!((record.lang, json!(record)), (Language::English, plain));
    let link = |record| Screen::Play(GameLink::Seeded { record, to_beat: None });
    assert_eq!(link(record).to_string(), "play?mode=word-daily&seed=9&rules=3");
    let portuguese = link(daily(Language::Portuguese, 9).into());
    assert_eq!(portuguese.to_string(), "play?mode=word-daily&seed=9&rules=3&lang=pt");
    assert_eq!(Screen::parse("play?mode=word-daily&seed=9&rules=3&lang=PT-br"), Ok(portuguese));
}

#[test]
fn a_language_that_cannot_be_is_refused_with_the_cause() {
    let refusal = |mode, rules| Record::from(Start { mode, rules, seed: 9, lang: Language::German }).start(None).err();
    assert_eq!(refusal(Mode::WordDaily, 2), Some(RecordError::EnglishOnly(Mode::WordDaily)));
    assert_eq!(refusal(Mode::MergeBig, 1), Some(RecordError::EnglishOnly(Mode::MergeBig)));
    let unknown = Screen::parse("play?mode=word-daily&seed=9&rules=3&lang=tlh");
    assert_eq!(unknown, Err(LinkError::Refused(RecordError::UnknownLanguage)));
}

#[test]
fn a_name_with_accents_is_a_name() {
    for name in ["Iñaki", "Jürgen", "João", "Maëlle"] {
        assert_eq!(check_name(name).as_deref(), Ok(name));
    }
}
