//! Addresses: each opens what it was made from, whatever mail and chat have done to it, and only one file spells any.

use std::fs;

use strum::VariantArray;
use syn::visit::Visit;
use wordkiln::api::{BoardId, Period};
use wordkiln::engine::{Day, Language, Mode, Record, RecordError};
use wordkiln::formats::{Challenge, Performance};
use wordkiln::links::{
    Address, ArchiveLink, BoardLink, ChallengeReply, CompareLink, DevicesLink, FriendLink, GameLink, GroupLink,
    InviteLink, LinkError, MendLink, Page, ReplayLink, ReplayView, Scope, Screen, TodayLink, invite_in, reply_text,
};

use crate::import_graph::{rust_files, source};

const ID: &str = "0123456789abcdef";

fn every_kind_of_screen() -> Vec<Screen> {
    let solved = Performance::Solved { guesses: 3, moves: 40 };
    let to_beat = Some(Challenge { result: Some(solved), from: Some("Zoë?#".into()), hints: 2 });
    let unnamed = Challenge { result: Some(Performance::Moves(12)), from: None, hints: 0 };
    let record = Record::new(Mode::MergeDaily, 42);
    let games = [
        GameLink::LastMode,
        GameLink::Guide,
        GameLink::own(Mode::MergeBig),
        GameLink::Tile(Mode::MergeDaily, Day(7)),
        GameLink::Attempt {
            lang: Language::English,
            mode: Mode::WordDaily,
            day: Day(359),
            rules: Some(1),
            to_beat: to_beat.clone(),
        },
        GameLink::to_attempt(Mode::StackDaily, Language::English, Day(359)),
        GameLink::Seeded { record: record.clone(), to_beat: Some(unnamed.clone()) },
        GameLink::Seeded { record: Record::new(Mode::WordExpert, 42), to_beat },
    ];
    let rarest = BoardId::RarestWords;
    let others = [
        Screen::Modes,
        Screen::Archive(ArchiveLink::default()),
        Screen::archive(Mode::StackDaily, Day(9)),
        Screen::Stats,
        Screen::Leaderboard(BoardLink { day: Some(Day(9)), scope: Scope::Friends, ..BoardLink::default() }),
        Screen::Leaderboard(BoardLink {
            board: rarest,
            period: Period::AllTime,
            rules: Some(1),
            ..BoardLink::default()
        }),
        Screen::Friend(FriendLink { id: ID.into(), was_opened: true }),
        Screen::Groups,
        Screen::group(ID, Some(Day(9))),
        Screen::Join(InviteLink { lang: Language::English, invite: ID.into(), day: Some(Day(359)) }),
        Screen::TODAY,
        Screen::Today(TodayLink { group: Some(ID.into()) }),
        Screen::Walls(GroupLink { id: ID.into(), week: None }),
        Screen::Play(GameLink::FromHere(record.with_log("LU"), Some(MendLink { group: ID.into(), result: 7 }))),
        Screen::Replay(ReplayLink {
            record: record.with_log("LU"),
            view: ReplayView::Watch,
            mend: Some(MendLink { group: ID.into(), result: 7 }),
        }),
        Screen::Compare(CompareLink { group: ID.into(), player: ID.into(), mode: Mode::WordDaily, day: Day(9) }),
        Screen::Answer(ChallengeReply { record: record.clone(), challenge: unnamed, result: None, hints: 1 }),
        Screen::Devices(DevicesLink::AddDevice),
        Screen::Devices(DevicesLink::Recovery),
        Screen::Devices(DevicesLink::UseCode(String::new())),
        Screen::Devices(DevicesLink::UseCode("ABCD1234".into())),
        Screen::replay(record.with_log("LU"), ReplayView::BoardFirst),
        Screen::replay(record.with_log("LU"), ReplayView::Watch),
        Screen::replay(record.with_log("LU".repeat(5_000)), ReplayView::ReviewFirst),
        Screen::How,
        Screen::Settings,
        Screen::Selftest,
        Screen::Owner,
    ];
    games.into_iter().map(Screen::Play).chain(others).collect()
}

/// As a browser splits it.
pub fn located(link: &str) -> Address {
    let (rest, hash) = link.split_at(link.find('#').unwrap_or(link.len()));
    let (path, search) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
    Address::of(path, search, hash)
}

#[test]
fn every_address_opens_what_it_was_made_from_as_a_path_and_as_a_hash_link() {
    let screens = every_kind_of_screen();
    for screen in &screens {
        assert_eq!(Screen::parse(&screen.to_string()).as_ref(), Ok(screen));
        for link in
            [format!("/games/{screen}"), format!("/games/stats?a=b#/{screen}"), format!("/a (1).html#/{screen}")]
        {
            assert_eq!(located(&link).to_string(), screen.to_string());
        }
    }
    assert!(Page::VARIANTS.iter().all(|&page| screens.iter().any(|screen| screen.address().page() == Some(page))));
}

