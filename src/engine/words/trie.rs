//! The dictionary's file, and the one trie that it unpacks into for both rules versions.
//!
//! The file is version 1's list of words, then version 2's difference from it: a list of changes, a line feed, and a
//! bit for each familiar word from a to z, lowest bit first, which is set for a common one. The changes are the new
//! words, and the old ones that have become everyday words or are familiar but withheld.
//!
//! A list is front-coded. For each word in order, it holds the letters that the word before did not share, then one
//! byte: `END`, plus twice the number of letters that the next word does not share, plus 1 for an everyday word.
//! Counting what is dropped rather than what is kept makes every "-s, -ed, -ing" look alike to gzip.

use std::ops::Range;

use crate::engine::Letter;

const END: u8 = 0x80;

/// A letter of the trie. Nodes lie in depth-first order: a node's children follow it, up to its next sibling.
#[derive(Clone, Copy)]
pub(super) struct Node(u32);

impl Node {
    const LETTER: u32 = 0x1f;
    pub const WORD_1: u32 = 1 << 5;
    pub const WORD_2: u32 = 1 << 6;
    pub const EVERYDAY_1: u32 = 1 << 7;
    pub const EVERYDAY_2: u32 = 1 << 8;
    /// Under either version.
    pub const LEADS_TO_EVERYDAY: u32 = 1 << 9;
    /// An everyday word, or one that would be if it were not withheld.
    pub const FAMILIAR: u32 = 1 << 10;
    pub const COMMON: u32 = 1 << 11;
    const SIBLING_SHIFT: u32 = 12;

    pub fn letter(self) -> Letter {
        Letter::wrapping((self.0 & Self::LETTER) as u8)
    }

    pub fn has(self, flags: u32) -> bool {
        self.0 & flags == flags
    }

    pub fn sibling(self) -> usize {
        (self.0 >> Self::SIBLING_SHIFT) as usize
    }

    fn with_sibling(self, sibling: usize) -> Self {
        Self(self.0 & ((1 << Self::SIBLING_SHIFT) - 1) | (sibling as u32) << Self::SIBLING_SHIFT)
    }

    /// A node of version 1, joined with the same node of the changes. Either may be blank.
    fn changed_by(self, change: Self) -> Self {
        let is_old_word_listed = self.has(Self::WORD_1) && change.has(Self::WORD_2);
        let kept = if is_old_word_listed { self.0 & !Self::EVERYDAY_2 | Self::FAMILIAR } else { self.0 };
        Self(kept | change.0)
    }
}

pub(super) fn unpack(first_list: &[u8], difference: &[u8]) -> Option<Vec<Node>> {
    let (changes, rest) = difference.split_at(difference.iter().position(|&byte| byte == b'\n')?);
    let old = unpack_list(first_list, Node::WORD_1 | Node::WORD_2, Node::EVERYDAY_1 | Node::EVERYDAY_2)?;
    let changes = unpack_list(changes, Node::WORD_2, Node::EVERYDAY_2)?;
    let mut nodes = Vec::with_capacity(old.len() + changes.len());
    merge(Siblings::top(&old), Siblings::top(&changes), &mut nodes);

    let bits = rest[1..].iter().flat_map(|byte| (0..8).map(move |bit| u32::from(byte >> bit & 1)));
    for (node, bit) in nodes.iter_mut().filter(|node| node.has(Node::FAMILIAR)).zip(bits) {
        node.0 |= bit * Node::COMMON;
    }
    Some(nodes)
}

/// The trie of one list, with `word_flags` on each word and `everyday_flags` too on each everyday one.
fn unpack_list(bytes: &[u8], word_flags: u32, everyday_flags: u32) -> Option<Vec<Node>> {
    let mut nodes: Vec<Node> = Vec::with_capacity(bytes.iter().filter(|&&byte| byte < END).count());
    let mut path = Vec::new();
    for &byte in bytes {
        if byte < END {
            path.push(nodes.len());
            nodes.push(Node(Letter::from_char(char::from(byte))?.index() as u32));
            continue;
        }
        nodes.last_mut()?.0 |= word_flags;
        if byte & 1 == 1 {
            nodes.last_mut()?.0 |= everyday_flags | Node::FAMILIAR;
            path.iter().for_each(|&index| nodes[index].0 |= Node::LEADS_TO_EVERYDAY);
        }
        for _ in 0..(byte - END) / 2 {
            let index = path.pop()?;
            nodes[index] = nodes[index].with_sibling(nodes.len());
        }
    }
    path.is_empty().then_some(nodes)
}

/// The children of one node, from a to z.
struct Siblings<'a> {
    nodes: &'a [Node],
    range: Range<usize>,
}

impl<'a> Siblings<'a> {
    const NONE: Self = Self { nodes: &[], range: 0..0 };

    fn top(nodes: &'a [Node]) -> Self {
        Self { nodes, range: 0..nodes.len() }
    }

    fn first(&self) -> Option<Node> {
        self.nodes[self.range.clone()].first().copied()
    }

    /// Takes the first one with its children, if it has this letter.
    fn take(&mut self, letter: Letter) -> Option<(Node, Self)> {
        let node = self.first().filter(|node| node.letter() == letter)?;
        let children = Self { nodes: self.nodes, range: self.range.start + 1..node.sibling() };
        self.range.start = node.sibling();
        Some((node, children))
    }
}

fn merge(mut old: Siblings, mut changes: Siblings, merged: &mut Vec<Node>) {
    while let Some(changed) = changes.first().map(Node::letter) {
        let letter = old.first().map_or(changed, |node| node.letter().min(changed));
        let (node, children) = old.take(letter).unwrap_or((Node(0), Siblings::NONE));
        let (change, changed_children) = changes.take(letter).unwrap_or((Node(0), Siblings::NONE));
        let index = merged.len();
        merged.push(node.changed_by(change));
        merge(children, changed_children, merged);
        merged[index] = merged[index].with_sibling(merged.len());
    }
    // No change touches the rest, which only moves along.
    let shift = merged.len() - old.range.start;
    merged.extend(old.nodes[old.range].iter().map(|node| node.with_sibling(node.sibling() + shift)));
}

/// The list of these words, each with whether it is an everyday one. They must be distinct, sorted, and of a to z.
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

/// Version 2's difference: its changes, as for `pack`, and whether each familiar word is a common one.
pub fn pack_difference(changes: &[(&str, bool)], common: &[bool]) -> Vec<u8> {
    let to_byte = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    pack(changes).into_iter().chain([b'\n']).chain(common.chunks(8).map(to_byte)).collect()
}
