//! The lists and definitions that ship.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use wordkiln::engine::word::RETIREMENTS;
use wordkiln::engine::words::{
    Commonness, Definition, Dictionary, NotTheDictionary, Rack, SHARD_HEADER, Vocabulary, definition_shard,
    find_definition, fnv1a, is_blocked, masked, mentions_blocked,
};
use wordkiln::engine::{Letter, Rng};

const FIRST_LIST: &[u8] = include_bytes!("../assets/words/dictionary.bin");
const DIFFERENCE: &[u8] = include_bytes!("../assets/words/difference-2.bin");
const ANSWERS: &str = include_str!("../assets/words/answers.txt");
const REFUSED: [bool; 2] = [false, false];
const PLAYABLE: [bool; 2] = [true, false];
const EVERYDAY: [bool; 2] = [true, true];
const HTML: &str = "<!doctype html>\n<html>\ncat\tcat\tn\tnot found\n</html>\n";

fn letters(text: &str) -> Vec<Letter> {
    text.chars().filter_map(Letter::from_char).collect()
}

/// The lines of the blocklist and of the withheld list that a rules version was built with.
fn hash_lists(rules: u32) -> [Vec<&'static str>; 2] {
    let blocked = include_str!("../assets/words/blocklist.txt").lines().take(435);
    let withheld = include_str!("../assets/words/withheld.txt").lines().take(if rules == 1 { 458 } else { 708 });
    [blocked.collect(), withheld.collect()]
}

fn spelled_from(rules: u32, rack: Rack, vocabulary: Vocabulary) -> Vec<String> {
    let mut words = Vec::new();
    Dictionary::bundled().under(rules).spell(rack, vocabulary, usize::MAX, &mut |word| words.push(Letter::spell(word)));
    words
}

fn every_word(rules: u32, vocabulary: Vocabulary) -> Vec<String> {
    spelled_from(rules, Rack::of(&Letter::all().collect::<Vec<_>>().repeat(20)), vocabulary)
}

/// How many playable and everyday words a search finds, and a checksum of them in its order.
fn found_by_search(rules: u32) -> [(usize, u32); 2] {
    let lists = [Vocabulary::Full, Vocabulary::Everyday].map(|which| every_word(rules, which));
    lists.map(|words| (words.len(), fnv1a(words.join(" ").bytes())))
}

/// Whether each word is playable and whether it is an everyday one, under version 1 and under version 2.
#[track_caller]
fn assert_standing(words: &str, expected: [[bool; 2]; 2]) {
    for word in words.split_whitespace() {
        let standing = |rules| {
            [Vocabulary::Full, Vocabulary::Everyday]
                .map(|which| Dictionary::bundled().under(rules).contains(word, which))
        };
        assert_eq!([1, 2].map(standing), expected, "{word}");
    }
}

fn listed_in<'a>(hashes: &[&str], words: &'a [String]) -> Vec<&'a String> {
    let hashes: HashSet<_> = hashes.iter().map(|line| u32::from_str_radix(line, 16).unwrap()).collect();
    words.iter().filter(|word| hashes.contains(&fnv1a(word.bytes()))).collect()
}

/// A blocked word, kept out of this file by spelling it backwards.
fn profanity() -> String {
    "tihs".chars().rev().collect()
}

fn shard_names() -> impl Iterator<Item = String> {
    (0..=255).map(|number| format!("{number:02x}.txt"))
}

fn shard(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/definitions").join(name)).unwrap()
}

fn define(word: &str) -> Option<Definition> {
    find_definition(&shard(&definition_shard(word)), word)
}

/// A failure here means that stored games have changed their meaning: new lists need a new rules version.
#[test]
fn the_lists_of_rules_1_are_frozen() {
    assert_eq!((ANSWERS.lines().count(), fnv1a(ANSWERS.bytes())), (1783, 0x4056_47be));
    assert_eq!((FIRST_LIST.len(), fnv1a(FIRST_LIST.iter().copied())), (824_710, 0x4f69_5331));
    assert_eq!(hash_lists(1).map(|list| fnv1a(list.concat().bytes())), [0x3386_38a1, 0x1584_6193]);
    assert_eq!(found_by_search(1), [(250_587, 0x8bb2_c0ca), (39_679, 0xfa59_1d85)]);
}

