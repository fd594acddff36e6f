//! The dictionary: which words each version of Stack's rules accepts, and which of them a rack can spell.

use std::fmt;
use std::ops::{ControlFlow, Range, RangeInclusive};
use std::sync::Arc;

use super::trie::{self, Node};
use super::{Rack, fnv1a};
use crate::engine::rules::numbered;
use crate::engine::{Letter, StackRules};

/// The file's length once a server's compression is undone, to show a download's progress against.
pub const DICTIONARY_BYTES: usize = FIRST_LIST_BYTES + DIFFERENCE_BYTES;
const FIRST_LIST_BYTES: usize = 824_710;
const DIFFERENCE_BYTES: usize = 16_537;
/// Deals depend on every word, so only the very file of these rules is taken.
const CHECKSUM: u32 = 0x1e3f_3e9d;

/// Which words a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// Every word that is accepted.
    Full,
    /// The words that the game may offer: common ones, with nothing crude or cruel among them.
    Everyday,
}

/// How widely a word is known, whether or not the game may offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Commonness {
    /// In everyone's daily use, such as "between".
    Common,
    /// Any other everyday word, or one that would be if it were not withheld.
    Everyday,
    /// All the rest, and whatever is no word.
    Obscure,
}

/// The words of one rules version. Clones and other versions share one trie.
#[derive(Clone)]
pub struct Dictionary {
    nodes: Arc<Vec<Node>>,
    rules: StackRules,
}

impl Dictionary {
    /// The versions of Stack's rules that it has words for.
    pub const RULES: RangeInclusive<u32> = 1..=2;

    /// The newest version's words.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotTheDictionary> {
        if bytes.len() != DICTIONARY_BYTES || fnv1a(bytes.iter().copied()) != CHECKSUM {
            return Err(NotTheDictionary);
        }
        let (first_list, difference) = bytes.split_at(FIRST_LIST_BYTES);
        Self::unpack(first_list, difference).ok_or(NotTheDictionary)
    }

    fn unpack(first_list: &[u8], difference: &[u8]) -> Option<Self> {
        Some(Self { nodes: Arc::new(trie::unpack(first_list, difference)?), rules: numbered(*Self::RULES.end()) })
    }

    /// The words of one of `RULES`. Nothing is copied.
    pub fn under(&self, rules: u32) -> Self {
        Self { nodes: self.nodes.clone(), rules: numbered(rules) }
    }

    pub fn bytes_in_memory(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }

    pub fn contains(&self, word: &str, vocabulary: Vocabulary) -> bool {
        self.node_of(word).is_some_and(|node| node.has(self.flags(vocabulary).1))
    }

    /// The same under every rules version.
    pub fn commonness(&self, word: &str) -> Commonness {
        match self.node_of(word) {
            Some(node) if node.has(Node::COMMON) => Commonness::Common,
            Some(node) if node.has(Node::FAMILIAR) => Commonness::Everyday,
            _ => Commonness::Obscure,
        }
    }

    /// The flags of a node that is worth entering, and of one that ends a word.
    fn flags(&self, vocabulary: Vocabulary) -> (u32, u32) {
        match (vocabulary, self.rules) {
            (Vocabulary::Full, StackRules::V1) => (0, Node::WORD_1),
            (Vocabulary::Full, StackRules::V2) => (0, Node::WORD_2),
            (Vocabulary::Everyday, StackRules::V1) => (Node::LEADS_TO_EVERYDAY, Node::EVERYDAY_1),
            (Vocabulary::Everyday, StackRules::V2) => (Node::LEADS_TO_EVERYDAY, Node::EVERYDAY_2),
        }
    }

    fn node_of(&self, word: &str) -> Option<Node> {
        let (mut children, mut found) = (0..self.nodes.len(), None);
        for character in word.chars() {
            let letter = Letter::from_char(character)?;
            while self.nodes[children.clone()].first()?.letter() != letter {
                children.start = self.nodes[children.start].sibling();
            }
            let node = self.nodes[children.start];
            (children, found) = (children.start + 1..node.sibling(), Some(node));
        }
        found
    }

    /// Shows `visit` each word of at most `longest` letters that the rack can spell, from a to z.
    pub fn spell(&self, rack: Rack, vocabulary: Vocabulary, longest: usize, visit: &mut dyn FnMut(&[Letter])) {
        let _ = self.search(rack, vocabulary, longest, &mut |word| {
            visit(word);
            ControlFlow::Continue(())
        });
    }

    pub fn can_spell_any(&self, rack: Rack) -> bool {
        self.search(rack, Vocabulary::Full, usize::MAX, &mut |_| ControlFlow::Break(())).is_break()
    }

    fn search(&self, rack: Rack, vocabulary: Vocabulary, longest: usize, visit: &mut Visit) -> ControlFlow<()> {
        let flags = self.flags(vocabulary);
        TrieSearch { nodes: &self.nodes, rack, flags, longest, word: Vec::new() }.walk(0..self.nodes.len(), visit)
    }
}

