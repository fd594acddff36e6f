//! What Stack's rules version 2 changes.

use super::check::{Check, Verdict, ensure, same};
use super::pile_scene::{ANIMALS, loaded, pile, topped};
use super::scene::Scene;
use crate::engine::Status::{Lost, Playing, Won};
use crate::engine::stack::{LARGE_LAYOUTS, Stack, Tier, WEEKDAY_LAYOUTS};
use crate::engine::words::Vocabulary;
use crate::engine::{ActionError, AnyGame, Cell, Event, Mode, Start};

const NO_WORD: ActionError = ActionError::NoWordToUndo;

fn lamp(scene: &Scene, expected: Option<bool>) -> Verdict {
    same("the lamp", scene.stack()?.lamp(), expected)
}

pub const CHECKS: &[Check] = &[
    ("Undo takes back the latest word with its points, and resets the combo", |dictionary| {
        let scene = topped(2, dictionary, ANIMALS)?.spell("cat dog")?;
        let before = scene.game.faces();
        let scene = scene.spell("fox")?.play("Z")?.reported(Event::Undone, true)?.score(15)?.moves(2)?.combo(1)?;
        same("the tiles", scene.game.faces(), before)?;
        scene.spell("fox")?.score(15 + 13)?.is(Playing)
    }),
    ("There are three undos, and they may come in a row", |dictionary| {
        let scene = topped(2, dictionary, ANIMALS)?.refuses("Z", NO_WORD)?.spell("cat dog pig hen")?;
        scene.play("ZZZ")?.score(5)?.left(73, 26)?.refuses("Z", ActionError::NoUndos)?.is(Playing)
    }),
    ("Undo reaches past a rejected word, and not past a Shuffle or a Swap", |dictionary| {
        topped(2, dictionary, ANIMALS)?.spell("cat pgi")?.play("Z")?.left(76, 26)?;
        topped(2, dictionary, ANIMALS)?.spell("cat")?.play("S")?.refuses("Z", NO_WORD)?;
        let swapped = topped(2, dictionary, ANIMALS)?.spell("cat")?.play("X75")?.refuses("Z", NO_WORD)?;
        swapped.spell("dog")?.play("Z")?.refuses("Z", NO_WORD)?.is(Playing)
    }),
    ("The last fifteen tiles are all free, and Undo builds them up again", |dictionary| {
        pile(2, dictionary, "cqqqqa tqqqqqqq qqqqq")?.spell("cat")?.reported(Event::Spread, false)?.left(16, 6)?;
        let spread = pile(2, dictionary, "cqqqqa tqqqqqqq qqqq")?.spell("cat")?.reported(Event::Spread, true)?;
        spread.left(15, 15)?.play("Z")?.left(18, 6)?.is(Playing)
    }),
    ("Version 1 has no Undo", |dictionary| {
        topped(1, dictionary, ANIMALS)?.spell("cat")?.refuses("Z", ActionError::RulesHaveNoUndo)?.is(Playing)
    }),
    ("Stranded tiles end the game only when no Undo can be used", |dictionary| {
        let stranded = || pile(2, dictionary, "quartz ka")?.spell("quartz");
        stranded()?.reported(Event::DeadEnd, true)?.play("Z")?.left(8, 8)?.is(Playing)?;
        stranded()?.play("G")?.score(54 - 3)?.refuses("Z", ActionError::GameOver)?.is(Lost)?;
        stranded()?.play("X06")?.is(Lost)?;
        (0..3).try_fold(stranded()?, |scene, _| scene.play("Z")?.spell("quartz"))?.score(54 - 3)?.is(Lost)
    }),
    ("A clear cannot be undone", |dictionary| {
        pile(2, dictionary, "cat")?.spell("cat")?.refuses("Z", ActionError::GameOver)?.is(Won)
    }),
    ("The lamp says whether everyday words can clear a spread pile, and is no hint", |dictionary| {
        lamp(&topped(2, dictionary, ANIMALS)?, None)?;
        lamp(&pile(2, dictionary, "cwm fox")?, Some(false))?;
        lamp(&pile(1, dictionary, "mix fun")?, None)?;
        let scene = pile(2, dictionary, "mix fun")?;
        lamp(&scene, Some(true))?;
        let scene = scene.spell("fix")?;
        lamp(&scene, Some(false))?;
        ensure(!scene.game.hinted(), "the lamp unranked the game")
    }),
    ("Swap never gives a tile its own letter", |dictionary| {
        let repeats = |rules| {
            let (mut scene, mut repeats) = (topped(rules, dictionary, "")?, 0);
            for _ in 0..300 {
                let before = scene.stack()?.letter(Cell(75));
                scene = scene.play("X75")?;
                repeats += u32::from(scene.stack()?.letter(Cell(75)) == before);
            }
            Ok::<_, String>(repeats)
        };
        ensure(repeats(1)? > 0, "version 1 has changed")?;
        same("repeats in 300 swaps", repeats(2)?, 0)
    }),
    ("A spread pile cannot be shuffled", |dictionary| {
        pile(1, dictionary, "mix fun")?.play("S")?.score(-50)?;
        pile(2, dictionary, "mix fun")?.refuses("S", ActionError::ShuffleWhenSpread)?.is(Playing)
    }),
    ("Easy, Normal and Hard draw one of three layouts of 76 tiles, none over ten columns wide", |dictionary| {
        let dictionary = loaded(dictionary)?;
        let drawn: Vec<_> =
            (0..12).map(|seed| Stack::of(Start::new(Mode::StackEasy, seed), dictionary).layout()).collect();
        LARGE_LAYOUTS.iter().try_for_each(|layout| {
            same(layout.name, (layout.tiles(), layout.columns <= 10, drawn.contains(&layout)), (76, true, true))
        })
    }),
    ("The Daily has 40 tiles, in a layout for each weekday, and no Hint", |dictionary| {
        // Puzzle 5 fell on a Monday.
        for (puzzle, layout) in (5..).zip(&WEEKDAY_LAYOUTS).chain([(12, &WEEKDAY_LAYOUTS[0])]) {
            let game = Stack::of(Start::new(Mode::StackDaily, puzzle), loaded(dictionary)?);
            same("the layout", (game.layout().name, game.tiles_left(), layout.columns <= 10), (layout.name, 40, true))?;
            let scene = Scene::of(AnyGame::Stack(Box::new(game)));
            scene.refuses("H", ActionError::ModeHasNoHint)?.refuses("X40", "tiles are numbered 00 to 39")?;
        }
        Ok(())
    }),
    ("CAFE, APP and BOT are words, and were not in version 1", |dictionary| {
        topped(1, dictionary, "cafe app bot")?.spell("cafe app bot")?.moves(0)?;
        topped(2, dictionary, "cafe app bot")?.spell("cafe app bot")?.moves(3)?.is(Playing)
    }),
    ("A tier follows how unusual the word is: BETWEEN is Common, and CWM Rare", |dictionary| {
        let scene = topped(2, dictionary, "between cwm")?.spell("between cwm")?;
        let stack = scene.stack()?;
        same(
            "the tiers",
            stack.words().iter().map(|word| word.tier(stack.dictionary())).collect::<Vec<_>>(),
            [Tier::Common, Tier::Rare],
        )
    }),
    ("NOOSE can be played, but is never dealt or hinted", |dictionary| {
        let scene = topped(2, dictionary, "noose")?;
        ensure(!scene.stack()?.dictionary().contains("noose", Vocabulary::Everyday), "it is an everyday word")?;
        scene.spell("noose")?.moves(1)?.is(Playing)
    }),
];
