//! The small pictures of How to play. Each is played or marked by the real engine.

use leptos::prelude::*;

use crate::engine::merge::Merge;
use crate::engine::word::{Guess, Spelling, Supply, WEEK, Word, WordDay, spelling};
use crate::engine::{Actions, Events, Game, Kind, MergeSetup, Mode, Number, Rng, Start, WordSetup, text_board};
use crate::formats::short_weekday;
use crate::locale::t;
use crate::tiles::Glaze;
use crate::ui::components::{Glyph, GuessSlot, Icon, MarkedGuess, MiniBoard, SlotLook, Swatch};

const ANSWER: &str = "wedge";
const GLAZES_SHOWN: u8 = 17;

fn spelled(word: &str) -> Spelling {
    spelling(word).expect("an illustration's word has five letters")
}

#[component]
pub fn WordMove(board: &'static str, log: &'static str, label: &'static str) -> impl IntoView {
    let start = Start::new(Mode::WordPractice, 1);
    let supply = Supply::new(start, spelled(ANSWER), Vec::new());
    let game = Box::new(Word::from_position(WordSetup::STANDARD, supply, text_board::letters(board), start.rng()));
    view! { <BeforeAndAfter kind=Kind::Word game log label /> }
}

#[component]
pub fn MergeMove(board: &'static str, log: &'static str, label: &'static str) -> impl IntoView {
    let game = Box::new(Merge::from_position(MergeSetup::STANDARD, text_board::numbers(board), Rng::new(1, "how")));
    view! { <BeforeAndAfter kind=Kind::Merge game log label /> }
}

#[component]
fn BeforeAndAfter(kind: Kind, mut game: Box<dyn Game>, log: &'static str, label: &'static str) -> impl IntoView {
    let before = game.faces();
    for action in Actions::new(log).flatten() {
        let _ = game.apply(&action, &mut Events::discarded());
    }
    view! {
        <div class="before-after" role="img" aria-label=label>
            <MiniBoard kind faces=before />
            <Icon glyph=Glyph::Right />
            <MiniBoard kind faces=game.faces() />
        </div>
    }
}

#[component]
pub fn Marks(guess: &'static str) -> impl IntoView {
    view! { <MarkedGuess guess=Guess::marked(spelled(guess), spelled(ANSWER)) /> }
}

#[component]
pub fn RackPicture() -> impl IntoView {
    view! {
        <div class="rack" role="img" aria-label=t!("A rack of D, E, E, G, O, T and W") translate="no">
            {"DEEGOTW".chars().map(|letter| view! { <span class="card-tile">{letter}</span> }).collect_view()}
        </div>
    }
}

#[component]
pub fn Dots() -> impl IntoView {
    let dotted =
        |letter: char| view! { <GuessSlot look=SlotLook::Dotted { is_in_word: ANSWER.contains(letter) } letter /> };
    view! {
        <div class="guess" role="img" aria-label=t!("D in the word, O not in the word, D in the word")>
            {['d', 'o', 'd'].map(dotted)}
            <GuessSlot look=SlotLook::Next />
            <GuessSlot />
        </div>
    }
}

#[component]
pub fn Glazes() -> impl IntoView {
    let rung = |number: Number| {
        view! {
            <li class="rung">
                <Swatch number />
                <span class="rung-name">{Glaze::of(number).name()}</span>
            </li>
        }
    };
    view! { <ol class="glazes">{(1..=GLAZES_SHOWN).map(Number::from_power).map(rung).collect_view()}</ol> }
}

#[component]
pub fn WeekTable() -> impl IntoView {
    let row = |(index, day): (usize, &'static WordDay)| {
        view! { <tr><td>{short_weekday(index)}</td><td>{day.name()}</td><td>{day.news()}</td></tr> }
    };
    view! {
        <table>
            <thead><tr><th>{t!("Day")}</th><th>{t!("Name")}</th><th>{t!("What is new")}</th></tr></thead>
            <tbody>{WEEK.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
