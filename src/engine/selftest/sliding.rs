use super::check::{Check, Verdict, same};
use super::scene::{merge, merge_in};
use crate::engine::Status::Playing;
use crate::engine::{ActionError, Cell, Direction, Event, Mode};

const SCATTERED: &str = "2 . . 2 / . 4 . . / . 4 8 . / 2 . . 16";

fn slides(board: &str, slide: &str, expected: &str) -> Verdict {
    merge(board).play(slide)?.shows(expected)?.is(Playing)
}

pub const CHECKS: &[Check] = &[
    ("Tiles go as far as they can", |_| slides(". 2 . 4", "L", "2 4")),
    ("Equal tiles merge across a gap", |_| slides("2 . . 2", "L", "4")),
    ("Equal tiles do not merge through another", |_| slides(". 2 4 2", "L", "2 4 2")),
    ("Four alike make two pairs", |_| slides("2 2 2 2", "L", "4 4")),
    ("A merged tile does not merge again", |_| {
        slides("2 2 4", "L", "4 4")?;
        slides("4 2 2", "L", "4 4")
    }),
    ("The pair nearest the wall merges first", |_| {
        slides("2 2 2", "L", "4 2")?;
        slides("2 2 2", "R", ". . 2 4")
    }),
    ("Left", |_| slides(SCATTERED, "L", "4 . . . / 4 . . . / 4 8 . . / 2 16 . .")),
    ("Right", |_| slides(SCATTERED, "R", ". . . 4 / . . . 4 / . . 4 8 / . . 2 16")),
    ("Up", |_| slides(SCATTERED, "U", "4 8 8 2 / . . . 16")),
    ("Down", |_| slides(SCATTERED, "D", ". . . . / . . . . / . . . 2 / 4 8 8 16")),
    ("The big board slides in lines of five", |_| {
        let board = "2 2 2 2 2 / . . . . . / . . . . . / . . . . . / . . . . 2";
        let big = || merge_in(Mode::MergeBig, board);
        big().play("R")?.shows(". . 2 4 4 / . . . . . / . . . . . / . . . . . / . . . . 2")?;
        big().play("D")?.shows(". . . . . / . . . . . / . . . . . / . . . . . / 2 2 2 2 4")?.is(Playing)
    }),
    ("A slide is one move and adds one tile", |_| merge("2 2 4 4").play("L")?.moves(1)?.spawned(1)?.is(Playing)),
    ("A slide that changes nothing adds no tile and draws nothing", |_| {
        let blocked = ActionError::BlockedSlide;
        merge("2 4").refuses("L", blocked)?.refuses("U", blocked)?.moves(0)?.is(Playing)
    }),
    ("A slide reports each tile's way, nearest the wall first", |_| {
        let expected = [
            Event::Slid(Direction::Left),
            Event::Moved { from: Cell(1), to: Cell(0) },
            Event::Merged { from: Cell(2), to: Cell(0) },
            Event::Moved { from: Cell(3), to: Cell(1) },
        ];
        same("the first events", merge(". 2 2 8").play("L")?.events.get(..4), Some(&expected[..]))
    }),
];
