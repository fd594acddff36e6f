//! A word of the player's own, from the field that it is typed in to the answer that comes back.

use wordkiln::engine::word::{CustomWord, WEEK, Word, WordList, spelling, typed_word};
use wordkiln::engine::words::is_blocked;
use wordkiln::engine::{Language, Letter, Mode, Record, Rng, Start};
use wordkiln::formats::{Challenge, Performance};
use wordkiln::links::{ChallengeReply, GameLink, LinkError, Screen, Sender, custom_word_text, reply_text};

fn word(answer: &str) -> CustomWord {
    CustomWord { answer: spelling(answer).unwrap(), weekday: 4, is_in_dictionary: false, salt: 7 }
}

fn link_to(word: CustomWord, name: Option<&str>) -> String {
    let text = custom_word_text(word, Language::English, Sender { name: name.map(str::to_owned), ..Sender::default() });
    text.lines().last().unwrap().to_owned()
}

#[test]
fn a_word_is_read_as_people_type_it() {
    let typed_word = |text| typed_word(text, WordList::of(Language::English).unwrap());
    for typed in ["zelda", "ZELDA", " Zelda ", "Z E L D A", "Zelda.", "Ze\u{301}lda", "\u{200e}zelda"] {
        assert_eq!(typed_word(typed), spelling("zelda"), "{typed}");
    }
    assert_eq!(["", "zeld", "zeldas", "zel4a", "зелда"].map(typed_word), [None; 5]);
}

#[test]
fn any_five_letters_make_a_game_with_the_chosen_setup() {
    let mut rng = Rng::new(0, "custom words");
    for turn in 0..300 {
        // With few different letters, as in AAAAA, as well as with many.
        let answer = std::array::from_fn(|_| Letter::all().nth(rng.index(1 + turn % 26)).unwrap());
        let word = CustomWord { answer, weekday: turn % 7, is_in_dictionary: turn % 2 == 0, salt: turn as u16 };
        assert_eq!(CustomWord::checked(word.seed()), Some(word));
        let game = Word::of(Start::new(Mode::WordCustom, word.seed()));
        assert_eq!((game.answer(), game.guess_limit()), (answer, WEEK[turn % 7].setup.guesses));
    }
}

#[test]
fn the_link_names_its_setter_and_not_its_word() {
    let link = link_to(word("zelda"), Some("Zoë!"));
    assert!(!link.to_lowercase().contains("zelda"));
    let record = Record::new(Mode::WordCustom, word("zelda").seed());
    let to_beat = Some(Challenge { result: None, from: Some("Zoë!".to_owned()), hints: 0 });
    assert_eq!(Screen::parse(&format!("{link}).")), Ok(Screen::Play(GameLink::Seeded { record, to_beat })));
}

#[test]
fn a_link_that_is_cut_short_or_holds_a_blocked_word_is_refused() {
    let seed = word("zelda").seed().to_string();
    let cut = link_to(word("zelda"), None).replace(&seed, &seed[..seed.len() - 1]);
    assert_eq!(Screen::parse(&cut), Err(LinkError::Damaged("its word was cut short or changed")));
    assert!(is_blocked("whore"));
    assert_eq!(Screen::parse(&link_to(word("whore"), None)), Err(LinkError::Damaged("its word is not allowed")));
}

#[test]
fn the_answer_has_only_the_friends_result() {
    let reply = ChallengeReply {
        record: Record::new(Mode::WordCustom, word("zelda").seed()),
        challenge: Challenge { result: None, from: Some("Bo".to_owned()), hints: 0 },
        result: Some(Performance::Solved { guesses: 2, moves: 19 }),
        hints: 0,
    };
    let text = reply_text(&reply, "");
    let (lines, link) = text.rsplit_once('\n').unwrap();
    assert_eq!(lines, "Wordkiln Custom word · my answer\nMe: 2 guesses · 19 moves");
    assert_eq!(Screen::parse(link), Ok(Screen::Answer(reply)));
}
