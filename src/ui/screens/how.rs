//! How to play. Each small board is played by the real engine.

use leptos::prelude::*;

use super::still_life;
use crate::engine::merge::Merge;
use crate::engine::stack::TILES;
use crate::engine::word::{Guess, Word, spelling};
use crate::engine::{Actions, Events, Game, Mode, Rng, text_board};
use crate::formats::Address;
use crate::ui::widgets::tiles::{glaze_name, marked_guess, mini_board, picture, slot, swatch};
use crate::ui::widgets::{block, heading, icon, link, list, nothing, page, paragraph, section, span, table};

const GLAZES_SHOWN: u32 = 17;

pub fn screen(_: &Address) -> AnyView {
    let alt = "A pyramid of glazed letter and number tiles beside a bottle with an olive sprig";
    let guide = link("Try the 30-second guided game", "button primary", "#/play?guide=1");
    let text = vec![
        section(
            "reveal",
            "Word",
            vec![paragraph("lead", "Find the hidden five-letter word in six guesses."), guide, word()],
        ),
        section("reveal", "Merge", vec![paragraph("lead", "Double your way to 2048, and beyond."), merge()]),
        section(
            "reveal",
            "Stack",
            vec![
                paragraph("lead", "Spell the whole pile away. Every deal can be cleared with everyday words."),
                stack(),
            ],
        ),
        section("reveal", "Controls", vec![controls()]),
    ];
    page(
        "how",
        "How to play",
        vec![block("how-columns", vec![still_life("how-picture", ["720", "960"], alt), block("how-text", text)])],
    )
}

fn step(title: &str, text: &str, illustration: AnyView) -> AnyView {
    block("step", vec![heading(3, title), paragraph("", text), illustration])
}

/// A board before and after a log.
fn before_and_after(mut game: Box<dyn Game>, log: &str, label: &str) -> AnyView {
    let before = mini_board(&game.faces(), "");
    for action in Actions::new(log).flatten() {
        let _ = game.apply(&action, &mut Events::discarded());
    }
    picture("before-after", label, vec![before, icon("right"), mini_board(&game.faces(), "")])
}

fn letters(board: &str, log: &str, label: &str) -> AnyView {
    let Some(answer) = spelling("wedge") else { return nothing() };
    let game =
        Word::from_position(Mode::WordPractice, answer, Vec::new(), text_board::letters(board), Rng::new(1, "how"));
    before_and_after(Box::new(game), log, label)
}

fn numbers(board: &str, log: &str, label: &str) -> AnyView {
    before_and_after(
        Box::new(Merge::from_position(Mode::MergeClassic, text_board::numbers(board), Rng::new(1, "how"))),
        log,
        label,
    )
}

fn marks(guess: &str) -> AnyView {
    spelling(guess)
        .zip(spelling("wedge"))
        .map_or_else(nothing, |(guess, answer)| marked_guess("", &Guess::marked(guess, answer)))
}

fn word() -> AnyView {
    let dots = [
        ("is-filled has-dot-in", "d"),
        ("is-filled has-dot-out", "o"),
        ("is-filled has-dot-in", "d"),
        ("is-next", ""),
        ("", ""),
    ];
    let dots = picture(
        "guess",
        "D in the word, O not in the word, D in the word",
        dots.map(|(class, letter)| slot(class, letter)).into(),
    );
    let steps = vec![
        step(
            "Slide to charge",
            "Every tile slides as far as it can, and a new one arrives. Two of a letter merge into one charged tile.",
            letters(". w . w / . . e . / d . . d", "L", "Sliding left charges a W and a D"),
        ),
        step(
            "Tap to commit",
            "A charged tile goes into the first open slot, so tap in the order that you want to \
             spell. A commit cannot be taken back. A solid dot says that the letter is in the word, \
             and a hollow one that it is not.",
            dots,
        ),
        step(
            "Read the marks",
            "A full bar is checked by itself, and need not be a real word. A square is right and \
             stays for your next guess; a disc belongs elsewhere; a chipped letter is not needed. \
             Here the word is WEDGE.",
            marks("gedow"),
        ),
        step(
            "A dot is not a mark",
            "Both Ds of DODGE get a solid dot, because WEDGE has a D. But it has only one, so the \
             spare comes out chipped.",
            marks("dodge"),
        ),
        step(
            "The board helps",
            "Two letters are decoys. Commit one and it leaves for good, as does any letter that is \
             fully placed. If no slide is left, the tiles are reshuffled for free; you also have two \
             shuffles of your own.",
            letters("O w o . / e o . g / o . d .", "0", "Committing the decoy O removes every O"),
        ),
    ];
    list("steps", steps)
}

fn merge() -> AnyView {
    let glaze = |power| block("rung", vec![swatch(power), span("rung-name", glaze_name(power))]);
    let steps = vec![
        step(
            "Slide and merge",
            "Two equal tiles become their sum, which you score. The pair nearest the wall goes first, \
             and a tile merges once in a slide.",
            numbers("2 2 2 2 / . 4 4 8 / . 16 . 16", "L", "Sliding left turns 2 2 2 2 into 4 4"),
        ),
        step(
            "Keep room",
            "Each slide adds a 2, or now and then a 4. The game is over when nothing can move. Undo \
             takes back one move, even the last of a lost game, but never two in a row, and the same \
             slide brings the same tile.",
            nothing(),
        ),
        step(
            "Fire every glaze",
            "Each value has a glaze of its own. Five merging moves in a row fill the streak meter, which is for \
             show and scores nothing.",
            list("glazes", (1..=GLAZES_SHOWN).map(glaze).collect()),
        ),
    ];
    list("steps", steps)
}

fn stack() -> AnyView {
    let faces: Vec<String> = "stoneware".chars().cycle().take(TILES).map(String::from).collect();
    let steps = vec![
        step(
            "Pick free tiles",
            "A tile is free when nothing lies on it and its left or right side is open. Pick free \
             tiles from anywhere, in any order, and enter a word of three letters or more.",
            mini_board(&faces, "A pyramid of 76 tiles in four layers"),
        ),
        step(
            "Build a combo",
            "Rare letters and long words score most. Each word raises your multiplier, up to five; a \
             word that is not in the dictionary lowers it by one.",
            nothing(),
        ),
        step(
            "Clear the pile",
            "The last ten tiles spread out, and are all free. Clearing them earns 500, but one or two \
             left over end the game. If you are stuck, Shuffle costs 50 and Swap 25 a tile, and both \
             reset the combo.",
            nothing(),
        ),
    ];
    list("steps", steps)
}

fn controls() -> AnyView {
    let rows = [
        ["Word", "Swipe or use the pad; tap a charged tile", "Arrows slide; a letter commits its charged tile"],
        ["Merge", "Swipe or use the pad", "Arrows or W A S D slide; U undoes"],
        ["Stack", "Tap tiles, then Enter", "Type a word; Space tries the next tile alike; Backspace, Esc, Enter"],
    ];
    table("Controls", &["Game", "Touch", "Keys"], rows.map(|row| ("", row.map(|cell| span("", cell)).into())).into())
}
