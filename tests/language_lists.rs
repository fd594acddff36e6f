//! Word's answers in Spanish, French, German and Portuguese.

use std::collections::HashSet;

use wordkiln::engine::words::{fnv1a, without_accents};

const BLOCKLIST: &str = include_str!("../assets/words/languages/blocklist.txt");
/// Each language's code, its tiles after a to z, and its file.
const LANGUAGES: [(&str, &str, &str); 4] = [
    ("es", "ñ", include_str!("../assets/words/languages/es.txt")),
    ("fr", "", include_str!("../assets/words/languages/fr.txt")),
    ("de", "äöü", include_str!("../assets/words/languages/de.txt")),
    ("pt", "", include_str!("../assets/words/languages/pt.txt")),
];

fn answers(file: &str) -> impl Iterator<Item = &str> {
    file.lines().skip(1)
}

fn tiles(word: &str, extra: &str) -> String {
    let fold = |letter: char| if extra.contains(letter) { letter.into() } else { without_accents(&letter.to_string()) };
    word.to_lowercase().chars().map(fold).collect()
}

#[test]
fn the_lists_are_frozen() {
    assert_eq!(
        LANGUAGES.map(|(code, _, file)| (code, answers(file).count(), fnv1a(file.bytes()))),
        [("es", 1037, 0x1c68_b681), ("fr", 1052, 0x686c_3d7a), ("de", 978, 0xb3b7_5328), ("pt", 1060, 0x8dd9_dc85)]
    );
}

#[test]
fn the_first_line_gives_each_tile_its_share_of_ten_thousand_letters() {
    for (code, extra, file) in LANGUAGES {
        let fields: Vec<_> = file.lines().next().unwrap().split(' ').collect();
        let letters: String = fields.iter().step_by(2).copied().collect();
        assert_eq!(letters, format!("abcdefghijklmnopqrstuvwxyz{extra}"));
        let counts: Vec<u32> = fields[1..].iter().step_by(2).map(|count| count.parse().unwrap()).collect();
        assert_eq!(counts.len(), letters.chars().count(), "{code}");
        assert!(!counts.contains(&0), "{code}");
        assert!(counts.iter().sum::<u32>().abs_diff(10_000) <= 15, "{code}: more than rounding explains");
    }
}

#[test]
fn each_answer_is_five_tiles_that_no_other_has() {
    for (code, extra, file) in LANGUAGES {
        let mut seen = HashSet::new();
        for answer in answers(file) {
            let tiles = tiles(answer, extra);
            assert_eq!([answer.chars().count(), tiles.chars().count()], [5, 5], "{code}: {answer}");
            assert!(tiles.chars().all(|tile| tile.is_ascii_lowercase() || extra.contains(tile)), "{code}: {answer}");
            assert!(seen.insert(tiles), "{code}: {answer} repeats another's tiles");
        }
    }
}

#[test]
fn the_blocklist_is_hashes_and_holds_no_answer() {
    let hashes: HashSet<_> = BLOCKLIST.lines().map(|line| u32::from_str_radix(line, 16).unwrap()).collect();
    assert_eq!(BLOCKLIST.len(), hashes.len() * 9, "each line is a new hash of 8 digits");
    for (code, _, file) in LANGUAGES {
        for answer in answers(file) {
            assert!(!hashes.contains(&fnv1a(tiles(answer, "").bytes())), "{code}: {answer}");
        }
    }
}
