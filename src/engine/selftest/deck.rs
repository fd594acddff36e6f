use super::check::{Check, Verdict, ensure, same};
use super::scene::{Scene, old_word, word};
use crate::engine::word::Word;
use crate::engine::{Language, Letter, Mode, Start};

/// Each run of so many cards holds just these.
fn runs(dealt: &str, cards: &str) -> Verdict {
    dealt.as_bytes().chunks(cards.len()).try_for_each(|run| {
        let mut run = run.to_vec();
        run.sort_unstable();
        same("a run of the deck", String::from_utf8_lossy(&run), cards)
    })
}

fn next(scene: &Scene) -> Result<String, String> {
    Ok(scene.word()?.next_letter().ok_or("no letter is shown as next")?.to_string())
}

pub const CHECKS: &[Check] = &[
    ("The rack is the answer and the decoys in alphabetical order, a doubled letter twice", |_| {
        same("the rack", word("wedge", "")?.word()?.rack().map(Letter::spell), Some("deegwxz".to_owned()))
    }),
    ("The rack has seven cards, and nine in Expert", |_| {
        let cards = |mode| Word::of(Start { lang: Language::English, mode, rules: 2, seed: 7 }).rack().map(<[_]>::len);
        same("cards", [Mode::WordDaily, Mode::WordPractice, Mode::WordExpert].map(cards), [7, 7, 9].map(Some))
    }),
    ("Version 1 shows no rack and no next letter", |_| {
        let scene = old_word("wedge", "")?;
        same("the rack and the next letter", (scene.word()?.rack(), scene.word()?.next_letter()), (None, None))
    }),
    ("Each run of the deck deals every card once, in a new order", |_| {
        let dealt = word("wedge", "")?.dealt(70)?;
        ensure(dealt[..7].repeat(10) != dealt, "every run came in the same order")?;
        runs(&dealt, "deegwxz")
    }),
    ("The cards of exhausted letters are skipped", |_| {
        runs(&word("crane", "C X R E / N a . .")?.commit("cxren")?.bar("C____")?.dealt(50)?, "aenrz")
    }),
    ("The letter shown as next is the one that comes", |_| {
        let mut scene = word("wedge", "")?;
        for _ in 0..20 {
            same("the new tile", Scene::of(scene.game.clone()).dealt(1)?, next(&scene)?)?;
            scene = scene.deal("q")?.play("R")?;
        }
        Ok(())
    }),
    ("When the next letter is exhausted, the card behind it shows", |_| {
        let mut scene = word("wedge", "")?;
        while next(&scene)? != "x" {
            scene = scene.deal("q")?.play("R")?;
        }
        let coming = Scene::of(scene.game.clone()).dealt(3)?.replace('x', "");
        same("the next letter", next(&scene.deal("X w")?.commit("x")?)?, &coming[..1])
    }),
    ("A shuffle leaves the deck alone", |_| {
        same("the letters", word("wedge", "w e")?.play("SS")?.dealt(21)?, word("wedge", "w e")?.dealt(21)?)
    }),
    ("A puzzle has the same answer under every version", |_| {
        (1..=50).try_for_each(|puzzle| {
            let answers: Vec<_> =
                Start::new(Mode::WordDaily, puzzle).under_all_rules().map(Word::of).map(|game| game.answer()).collect();
            same("the answers", &answers[..], [answers[0]; 3])
        })
    }),
];
