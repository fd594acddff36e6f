use super::check::{Check, ensure, same};
use super::scene::{Scene, spelled, word, word_3};
use crate::engine::Status::{Lost, Playing};
use crate::engine::word::{CustomWord, Word};
use crate::engine::{ActionError, Direction, Face, Game, Mode, Start};

/// A slide to the right fills it, and leaves no pair side by side.
const NEARLY_JAMMED: &str = "b c f . / h i j k / b c f l / h i j k";
/// A Monday.
const FIRST_PUZZLE: u64 = 5;

fn posts(game: &dyn Game) -> Vec<usize> {
    (0..).zip(game.faces()).filter(|&(_, face)| face == Some(Face::Post)).map(|(cell, _)| cell).collect()
}

fn dailies(count: u64) -> impl Iterator<Item = Word> {
    (FIRST_PUZZLE..FIRST_PUZZLE + count).map(|puzzle| Word::of(Start::new(Mode::WordDaily, puzzle)))
}

fn rack_size(game: &Word) -> usize {
    game.rack().unwrap_or_default().len()
}

pub const CHECKS: &[Check] = &[
    ("The opening has three more tiles than the rack has letters, and some slide merges", |_| {
        dailies(28).try_for_each(|game| {
            same("tiles", game.grid().tiles().count(), rack_size(&game) + 3)?;
            ensure(Direction::ALL.into_iter().any(|slide| game.grid().merges(slide) > 0), "nothing can merge")
        })
    }),
    ("Each day of the week has its rack, posts and guesses", |_| {
        let setups: Vec<_> =
            dailies(7).map(|game| (rack_size(&game), posts(&game).len(), game.guess_limit())).collect();
        same("the week", setups, [(7, 0, 6), (7, 0, 5), (7, 1, 5), (8, 0, 4), (8, 1, 4), (9, 0, 4), (7, 2, 4)])
    }),
    ("Practice is as Monday, and Expert has nine letters, three guesses and no shuffle", |_| {
        let setup = |mode| {
            Some(Word::of(Start::new(mode, 7))).map(|game| (rack_size(&game), game.guess_limit(), game.shuffles_left()))
        };
        same("the setups", [Mode::WordPractice, Mode::WordExpert].map(setup), [(7, 6, 2), (9, 3, 0)].map(Some))
    }),
    ("A decoy may repeat a letter that the answer has once, and never one that it has twice", |_| {
        let copies = |game: Word| {
            game.decoys().iter().map(|decoy| game.answer().iter().filter(|&letter| letter == decoy).count()).max()
        };
        same("the most copies", dailies(100).filter_map(copies).max(), Some(1))
    }),
    ("A post stands on an inner cell", |_| {
        let mut cells: Vec<_> = dailies(70).flat_map(|game| posts(&game)).collect();
        cells.sort_unstable();
        cells.dedup();
        same("the cells", cells, [5, 6, 9, 10])
    }),
    ("Tiles stop against a post, from every side", |_| {
        let slid = |slide, board| word_3("wedge", ". w . . / . . . . / e . # . / . . . d")?.play(slide)?.shows(board);
        slid("R", ". . . w / . . . . / . e # . / . . . d")?;
        word_3("wedge", ". w . . / . # . e / . . . . / . d . .")?
            .play("L")?
            .shows("w . . . / . # e . / . . . . / d")?;
        word_3("wedge", ". . . . / . # . . / . . . . / . d . .")?.play("U")?.shows(". . . . / . # . . / . d")?;
        word_3("wedge", ". d . . / . . . . / . # . .")?.play("D")?.shows(". . . . / . d . . / . #")?.is(Playing)
    }),
    ("A pair merges beside a post, and never across it", |_| {
        word_3("wedge", ". . . . / w # w . / e # d d")?.play("L")?.shows(". . . . / w # w . / e # D")?.is(Playing)
    }),
    ("A slide that only a post stops is blocked", |_| {
        word_3("wedge", ". . . . / w # w")?.refuses("L", ActionError::BlockedSlide)?.is(Playing)
    }),
    ("A post cannot be committed, and stays through a shuffle", |_| {
        let scene = word_3("wedge", "w e d g / e # w d")?.refuses("5", ActionError::Post)?.play("SS")?;
        same("the posts", posts(&*scene.game), [5])
    }),
    ("A jam is reshuffled, for three moves", |_| {
        word_3("wedge", NEARLY_JAMMED)?.play("R")?.moves(4)?.is(Playing)?;
        word("wedge", NEARLY_JAMMED)?.play("R")?.moves(1)?.is(Playing)
    }),
    ("A board with two empty cells or fewer risks a jam", |_| {
        let risks = |scene: Scene| scene.word().map(Word::risks_jam);
        same("the warning", risks(word_3("wedge", "b c . . / h i j k / b c f l / h i j k")?)?, true)?;
        same("the warning", risks(word_3("wedge", "b . . . / h i j k / b c f l / h i j k")?)?, false)
    }),
    ("Give up loses the game, and the earlier rules refuse it", |_| {
        word("wedge", "w e")?.refuses("G", ActionError::RulesHaveNoGiveUp)?;
        word_3("wedge", "w e")?.play("G")?.refuses("R", ActionError::GameOver)?.is(Lost)
    }),
    ("A custom word travels in its seed, with its day's setup", |_| {
        let custom = CustomWord { answer: spelled("zelda")?, weekday: 6, is_in_dictionary: false, salt: 9 };
        let game = Word::of(Start::new(Mode::WordCustom, custom.seed()));
        same("the game", (game.answer(), posts(&game).len()), (custom.answer, 2))?;
        same("the word", [custom.seed(), custom.seed() / 10].map(CustomWord::checked), [Some(custom), None])
    }),
];
