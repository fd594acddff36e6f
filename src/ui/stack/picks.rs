//! The word being put together. Picking is not an action: nothing is logged until the word is submitted.

use web_sys::KeyboardEvent;

use super::read;
use crate::engine::stack::SHORTEST_WORD;
use crate::engine::{Action, Cell, Event, Letter};
use crate::platform::elements;
use crate::store::Watched;
use crate::ui::feedback::announce;
use crate::ui::feedback::sound::{self, Sound};
use crate::ui::play::{self, input, note};
use crate::ui::scope::on_events;

thread_local! {
    static PICKED: Watched<Vec<Cell>> = Watched::default();
    static IS_REJECTED: Watched<bool> = Watched::default();
}

/// The player's picks or, in a replay, the tiles of the word that comes next.
pub fn cells() -> Vec<Cell> {
    match input::cue() {
        Some(Action::Submit(cells) | Action::Swap(cells)) => cells,
        _ => PICKED.with(Watched::get),
    }
}

pub fn is_picking() -> bool {
    play::is_playing() && !input::is_watching()
}

/// Whether the picks are still the ones that the dictionary has just turned down.
pub fn is_rejected() -> bool {
    IS_REJECTED.with(Watched::get)
}

fn set(cells: Vec<Cell>) {
    IS_REJECTED.with(|rejected| rejected.set(false));
    PICKED.with(|picked| picked.set(cells));
}

pub fn start() {
    set(Vec::new());
    input::on_key(take_key);
    on_events(|events| match events.first() {
        Some(Event::Rejected { .. }) if !input::is_watching() => {
            IS_REJECTED.with(|rejected| rejected.set(true));
        }
        Some(Event::Hinted { cells }) => set(cells.clone()),
        _ => set(Vec::new()),
    });
}

/// Takes the player's new picks, and says what they spell.
fn change(cells: Vec<Cell>) {
    let has_grown = cells.len() >= self::cells().len();
    sound::play(if has_grown { Sound::Pick { length: cells.len() } } else { Sound::Unpick });
    let Some(preview) = read(|stack| Some(stack.preview(&cells))) else { return };
    let spelled: Vec<_> = preview.word.to_ascii_uppercase().chars().map(String::from).collect();
    let worth = match cells.len() {
        0 => "Nothing picked".to_owned(),
        1..SHORTEST_WORD => String::new(),
        _ => format!(
            ", {} points{}",
            preview.breakdown.score(),
            if preview.strands { ", would strand the last tiles" } else { "" }
        ),
    };
    announce::say(&format!("{}{worth}.", spelled.join(" ")));
    note::clear();
    set(cells);
}

pub fn toggle(cell: Cell) {
    let mut cells = cells();
    if !is_picking() {
        return;
    } else if cells.contains(&cell) {
        cells.retain(|&picked| picked != cell);
    } else if read(|stack| stack.is_free(cell)) {
        cells.push(cell);
    } else {
        return note::tell("That tile is not free: it needs an open top, and an open left or right side.".to_owned());
    }
    change(cells);
}

pub fn drop_last() {
    if let Some((_, rest)) = cells().split_last() {
        change(rest.to_vec());
    }
}

pub fn submit() {
    match cells() {
        _ if !is_picking() => {}
        cells if cells.len() < SHORTEST_WORD => note::tell("A word needs three letters or more.".to_owned()),
        cells => input::act(&Action::Submit(cells)),
    }
}

fn type_letter(letter: Letter) {
    // So that Enter and Space mean the word, and not a button that was pressed earlier.
    elements::focus("[data-board]");
    match read(|stack| stack.tiles_bearing(letter, &cells()).first().copied()) {
        Some(cell) => toggle(cell),
        None => note::tell(format!("No free {} is left.", letter.upper())),
    }
}

/// Trades the last pick for the next free tile with the same letter.
fn try_next_alike() -> Option<()> {
    let mut cells = cells();
    let last = cells.pop()?;
    let alike = read(|stack| Some(stack.tiles_bearing(stack.letter(last)?, &cells)))?;
    cells.push(alike[(alike.iter().position(|&cell| cell == last)? + 1) % alike.len()]);
    change(cells);
    Some(())
}

fn take_key(event: &KeyboardEvent) -> bool {
    let is_on = |selector| elements::target(event, selector).is_some();
    match event.key().as_str() {
        _ if !play::is_playing() => return false,
        "Enter" if is_on("[data-tile][aria-pressed='true']") || !is_on("button, a") => submit(),
        " " if !is_on("button, a") => return try_next_alike().is_some(),
        "Backspace" => drop_last(),
        "Escape" if !cells().is_empty() => change(Vec::new()),
        _ => return input::typed_letter(event).map(type_letter).is_some(),
    }
    true
}
