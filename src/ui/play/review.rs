//! What the bots make of a game, beside its replay.

use std::rc::Rc;

use leptos::prelude::*;

use super::input;
use super::replay::Viewer;
use crate::engine::words::masked;
use crate::engine::{Action, Kind, Record};
use crate::formats::{GameLink, counted, grouped};
use crate::jobs::{Job, Remark, Reply};
use crate::platform::page;
use crate::store::jobs;
use crate::ui::scope::Holder;
use crate::ui::sliding::logged_slide;
use crate::ui::widgets::chart::{Bar, bars};
use crate::ui::widgets::tiles::glaze_class;
use crate::ui::widgets::waiting::{failure, progress};
use crate::ui::widgets::{Pane, block, button, heading, link, list, nothing, paragraph, section, span};

const CHART_COLUMNS: usize = 20;

#[derive(Clone, Copy)]
struct Review {
    record: StoredValue<Record>,
    viewer: Viewer,
    worker: Holder,
    chart: Pane,
    remarks: Pane,
    /// The search under way, and what the last one found.
    search: Pane,
}

pub fn view(record: Record, viewer: Viewer) -> AnyView {
    let review = Review {
        record: StoredValue::new(record),
        viewer,
        worker: Holder::new(),
        chart: Pane::new(),
        remarks: Pane::new(),
        search: Pane::new(),
    };
    review.start();
    section("review", "Review", vec![review.chart.view(), review.remarks.view(), review.search.view()])
}

impl Review {
    fn kind(self) -> Kind {
        self.record.with_value(|record| record.mode.kind())
    }

    fn start(self) {
        self.remarks.show(move || button("Cancel", "small", move || self.cancel()));
        self.hear(Reply::Progress(0));
        self.run(Job::Review(self.record.get_value()));
    }

    fn run(self, job: Job) {
        self.worker.hold(jobs::start(&job, Rc::new(move |reply| self.hear(reply))));
    }

    fn cancel(self) {
        self.worker.release();
        self.search.clear();
        self.remarks.show(move || button("Review this game", "small", move || self.start()));
    }

    fn hear(self, reply: Reply) {
        if reply.ends_job() {
            self.worker.release();
        }
        match reply {
            Reply::Progress(percent) => self.search.show(move || progress("Reviewing", percent.into())),
            Reply::Chart(points) => self.chart.show(move || chart(&points)),
            Reply::Remarks(remarks) => {
                self.remarks.show(move || self.list(&remarks));
                self.search.clear();
                if self.kind() == Kind::Word {
                    self.search.say("Searching for par…".to_owned());
                    self.run(Job::Par(self.record.get_value()));
                }
            }
            Reply::Par(line, is_proved) => self.search.show(move || par(&line, is_proved)),
            Reply::Failed(reason) => {
                self.remarks.clear();
                self.search.show(move || failure(&reason, move || self.start()));
            }
            _ => {}
        }
    }

    fn list(self, remarks: &[Remark]) -> AnyView {
        let title = match self.kind() {
            Kind::Merge if remarks.is_empty() => "The coach found no costly move",
            _ if remarks.is_empty() => "There is nothing to review yet",
            Kind::Word => "Guess by guess",
            Kind::Merge => "The costliest moves",
            Kind::Stack => "Word by word",
        };
        block("", vec![heading(3, title), list("remarks", remarks.iter().map(|remark| self.remark(remark)).collect())])
    }

    fn remark(self, remark: &Remark) -> AnyView {
        let Remark { turn, figure, position, .. } = *remark;
        let [played, better] = [&remark.played, &remark.better].map(|word| masked(word).to_ascii_uppercase());
        let cue = logged_slide(&remark.better).filter(|_| self.kind() == Kind::Merge);
        let (what, verdict) = match self.kind() {
            Kind::Word => (
                format!("Guess {turn}: {played}"),
                format!(
                    "{} still fitted. {} {better}.",
                    counted(figure, "answer", "answers"),
                    if figure == 1 { "It was" } else { "The likeliest was" }
                ),
            ),
            Kind::Merge => {
                let name = |text| logged_slide(text).map_or("", |direction| direction.name());
                // In thousandths of a lost game.
                let weight = match figure {
                    ..100 => "A small slip",
                    100..400 => "A mistake",
                    400..1000 => "A blunder",
                    _ => "It put the whole game at risk",
                };
                let verdict = format!("Better: {}. {weight}.", name(&remark.better));
                (format!("Move {}: {}", grouped(turn.into()), name(&remark.played)), verdict)
            }
            Kind::Stack if better.is_empty() => (format!("{turn}. {played}"), "No everyday word was there.".to_owned()),
            Kind::Stack if better == played => {
                (format!("{turn}. {played}"), "You found the best everyday word.".to_owned())
            }
            Kind::Stack => {
                (format!("{turn}. {played}"), format!("Best everyday word: {better}, worth {figure} before the combo."))
            }
        };
        let show = move || {
            self.viewer.seek(position as usize);
            page::scroll_to_top();
            // After the viewer has set its own cue for the new position.
            queue_microtask(move || {
                cue.into_iter().for_each(|direction| input::set_cue(Some(Action::Slide(direction))))
            });
        };
        block(
            "remark",
            vec![block("", vec![span("remark-turn", &what), span("", &verdict)]), button("Show", "small", show)],
        )
    }
}

/// The score as the game went on, each column in the glaze of the best tile then.
fn chart(points: &[[u32; 3]]) -> AnyView {
    let bar = |&[moves, score, tile]: &[u32; 3]| Bar {
        label: String::new(),
        value: score,
        description: format!("Move {moves}: {score} points, best tile {tile}"),
        class: glaze_class(tile.trailing_zeros()),
    };
    let step = points.len().div_ceil(CHART_COLUMNS).max(1);
    let columns = points.chunks(step).filter_map(<[_]>::last).map(bar).collect();
    let [moves, score, _] = points.last().copied().unwrap_or_default();
    let scale =
        format!("From the first move to {} at move {}.", counted(score, "point", "points"), grouped(moves.into()));
    block(
        "",
        vec![heading(3, "Score and best glaze"), bars("columns is-dense", columns), paragraph("fine-print", &scale)],
    )
}

fn par(line: &Record, is_proved: bool) -> AnyView {
    let Ok(game) = line.replay(None) else { return nothing() };
    let claim = if is_proved { "That is the best possible" } else { "That is the shortest way found" };
    let text = format!("{claim} for a player who knows the word, and spells it on the first guess.");
    let watch = link("Watch par", "button small", &format!("{}&watch=1", GameLink::to_replay(line)));
    block(
        "par",
        vec![heading(3, &format!("Par: {}", counted(game.moves(), "move", "moves"))), paragraph("", &text), watch],
    )
}
