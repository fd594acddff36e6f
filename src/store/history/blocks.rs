//! The results as they are stored, a block of days to a key.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::engine::Day;
use crate::formats::{Block, Prefix, Results};
use crate::store::signals::*;
use crate::store::storage::{Storage, Table};

/// What was last parsed, beside the digest of its text. Comparing that needs no word from another tab.
type Parsed = StoredValue<(u64, Arc<Results>)>;

#[derive(Clone, Copy)]
pub struct Blocks {
    table: Table<Block, Results>,
    /// Each move of a Daily asks about its attempt.
    one: Parsed,
    all: Parsed,
}

impl Blocks {
    pub fn new(storage: Storage) -> Self {
        Self { table: Table::claim(storage, Prefix::Results), one: Parsed::default(), all: Parsed::default() }
    }

    pub fn names(self) -> Vec<Block> {
        self.table.names()
    }

    pub fn get(self, block: Block) -> Arc<Results> {
        self.read(&[block], self.one)
    }

    pub fn all(self) -> Arc<Results> {
        self.read(&self.names(), self.all)
    }

    /// It changes whenever a result does.
    pub fn digest(self) -> u64 {
        self.digest_of(&self.names())
    }

    pub fn put(self, block: Block, results: &Results) {
        self.table.put(block, results);
    }

    pub fn is_saved(self, block: Block) -> bool {
        self.table.is_saved(block)
    }

    fn read(self, blocks: &[Block], parsed: Parsed) -> Arc<Results> {
        let digest = self.digest_of(blocks);
        if digest != parsed.read_value().0 {
            let results = blocks.iter().filter_map(|&block| self.table.get(block)).flatten().collect();
            parsed.set_value((digest, Arc::new(results)));
        }
        parsed.read_value().1.clone()
    }

    fn digest_of(self, blocks: &[Block]) -> u64 {
        let mut hasher = DefaultHasher::new();
        blocks.iter().for_each(|&block| self.table.text(block).hash(&mut hasher));
        hasher.finish()
    }
}

/// The items of each block that has any, the oldest block first.
pub fn by_block<T>(items: Vec<T>, day_of: impl Fn(&T) -> Day) -> Vec<Vec<T>> {
    let mut blocks: Vec<(Block, Vec<T>)> = Vec::new();
    for item in items {
        let block = Block::of(day_of(&item));
        match blocks.binary_search_by_key(&block, |(block, _)| *block) {
            Ok(index) => blocks[index].1.push(item),
            Err(index) => blocks.insert(index, (block, vec![item])),
        }
    }
    blocks.into_iter().map(|(_, items)| items).collect()
}
