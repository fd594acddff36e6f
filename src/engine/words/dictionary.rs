//! The dictionary: a front-coded file, unpacked into a trie.
//!
//! For each word in order, the file holds the letters that the word before did not share, then one byte: `END`, plus
//! twice the number of letters that the next word does not share, plus 1 for an everyday word. Counting what is dropped
//! rather than what is kept makes every "-s, -ed, -ing" look alike to gzip.

use std::fmt;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::{Rack, fnv1a};
use crate::engine::Letter;

/// The file's length once a server's compression is undone, to show a download's progress against.
pub const DICTIONARY_BYTES: usize = 824_710;
/// Deals depend on every word, so only the very file of these rules is taken.
const CHECKSUM: u32 = 0x4f69_5331;

const END: u8 = 0x80;

/// A letter of the trie. Nodes lie in depth-first order: a node's children follow it, up to its next sibling.
#[derive(Clone, Copy)]
struct Node(u32);

impl Node {
    const LETTER: u32 = 0x1f;
    const WORD: u32 = 0x20;
    const EVERYDAY: u32 = 0x40;
    const LEADS_TO_EVERYDAY: u32 = 0x80;
    const SIBLING_SHIFT: u32 = 8;

    fn letter(self) -> Letter {
        Letter::wrapping((self.0 & Self::LETTER) as u8)
    }

    fn has(self, flags: u32) -> bool {
        self.0 & flags == flags
    }

    fn sibling(self) -> usize {
        (self.0 >> Self::SIBLING_SHIFT) as usize
    }
}

/// Which words a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// Every word that is accepted.
    Full,
    /// The words that the game may offer: common ones, with nothing crude or cruel among them.
    Everyday,
}

impl Vocabulary {
    /// The flags of a node that is worth entering, and of one that ends a word.
    fn flags(self) -> (u32, u32) {
        match self {
            Self::Full => (0, Node::WORD),
            Self::Everyday => (Node::LEADS_TO_EVERYDAY, Node::EVERYDAY),
        }
    }
}

/// Clones share one trie.
#[derive(Clone)]
pub struct Dictionary(Arc<Vec<Node>>);

impl Dictionary {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotTheDictionary> {
        if bytes.len() != DICTIONARY_BYTES || fnv1a(bytes.iter().copied()) != CHECKSUM {
            return Err(NotTheDictionary);
        }
        Self::unpack(bytes).ok_or(NotTheDictionary)
    }

    /// The copy inside the program, unpacked on first use. The app and its worker fetch theirs instead.
    #[cfg(any(test, feature = "api", not(any(feature = "app", feature = "worker"))))]
    pub fn bundled() -> Self {
        static BUNDLED: std::sync::LazyLock<Dictionary> = std::sync::LazyLock::new(|| {
            Dictionary::from_bytes(include_bytes!("../../../assets/words/dictionary.bin"))
                .expect("assets/words/dictionary.bin matches its checksum")
        });
        BUNDLED.clone()
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut nodes: Vec<Node> = Vec::with_capacity(bytes.iter().filter(|&&byte| byte < END).count());
        let mut path = Vec::new();
        for &byte in bytes {
            if byte < END {
                path.push(nodes.len());
                nodes.push(Node(Letter::from_char(char::from(byte))?.index() as u32));
                continue;
            }
            nodes.last_mut()?.0 |= Node::WORD | (u32::from(byte & 1) * Node::EVERYDAY);
            if byte & 1 == 1 {
                path.iter().for_each(|&index| nodes[index].0 |= Node::LEADS_TO_EVERYDAY);
            }
            for _ in 0..(byte - END) / 2 {
                let sibling = nodes.len() as u32;
                nodes[path.pop()?].0 |= sibling << Node::SIBLING_SHIFT;
            }
        }
        path.is_empty().then(|| Self(Arc::new(nodes)))
    }

    pub fn bytes_in_memory(&self) -> usize {
        self.0.capacity() * size_of::<Node>()
    }

    pub fn contains(&self, word: &str, vocabulary: Vocabulary) -> bool {
        self.node_of(word).is_some_and(|node| node.has(vocabulary.flags().1))
    }

    fn node_of(&self, word: &str) -> Option<Node> {
        let (mut children, mut found) = (0..self.0.len(), None);
        for character in word.chars() {
            let letter = Letter::from_char(character)?;
            while self.0[children.clone()].first()?.letter() != letter {
                children.start = self.0[children.start].sibling();
            }
            let node = self.0[children.start];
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
        Search { nodes: &self.0, rack, vocabulary, longest, word: Vec::new() }.walk(0..self.0.len(), visit)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Dictionary")
    }
}

type Visit<'a> = dyn FnMut(&[Letter]) -> ControlFlow<()> + 'a;

struct Search<'a> {
    nodes: &'a [Node],
    rack: Rack,
    vocabulary: Vocabulary,
    longest: usize,
    word: Vec<Letter>,
}

impl Search<'_> {
    fn walk(&mut self, mut siblings: Range<usize>, visit: &mut Visit) -> ControlFlow<()> {
        let (worth_entering, ends_word) = self.vocabulary.flags();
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

/// The file for these words, each with whether it is an everyday one. They must be distinct, sorted, and of a to z.
pub fn pack(words: &[(&str, bool)]) -> Vec<u8> {
    let (mut bytes, mut shared) = (Vec::new(), 0);
    for (index, &(word, everyday)) in words.iter().enumerate() {
        bytes.extend(word[shared..].bytes());
        let next = words.get(index + 1).map_or("", |entry| entry.0);
        shared = word.bytes().zip(next.bytes()).take_while(|(ours, theirs)| ours == theirs).count();
        bytes.push(END + (word.len() - shared) as u8 * 2 + u8::from(everyday));
    }
    bytes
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

    #[test]
    fn packed_words_unpack_with_their_flags() {
        let words = [("car", true), ("card", false), ("cards", true), ("cat", false), ("dog", true)];
        let dictionary = Dictionary::unpack(&pack(&words)).unwrap();
        for (word, everyday) in words {
            assert!(dictionary.contains(word, Vocabulary::Full), "{word}");
            assert_eq!(dictionary.contains(word, Vocabulary::Everyday), everyday, "{word}");
        }
        for text in ["", "ca", "cars", "dogs", "zoo", "c r", "cär"] {
            assert!(!dictionary.contains(text, Vocabulary::Full), "{text}");
        }
    }

    /// The checksum is no signature, so whatever gets past it must be harmless too.
    #[test]
    fn any_bytes_unpack_to_a_sound_trie_or_to_nothing() {
        let mut rng = Rng::new(1, "unpack");
        let mut sound = 0;
        for _ in 0..20_000 {
            let bytes: Vec<u8> = (0..rng.below(9)).map(|_| b"aab<\x80\x81\x82\x83\x84\xff"[rng.index(10)]).collect();
            if let Some(dictionary) = Dictionary::unpack(&bytes) {
                dictionary.spell(Rack([9; 26]), Vocabulary::Full, 9, &mut |word| assert!(!word.is_empty()));
                assert!(!dictionary.contains("abc", Vocabulary::Full));
                sound += usize::from(!bytes.is_empty());
            }
        }
        assert!(sound > 100, "{sound}");
    }
}
