//! The language of a player's words.

use wordkiln::engine::{Day, Language, Mode};
use wordkiln::formats::GameResult;
use wordkiln::links::GameLink;

use crate::support::{Device, Server, Skill};

const DAILY: Mode = Mode::WordDaily;

fn choose(device: &Device, lang: Language) {
    device.store.settings.update(|settings| settings.words = Some(lang));
}

#[test]
fn a_newcomers_words_follow_the_interface_until_they_have_a_result() {
    let server = Server::new(1);
    let (newcomer, regular) = (Device::new(&server), Device::new(&server));
    regular.win_daily();
    for device in [&newcomer, &regular] {
        device.store.follow_interface(Language::Spanish);
    }
    assert_eq!([&newcomer, &regular].map(|device| device.store.words.get()), [Language::Spanish, Language::English]);
    assert_eq!(newcomer.finish_own(DAILY, Skill::Good).lang, Language::Spanish);
    newcomer.store.follow_interface(Language::French);
    assert_eq!(newcomer.store.words.get(), Language::Spanish);
    assert_eq!(newcomer.open_own(Mode::MergeBig).start().lang, Language::English);
}

#[test]
fn each_language_has_its_own_attempt_and_a_win_in_any_keeps_the_streak() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.win_daily();
    server.pass(Day::MILLISECONDS);
    assert!(!device.finish_own(DAILY, Skill::Poor).is_win());
    choose(&device, Language::German);
    assert!(!device.store.dailies.is_finished(DAILY, device.today()));
    device.win_daily();
    assert_eq!(device.store.dailies.stats(DAILY).streak, 2);
    device.catch_up();
    assert_eq!(server.select("select count(*) from scores", []), Some(3));
}

#[test]
fn a_link_opens_its_own_language_and_leaves_the_players_game_as_it_was() {
    let device = Device::new(&Server::new(1));
    choose(&device, Language::French);
    device.begin(DAILY, 3);
    let linked = device.open(GameLink::to_attempt(DAILY, Language::English, device.today()));
    assert_eq!(device.finish_game(linked, Skill::Good).lang, Language::English);
    let own = device.store.dailies.in_progress(DAILY, device.today()).unwrap();
    assert_eq!((own.record.lang, own.record.log.len()), (Language::French, 3));
}

#[test]
fn results_keep_their_language_through_a_ledger_and_an_export() {
    let server = Server::new(1);
    let device = Device::new(&server);
    for &lang in Language::ALL {
        choose(&device, lang);
        device.finish_own(DAILY, Skill::Good);
    }
    device.catch_up();
    let (linked, imported) = (device.link_new(), Device::new(&server));
    imported.import(&device.export());
    assert_eq!(device.listed().len(), Language::ALL.len());
    assert_eq!(imported.listed(), device.listed());
    // A ledger leaves out a Daily's time and word.
    let in_brief = |result| GameResult { ms: 0, word: String::new(), ..result };
    assert_eq!(linked.listed(), device.listed().into_iter().map(in_brief).collect::<Vec<_>>());
}