#[test]
fn the_lists_of_rules_2_are_frozen() {
    assert_eq!((DIFFERENCE.len(), fnv1a(DIFFERENCE.iter().copied())), (16_537, 0x192e_a191));
    assert_eq!(hash_lists(2).map(|list| fnv1a(list.concat().bytes())), [0x3386_38a1, 0x12c7_f33c]);
    assert_eq!(found_by_search(2), [(252_519, 0x64b8_8a24), (39_694, 0xa451_8aff)]);
}

#[test]
fn the_hash_is_fnv1a() {
    assert_eq!(["", "a", "foobar"].map(|text| fnv1a(text.bytes())), [0x811c_9dc5, 0xe40c_292c, 0xbf9c_f968]);
}

#[test]
fn whole_words_are_blocked_in_any_case() {
    let word = profanity();
    assert!(is_blocked(&word) && is_blocked(&word.to_uppercase()) && is_blocked(&format!("{word}ting")));
    assert!(mentions_blocked(&format!("oh, {word}!")));
    assert!(!mentions_blocked("a mishit in Scunthorpe, by Dick the assassin") && !is_blocked("") && !is_blocked("ñ"));
    assert_eq!([masked(&word), masked("kiln")], ["••••", "kiln"]);
}

#[test]
fn no_blocked_word_is_in_the_dictionary_and_no_withheld_one_is_offered() {
    for rules in Dictionary::RULES {
        let ([blocked, withheld], words) = (hash_lists(rules), every_word(rules, Vocabulary::Full));
        assert_eq!(listed_in(&blocked, &words), [""; 0]);
        assert_eq!(listed_in(&withheld, &every_word(rules, Vocabulary::Everyday)), [""; 0]);
        assert_eq!(listed_in(&withheld, &words).len(), withheld.len(), "each withheld hash is one playable word");
    }
}

#[test]
fn answers_are_distinct_everyday_words_and_a_blocked_one_is_retired() {
    assert_eq!(ANSWERS.lines().collect::<HashSet<_>>().len(), ANSWERS.lines().count());
    for answer in ANSWERS.lines().chain(RETIREMENTS.iter().map(|row| row.replacement)) {
        assert_eq!(answer.len(), 5, "{answer}");
        assert!(Dictionary::bundled().under(1).contains(answer, Vocabulary::Everyday), "{answer}");
        assert!(!is_blocked(answer) || RETIREMENTS.iter().any(|row| row.word == answer), "{answer}");
    }
    for unfit in ["books", "baked", "tried", "geese", "wrote", "peter", "color", "meter", "idiot"] {
        assert!(!ANSWERS.contains(unfit), "{unfit}");
    }
}

#[test]
fn the_dictionary_has_both_spellings_and_no_abbreviations_or_names() {
    assert_standing("colour color QUARTZ kiln blog", [EVERYDAY, EVERYDAY]);
    assert_standing("cwm qat moron cock", [PLAYABLE, PLAYABLE]);
    assert_standing("hhd csc london canada at can't dna lol wifi iphone covid", [REFUSED, REFUSED]);
}

#[test]
fn version_2_adds_accented_clipped_and_recent_words_and_withholds_grim_ones() {
    assert_standing("cafe cafes cliche cliches cliched melee melees sauteed attaches", [REFUSED, EVERYDAY]);
    assert_standing("app bot intro tech maths donut donuts", [REFUSED, EVERYDAY]);
    assert_standing("epee smorrebrod config livestreaming", [REFUSED, PLAYABLE]);
    assert_standing("apps bots intros emoji emojis selfie podcast online", [PLAYABLE, EVERYDAY]);
    assert_standing("noose nooses gallows hanged overdose murder murdered atrocity cancer", [EVERYDAY, PLAYABLE]);
}

#[test]
fn the_newest_version_is_the_default_and_a_dead_end_depends_on_the_version() {
    let (newest, rack) = (Dictionary::bundled(), Rack::of(&letters("fvaq")));
    assert_eq!(
        [newest.under(1), newest.under(1).under(2), newest].map(|it| it.can_spell_any(rack)),
        [false, true, true]
    );
}

