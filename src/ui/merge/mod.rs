//! Merge's part of the Play screen.

mod ending;
mod gauges;

use std::rc::Rc;

pub use ending::ending;
use leptos::prelude::*;

use super::play::{self, Parts, input, note};
use super::scope::{Holder, on_events};
use super::sliding;
use super::widgets::tiles::glaze_name;
use super::widgets::{block, button, explaining_tool, figure, nothing, paragraph, show, text, ticking, tool};
use crate::engine::merge::Merge;
use crate::engine::{Action, AnyGame, Direction, Event, Game, Mode};
use crate::formats::{Feat, clock_time, grouped};
use crate::jobs::{Job, Reply};
use crate::platform::elements;
use crate::store::{Session, history, jobs, table};

fn read<T: Default>(look: impl FnOnce(&Merge) -> T) -> T {
    table::read_game(AnyGame::merge, look)
}

pub fn parts(mode: Mode) -> Parts {
    let coach = Holder::new();
    input::on_key(take_key);
    on_events(move |events| {
        if !input::is_watching() {
            // A hint is for one position only.
            coach.release();
            input::set_cue(None);
        }
        if events.contains(&Event::Streak) {
            elements::flash(".board-edge", "");
        }
    });
    let score = block("score", vec![text(|| grouped(read(Merge::score))), gauges::points()]);
    let mut figures = vec![figure("Score", score)];
    if !input::is_watching() {
        if mode == Mode::MergeSpeed {
            let time =
                ticking(250, || table::read(Session::is_running), || clock_time(table::read(Session::elapsed_ms)));
            figures.push(figure("Time", time));
        }
        figures.push(figure("Best", text(move || best(mode))));
    }
    let undos = || read(Merge::undos_left).to_string();
    Parts {
        figures,
        past: gauges::ladder(),
        bar: gauges::streak_meter(),
        board: block("board-frame", vec![show(is_paused, pause_cover), sliding::board()]),
        strip: nothing(),
        standing_note,
        controls: vec![
            explaining_tool("undo", "Undo", Some(undos), || read(Merge::can_undo), Box::new(undo)),
            tool(
                "hint",
                "Hint",
                None,
                || play::is_playing() && !is_paused(),
                move || play::ask_for_hint(move || hint(coach)),
            ),
            sliding::pad(),
            play::new_game_tool(),
        ],
    }
}

fn undo() {
    input::act(&Action::Undo);
}

fn take_key(event: &web_sys::KeyboardEvent) -> bool {
    // By position, so that the four keys sit together on any layout.
    let by_position = ["KeyA", "KeyW", "KeyD", "KeyS"].iter().position(|&code| code == event.code());
    match sliding::arrow_key(&event.key()).or(by_position.map(|index| Direction::ALL[index])) {
        Some(direction) => input::act(&Action::Slide(direction)),
        None if input::typed_letter(event).is_some_and(|letter| letter.lower() == 'u') => undo(),
        None => return false,
    }
    true
}

fn best(mode: Mode) -> String {
    let so_far = table::read(|session| if session.summary().is_fair() { session.game.score() } else { 0 });
    match history::best(mode).and_then(|best| best.feat()) {
        Some(Feat::Score(score)) => grouped(score.max(so_far)),
        Some(time) => time.to_string(),
        None if mode == Mode::MergeSpeed => "–".to_owned(),
        None => grouped(so_far),
    }
}

fn standing_note() -> AnyView {
    let goal = |merge: &Merge| match u32::from(merge.best_tile().power()) + 1 {
        _ if merge.moves() == 0 => format!("Slide equal tiles together. Make {}.", merge.target().value()),
        next => format!("The next glaze is {}, at {}.", glaze_name(next), 1u64 << next),
    };
    if play::is_playing() { paragraph("", &read(goal)) } else { nothing() }
}

fn is_paused() -> bool {
    table::read(Session::is_paused)
}

/// For a button that goes once it is pressed, and would take the focus with it.
fn back_to_board(resume: fn()) -> impl Fn() {
    move || {
        resume();
        elements::focus("[data-board]");
    }
}

fn pause_cover() -> AnyView {
    block("pause-cover", vec![paragraph("", "Paused"), button("Resume", "honey", back_to_board(input::resume))])
}

fn hint(coach: Holder) {
    if table::play(&Action::Hint).is_err() {
        return;
    }
    let Some(record) = table::read(|session| Some(session.saved.record.clone())) else { return };
    note::write("The coach is thinking…".to_owned());
    let hear = |reply| match reply {
        Reply::Hint(slide) => {
            if let Some(direction) = sliding::logged_slide(&slide) {
                input::set_cue(Some(Action::Slide(direction)));
                note::tell(format!("The coach would slide {}.", direction.name()));
            }
        }
        Reply::Failed(reason) => note::tell(reason),
        _ => {}
    };
    coach.hold(jobs::start(&Job::Hint(record), Rc::new(hear)));
}