#[test]
fn the_root_is_today_and_an_unknown_name_stays_in_the_sites_folder() {
    for root in ["/", "/games/", "/index.html", "/home/ada/wordkiln.html#main", "/#/"] {
        assert_eq!(located(root), Screen::TODAY.address());
    }
    assert_eq!(located("/play.html").to_string(), "play");
    assert_eq!(located("/#//evil.example/../a").to_string(), "%2Fevil%2Eexample%2F%2E%2E%2Fa");
    assert_eq!(Screen::parse("cellar"), Err(LinkError::Damaged("there is no such page")));
}

#[test]
fn a_code_and_a_long_log_stay_after_the_hash() {
    assert_eq!(located("/#/devices?code=ABCD").to_string(), "devices#code=ABCD");
    assert_eq!(located("/devices?code=ABCD&a=b").to_string(), "devices?a=b#code=ABCD");
    let replay =
        |log: &str| Screen::replay(Record::new(Mode::MergeBig, 1).with_log(log), ReplayView::Watch).to_string();
    assert_eq!(replay("LU"), "replay?mode=merge-big&seed=1&log=LU&watch=1");
    let long = "LU".repeat(1_000);
    assert_eq!(replay(&long), format!("replay?mode=merge-big&seed=1&watch=1#log={long}"));
}

#[test]
fn slow_motion_is_kept_from_either_side_of_the_hash() {
    for link in ["/?slow=1#/stats", "/#/stats?slow=1", "/stats?slow=1", "/?slow=1#/stats?slow=1"] {
        assert_eq!(located(link).to_string(), "stats?slow=1");
    }
}

fn read(link: &str) -> (Option<Page>, [Option<String>; 2]) {
    let address = located(link);
    (address.page(), ["from", "seed"].map(|name| address.query.get(name).map(str::to_owned)))
}

fn as_sent() -> (Option<Page>, [Option<String>; 2]) {
    (Some(Page::Play), [Some("Zoë&".to_owned()), Some("42".to_owned())])
}

#[test]
fn what_follows_a_link_is_no_part_of_it() {
    let ends = [
        "。",
        "%E3%80%82",
        "%E2%80%9D%EF%BC%89.",
        "…",
        "。快来玩",
        "**",
        "?utm_source=chat",
        "?a=b%C2%BB",
        "#_=_",
        "%22?%20",
    ];
    for (start, end) in ["/#/", "/"].into_iter().flat_map(|start| ends.map(|end| (start, end))) {
        assert_eq!(read(&format!("{start}play?from=Zo%C3%AB%26&seed=42{end}")), as_sent(), "{start} {end}");
    }
    assert_eq!(["/stats%E3%80%82", "/#/stats."].map(|link| located(link).page()), [Some(Page::Stats); 2]);
    let game = GameLink::Seeded { record: Record::new(Mode::MergeBig, 42), to_beat: None };
    assert_eq!(Screen::parse("#/Play/?mode=Merge-Big&amp;seed=42)."), Ok(Screen::Play(game)));
}

