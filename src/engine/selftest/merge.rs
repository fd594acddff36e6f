use super::check::{Check, ensure, same};
use super::scene::{Scene, merge, merge_in};
use crate::engine::Status::{Lost, Playing, Won};
use crate::engine::merge::Merge;
use crate::engine::{ActionError, Event, Game, Kind, Mode, Number, Start};

/// Sliding left leaves one cell, and neither a 2 nor a 4 can merge there.
const DOOMED: &str = ". 8 16 32 / 64 128 256 64 / 8 16 32 8 / 64 128 256 64";
const NO_MOVE_TO_UNDO: &str = "an undo must follow a move";
const NO_UNDOS: &str = "no undos are left";

fn big(top_row: &str) -> Scene {
    merge_in(Mode::MergeBig, &format!("{top_row} / . . . . . / . . . . . / . . . . . / . . . . ."))
}

pub const CHECKS: &[Check] = &[
    ("A game starts with two small tiles, on its mode's board", |_| {
        let modes = || Kind::Merge.modes().filter(|mode| !mode.is_daily());
        same("modes", modes().count(), 3)?;
        for (mode, cells) in modes().zip([16, 25, 16]) {
            let game = Merge::of(Start::new(mode, 7));
            same("cells", game.faces().len(), cells)?;
            same("tiles", game.grid().tiles().count(), 2)?;
            ensure(game.best_tile().value() <= 4, "a starting tile is above 4")?;
        }
        Ok(())
    }),
    ("A merge scores its sum", |_| {
        merge("2 2 8 8").play("L")?.score(20)?.reported(Event::Scored(20), true)?.is(Playing)
    }),
    ("A slide with no merge scores nothing", |_| merge("2 4").play("R")?.score(0)?.is(Playing)),
    ("Tiles keep doubling past 65536", |_| {
        merge("65536 65536").play("L")?.shows("131072")?.score(131_072)?.is(Playing)
    }),
    ("A full board with no pair is over", |_| {
        merge(DOOMED).play("L")?.reported(Event::Ended(Lost), true)?.refuses("R", ActionError::GameOver)?.is(Lost)
    }),
    ("A full board with a pair goes on", |_| {
        merge(". 8 16 32 / 64 128 256 64 / 8 16 32 8 / 64 128 256 256").play("U")?.is(Playing)?;
        merge("2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8").refuses("L", ActionError::BlockedSlide)?.is(Playing)
    }),
    ("Classic celebrates 2048 once, and goes on", |_| {
        merge("512 512").play("L")?.reported(Event::TargetReached, false)?;
        let reached = merge("1024 1024 . . / 512 512 1024 .").play("L")?.reported(Event::TargetReached, true)?;
        reached.play("L")?.reported(Event::TargetReached, false)?.is(Playing)
    }),
    ("Big board aims for 4096, and goes on", |_| {
        big("1024 1024 . . .").play("L")?.reported(Event::TargetReached, false)?;
        big("2048 2048 . . .").play("L")?.reported(Event::TargetReached, true)?.is(Playing)
    }),
    ("Speed run is cleared at 512, for good", |_| {
        merge_in(Mode::MergeSpeed, "128 128").play("L")?.is(Playing)?;
        let cleared = merge_in(Mode::MergeSpeed, "256 256").play("L")?.reported(Event::Ended(Won), true)?;
        cleared.refuses("R", ActionError::GameOver)?.refuses("Z", ActionError::GameOver)?.is(Won)
    }),
    ("Speed run's last move clears it even on a full board", |_| {
        merge_in(Mode::MergeSpeed, "256 256 16 32 / 64 128 8 64 / 8 16 32 8 / 64 128 8 64").play("L")?.is(Won)
    }),
    ("Undo takes back the board, the score and the move", |_| {
        merge("2 2 4").play("LZ")?.shows("2 2 4")?.score(0)?.moves(0)?.is(Playing)
    }),
    ("After an undo, the same slide brings the same tile", |_| {
        same("the board", merge("2 4").play("RZRDZD")?.game.faces(), merge("2 4").play("RD")?.game.faces())
    }),
    ("Undo revives a lost game", |_| merge(DOOMED).play("LZ")?.shows(DOOMED)?.is(Playing)),
    ("Undo never comes first, or twice in a row", |_| {
        let undone = merge("2 4").refuses("Z", NO_MOVE_TO_UNDO)?.play("RDZ")?.refuses("Z", NO_MOVE_TO_UNDO)?;
        undone.play("H")?.refuses("Z", NO_MOVE_TO_UNDO)?.is(Playing)
    }),
    ("Classic and Big board have three undos", |_| {
        merge("2 4").play("RZRZRZR")?.refuses("Z", NO_UNDOS)?;
        big("2 4 . . .").play("RZRZRZR")?.refuses("Z", NO_UNDOS)?.is(Playing)
    }),
    ("Speed run has one undo", |_| merge_in(Mode::MergeSpeed, "2 4").play("RZR")?.refuses("Z", NO_UNDOS)?.is(Playing)),
    ("A glaze is fired once, even after an undo", |_| {
        merge("32 32")
            .play("L")?
            .reported(Event::Fired(Number::from_power(6)), true)?
            .play("ZL")?
            .reported(Event::Fired(Number::from_power(6)), false)?
            .is(Playing)
    }),
    ("Three merges at once are a streak, with no extra points", |_| {
        merge("2 2 4 4").play("L")?.reported(Event::Streak, false)?;
        merge("2 2 4 4 / 8 8 . .").play("L")?.reported(Event::Streak, true)?.score(28)?.is(Playing)
    }),
    ("Five merging moves running are a streak", |_| {
        let four = merge("128 64 32 32 / 256 . . . / 512 . . .").play("LLLU")?.reported(Event::Streak, false)?;
        same("the run", four.merge()?.merging_run(), 4)?;
        four.play("U")?.reported(Event::Streak, true)?.is(Playing)
    }),
    ("A hint changes no tile, and no undo hides it", |_| {
        let hinted = merge("2 4").play("RHZ")?.shows("2 4")?;
        ensure(hinted.game.hinted() && !merge("2 4").game.hinted(), "the hint was not noted")
    }),
    ("Word's actions are refused", |_| {
        merge("2 4").refuses("S", ActionError::WrongGame)?.refuses("0", ActionError::WrongGame)?.is(Playing)
    }),
];
