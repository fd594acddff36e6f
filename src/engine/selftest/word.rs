use super::check::{Check, Verdict, ensure, same};
use super::scene::{Scene, letters, spelled, word, word_in};
use crate::engine::Status::{Lost, Playing, Won};
use crate::engine::word::{Guess, Knowledge, Word, rescue};
use crate::engine::{ActionError, Cell, Event, Face, Game, Kind, Language, Mode, Rng, Start, text_board};

/// Sliding left fills the board with no pair, whichever tile arrives.
const NEARLY_STUCK: &str = ". a b c / f h i j / a b c k / f h i j";
/// The same, and no two letters will be alike.
const ALL_DIFFERENT: &str = ". a b c / f h i j / k l m n / o p q r";

fn marks(answer: &str, guess: &str, expected: &str) -> Verdict {
    same("the marks", Guess::marked(spelled(guess)?, spelled(answer)?).symbols(), expected)
}

/// Guesses at CRANE with every letter misplaced, so that nothing is locked or pruned.
fn miss(scene: Scene, times: usize) -> Result<Scene, String> {
    (0..times).try_fold(scene, |scene, _| scene.deal("E C R A / N c . .")?.commit("ecran"))
}

fn sorted_faces(scene: &Scene) -> Vec<Option<Face>> {
    let mut faces = scene.game.faces();
    faces.sort();
    faces
}