#[test]
fn a_link_that_was_escaped_whole_is_unescaped_once() {
    for start in ["/#/play%3F", "/#%2Fplay%3F", "/#/play?", "/games/play%3F"] {
        for end in ["", "%E3%80%82", "?utm_source=chat"] {
            assert_eq!(read(&format!("{start}from%3DZo%25C3%25AB%2526%26seed%3D42{end}")), as_sent(), "{start} {end}");
        }
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    assert_eq!(Screen::parse("play?mode=chess"), Err(LinkError::Refused(RecordError::UnknownMode)));
    assert_eq!(Screen::parse("play?mode=merge-big&seed=-1"), Err(LinkError::Refused(RecordError::BadSeed)));
    let long = format!("replay?mode=merge-big&seed=1&log={}", "L".repeat(260_000));
    for (link, fault) in [
        ("play?seed=1", "it has a seed but no mode"),
        ("play?mode=word-expert&seed=1&beat=9-9", "its result to beat is not a result"),
        ("play?mode=word-daily&day=soon", "its day is not a puzzle’s number"),
        ("replay?mode=merge-big&seed=1", "it holds no moves"),
        ("answer?mode=merge-big&seed=1&beat=4", "its result is missing or damaged"),
        ("archive?mode=merge-big", "its mode is not a Daily"),
        ("leaderboard?mode=chess", "there is no such leaderboard"),
        ("leaderboard?scope=moon", "its scope is not global, friends or local"),
        ("leaderboard?mode=merge-big&period=year", "its period is not week or all"),
        ("leaderboard?mode=merge-big&rules=9", "rules version 9 is unknown"),
        ("group?id=12", "it holds no group’s id"),
        ("friend", "it holds no player’s id"),
        ("join?invite=0123", "it was cut short"),
        ("compare?mode=word-daily&day=9", "it was cut short"),
        (&long, "it is longer than 260 KB"),
    ] {
        assert!(Screen::parse(link).unwrap_err().to_string().starts_with(fault), "{fault}");
    }
}

#[test]
fn an_answer_opens_as_it_was_sent() {
    for (from, result) in [(Some("Zoë & <b>100%?"), Some(Performance::Score(-3))), (None, None)] {
        let challenge = Challenge { result: Some(Performance::Score(7)), from: from.map(str::to_owned), hints: 1 };
        let reply = ChallengeReply { record: Record::new(Mode::StackEasy, 9), challenge, result, hints: 5 };
        let text = reply_text(&reply, "");
        assert!(text.contains("You: 7 points, with 1 hint\n") && text.contains(", with 5 hints\n"));
        assert_eq!(Screen::parse(text.lines().last().unwrap()), Ok(Screen::Answer(reply)));
    }
}

#[test]
fn a_hostile_name_is_left_out() {
    let from = |name: &str| match Screen::parse(&format!("answer?mode=merge-big&seed=1&from={name}&beat=4&result=8")) {
        Ok(Screen::Answer(reply)) => reply.challenge.from,
        other => panic!("{other:?}"),
    };
    for name in ["a%0Ab", "%FF", "", &"x".repeat(21)] {
        assert_eq!(from(name), None);
    }
    assert_eq!(from("%E2%80%AEnnA").as_deref(), Some("nnA"), "a direction mark is dropped, as in any name");
}

#[test]
fn an_invite_is_found_in_what_people_paste() {
    for text in [
        " {}\n",
        "https://a.example/join?invite={}",
        "https://a.example/#/join?invite={}",
        "Join us! (https://a.example/%23/join?invite={}).",
        "https://a.example/%23%2Fjoin%3Finvite%3D{}。",
    ] {
        assert_eq!(
            invite_in(&text.replace("{}", ID)),
            Some(InviteLink { lang: Language::English, invite: ID.into(), day: None })
        );
    }
    assert_eq!(["", "https://a.example/", "#/join?invite=0123"].map(invite_in), [None, None, None]);
}

/// The string literals of a file that are an address or a part of one, those inside macros included.
fn addresses_in(code: &str) -> Vec<String> {
    struct Literals(Vec<String>);
    impl Visit<'_> for Literals {
        fn visit_lit_str(&mut self, literal: &syn::LitStr) {
            self.0.push(literal.value());
        }
        fn visit_attribute(&mut self, _: &syn::Attribute) {}
        fn visit_macro(&mut self, call: &syn::Macro) {
            self.0.extend(call.tokens.to_string().replace("\\\"", "").split('"').skip(1).step_by(2).map(str::to_owned));
        }
    }
    let mut literals = Literals(Vec::new());
    literals.visit_file(&syn::parse_file(code).unwrap());
    let is_address = |text: &String| {
        let has_page = |name: &str| text.contains(&format!("/{name}")) || text.contains(&format!("{name}?"));
        let has_parameter = text.split(['?', '&']).skip(1).any(|pair| pair.contains('='));
        !text.contains(' ')
            && (has_parameter || Page::VARIANTS.iter().any(|&page| page != Page::Today && has_page(page.name())))
    };
    literals.0.into_iter().filter(is_address).collect()
}

#[test]
fn only_one_file_spells_an_address() {
    let spelled = r##"fn f() { go("#/stats"); view! { <a href=format!("{link}&week={day}")>"Play again?"</a> } }"##;
    assert_eq!(addresses_in(spelled), ["#/stats", "{link}&week={day}"]);

    // The API has addresses of its own, and `store/online` calls them.
    let files =
        ["ui", "store", "links", "formats", "platform"].into_iter().flat_map(|name| rust_files(&source().join(name)));
    for path in
        files.filter(|path| !path.ends_with("links/screen.rs") && !path.starts_with(source().join("store/online")))
    {
        assert_eq!(addresses_in(&fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
}

#[test]
fn a_code_is_read_when_only_its_hash_was_escaped() {
    let address = Address::of("/devices%23code=F7E5WM0S", "", "");
    assert_eq!(address.to_string(), "devices#code=F7E5WM0S");
}

#[test]
fn the_page_before_the_app_has_links_that_the_app_reads() {
    let page = fs::read_to_string(source().join("ui/shell/stand_in.html")).unwrap();
    let links = page.split("href=\"").skip(1).map(|rest| Screen::parse(rest.split('"').next().unwrap()).unwrap());
    let others = [Screen::own_game(Mode::WordDaily), Screen::Leaderboard(BoardLink::default())];
    assert_eq!(links.collect::<Vec<_>>(), Mode::dailies().map(Screen::own_game).chain(others).collect::<Vec<_>>());
}
