//! The replay viewer: a record, played on the same table and boards as a game.

use leptos::prelude::*;

use super::{arrange, input, review, staged};
use crate::engine::{Action, Actions, Record};
use crate::formats::{Address, GameLink};
use crate::platform::{elements, page};
use crate::store::{opening, table};
use crate::ui::scope::{Holder, watch};
use crate::ui::widgets::{block, button, custom_tool, icon, live, nothing, share, span, text, tool};
use crate::ui::{games, router};

const SPEEDS: [u32; 4] = [1, 2, 4, 16];

struct Tape {
    record: Record,
    /// Where in the log each action begins, and where the last one ends.
    starts: Vec<usize>,
}

/// The controls of a replay. A position counts the actions that have been played.
#[derive(Clone, Copy)]
pub struct Viewer {
    tape: StoredValue<Tape>,
    position: RwSignal<usize>,
    speed: RwSignal<usize>,
    is_playing: RwSignal<bool>,
}

impl Viewer {
    fn new(record: Record, is_playing: bool) -> Self {
        let mut starts = vec![0];
        for action in Actions::new(&record.log).flatten() {
            starts.push(starts[starts.len() - 1] + action.to_string().len());
        }
        Self {
            tape: StoredValue::new(Tape { record, starts }),
            position: RwSignal::new(0),
            speed: RwSignal::new(0),
            is_playing: RwSignal::new(is_playing),
        }
    }

    fn length(self) -> usize {
        self.tape.with_value(|tape| tape.starts.len() - 1)
    }

    fn next_action(self) -> Option<Action> {
        let position = self.position.get();
        self.tape.with_value(|tape| Actions::new(&tape.record.log[tape.starts[position]..]).next()?.ok())
    }

    fn step(self) {
        if self.next_action().is_some_and(|action| table::play(&action).is_ok()) {
            self.position.set(self.position.get() + 1);
        }
    }

    /// Pauses at a position.
    pub fn seek(self, position: usize) {
        let position = position.min(self.length());
        table::seek(&self.tape.with_value(|tape| Record {
            log: tape.record.log[..tape.starts[position]].to_owned(),
            ..tape.record.clone()
        }));
        self.position.set(position);
        self.is_playing.set(false);
    }

    fn is_running(self) -> bool {
        self.is_playing.get() && self.position.get() < self.length()
    }

    fn toggle(self) {
        let was_running = self.is_running();
        if self.position.get() == self.length() {
            self.seek(0);
        }
        self.is_playing.set(!was_running);
    }

    /// Shows what comes next, and plays it when its time comes.
    fn run(self) {
        let timer = Holder::new();
        watch(move || {
            let next = self.next_action();
            input::set_cue(next.clone().filter(|action| matches!(action, Action::Submit(_) | Action::Swap(_))));
            match next.filter(|_| self.is_playing.get()) {
                Some(action) => timer.after(pause_before(&action) / SPEEDS[self.speed.get()], move || self.step()),
                None => timer.release(),
            }
        });
    }

    fn controls(self) -> Vec<AnyView> {
        let step = move || {
            self.is_playing.set(false);
            self.step();
        };
        let toggle_icon = live(move || icon(if self.is_running() { "pause" } else { "resume" }));
        let toggle_label = text(move || if self.is_running() { "Pause" } else { "Play" }.to_owned());
        let speed = block("tool-figure", vec![text(move || format!("{}×", SPEEDS[self.speed.get()]))]);
        let speed_up = move || self.speed.set((self.speed.get() + 1) % SPEEDS.len());
        let scrubber = view! {
            <input
                type="range"
                aria-label="Position"
                max=self.length().to_string()
                prop:value=move || self.position.get().to_string()
                on:input=move |event| self.seek(event_target_value(&event).parse().unwrap_or(0))
            />
        };
        vec![
            tool("previous", "Back", None, || true, move || self.seek(self.position.get().saturating_sub(1))),
            custom_tool("", toggle_icon, toggle_label, || true, Box::new(move || self.toggle())),
            tool("next", "Step", None, || true, step),
            scrubber.into_any(),
            custom_tool("", speed, span("", "Speed"), || true, Box::new(speed_up)),
        ]
    }
}

fn pause_before(action: &Action) -> u32 {
    match action {
        Action::Slide(_) => 380,
        Action::Submit(_) | Action::Swap(_) => 1500,
        _ => 750,
    }
}

fn ways_on(is_watch_only: bool) -> AnyView {
    let mut ways = vec![button("Close", "small", router::back)];
    if !is_watch_only {
        // Only where the review lies below the board.
        ways.push(button("Read the review", "small primary to-review", || elements::bring_up(".review h2")));
    }
    block("actions replay-ways", ways)
}

pub fn screen(address: &Address) -> AnyView {
    let (link, is_watch_only) = (GameLink::of(address), address.parameter("watch").is_some());
    let opened = StoredValue::new(None);
    staged(std::sync::Arc::new(move || opened.set_value(opening::open_replay(link.clone()))), move |mode| {
        let Some(record) = opened.get_value() else { return nothing() };
        let viewer = Viewer::new(record.clone(), is_watch_only);
        let mut parts = games::parts(mode);
        parts.controls = viewer.controls();
        parts.standing_note = nothing;
        viewer.run();
        let address = page::site_address() + &GameLink::to_replay(&record);
        let mut side = vec![share::buttons("Copy link", move || address.clone())];
        if !is_watch_only {
            side.insert(0, review::view(record, viewer));
        }
        block("replay", vec![arrange(parts, ways_on(is_watch_only)), block("replay-side", side)])
    })
}
