use leptos::ev;
use leptos::prelude::*;

use crate::engine::{Event, Status};
use crate::platform::audio::Synth;
use crate::store::Store;
use crate::ui::hooks::use_window_event;

/// Semitones of a major pentatonic scale, in which any notes sound well together.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];

#[derive(Clone, Copy)]
pub enum Sound {
    /// Heavier tiles ring lower and longer.
    Merge {
        weight: u8,
    },
    Commit,
    NewLock,
    Win,
    Loss,
    Shuffle,
    Streak,
    /// Rises with the length of the word.
    Pick {
        length: usize,
    },
    Unpick,
    Accepted,
    Rejected,
    Combo {
        level: u32,
    },
    Clear,
}

#[derive(Clone, Copy)]
pub struct Sounds {
    is_on: Memo<bool>,
    synth: StoredValue<Synth, LocalStorage>,
}

pub fn use_sounds() -> Sounds {
    expect_context()
}

impl Sounds {
    pub fn new(store: Store) -> Self {
        let is_on = Memo::new(move |_| store.settings.get().sound);
        let synth = StoredValue::new_local(Synth::default());
        // A swipe plays before the finger lifts, and only the lifting counts as a gesture.
        use_window_event(ev::pointerup, move |_| {
            if is_on.get() {
                synth.write_value().wake();
            }
        });
        Self { is_on, synth }
    }

    pub fn play(self, sound: Sound) {
        if !self.is_on.get_untracked() {
            return;
        }
        // Notes, the wait before the first, the gap between them, and how long each rings.
        let (notes, wait, gap, decay): (&[i8], u32, u32, u32) = match sound {
            Sound::Merge { weight } => {
                (&[step(12 - usize::from(weight.min(12))) - 9], 60, 0, 160 + 25 * u32::from(weight))
            }
            Sound::Commit => (&[3, 10], 0, 45, 140),
            Sound::NewLock => (&[15, 22], 450, 90, 420),
            Sound::Win => (&[3, 7, 10, 15, 19], 550, 95, 900),
            Sound::Loss => (&[-2, -6, -9, -14], 350, 170, 700),
            Sound::Shuffle => (&[8, 1, 11, 4, 13, 6], 0, 32, 70),
            Sound::Streak => (&[3, 7, 10], 120, 0, 750),
            Sound::Pick { length } => (&[step(length) + 1], 0, 0, 130),
            Sound::Unpick => (&[-7], 0, 0, 90),
            Sound::Accepted => (&[7, 10, 15], 0, 60, 380),
            Sound::Rejected => (&[-17, -18], 0, 90, 170),
            Sound::Combo { level } => (&[step(level as usize) + 15], 230, 0, 520),
            Sound::Clear => (&[3, 10, 15, 19, 22, 27], 320, 85, 1000),
        };
        for (index, &note) in (0..).zip(notes) {
            self.synth.write_value().strike(note, wait + index * gap, decay);
        }
    }

    pub fn play_for(self, events: &[Event]) {
        let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
        if has(|event| matches!(event, Event::Merged { .. })) {
            self.play(Sound::Merge { weight: events.iter().find_map(Event::points).unwrap_or(8).ilog2() as u8 });
        }
        for event in events {
            match event {
                Event::Committed { .. } => self.play(Sound::Commit),
                Event::Guessed { new_locks: 1.., .. } if !has(|event| matches!(event, Event::Ended(_))) => {
                    self.play(Sound::NewLock);
                }
                Event::Shuffled { .. } | Event::Swapped { .. } => self.play(Sound::Shuffle),
                Event::Streak => self.play(Sound::Streak),
                Event::Undone => self.play(Sound::Unpick),
                Event::Rejected { .. } => self.play(Sound::Rejected),
                Event::Accepted { breakdown, .. } => {
                    self.play(Sound::Accepted);
                    if breakdown.combo > 1 {
                        self.play(Sound::Combo { level: breakdown.combo });
                    }
                }
                Event::Ended(Status::Won) if has(|event| matches!(event, Event::Accepted { .. })) => {
                    self.play(Sound::Clear);
                }
                // A Speed run reaches its target and ends in one move.
                Event::Ended(Status::Won) if has(|event| *event == Event::TargetReached) => {}
                Event::Ended(Status::Won) | Event::TargetReached => self.play(Sound::Win),
                Event::Ended(_) => self.play(Sound::Loss),
                _ => {}
            }
        }
    }
}

fn step(degree: usize) -> i8 {
    SCALE[degree % 5] + 12 * (degree / 5).min(2) as i8
}
