use leptos::prelude::*;

use super::newer_daily;
use crate::engine::word::Word;
use crate::engine::words::masked;
use crate::engine::{Mode, Status};
use crate::formats::{Origin, Summary, clock_time, out_of};
use crate::platform::clock;
use crate::store::dailies;
use crate::ui::play;
use crate::ui::play::end_card::Ending;
use crate::ui::widgets::definition::definition;
use crate::ui::widgets::tiles::{picture, slot};
use crate::ui::widgets::{block, button, figure, link, live, nothing, span, ticking};

pub fn ending(word: &Word, summary: &Summary) -> Ending {
    let won = summary.status == Status::Won;
    let is_attempt = summary.mode == Mode::WordDaily && summary.origin == Origin::Own;
    let title = match summary.count {
        _ if !won => "Out of guesses",
        1 => "Flawless firing",
        2 => "Masterwork",
        3 => "Beautifully fired",
        guesses if guesses == u32::from(word.guess_limit()) => "Just in time",
        _ => "Well fired",
    };
    let answer = masked(&summary.word);
    let slots = answer.chars().map(|letter| slot(if won { "is-correct" } else { "is-filled" }, &letter.to_string()));
    let guesses = out_of(won.then_some(summary.count), word.guess_limit());
    let mut figures =
        vec![figure("Guesses", guesses.into_any()), figure("Moves", summary.moves.to_string().into_any())];
    if is_attempt {
        figures.push(figure("Streak", span("streak", &dailies::stats().streak.to_string())));
    }
    let again = match summary.mode {
        _ if is_attempt => button("Practice", "", play::new_game),
        Mode::WordDaily => link("Another day", "button", &format!("#/archive?day={}", summary.day)),
        _ => button("New game", "primary", play::new_game),
    };
    Ending {
        title: title.to_owned(),
        body: vec![
            if won { nothing() } else { picture("figure-label", "", vec!["The word was".into_any()]) },
            picture("guess answer", &format!("The word was {answer}"), slots.collect()),
            definition(&summary.word, nothing),
            block("figures", figures),
        ],
        actions: vec![again],
        footer: if is_attempt { live(next_daily) } else { nothing() },
    }
}

fn next_daily() -> AnyView {
    newer_daily("Play the new Daily", "button primary").unwrap_or_else(countdown)
}

pub fn countdown() -> AnyView {
    let left = || clock_time(u64::from(clock::ms_until_midnight()).next_multiple_of(1000));
    block("countdown", vec![span("", "Next Daily in "), ticking(1000, || true, left)])
}
