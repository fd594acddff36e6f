//! A score with its rank, as both dialects give it.

use serde::Deserialize;

use super::figures::Figures;
use crate::engine::Day;

#[derive(Debug, Deserialize)]
pub struct Ranked {
    pub rank: u32,
    pub result: StoredResult,
}

#[derive(Debug, Deserialize)]
pub struct StoredResult {
    pub id: u64,
    pub player: String,
    pub name: String,
    pub named_on: Day,
    pub date: String,
    pub has_log: bool,
    #[serde(flatten)]
    pub figures: Figures,
}
