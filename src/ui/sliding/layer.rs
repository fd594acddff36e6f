//! Follows the events with tiles that keep their identity, so that the page can glide them.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;

use super::sprite::{Motion, Sprite};
use crate::engine::{Cell, Direction, Event};
use crate::platform::clock;
use crate::store::table;
use crate::ui::appearance::motion_ms;
use crate::ui::scope::{Holder, on_events};

/// When all that an action set in motion is over. motion.css says why a timer ends it.
pub fn rest_ms(events: &[Event]) -> u32 {
    let is_long = events.iter().any(|event| matches!(event, Event::Shuffled { .. } | Event::Pruned { .. }));
    motion_ms(if is_long { 520 } else { 380 })
}

/// What a cell holds while an action's events are followed. A new tile's face is known only at the end.
enum Occupant {
    Old(Sprite, Motion),
    New(Motion),
}

struct Layer {
    element: Element,
    side: u8,
    /// By cell.
    standing: Vec<Option<Sprite>>,
    /// Each with the time at which it is out of sight.
    leaving: Vec<(Sprite, u64)>,
}

/// Keeps the game's tiles in `element`, for as long as the view lasts.
pub fn fill(element: Element, side: u8) {
    let standing = (0..side * side).map(|_| None).collect();
    let (layer, rest) = (Rc::new(RefCell::new(Layer { element, side, standing, leaving: Vec::new() })), Holder::new());
    layer.borrow_mut().follow(&[], Motion::Dropped);
    on_events(move |events| {
        layer.borrow_mut().follow(events, Motion::Restored);
        let layer = layer.clone();
        rest.after(rest_ms(events), move || layer.borrow_mut().rest());
    });
}

impl Layer {
    /// A tile that no event explains, as after an undo, arrives by `entrance`. What the last action set in motion is
    /// cut short, so that fast play stays legible.
    fn follow(&mut self, events: &[Event], entrance: Motion) {
        let now = clock::steady_ms();
        self.leaving.retain(|(sprite, gone_at)| sprite.motion != Motion::Absorbed && *gone_at > now);
        let gone_at = now + u64::from(rest_ms(events));
        let mut dismiss = |occupant, cell, exit| {
            if let Some(Occupant::Old(mut sprite, _)) = occupant {
                sprite.leave(cell, exit);
                self.leaving.push((sprite, gone_at));
            }
        };
        let mut cells: Vec<_> =
            self.standing.drain(..).map(|sprite| Some(Occupant::Old(sprite?, Motion::Still))).collect();
        let mut direction = Direction::Left;
        for event in events {
            match *event {
                Event::Slid(slid) => direction = slid,
                Event::Moved { from, to } => cells[to.index()] = moved(cells[from.index()].take(), Motion::Slid),
                Event::Merged { from, to } => {
                    dismiss(cells[from.index()].take(), to, Motion::Absorbed);
                    dismiss(cells[to.index()].replace(Occupant::New(Motion::Merged(direction))), to, Motion::Absorbed);
                }
                Event::Spawned(cell) => cells[cell.index()] = Some(Occupant::New(Motion::Spawned)),
                Event::Pruned { cell, .. } => dismiss(cells[cell.index()].take(), cell, Motion::Crumbled),
                Event::Committed { cell, slot, .. } => {
                    if let Some(Occupant::Old(sprite, _)) = &cells[cell.index()] {
                        sprite.aim(cell, slot);
                    }
                    dismiss(cells[cell.index()].take(), cell, Motion::Flown);
                }
                Event::Shuffled { ref sources, .. } => {
                    cells = sources.iter().map(|from| moved(cells[from.index()].take(), Motion::Reshuffled)).collect();
                }
                _ => {}
            }
        }
        let faces = table::read(|session| session.game.faces());
        for ((cell, occupant), face) in (0..).map(Cell).zip(cells).zip(faces) {
            let motion = match occupant {
                Some(Occupant::Old(mut sprite, motion)) if sprite.face == face => {
                    sprite.go(cell, motion);
                    self.standing.push(Some(sprite));
                    continue;
                }
                Some(Occupant::New(motion)) => motion,
                mistaken => {
                    dismiss(mistaken, cell, Motion::Faded);
                    entrance
                }
            };
            let face = Some(face).filter(|face| !face.is_empty());
            self.standing.push(face.and_then(|face| Sprite::new(&self.element, self.side, face, cell, motion)));
        }
    }

    fn rest(&mut self) {
        self.leaving.clear();
        self.standing.iter_mut().flatten().for_each(|sprite| sprite.begin(Motion::Still));
    }
}

fn moved(occupant: Option<Occupant>, motion: Motion) -> Option<Occupant> {
    match occupant {
        Some(Occupant::Old(sprite, _)) => Some(Occupant::Old(sprite, motion)),
        new => new,
    }
}
