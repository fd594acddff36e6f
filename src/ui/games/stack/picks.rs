//! The word being put together. Picking is not an action: nothing is logged until the word is submitted.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use crate::engine::stack::{Preview, SHORTEST_WORD, Stack};
use crate::engine::{Action, Cell, Event, Letter};
use crate::locale::t;
use crate::store::game::{Purpose, use_game};
use crate::ui::feedback::{Announcer, Sound, Sounds, use_announcer, use_sounds};
use crate::ui::game_parts::{
    BoardHandle, Input, Note, is_within, on_game_key, typed_letter, use_board, use_input, use_note,
};
use crate::ui::hooks::use_window_event;

#[derive(Clone, Copy)]
pub struct Picks {
    /// The player's picks or, in a replay, the tiles of the word that comes next.
    pub cells: Memo<Vec<Cell>>,
    /// The picks are still the ones that the dictionary has just turned down.
    pub is_rejected: RwSignal<bool>,
    pub is_picking: Memo<bool>,
    picked: RwSignal<Vec<Cell>>,
    has_just_scored: StoredValue<bool>,
    stack: Memo<Stack>,
    input: Input,
    board: BoardHandle,
    note: Note,
    sounds: Sounds,
    announcer: Announcer,
}

impl Picks {
    pub fn new(stack: Memo<Stack>) -> Self {
        let (game, input, picked) = (use_game(), use_input(), RwSignal::new(Vec::new()));
        let picks = Self {
            cells: Memo::new(move |_| match input.cue.get() {
                Some(Action::Submit(cells) | Action::Swap(cells)) => cells,
                _ => picked.get(),
            }),
            is_rejected: RwSignal::new(false),
            is_picking: Memo::new(move |_| game.is_playing() && game.purpose == Purpose::Play),
            picked,
            has_just_scored: StoredValue::new(false),
            stack,
            input,
            board: use_board(),
            note: use_note(),
            sounds: use_sounds(),
            announcer: use_announcer(),
        };
        on_game_key(move |event| picks.is_picking.get() && picks.take_key(event));
        game.on_events(move |events| match events.first() {
            Some(Event::Rejected { .. }) if picks.is_picking.get() => picks.is_rejected.set(true),
            Some(Event::Hinted { cells }) => picks.set(cells.clone()),
            first => {
                picks.set(Vec::new());
                picks.has_just_scored.set_value(matches!(first, Some(Event::Accepted { .. })));
            }
        });
        // A clicked button keeps the focus, and Enter would press it again instead of playing the word.
        use_window_event(ev::click, move |event| {
            if event.detail() > 0 && picks.is_picking.get() && is_within(&event, ".play button") {
                picks.board.focus();
            }
        });
        picks
    }

    pub fn count(self) -> usize {
        self.cells.read().len()
    }

    pub fn preview(self) -> Preview {
        self.stack.read().preview(&self.cells.read())
    }

    pub fn toggle(self, cell: Cell) {
        let mut cells = self.cells.get();
        if !self.is_picking.get() {
            return;
        } else if cells.contains(&cell) {
            cells.retain(|&picked| picked != cell);
        } else if self.stack.read().is_free(cell) {
            cells.push(cell);
        } else {
            return self.note.tell(t!("That tile is not free: it needs an open top, and an open left or right side."));
        }
        self.change(cells);
    }

    pub fn drop_last(self) {
        let mut cells = self.cells.get();
        if cells.pop().is_some() {
            self.change(cells);
        }
    }

    pub fn submit(self) {
        match self.cells.get() {
            _ if !self.is_picking.get() => {}
            // Entering it again would only cost more of the combo.
            _ if self.is_rejected.get() => {}
            // Most often the second of two presses, after a word was taken.
            cells if cells.is_empty() && self.has_just_scored.get_value() => {}
            cells if cells.len() < SHORTEST_WORD => self.note.tell(t!("A word needs three letters or more.")),
            cells => self.input.act(Action::Submit(cells)),
        }
    }

    fn set(self, cells: Vec<Cell>) {
        self.is_rejected.set(false);
        self.has_just_scored.set_value(false);
        self.picked.set(cells);
    }

    /// Takes the player's new picks, and says what they spell.
    fn change(self, cells: Vec<Cell>) {
        self.sounds.play(if cells.len() >= self.count() { Sound::Pick { length: cells.len() } } else { Sound::Unpick });
        self.set(cells);
        self.note.clear();
        self.announcer.say(spoken(&self.preview()));
    }

    fn type_letter(self, letter: Letter) {
        // So that Enter and Space mean the word, and not a button that was pressed earlier.
        self.board.focus();
        match self.stack.with(|stack| stack.tiles_bearing(letter, &self.cells.read()).first().copied()) {
            Some(cell) => self.toggle(cell),
            None => self.note.tell(t!("No free {letter} is left.", letter = letter.upper())),
        }
    }

    /// Trades the last pick for the next free tile with the same letter.
    fn try_next_alike(self) -> Option<()> {
        let mut cells = self.cells.get();
        let last = cells.pop()?;
        let alike = self.stack.with(|stack| Some(stack.tiles_bearing(stack.letter(last)?, &cells)))?;
        cells.push(alike[(alike.iter().position(|&cell| cell == last)? + 1) % alike.len()]);
        self.change(cells);
        Some(())
    }

    fn take_key(self, event: &KeyboardEvent) -> bool {
        let is_on_control = is_within(event, "button, a");
        match event.key().as_str() {
            "Enter" if is_within(event, "[data-tile][aria-pressed='true']") || !is_on_control => self.submit(),
            " " if !is_on_control => return self.try_next_alike().is_some(),
            "Backspace" => self.drop_last(),
            "Escape" if self.count() > 0 => self.change(Vec::new()),
            _ => return typed_letter(event).map(|letter| self.type_letter(letter)).is_some(),
        }
        true
    }
}

fn spoken(Preview { word, breakdown, strands }: &Preview) -> String {
    let spelled = word.to_ascii_uppercase().chars().map(String::from).collect::<Vec<_>>().join(" ");
    match word.len() {
        0 => t!("Nothing picked.").to_owned(),
        1..SHORTEST_WORD => format!("{spelled}."),
        _ if *strands => {
            t!("{spelled}, {score} points, would strand the last tiles.", spelled, score = breakdown.score())
        }
        _ => t!("{spelled}, {score} points.", spelled, score = breakdown.score()),
    }
}
