//! Follows the events with tiles that keep their identity, so that the page can glide them.

use leptos::prelude::*;

use crate::engine::{Cell, Direction, Event};
use crate::platform::{elements, page};
use crate::store::table;
use crate::ui::appearance::motion_ms;
use crate::ui::scope::{Holder, on_events};

/// The longest exit, a crumble that waits for the marks to turn.
const EXIT_MS: u32 = 520;

/// What a tile is doing. board.css has an animation for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Dropped,
    Spawned,
    Merged(Direction),
    Reshuffled,
    Restored,
    Absorbed,
    Flown,
    Crumbled,
    Faded,
    /// Out of sight, until the next sweep takes it out of the page.
    Gone,
}

impl Motion {
    pub fn name(self) -> String {
        match self {
            Self::Merged(direction) => return format!("merged-{}", direction.name()),
            Self::Still => "still",
            Self::Dropped => "dropped",
            Self::Spawned => "spawned",
            Self::Reshuffled => "reshuffled",
            Self::Restored => "restored",
            Self::Absorbed => "absorbed",
            Self::Flown => "flown",
            Self::Crumbled => "crumbled",
            Self::Faded => "faded",
            Self::Gone => "gone",
        }
        .to_owned()
    }

    pub fn is_leaving(self) -> bool {
        matches!(self, Self::Absorbed | Self::Flown | Self::Crumbled | Self::Faded | Self::Gone)
    }
}

#[derive(Clone)]
pub struct Sprite {
    pub id: u32,
    pub face: String,
    pub state: ArcRwSignal<(Cell, Motion)>,
}

impl Sprite {
    fn place(&self, cell: Cell, motion: Motion) {
        if self.state.get_untracked() != (cell, motion) {
            self.state.set((cell, motion));
        }
    }
}

/// What a cell holds while an action's events are followed. A new tile's face is known only at the end.
#[derive(Clone)]
enum Occupant {
    Old(Sprite, Motion),
    New(Motion),
}

/// A keyed `<For>` re-inserts nodes, and so cancels their glide, when one update reorders them or both adds and
/// removes.
/// So sprites stay in id order, an action only appends, and a later sweep only removes.
#[derive(Clone, Copy)]
pub struct Sprites {
    all: RwSignal<Vec<Sprite>>,
    sweeper: Holder,
    side: u8,
}

impl Sprites {
    pub fn new(side: u8) -> Self {
        let sprites = Self { all: RwSignal::new(Vec::new()), sweeper: Holder::new(), side };
        sprites.follow(&[], Motion::Dropped);
        on_events(move |events| sprites.follow(events, Motion::Restored));
        sprites
    }

    pub fn all(self) -> Vec<Sprite> {
        self.all.try_get().unwrap_or_default()
    }

    /// A tile that no event explains, as after an undo, arrives by `entrance`.
    fn follow(self, events: &[Event], entrance: Motion) {
        let mut all = untrack(|| self.all());
        let was_sweeping = all.iter().any(|sprite| sprite.state.get_untracked().1.is_leaving());
        let mut cells = self.occupants(&all);
        let mut direction = Direction::Left;
        for event in events {
            match *event {
                Event::Slid(slid) => direction = slid,
                Event::Moved { from, to } => cells[to.index()] = cells[from.index()].take(),
                Event::Merged { from, to } => {
                    dismiss(cells[from.index()].take(), to, Motion::Absorbed);
                    dismiss(cells[to.index()].replace(Occupant::New(Motion::Merged(direction))), to, Motion::Absorbed);
                }
                Event::Spawned(cell) => cells[cell.index()] = Some(Occupant::New(Motion::Spawned)),
                Event::Pruned { cell, .. } => dismiss(cells[cell.index()].take(), cell, Motion::Crumbled),
                Event::Committed { cell, slot, .. } => {
                    aim(cell, slot);
                    dismiss(cells[cell.index()].take(), cell, Motion::Flown);
                }
                Event::Shuffled { ref sources, .. } => {
                    let reshuffled = |occupant| match occupant {
                        Occupant::Old(sprite, _) => Occupant::Old(sprite, Motion::Reshuffled),
                        new => new,
                    };
                    cells = sources.iter().map(|source| cells[source.index()].take().map(reshuffled)).collect();
                }
                _ => {}
            }
        }
        let faces = table::read(|session| session.game.faces());
        for ((cell, occupant), face) in (0..).map(Cell).zip(cells).zip(faces) {
            let motion = match occupant {
                Some(Occupant::Old(sprite, motion)) if sprite.face == face => {
                    sprite.place(cell, motion);
                    continue;
                }
                Some(Occupant::New(motion)) => motion,
                mistaken => {
                    dismiss(mistaken, cell, Motion::Faded);
                    entrance
                }
            };
            if !face.is_empty() {
                all.push(Sprite { id: next_id(), face, state: ArcRwSignal::new((cell, motion)) });
            }
        }
        self.all.try_set(all);
        if !was_sweeping {
            self.sweep_later();
        }
    }

    /// The standing tiles by cell. What the last action set in motion is cut short, so that fast play stays legible.
    fn occupants(self, all: &[Sprite]) -> Vec<Option<Occupant>> {
        let mut cells = vec![None; usize::from(self.side * self.side)];
        for sprite in all {
            match sprite.state.get_untracked() {
                (cell, Motion::Absorbed) => sprite.place(cell, Motion::Gone),
                (_, motion) if motion.is_leaving() => {}
                (cell, _) => cells[cell.index()] = Some(Occupant::Old(sprite.clone(), Motion::Still)),
            }
        }
        cells
    }

    /// Removes the tiles that are leaving now, once they have left. Those that leave meanwhile get the next sweep.
    fn sweep_later(self) {
        let is_leaving = |sprite: &Sprite| sprite.state.get_untracked().1.is_leaving();
        let leaving: Vec<u32> = untrack(|| self.all()).into_iter().filter(is_leaving).map(|sprite| sprite.id).collect();
        if !leaving.is_empty() {
            self.sweeper.after(motion_ms(EXIT_MS), move || {
                self.all.try_update(|all| all.retain(|sprite| !leaving.contains(&sprite.id)));
                self.sweep_later();
            });
        }
    }
}

fn next_id() -> u32 {
    thread_local!(static NEXT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    NEXT.replace(NEXT.get().wrapping_add(1))
}

fn dismiss(occupant: Option<Occupant>, cell: Cell, exit: Motion) {
    if let Some(Occupant::Old(sprite, _)) = occupant {
        sprite.place(cell, exit);
    }
}

/// Tells a committed tile how far away its slot is.
fn aim(cell: Cell, slot: u8) -> Option<()> {
    let tile = page::find(&format!("[data-tile][data-cell='{}']:not([data-leaving])", cell.0))?;
    let (from_x, from_y) = elements::centre(&page::find(&format!("[data-spot='{}']", cell.0))?);
    let (to_x, to_y) = elements::centre(&page::find(&format!(".guess-bar .slot:nth-child({})", slot + 1))?);
    elements::set_style(&tile, "--fly", &format!("{}px, {}px", (to_x - from_x) as i32, (to_y - from_y) as i32));
    Some(())
}
