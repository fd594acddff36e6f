use leptos::prelude::*;

use super::back_to_board;
use crate::engine::merge::Merge;
use crate::engine::{Mode, Status};
use crate::formats::{Summary, counted};
use crate::store::{history, table};
use crate::ui::play;
use crate::ui::play::end_card::{Ending, counting_up};
use crate::ui::widgets::tiles::{glaze_name, swatch};
use crate::ui::widgets::{block, button, figure, nothing, span};

pub fn ending(merge: &Merge, summary: &Summary) -> Ending {
    let title = match summary.status {
        Status::Playing => format!("{} fired!", merge.target().value()),
        Status::Won => "Cleared".to_owned(),
        Status::Lost if summary.mode == Mode::MergeSpeed => format!("Short of {}", merge.target().value()),
        Status::Lost => "The kiln is full".to_owned(),
    };
    let mut figures = vec![figure("Score", counting_up(summary.score))];
    if summary.mode == Mode::MergeSpeed {
        let best = history::best(summary.mode).and_then(|best| best.feat());
        figures.splice(..0, summary.feat().map(|time| figure("Time", time.to_string().into_any())));
        figures.extend(best.map(|best| figure("Best time", best.to_string().into_any())));
    }
    let details = format!("Best glaze · {}", counted(summary.moves, "move", "moves"));
    let glaze = block(
        "best-glaze",
        vec![
            swatch(summary.count),
            block("", vec![span("best-glaze-name", glaze_name(summary.count)), span("fine-print", &details)]),
        ],
    );
    let mut actions =
        vec![button("New game", if summary.status == Status::Playing { "" } else { "primary" }, play::new_game)];
    if summary.status == Status::Playing {
        actions.insert(0, button("Keep going", "primary", back_to_board(table::keep_going)));
    } else if merge.can_undo() {
        actions.push(button("Undo", "", back_to_board(super::undo)));
    }
    Ending { title, body: vec![block("figures", figures), glaze], actions, footer: nothing() }
}
