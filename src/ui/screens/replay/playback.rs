use leptos::prelude::*;

use crate::engine::{Action, Actions, Record};
use crate::links::{GameLink, MendLink, Screen};
use crate::store::game::{CurrentGame, use_game};
use crate::ui::game_parts::use_input;
use crate::ui::hooks::Timer;

const SPEEDS: [u32; 4] = [1, 2, 4, 16];

/// Plays a record into the current game. A position counts the actions that have been played.
#[derive(Clone, Copy)]
pub struct Playback {
    pub record: StoredValue<Record>,
    /// Whose lost game it is, if it is here to be taken over.
    pub mend: StoredValue<Option<MendLink>>,
    pub length: usize,
    position: RwSignal<usize>,
    /// Where in the log each action begins, and where the last one ends.
    starts: StoredValue<Vec<usize>>,
    /// An index of `SPEEDS`.
    speed: RwSignal<usize>,
    is_playing: RwSignal<bool>,
    /// What the review would have done at this position.
    better: RwSignal<Option<Action>>,
    /// What it says of this position.
    pub caption: RwSignal<String>,
    game: CurrentGame,
}

impl Playback {
    pub fn new(record: Record, is_playing: bool, mend: Option<MendLink>) -> Self {
        let mut starts = vec![0];
        for action in Actions::new(&record.log).flatten() {
            starts.push(starts[starts.len() - 1] + action.to_string().len());
        }
        let playback = Self {
            record: StoredValue::new(record),
            mend: StoredValue::new(mend),
            length: starts.len() - 1,
            position: RwSignal::new(0),
            starts: StoredValue::new(starts),
            speed: RwSignal::new(0),
            is_playing: RwSignal::new(is_playing),
            better: RwSignal::new(None),
            caption: RwSignal::default(),
            game: use_game(),
        };
        let (input, timer) = (use_input(), Timer::new());
        Effect::new(move || {
            let word = playback.next_action().filter(|action| matches!(action, Action::Submit(_) | Action::Swap(_)));
            input.cue.set(word.or(playback.better.get()));
        });
        Effect::new(move || match playback.next_action().filter(|_| playback.is_playing.get()) {
            Some(action) => timer.after(pause_before(&action) / playback.speed(), move || playback.advance()),
            None => timer.cancel(),
        });
        playback
    }

    pub fn position(self) -> usize {
        self.position.get()
    }

    pub fn speed(self) -> u32 {
        SPEEDS[self.speed.get()]
    }

    pub fn is_running(self) -> bool {
        self.is_playing.get() && self.position() < self.length
    }

    pub fn speed_up(self) {
        self.speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len());
    }

    /// Plays or pauses. At the end it starts again.
    pub fn toggle(self) {
        let was_running = self.is_running();
        if self.position() == self.length {
            self.seek(0);
        }
        self.is_playing.set(!was_running);
    }

    /// Pauses one action further on.
    pub fn step(self) {
        self.is_playing.set(false);
        self.advance();
    }

    /// Pauses at a position.
    pub fn seek(self, position: usize) {
        let position = position.min(self.length);
        self.game.seek(self.record_at(position));
        self.position.set(position);
        self.is_playing.set(false);
        self.forget_advice();
    }

    /// Pauses at a position, and points at a better action if there is one.
    pub fn show(self, position: usize, better: Option<Action>, caption: String) {
        self.seek(position);
        self.better.set(better);
        self.caption.set(caption);
    }

    fn forget_advice(self) {
        self.better.set(None);
        self.caption.set(String::new());
    }

    /// The game that Play from here opens at a position.
    pub fn game_from(self, position: usize) -> Screen {
        Screen::Play(GameLink::FromHere(self.record_at(position), self.mend.get_value()))
    }

    fn record_at(self, position: usize) -> Record {
        let end = self.starts.read_value()[position];
        self.record.with_value(|record| record.with_log(&record.log[..end]))
    }

    fn next_action(self) -> Option<Action> {
        let start = self.starts.read_value()[self.position()];
        self.record.with_value(|record| Actions::new(&record.log[start..]).next()?.ok())
    }

    fn advance(self) {
        if self.next_action().is_some_and(|action| self.game.play(&action).is_ok()) {
            *self.position.write() += 1;
            self.forget_advice();
        }
    }
}

fn pause_before(action: &Action) -> u32 {
    match action {
        Action::Slide(_) => 380,
        Action::Submit(_) | Action::Swap(_) => 1500,
        _ => 750,
    }
}
