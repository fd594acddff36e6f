//! A shallow search of every move finds the suspects, and a deep one judges them.

use super::walk::{LogStep, walk};
use crate::bots::coach::{BUDGET, advise};
use crate::engine::Number;
use crate::engine::{Action, AnyGame, Direction, Grid, Record, RecordError};
use crate::jobs::{Remark, Reply};

const CHART_STEPS: usize = 100;
const SUSPECTS: usize = 10;
const REMARKS: usize = 3;
/// Slides for the whole shallow pass, so that a long game takes little longer than a short one.
const SHALLOW_BUDGET: usize = 40_000_000;
const SHALLOW_BUDGET_A_MOVE: (usize, usize) = (200, 40_000);
const DEEP_BUDGET: u32 = 5 * BUDGET;
/// The shallow pass's share of the progress, in percent.
const SHALLOW_SHARE: usize = 70;

struct JudgedMove {
    position: u32,
    turn: u32,
    grid: Grid<Number>,
    slide: Direction,
}

impl JudgedMove {
    /// What the move cost, and the best slide.
    fn judged(&self, budget: u32) -> (f32, Direction) {
        advise(&self.grid, budget).map_or((0.0, self.slide), |advice| (advice.cost(self.slide), advice.best))
    }
}

pub(super) fn review(record: &Record, send: &mut dyn FnMut(Reply)) -> Result<Vec<Remark>, RecordError> {
    let (moves, points) = moves_that_stood(record)?;
    let steps = moves.len().min(CHART_STEPS);
    send(Reply::Chart((0..=steps).map(|step| points[step * moves.len() / steps.max(1)]).collect()));

    let mut shown = 0;
    let mut progress = |percent: usize| {
        if percent > shown {
            shown = percent;
            send(Reply::Progress(percent as u8));
        }
    };
    let (least, most) = SHALLOW_BUDGET_A_MOVE;
    let budget = (SHALLOW_BUDGET / moves.len().max(1)).clamp(least, most) as u32;
    let mut suspects = Vec::new();
    for (index, played) in moves.iter().enumerate() {
        suspects.push((played.judged(budget), played));
        progress(SHALLOW_SHARE * (index + 1) / moves.len());
    }
    keep_costliest(&mut suspects, SUSPECTS);
    for (index, (judgement, played)) in suspects.iter_mut().enumerate() {
        *judgement = played.judged(DEEP_BUDGET);
        progress(SHALLOW_SHARE + (100 - SHALLOW_SHARE) * (index + 1) / SUSPECTS);
    }
    keep_costliest(&mut suspects, REMARKS);

    let remark = |((cost, better), played): ((f32, Direction), &JudgedMove)| Remark {
        position: played.position,
        turn: played.turn,
        played: Action::Slide(played.slide).to_string(),
        better: Action::Slide(better).to_string(),
        figure: (cost * 1000.0).ceil() as u32,
    };
    Ok(suspects.into_iter().map(remark).collect())
}

fn keep_costliest(judged: &mut Vec<((f32, Direction), &JudgedMove)>, count: usize) {
    judged.retain(|((cost, _), _)| *cost > 0.0);
    judged.sort_by(|((one, _), _), ((other, _), _)| other.total_cmp(one));
    judged.truncate(count);
}

/// The moves that were not undone, and the chart's point at the start and after each.
fn moves_that_stood(record: &Record) -> Result<(Vec<JudgedMove>, Vec<[u32; 3]>), RecordError> {
    let point = |game: &AnyGame| {
        let best_tile = game.merge().map_or(0, |merge| merge.best_tile().value());
        [game.moves(), u32::try_from(game.score()).unwrap_or(u32::MAX), best_tile]
    };
    let (mut moves, mut points) = (Vec::new(), vec![point(&record.start(None)?)]);
    walk(record, None, |LogStep { position, action, before, after, .. }| match (action, before) {
        (Action::Slide(slide), AnyGame::Merge(merge)) => {
            moves.push(JudgedMove { position, turn: after.moves(), grid: *merge.grid(), slide });
            points.push(point(after));
        }
        (Action::Undo, _) => {
            moves.pop();
            points.pop();
        }
        _ => {}
    })?;
    Ok((moves, points))
}
