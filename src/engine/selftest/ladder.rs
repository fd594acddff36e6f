use super::check::{Check, ensure, same};
use super::scene::{Scene, Step, merge_in};
use crate::engine::Status::{Lost, Playing, Won};
use crate::engine::merge::Merge;
use crate::engine::{Action, ActionError, Direction, Event, Mode, Number, Start};

fn ladder(board: &str) -> Scene {
    merge_in(Mode::MergeDaily, board)
}

/// Slides round and round, until the game has so many moves.
fn wander(mut scene: Scene, moves: u32) -> Step {
    for direction in Direction::ALL.into_iter().cycle().take(4 * moves as usize) {
        if scene.game.moves() < moves && scene.merge()?.grid().can_slide(direction) {
            scene = scene.play(&Action::Slide(direction).to_string())?;
        }
    }
    Ok(scene)
}

pub const CHECKS: &[Check] = &[
    ("The board starts with 256 down to 4 and another 4, on cells that differ from day to day", |_| {
        let [today, tomorrow] = [1, 2].map(|puzzle| *Merge::of(Start::new(Mode::MergeDaily, puzzle)).grid());
        let mut values: Vec<_> = today.tiles().map(|(_, tile)| tile.value()).collect();
        values.sort_unstable();
        same("the tiles", values, [4, 4, 8, 16, 32, 64, 128, 256])?;
        ensure(today.contents().len() == 16 && today != tomorrow, "two days have one board")
    }),
    ("A rung is climbed by making its tile", |_| {
        let scene = ladder("4 4 8 . / 16 32 64 128 / 256 . . .").play("L")?;
        let scene = scene.reported(Event::Fired(Number::from_power(3)), true)?.spawned(1)?;
        same("the rung", scene.merge()?.rung().map(Number::value), Some(8))
    }),
    ("512 wins, and ends the game", |_| {
        ladder("256 256").play("L")?.reported(Event::Ended(Won), true)?.refuses("R", ActionError::GameOver)?.is(Won)
    }),
    ("There is no Undo and no Hint", |_| {
        ladder("4 4")
            .play("L")?
            .refuses("Z", "this mode has no undo")?
            .refuses("H", "this mode has no hint")?
            .is(Playing)
    }),
    ("A stuck board loses", |_| ladder(". 8 16 32 / 64 128 256 64 / 8 16 32 8 / 64 128 256 64").play("L")?.is(Lost)),
    ("Sixty moves without 512 lose", |_| {
        wander(ladder("4"), 59)?.moves(59)?.is(Playing)?;
        let lost = wander(ladder("4"), 60)?.moves(60)?.reported(Event::Ended(Lost), true)?;
        ensure(!lost.merge()?.grid().is_stuck(), "the board was stuck as well")
    }),
];