#[test]
fn commonness_is_the_same_under_each_version_and_ignores_withholding() {
    for dictionary in Dictionary::RULES.map(|rules| Dictionary::bundled().under(rules)) {
        for (words, expected) in [
            ("about BETWEEN cafe moron murder the your zone", Commonness::Common),
            ("abacus app kiln melee noose selfie zucchini", Commonness::Everyday),
            ("cwm epee qat syzygy betw zzxq", Commonness::Obscure),
        ] {
            words.split(' ').for_each(|word| assert_eq!(dictionary.commonness(word), expected, "{word}"));
        }
    }
}

#[test]
fn searching_the_trie_agrees_with_trying_every_word() {
    Dictionary::RULES.for_each(compare_searches);
}

fn compare_searches(rules: u32) {
    let words: Vec<_> = every_word(rules, Vocabulary::Full).into_iter().filter(|word| word.len() <= 8).collect();
    let words: Vec<_> = words.into_iter().map(|word| (letters(&word), word)).collect();
    let (mut rng, mut dead_ends) = (Rng::new(1, "racks"), 0);
    for _ in 0..150 {
        let rack = Rack::of(&(0..3 + rng.below(6)).map(|_| Letter::wrapping(rng.below(26) as u8)).collect::<Vec<_>>());
        let expected: Vec<_> = words
            .iter()
            .filter(|(letters, _)| rack.without(letters).is_some())
            .map(|(_, word)| word.as_str())
            .collect();
        assert_eq!(spelled_from(rules, rack, Vocabulary::Full), expected);
        assert_eq!(Dictionary::bundled().under(rules).can_spell_any(rack), !expected.is_empty());
        dead_ends += u32::from(expected.is_empty());
    }
    assert!((20..130).contains(&dead_ends), "{dead_ends}");
}

#[test]
fn the_dictionary_fits_in_8_mb_and_a_damaged_one_is_refused() {
    let file = [FIRST_LIST, DIFFERENCE].concat();
    assert!(Dictionary::from_bytes(&file).unwrap().bytes_in_memory() < 8_000_000);
    let mut rng = Rng::new(1, "damage");
    let mut damaged =
        vec![Vec::new(), HTML.into(), file[..400_000].to_vec(), FIRST_LIST.to_vec(), [&file[..], b"\n"].concat()];
    damaged.extend((0..20).map(|_| {
        let mut bytes = file.clone();
        bytes[rng.index(file.len())] ^= 1 << rng.below(8);
        bytes
    }));
    for bytes in damaged {
        assert_eq!(Dictionary::from_bytes(&bytes).err(), Some(NotTheDictionary));
    }
}

#[test]
fn every_shard_is_sound_and_holds_no_blocked_word() {
    let (dictionary, mut defined) = (Dictionary::bundled(), HashSet::new());
    for name in shard_names() {
        let text = shard(&name);
        assert!(text.len() < 50_000 && !mentions_blocked(&text), "{name}");
        for line in text.strip_prefix(SHARD_HEADER).unwrap().lines() {
            let [forms, _, "n" | "v" | "a" | "r", meaning] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{name}: {line}")
            };
            assert!((1..=125).contains(&meaning.len()) && !meaning.contains("ethnic slur"), "{line}");
            for form in forms.split(' ') {
                assert!(definition_shard(form) == name && dictionary.contains(form, Vocabulary::Full), "{form}");
                assert!(defined.insert(form.to_owned()), "{form} is defined twice");
            }
        }
    }
    // WordNet has no pronouns, conjunctions or modal verbs, and no sense of "madam" that may be shown.
    let undefined: Vec<_> = ANSWERS.lines().filter(|&answer| !defined.contains(answer)).collect();
    assert!(undefined.len() <= 15, "{undefined:?}");
}