pub const CHECKS: &[Check] = &[
    ("Before version 3, a game starts with two plain tiles, and its mode's allowances", |_| {
        let modes = || Kind::Word.modes().filter(|mode| !mode.is_custom());
        same("modes", modes().count(), 3)?;
        for (mode, expected) in modes().zip([(2, 6, 2), (2, 6, 2), (4, 3, 0)]) {
            let game = Word::of(Start { lang: Language::English, mode, rules: 2, seed: 7 });
            same(
                "decoys, guesses, shuffles",
                (game.decoys().len(), game.guess_limit(), game.shuffles_left()),
                expected,
            )?;
            same("charges", game.grid().tiles().map(|(_, tile)| tile.charged).collect::<Vec<_>>(), [false; 2])?;
            same("cells", game.faces().len(), 16)?;
        }
        Ok(())
    }),
    ("Two tiles of one letter become one charged tile", |_| {
        word("wedge", "w w e d")?.play("L")?.shows("W e d")?.is(Playing)
    }),
    ("Charge is a flag: charged tiles merge like any other", |_| {
        word("wedge", "W w . . / E E . . / d D . .")?.play("L")?.shows("W . . . / E . . . / D")?.is(Playing)
    }),
    ("A commit fills the first open slot, with no new tile and no move", |_| {
        word("wedge", "g D . E")?.play("31")?.shows("g")?.bar("ed___")?.spawned(0)?.moves(0)?.is(Playing)
    }),
    ("Only a charged tile can be committed", |_| {
        word("wedge", "w E")?
            .refuses("0", "the tile is not charged")?
            .refuses("f", "the cell holds no tile")?
            .is(Playing)
    }),
    ("A commit cannot be taken back", |_| {
        word("wedge", "W e")?.play("0")?.refuses("Z", ActionError::WrongGame)?.is(Playing)
    }),
    ("The dot says at once whether the letter is in the answer", |_| {
        let mut scene = word("wedge", "G X e")?;
        for ((slot, letter), in_answer) in (0..).zip(letters("gx")).zip([true, false]) {
            let dot = Event::Committed { cell: Cell(slot), slot, letter, in_answer };
            scene = scene.play(&slot.to_string())?.reported(dot, true)?;
        }
        scene.is(Playing)
    }),
    ("A full bar is submitted by itself, word or not", |_| {
        word("crane", "E C R A / N c . .")?
            .commit("ecra")?
            .marks("")?
            .commit("n")?
            .marks("YYYYY")?
            .bar("_____")?
            .is(Playing)
    }),
    ("Exact places are marked first", |_| marks("wedge", "dodge", "--GGG")),
    ("Misplaced copies are marked from the left, while any remain", |_| {
        marks("crane", "eerxx", "Y-Y--")?;
        marks("wedge", "exeex", "Y-Y--")?;
        marks("wedge", "eeexx", "YG---")
    }),
    ("A correct place is locked, and commits skip it", |_| {
        let guessed = word("crane", "N R C A / E N A c")?.commit("nrcae")?.marks("YGYYG")?.bar("_R__E")?;
        guessed.commit("na")?.bar("nRa_E")?.is(Playing)
    }),
    ("A lock is correct in every later guess", |_| {
        word("crane", "N R C A / E A N C / c . . .")?.commit("nrcaeanc")?.marks("YGYYG YGYYG")?.is(Playing)
    }),
    ("A committed decoy leaves the board, charged or not", |_| {
        word("wedge", "X x w z / X . . .")?.play("0")?.shows(". . w z")?.is(Playing)
    }),
    ("A committed letter of the answer stays on the board", |_| {
        word("wedge", "W w e")?.play("0")?.shows(". w e")?.is(Playing)
    }),
    ("A letter leaves the board once it is locked", |_| {
        word("crane", "C A R E / N c C r")?.commit("caren")?.bar("C____")?.shows(". . . . / . . . r")?.is(Playing)
    }),
    ("A letter needed twice survives its first lock, and not its second", |_| {
        let once = word("wedge", "D E W X / G e d .")?.commit("dewxg")?.bar("_E___")?.shows(". . . . / . e d")?;
        let twice = once.deal("D W Z E / e d . .")?.commit("dwze")?.bar("_E__E")?.shows(". . . . / . d")?;
        let known: Vec<_> = letters("ewxq").map(|letter| twice.word().map(|word| word.knowledge(letter))).collect();
        same("e, w, x and q", known, [Knowledge::AllPlaced, Knowledge::In, Knowledge::Out, Knowledge::Untried].map(Ok))
    }),
    ("An emptied board gets two new tiles", |_| {
        word("wedge", "X x")?.play("0")?.shows("")?.spawned(2)?.moves(0)?.is(Playing)
    }),
    ("A board with one tile is left alone", |_| word("wedge", "W e")?.play("0")?.shows(". e")?.spawned(0)?.is(Playing)),
    ("A stuck board is reshuffled for free", |_| {
        let scene = word("wedge", NEARLY_STUCK)?.play("L")?.moves(1)?;
        let rescued = scene.events.iter().any(|event| matches!(event, Event::Shuffled { rescue: true, .. }));
        ensure(rescued && !scene.word()?.grid().is_stuck(), "the board was not rescued")?;
        same("tiles and shuffles", (scene.word()?.grid().tiles().count(), scene.word()?.shuffles_left()), (16, 2))?;
        scene.is(Playing)
    }),
    ("After the last reshuffle, two equal letters are put side by side", |_| {
        let stuck = text_board::letters("a b c d / e f g h / i j k l / m n o b");
        let mut sources = rescue(&stuck, 0, &mut Rng::new(1, "scene")).ok_or("no pair was found")?;
        ensure(stuck.is_stuck() && !stuck.permuted(&sources).is_stuck(), "the pair is still apart")?;
        sources.sort();
        same("the cells used", sources, stuck.cells().collect::<Vec<_>>())
    }),
    ("A full board with no two letters alike ends the game", |_| {
        word("wedge", ALL_DIFFERENT)?.play("L")?.reported(Event::Ended(Lost), true)?.is(Lost)
    }),
    ("Shuffle moves the same tiles over all 16 cells, and is not a move", |_| {
        let before = word("wedge", "w E d G")?;
        let tiles = sorted_faces(&before);
        let after = before.play("S")?.moves(0)?.spawned(0)?;
        ensure(after.word()?.grid().tiles().any(|(cell, _)| cell >= Cell(4)), "no tile reached an empty cell")?;
        same("the tiles", sorted_faces(&after), tiles)
    }),
    ("There are two shuffles, and none in Expert", |_| {
        word("wedge", "w e")?.play("SS")?.refuses("S", "no shuffles are left")?;
        word_in(Mode::WordExpert, "wedge", "w e")?.refuses("S", "no shuffles are left")?.is(Playing)
    }),
    ("Spelling the answer wins, and ends the game", |_| {
        let won = word("wedge", "W E D G / E x . .")?.commit("wedge")?.marks("GGGGG")?.spawned(0)?;
        won.reported(Event::Ended(Won), true)?.refuses("L", ActionError::GameOver)?.is(Won)
    }),
    ("The last lock wins", |_| word("crane", "C R A N / X E . .")?.commit("cranx")?.bar("CRAN_")?.commit("e")?.is(Won)),
    ("The sixth miss loses, and a sixth guess can still win", |_| {
        miss(word("crane", "c")?, 5)?.deal("C R A N / E . . .")?.commit("crane")?.is(Won)?;
        miss(word("crane", "c")?, 6)?.reported(Event::Ended(Lost), true)?.refuses("R", ActionError::GameOver)?.is(Lost)
    }),
    ("In Expert, the third miss loses", |_| {
        miss(word_in(Mode::WordExpert, "crane", "c")?, 2)?.is(Playing)?;
        miss(word_in(Mode::WordExpert, "crane", "c")?, 3)?.is(Lost)
    }),
];
