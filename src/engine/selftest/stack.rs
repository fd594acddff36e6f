//! Stack under rules version 1. Later versions differ only as `stack_2` says.

use super::check::{Check, ensure, same};
use super::pile_scene::{self, ANIMALS, FREE_AT_FIRST, loaded};
use super::scene::{Scene, Step, letters};
use crate::engine::Status::{Lost, Playing, Won};
use crate::engine::stack::{Bag, Breakdown, MOST_TILES, PYRAMID, Stack, is_vowel};
use crate::engine::words::{Dictionary, Rack, Vocabulary};
use crate::engine::{Action, ActionError, AnyGame, BagKind, Cell, Event, Kind, Letter, Rng, Start};

fn pile(dictionary: Option<&Dictionary>, text: &str) -> Step {
    pile_scene::pile(1, dictionary, text)
}

fn topped(dictionary: Option<&Dictionary>, text: &str) -> Step {
    pile_scene::topped(1, dictionary, text)
}

fn all_letters(game: &Stack) -> Vec<Letter> {
    game.letters_on(&game.remaining())
}

pub const CHECKS: &[Check] = &[
    ("The pyramid has 76 tiles, and 26 are free", |dictionary| {
        let scene = topped(dictionary, "")?.left(76, 26)?;
        same("the free tiles", scene.stack()?.free_tiles(), FREE_AT_FIRST.map(Cell))
    }),
    ("A tile with one on top is not free, even at the end of its row", |dictionary| {
        let scene = pile(dictionary, "eeeeee eeeeeeee ..eeeeeeee eeeeeeeeee eeeeeeee eeeeee eeee eeeeee")?;
        scene.refuses("W001605", "the tile is not free")?.is(Playing)
    }),
    ("A word frees its neighbours, but picking frees nothing", |dictionary| {
        let scene = topped(dictionary, "cat")?.refuses("W000105", "the tile is not free")?.spell("cat")?;
        let stack = scene.stack()?;
        same(
            "which of tiles 0 to 4 are free",
            [0, 1, 2, 3, 4].map(|cell| stack.is_free(Cell(cell))),
            [false, true, false, false, true],
        )?;
        scene.left(73, 26)?.moves(1)?.is(Playing)
    }),
    ("Tiles that are doubled, gone, unknown or too few are refused", |dictionary| {
        topped(dictionary, ANIMALS)?
            .refuses("W000500", "a tile is used twice")?
            .refuses("X0505", "a tile is used twice")?
            .refuses("W000576", "tiles are numbered 00 to 75")?
            .refuses("W0005", "a word needs three tiles or more")?
            .refuses("X", "a swap needs a tile")?
            .refuses("X01", "the tile is not free")?
            .refuses("L", ActionError::WrongGame)?
            .spell("cat")?
            .refuses("W000506", "the tile is already gone")?
            .is(Playing)
    }),
    ("QUARTZ scores 24 and a bonus of 30", |dictionary| {
        topped(dictionary, "quartz")?.spell("quartz")?.score(54)?.is(Playing)
    }),
    ("Letter values and length bonuses follow the table", |_| {
        let rarity = |text: &str| Breakdown::of(&letters(text).collect::<Vec<_>>(), 1).rarity();
        for (group, value) in [("aeilnorstu", 1), ("dg", 2), ("bcmp", 3), ("fhvwy", 4), ("k", 5), ("jx", 8), ("qz", 10)]
        {
            (0..group.len()).try_for_each(|index| same(group, rarity(&group[index..=index]), value))?;
        }
        let bonuses = [3, 4, 5, 6, 7, 8, 9, 12].map(|length| rarity(&"e".repeat(length)) - length as u32);
        same("the bonuses", bonuses, [0, 5, 15, 30, 50, 80, 120, 240])
    }),
    ("The combo rises with each word, up to 5", |dictionary| {
        let scene = topped(dictionary, ANIMALS)?.combo(1)?.spell("cat dog")?.score(5 + 2 * 5)?.combo(3)?;
        scene.spell("pig hen fox owl")?.score(15 + 3 * 6 + 4 * 6 + 5 * 13 + 5 * 6)?.combo(5)?.is(Playing)
    }),
    ("A rejected word keeps its tiles and lowers the combo, never below 1", |dictionary| {
        let scene = topped(dictionary, ANIMALS)?.spell("cat dog pgi")?.combo(2)?;
        let scene = scene.reported(Event::Rejected { word: "pgi".to_owned() }, true)?;
        scene.spell("pgi pgi")?.combo(1)?.score(15)?.moves(2)?.spell("pig")?.score(21)?.is(Playing)
    }),
    ("The preview scores a word and a jumble alike", |dictionary| {
        let scene = topped(dictionary, ANIMALS)?.spell("cat")?;
        let [word, jumble] = [scene.tiles("wolf")?, scene.tiles("wlfo")?];
        let expected = Breakdown { letters: 10, length_bonus: 5, combo: 2 };
        same(
            "the previews",
            [scene.stack()?.preview(&word).breakdown, scene.stack()?.preview(&jumble).breakdown],
            [expected; 2],
        )
    }),
    ("Shuffle costs 50, resets the combo, and keeps the same letters", |dictionary| {
        let scene = topped(dictionary, ANIMALS)?.spell("cat")?;
        let before = scene.stack()?.clone();
        let scene = scene.play("S")?.score(5 - 50)?.combo(1)?.left(73, 26)?;
        let after = scene.stack()?;
        same("the letters", Rack::of(&all_letters(after)), Rack::of(&all_letters(&before)))?;
        same("the free tiles", after.free_tiles(), before.free_tiles())?;
        let is_new = |cell| !after.is_free(cell) && after.letter(cell) != before.letter(cell);
        ensure(PYRAMID.cells().any(is_new), "no buried tile changed")
    }),
    ("Swap costs 25 a tile, resets the combo, and redraws only the picked tiles", |dictionary| {
        let scene = topped(dictionary, "cat")?.spell("cat")?;
        let before = scene.stack()?.clone();
        let scene = scene.play("X7475")?.score(5 - 50)?.combo(1)?;
        let after = scene.stack()?;
        let changed: Vec<_> = PYRAMID.cells().filter(|&cell| after.letter(cell) != before.letter(cell)).collect();
        same("the changed tiles", changed, [Cell(74), Cell(75)])
    }),
    ("The last ten tiles are all free, and the last eleven are not", |dictionary| {
        let eleven = pile(dictionary, "cqqqqa tqqqqqq. ..........q")?.spell("cat")?;
        eleven.reported(Event::Spread, false)?.left(11, 5)?;
        let ten = pile(dictionary, "cqqqqa tqqqqqq.")?.spell("cat")?;
        ten.reported(Event::Spread, true)?.left(10, 10)?.is(Playing)
    }),
    ("A pile with under three free tiles spreads out", |dictionary| {
        let tight = "c..... a....... ..eeeeee.. t......... ........ ...... .... eeeeee";
        pile(dictionary, tight)?.left(15, 5)?.spell("cat")?.reported(Event::Spread, true)?.left(12, 12)?.is(Playing)
    }),
    ("A clear pays 500, whatever the last word's length", |dictionary| {
        for (word, score) in [("cat", 5), ("horse", 23), ("elephants", 134)] {
            let scene = pile(dictionary, word)?.spell(word)?.score(score + 500)?.left(0, 0)?;
            scene.reported(Event::Ended(Won), true)?.reported(Event::DeadEnd, false)?.is(Won)?;
        }
        Ok(())
    }),
    ("One or two stranded tiles end the game, at half their value rounded up", |dictionary| {
        let scene = pile(dictionary, "quartz ka")?;
        let strands = |word| Ok::<_, String>(scene.stack()?.preview(&scene.tiles(word)?).strands);
        same("the warnings", [strands("quart")?, strands("quartz")?, strands("quartzka")?], [false, true, false])?;
        scene.spell("quartz")?.score(54 - 3)?.is(Lost)?;
        pile(dictionary, "quartz k")?.spell("quartz")?.score(54 - 3)?.is(Lost)
    }),
    ("Giving up pays the same penalty, and nothing is played after it", |dictionary| {
        let scene = pile(dictionary, "quartz cat")?.spell("quartz")?.play("G")?.score(54 - 3)?;
        ["W060708", "S", "X06", "H", "G"]
            .into_iter()
            .try_fold(scene, |scene, action| scene.refuses(action, ActionError::GameOver))?
            .is(Lost)
    }),
    ("The running score may be negative, and the final one may not", |dictionary| {
        topped(dictionary, "")?.play("SS")?.score(-100)?.play("G")?.score(0)?.is(Lost)
    }),
    ("A dead end is announced at once, and only when no word at all is left", |dictionary| {
        topped(dictionary, "cat")?.spell("cat")?.reported(Event::DeadEnd, true)?.is(Playing)?;
        topped(dictionary, "cat cwm")?.spell("cat")?.reported(Event::DeadEnd, false)?.is(Playing)
    }),
    ("A hint is an everyday word, if there is one, and makes the game unranked", |dictionary| {
        topped(dictionary, "cwm fox")?.hints("fox")?;
        topped(dictionary, "cwm")?.hints("")
    }),
    ("A hint gives up points to clear the pile, or at least to strand no tile", |dictionary| {
        // FIX scores more but leaves no word, and QUARTZ would strand a tile.
        pile(dictionary, "mix fun")?.hints("mix")?;
        pile(dictionary, "quartz v")?.hints("qua")
    }),
    ("Typing picks the tile that frees most", |dictionary| {
        // Tile 13 lies alone in its row; tile 14 holds in a neighbour.
        let scene = pile(dictionary, "qqqqqq .......e eqqqqqqqqq")?;
        let e = letters("e").next().ok_or("no e")?;
        same("the order", scene.stack()?.tiles_bearing(e, &[]), [Cell(14), Cell(13)])?;
        same("what is left to pick", scene.stack()?.tiles_bearing(e, &[Cell(14)]), [Cell(13)])
    }),
    ("The result names the best word, the rarest ones and the longest run", |dictionary| {
        let scene = topped(dictionary, "fox cat dog pig hen quartz")?.spell("fox cat dog pig qqq hen")?;
        let scene = scene.play("X75")?.spell("quartz")?;
        let stack = scene.stack()?;
        let words = [stack.best_word(), stack.rarest_word(), stack.rarest_word_as_dealt()];
        same(
            "the words",
            words.map(|word| word.map(|word| word.word.as_str())),
            ["quartz", "quartz", "fox"].map(Some),
        )?;
        same("the longest run", stack.longest_run(), 4)
    }),
    ("Each bag has its size, and a draw meets its vowel floor", |_| {
        let mut rng = Rng::new(1, "bags");
        for (kind, size, floor) in [(BagKind::Easy, 90, 31), (BagKind::Normal, 90, 27), (BagKind::Hard, 84, 19)] {
            let bag = Bag::of(kind);
            same("the bag's size", bag.counts.iter().sum::<u8>(), size)?;
            let vowels = |_| bag.draw(MOST_TILES, &mut rng).into_iter().filter(|&letter| is_vowel(letter)).count();
            same("the fewest vowels in 2,000 draws", (0..2000).map(vowels).min(), Some(floor))?;
        }
        Ok(())
    }),
    ("Each mode's deals, under each version, are cleared by their own everyday words", |dictionary| {
        let dictionary = loaded(dictionary)?;
        let starts = |mode| (1..=3).flat_map(move |seed| Start::new(mode, seed).under_all_rules());
        for game in Kind::Stack.modes().flat_map(starts).map(|start| Stack::of(start, dictionary)) {
            let mut log = String::new();
            for cells in game.solution() {
                ensure(
                    game.dictionary().contains(&game.preview(cells).word, Vocabulary::Everyday),
                    "a word is obscure",
                )?;
                log += &Action::Submit(cells.clone()).to_string();
            }
            Scene::of(AnyGame::Stack(Box::new(game))).play(&log)?.is(Won)?;
        }
        Ok(())
    }),
];