#[test]
fn a_definition_gives_the_ordinary_sense_and_names_the_base_of_an_inflected_form() {
    for (word, base, part_of_speech, phrase) in [
        ("KILN", None, "noun", "furnace"),
        ("kilns", Some("kiln"), "noun", "furnace"),
        ("mice", Some("mouse"), "noun", "rodents"),
        ("went", Some("go"), "verb", "change location"),
        ("hoping", Some("hope"), "verb", "wish"),
        ("singed", Some("singe"), "verb", "burn"),
        ("sandier", Some("sandy"), "adjective", "sand"),
        ("cafes", Some("cafe"), "noun", "restaurant"),
        ("maths", None, "noun", "science"),
        ("tiger", None, "noun", "feline"),
        ("spade", None, "noun", "shovel"),
        ("queen", None, "noun", "sovereign"),
    ] {
        let found = define(word).unwrap();
        assert_eq!((found.base.as_deref(), found.part_of_speech), (base, part_of_speech), "{word}");
        assert!(found.text.contains(phrase), "{word}: {}", found.text);
    }
    assert_eq!(["whose", "kil", "", "ñandú"].map(define), [None, None, None, None]);
}

#[test]
fn a_dated_or_demeaning_sense_gives_way_to_a_good_one_or_to_none() {
    for (word, text) in [
        ("TRIBE", "group of people related by blood or marriage"),
        ("tribes", "group of people related by blood or marriage"),
        ("manly", "characteristic of a man"),
        ("natives", "a person born in a particular place or country"),
        ("mutes", "a device used to soften the tone of a musical instrument"),
        ("sultry", "characterized by oppressive heat and humidity"),
        ("petting", "stroke or caress gently"),
        ("wife", "a married woman"),
        ("misshapen", "badly formed or out of shape"),
    ] {
        assert_eq!(define(word).unwrap().text, text, "{word}");
    }
    for word in ["madam", "broads", "crazies", "hobo", "gypsy", "autism"] {
        assert_eq!(define(word), None, "{word}");
    }
}

/// These phrases are broader than the build's own, to catch a sense that moves up when another is hidden.
#[test]
fn no_answer_or_everyday_word_is_defined_in_dated_or_demeaning_terms() {
    let unfit = "preliterate|uncivilized|primitive people|primitive tribe|stage of civilization|savages|Negro|Blacks|\
        by Indians|Eskimo|Gypsy|Orient|Moslem|heathen|infidels|your god|superstitiously|old woman|pretty girl|\
        term for a woman|befitting a man|good breeding|ill-bred|a virgin|adulterous|effeminate|a man's partner|\
        a woman's partner|a female homosexual|homosexual desires|foreplay|sexual appeal|sexually exciting|retarded|\
        retardation|mental age|cripple|insane person|deranged|lunatic|person afflicted|deaf person|low birth|\
        out of wedlock|to be ugly|fullness of figure";
    let shards: HashMap<_, _> = shard_names().map(|name| (name.clone(), shard(&name))).collect();
    // Every answer is an everyday word of version 1.
    let everyday: HashSet<_> = Dictionary::RULES.flat_map(|rules| every_word(rules, Vocabulary::Everyday)).collect();
    for word in everyday {
        let Some(found) = find_definition(&shards[&definition_shard(&word)], &word) else { continue };
        assert_eq!(unfit.split('|').find(|phrase| found.text.contains(phrase)), None, "{word}: {}", found.text);
    }
}

#[test]
fn no_shard_holds_a_phrase_that_the_build_hides_or_trims() {
    let lists = concat!(
        include_str!("../assets/words/source/unshown-senses.txt"),
        include_str!("../assets/words/source/trimmed-senses.txt")
    );
    let shards: String = shard_names().map(|name| shard(&name)).collect();
    let meanings: String = shards.split_inclusive('\n').filter_map(|line| line.split('\t').nth(3)).collect();
    for line in lists.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        assert!(!meanings.contains(&line.replace(['[', ']'], "")), "{line}");
    }
}

#[test]
fn an_error_page_a_cut_line_or_a_word_blocked_since_gives_no_definition() {
    let (word, cat) = (profanity(), |line: &str| find_definition(&format!("{SHARD_HEADER}{line}"), "cat"));
    assert!(cat("cat\tcat\tn\ta pet\n").is_some());
    assert_eq!(find_definition(HTML, "cat"), None);
    assert_eq!(cat("cat\tcat\tn\ta p"), None);
    assert_eq!(cat(&format!("cat\tcat\tn\ta {word}\n")), None);
    assert_eq!(find_definition(&format!("{SHARD_HEADER}{word}\t{word}\tn\tdung\n"), &word), None);
}
