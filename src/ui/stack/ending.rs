use leptos::prelude::*;

use crate::engine::stack::{Accepted, Stack};
use crate::engine::{Action, Record, Status};
use crate::formats::{GameLink, Summary, counted, grouped};
use crate::ui::play;
use crate::ui::play::end_card::{Ending, counting_up};
use crate::ui::screens::leaderboard;
use crate::ui::widgets::{block, button, figure, link, paragraph, span};

pub fn ending(stack: &Stack, summary: &Summary, record: &Record) -> Ending {
    let won = summary.status == Status::Won;
    let figures = vec![
        figure("Score", counting_up(summary.score)),
        figure("Words", summary.count.to_string().into_any()),
        figure("Longest run", stack.longest_run().to_string().into_any()),
    ];
    let word = |label, word: Option<&Accepted>, detail: fn(&Accepted) -> String| {
        word.map(|word| figure(label, block("", vec![span("top-word", &word.word), span("fine-print", &detail(word))])))
    };
    let words = [
        word("Best word", stack.best_word(), |word| format!(" {}", word.breakdown.score())),
        word("Rarest word", stack.rarest_word(), |word| format!(" {}", word.breakdown.tier().name())),
    ];
    let left = counted(stack.tiles_left() as u32, "tile", "tiles");
    let bonus = match grouped(stack.end_bonus()) {
        bonus if won => format!("With {bonus} for clearing the pile."),
        penalty if summary.score == 0 => format!("With {penalty} for the {left} left. No game ends below 0."),
        penalty => format!("With {penalty} for the {left} left."),
    };
    let solution = Record {
        log: stack.solution().iter().map(|cells| Action::Submit(cells.clone()).to_string()).collect(),
        ..record.clone()
    };
    Ending {
        title: if won { "Pile cleared" } else { "The pile stands" }.to_owned(),
        body: vec![
            block("figures", figures),
            paragraph("fine-print", &bonus),
            block("figures top-words", words.into_iter().flatten().collect()),
        ],
        actions: vec![
            button("New game", "primary", play::new_game),
            link(
                if won { "Show another way" } else { "Show a way to clear it" },
                "button",
                &format!("{}&watch=1", GameLink::to_replay(&solution)),
            ),
        ],
        footer: leaderboard::brief(summary.mode, summary.id),
    }
}
