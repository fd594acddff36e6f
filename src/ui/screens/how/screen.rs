use leptos::prelude::*;

use super::dailies::DailyRules;
use super::illustrations::{Dots, Glazes, Marks, MergeMove, RackPicture, WeekTable, WordMove};
use super::step::Step;
use crate::engine::{Kind, text_board};
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::ui::components::{ButtonLink, MiniBoard, Page, StillLife, Variant};
use crate::ui::hooks::{Tab, use_screen};

#[component]
pub fn HowToPlay() -> impl IntoView {
    use_screen(t!("How to play"), Some(Tab::HowToPlay));
    let alt = t!("A pyramid of glazed letter and number tiles beside a bottle with an olive sprig");
    view! {
        <Page class="how" heading=t!("How to play")>
            <div class="how-columns">
                <StillLife asset="how-picture" width=720 height=960 alt />
                <div class="how-text">
                    <WordSection />
                    <MergeSection />
                    <StackSection />
                    <DailyRules />
                    <Controls />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn WordSection() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>{Kind::Word.name()}</h2>
            <p class="lead">{t!("Find the hidden five-letter word in as few guesses, and then as few moves, as you can.")}</p>
            <ButtonLink variant=Variant::Primary to=Screen::Play(GameLink::Guide)>{t!("Try the 30-second guided game")}</ButtonLink>
            <ol class="steps">
                <Step
                    title=t!("Find a word in the rack")
                    text=t!("The rack shows the word’s five letters and some decoys, and spells several words. Tap it \
                    to mix them. New tiles are dealt from the rack in turn, and you can see which comes next.")
                >
                    <RackPicture />
                </Step>
                <Step
                    title=t!("Slide to charge")
                    text=t!("Every tile slides as far as it can, and a new one arrives. Two of a letter merge into one \
                        charged tile.")
                >
                    <WordMove board=". w . w / . . e . / d . . d" log="L" label=t!("Sliding left charges a W and a D") />
                </Step>
                <Step
                    title=t!("Tap to commit")
                    text=t!("A charged tile goes into the first open slot, so tap in the order that you want to spell. A \
                        commit cannot be taken back. A solid dot says that the letter is in the word, and a hollow one \
                        that it is not.")
                >
                    <Dots />
                </Step>
                <Step
                    title=t!("Read the marks")
                    text=t!("A full bar is checked by itself, and need not be a real word. A square is right and stays \
                        for your next guess; a disc belongs elsewhere; a chipped letter is not needed. Here the word \
                        is WEDGE.")
                >
                    <Marks guess="gedow" />
                </Step>
                <Step
                    title=t!("A dot is not a mark")
                    text=t!("Both Ds of DODGE get a solid dot, because WEDGE has a D. But it has only one, so the spare \
                        comes out chipped.")
                >
                    <Marks guess="dodge" />
                </Step>
                <Step
                    title=t!("The board helps")
                    text=t!("Commit a decoy and it leaves for good, as does any letter that is fully placed. You \
                    also have two free shuffles.")
                >
                    <WordMove board="O w o . / e o . g / o . d ." log="0" label=t!("Committing the decoy O removes every O") />
                </Step>
                <Step
                    title=t!("Posts and jams")
                    text=t!("On some days a post stands on the board. It never moves, and tiles stop against it. If no \
                    slide is left, the board is jammed, and its reshuffle costs three moves.")
                >
                    <WordMove board=". . e e / w # . w" log="L" label=t!("Sliding left, a W stops against the post") />
                </Step>
                <Step title=t!("A shape for each day") text=t!("The week begins gently, and each day has its own setup.")>
                    <WeekTable />
                </Step>
                <Step title=t!("Give up") text=t!("It is in the game’s menu. It counts as a loss, and shows the word.") />
                <Step title=t!("Expert") text=t!("Nine letters in the rack, of which four are decoys. Three guesses, no shuffles.") />
            </ol>
        </section>
    }
}

#[component]
fn MergeSection() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>{Kind::Merge.name()}</h2>
            <p class="lead">{t!("Double your way to 2048, and beyond.")}</p>
            <ol class="steps">
                <Step
                    title=t!("Slide and merge")
                    text=t!("Two equal tiles become their sum, which you score. The pair nearest the wall goes first, and \
                        a tile merges once in a slide.")
                >
                    <MergeMove board="2 2 2 2 / . 4 4 8 / . 16 . 16" log="L" label=t!("Sliding left turns 2 2 2 2 into 4 4") />
                </Step>
                <Step
                    title=t!("Keep room")
                    text=t!("Each slide adds a 2, or now and then a 4. The game is over when nothing can move. Undo takes \
                        back one move, even the last of a lost game, but never two in a row, and the same slide brings \
                        the same tile.")
                />
                <Step
                    title=t!("Fire every glaze")
                    text=t!("Each value has a glaze of its own. Five merging moves in a row fill the streak meter, which \
                        is for show and scores nothing.")
                >
                    <Glazes />
                </Step>
            </ol>
        </section>
    }
}

#[component]
fn StackSection() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>{Kind::Stack.name()}</h2>
            <p class="lead">{t!("Spell the whole pile away, in English. Every deal can be cleared with everyday words.")}</p>
            <ol class="steps">
                <Step
                    title=t!("Pick free tiles")
                    text=t!("A tile is free when nothing lies on it and its left or right side is open. Pick free tiles \
                        from anywhere, in any order, and enter a word of three letters or more.")
                >
                    <MiniBoard
                        kind=Kind::Stack
                        faces=text_board::faces(Kind::Stack, "stoneware")
                        label=t!("A pyramid of 76 tiles in four layers")
                    />
                </Step>
                <Step
                    title=t!("Build a combo")
                    text=t!("Rare letters and long words score most. Each word raises your multiplier, up to five; a word \
                        that is not in the dictionary lowers it by one.")
                />
                <Step
                    title=t!("Clear the pile")
                    text=t!("The last fifteen tiles spread out, and are all free. Clearing them earns 500. A lamp then \
                        says whether everyday words can still do it. You can always see which letters are left.")
                />
                <Step
                    title=t!("When you are stuck")
                    text=t!("Undo takes back your last word, three times a game. Shuffle costs 50 and Swap 25 a tile, \
                        and no Undo reaches past them. All three reset the combo.")
                />
            </ol>
        </section>
    }
}

#[component]
fn Controls() -> impl IntoView {
    view! {
        <section class="reveal">
            <h2>{t!("Controls")}</h2>
            <table>
                <caption>
                    <span class="visually-hidden">{t!("Controls")}</span>
                </caption>
                <thead>
                    <tr>
                        <th>{t!("Game")}</th>
                        <th>{t!("Touch")}</th>
                        <th>{t!("Keys")}</th>
                    </tr>
                </thead>
                <tbody>
                    <tr>
                        <td>{Kind::Word.name()}</td>
                        <td>{t!("Swipe or use the pad; tap a charged tile")}</td>
                        <td>{t!("Arrows slide; a letter commits its charged tile, with Shift the accented one; Space mixes the rack")}</td>
                    </tr>
                    <tr>
                        <td>{Kind::Merge.name()}</td>
                        <td>{t!("Swipe or use the pad")}</td>
                        <td>{t!("Arrows or W A S D slide; U undoes")}</td>
                    </tr>
                    <tr>
                        <td>{Kind::Stack.name()}</td>
                        <td>{t!("Tap tiles, then Enter")}</td>
                        <td>{t!("Type a word; Space tries the next tile alike; Backspace, Esc, Enter")}</td>
                    </tr>
                </tbody>
            </table>
        </section>
    }
}