/// The copy inside the program. The app and its worker fetch theirs instead.
#[cfg(any(test, feature = "api", not(any(feature = "app", feature = "worker"))))]
impl Dictionary {
    /// The newest version's words, unpacked on first use.
    pub fn bundled() -> Self {
        static BUNDLED: std::sync::LazyLock<Dictionary> = std::sync::LazyLock::new(|| {
            Dictionary::from_bytes(&Dictionary::bundled_file()).expect("the lists in assets/words match their checksum")
        });
        BUNDLED.clone()
    }

    /// Only a game that needs it pays for unpacking it.
    pub fn bundled_for(kind: crate::engine::Kind) -> Option<Self> {
        kind.needs_dictionary().then(Self::bundled)
    }

    /// The file as the site serves it.
    pub fn bundled_file() -> Vec<u8> {
        let first_list: &[u8] = include_bytes!("../../../assets/words/dictionary.bin");
        [first_list, include_bytes!("../../../assets/words/difference-2.bin")].concat()
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Dictionary")
    }
}

type Visit<'a> = dyn FnMut(&[Letter]) -> ControlFlow<()> + 'a;

struct TrieSearch<'a> {
    nodes: &'a [Node],
    rack: Rack,
    flags: (u32, u32),
    longest: usize,
    word: Vec<Letter>,
}

impl TrieSearch<'_> {
    fn walk(&mut self, mut siblings: Range<usize>, visit: &mut Visit) -> ControlFlow<()> {
        let (worth_entering, ends_word) = self.flags;
        while siblings.start < siblings.end {
            let node = self.nodes[siblings.start];
            let letter = node.letter();
            if node.has(worth_entering) && self.rack.count(letter) > 0 {
                self.word.push(letter);
                if node.has(ends_word) {
                    visit(&self.word)?;
                }
                if self.word.len() < self.longest {
                    self.rack.0[letter.index()] -= 1;
                    self.walk(siblings.start + 1..node.sibling(), visit)?;
                    self.rack.0[letter.index()] += 1;
                }
                self.word.pop();
            }
            siblings.start = node.sibling();
        }
        ControlFlow::Continue(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotTheDictionary;

impl fmt::Display for NotTheDictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the file is damaged, or is not this release's dictionary")
    }
}

impl std::error::Error for NotTheDictionary {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::engine::words::{pack, pack_difference};

    #[test]
    fn packed_words_unpack_with_their_flags_under_each_version() {
        let first = [("car", true), ("card", false), ("cards", true), ("cat", false), ("dog", true), ("dot", false)];
        let changes = [("ant", true), ("car", false), ("cart", false), ("cat", true), ("do", true), ("dot", false)];
        let difference = pack_difference(&changes, &[false, true, false, false, false, true, false]);
        let dictionary = Dictionary::unpack(&pack(&first), &difference).unwrap();
        let spelled = |rules, vocabulary| {
            let mut words = Vec::new();
            dictionary
                .under(rules)
                .spell(Rack([9; Letter::COUNT]), vocabulary, 9, &mut |word| words.push(Letter::spell(word)));
            words.join(" ")
        };
        assert_eq!(spelled(1, Vocabulary::Full), "car card cards cat dog dot");
        assert_eq!(spelled(1, Vocabulary::Everyday), "car cards dog");
        assert_eq!(spelled(2, Vocabulary::Full), "ant car card cards cart cat do dog dot");
        assert_eq!(spelled(2, Vocabulary::Everyday), "ant cards cat do dog");
        assert_eq!(["car", "dog"].map(|word| dictionary.commonness(word)), [Commonness::Common; 2]);
        assert_eq!(["ant", "cards", "cat", "dot"].map(|word| dictionary.commonness(word)), [Commonness::Everyday; 4]);
        assert_eq!(["card", "cart", "ca"].map(|word| dictionary.commonness(word)), [Commonness::Obscure; 3]);
        for text in ["", "ca", "cars", "dogs", "zoo", "c r", "cär"] {
            assert!(!dictionary.contains(text, Vocabulary::Full), "{text}");
        }
    }

    /// The checksum is no signature, so whatever gets past it must be harmless too.
    #[test]
    fn any_bytes_unpack_to_a_sound_trie_or_to_nothing() {
        let mut rng = Rng::new(1, "unpack");
        let mut sound = 0;
        let mut list =
            || -> Vec<u8> { (0..rng.below(9)).map(|_| b"aab<\x80\x81\x82\x83\x84\xff"[rng.index(10)]).collect() };
        for _ in 0..100_000 {
            let (first, changes) = (list(), list());
            if let Some(dictionary) = Dictionary::unpack(&first, &[&changes[..], b"\n\x05"].concat()) {
                dictionary.spell(Rack([9; Letter::COUNT]), Vocabulary::Full, 9, &mut |word| assert!(!word.is_empty()));
                assert!(!dictionary.contains("abc", Vocabulary::Full));
                sound += usize::from(!first.is_empty() && !changes.is_empty());
            }
        }
        assert!(sound > 10, "{sound}");
    }
}
