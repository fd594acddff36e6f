//! Each word that stood, beside the best everyday word on the same free tiles.

use super::walk::{LogStep, walk};
use crate::engine::words::{Dictionary, masked};
use crate::engine::{AnyGame, Record, RecordError};
use crate::jobs::Remark;

pub(super) fn review(record: &Record, dictionary: Option<&Dictionary>) -> Result<Vec<Remark>, RecordError> {
    let mut remarks = Vec::new();
    walk(record, dictionary, |LogStep { position, before, after, .. }| {
        let (AnyGame::Stack(before), AnyGame::Stack(after)) = (before, after) else { return };
        remarks.truncate(after.words().len());
        let Some(accepted) = after.words().get(before.words().len()) else { return };
        let best = before.best_everyday_word().map(|cells| before.preview(&cells));
        let (better, figure) = best.map(|best| (best.word, best.breakdown.rarity())).unwrap_or_default();
        let turn = after.words().len() as u32;
        remarks.push(Remark { position, turn, played: masked(&accepted.word), better, figure });
    })?;
    Ok(remarks)
}
