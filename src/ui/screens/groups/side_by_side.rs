//! Two games of one Daily, played back move for move.

use leptos::prelude::*;

use crate::engine::words::masked_upper;
use crate::engine::{AnyGame, Game, Record};
use crate::formats::Performance;
use crate::links::squares;
use crate::locale::t;
use crate::store::use_store;
use crate::tiles::Glaze;
use crate::ui::components::{Glyph, Icon, LiveText, MarkedGuess, MiniBoard, PlaybackControls, PlayerName, Squares};
use crate::ui::hooks::{Timer, use_pace};

const SLIDE_MS: u32 = 600;
const WORD_MS: u32 = 1_200;

#[derive(Clone, PartialEq)]
pub struct Side {
    pub player: String,
    pub name: String,
    pub glaze: Glaze,
    pub result: Option<Performance>,
    pub record: Record,
}

#[component]
pub fn SideBySide(sides: [Side; 2]) -> impl IntoView {
    let (dictionary, timer) = (use_store().dictionary.get(), Timer::new());
    let positions = |record: &Record| {
        let mut positions = vec![record.start(dictionary.as_ref()).ok()?];
        record.replay_watching(dictionary.as_ref(), |_, game| positions.push(game.clone())).ok().map(|_| positions)
    };
    let [own, other] = sides;
    let Some((own_positions, other_positions)) = positions(&own.record).zip(positions(&other.record)) else {
        return view! { <p class="callout">{t!("One of these games needs a newer Wordkiln.")}</p> }.into_any();
    };
    let last = own_positions.len().max(other_positions.len()) - 1;
    let pause_ms = if own.record.mode.kind().needs_dictionary() { WORD_MS } else { SLIDE_MS };
    let (step, is_playing) = (RwSignal::new(0), RwSignal::new(!use_pace().is_still.get()));
    let is_running = move || is_playing.get() && step.get() < last;
    Effect::new(move || if is_running() { timer.after(pause_ms, move || *step.write() += 1) } else { timer.cancel() });
    let seek = move |to: usize| {
        is_playing.set(false);
        step.set(to.min(last));
    };
    let toggle = move || {
        is_playing.set(!is_running());
        step.update(|step| *step %= last.max(1));
    };
    let beats =
        |one: &Side, other: &Side| one.result.is_some_and(|one| other.result.is_none_or(|other| one.beats(other)));
    let (own_won, other_won) = (beats(&own, &other), beats(&other, &own));
    view! {
        <div class="duel">
            <GameSide side=own positions=own_positions step has_won=own_won is_mine=true />
            <GameSide side=other positions=other_positions step has_won=other_won is_mine=false />
        </div>
        <div class="compare-controls">
            <PlaybackControls
                length=last
                position=step
                is_running
                on_seek=seek
                on_toggle=toggle
                on_step=move || seek(step.get() + 1)
            />
        </div>
    }
    .into_any()
}

/// The board at `step`, over a summary of the whole game.
#[component]
fn GameSide(side: Side, positions: Vec<AnyGame>, step: RwSignal<usize>, has_won: bool, is_mine: bool) -> impl IntoView {
    let Side { player, name, glaze, result, record } = side;
    let (mode, last) = (record.mode, positions.len() - 1);
    let summary = match &positions[last] {
        AnyGame::Word(word) => {
            word.guesses().iter().map(|&guess| view! { <MarkedGuess guess /> }).collect_view().into_any()
        }
        AnyGame::Stack(stack) => {
            let word = |word: &str| view! { <li class="tag">{masked_upper(word)}</li> };
            view! { <ol translate="no">{stack.words().iter().map(|made| word(&made.word)).collect_view()}</ol> }
                .into_any()
        }
        end => view! { <Squares rows=squares(&record, end) /> }.into_any(),
    };
    let (shown, positions) = (Memo::new(move |_| step.get().min(last)), StoredValue::new(positions));
    let board = move |index: usize| {
        let game = &positions.read_value()[index];
        match game.stack() {
            Some(stack) => {
                view! { <MiniBoard kind=mode.kind() faces=stack.faces() layout=stack.layout() /> }.into_any()
            }
            None => view! { <MiniBoard kind=mode.kind() faces=game.faces() /> }.into_any(),
        }
    };
    let progress = move || match &positions.read_value()[shown.get()] {
        _ if shown.get() == last => t!("Finished").to_owned(),
        AnyGame::Stack(stack) => Performance::Score(stack.score()).to_string(),
        game => t!("Move {number}", number = game.moves()),
    };
    view! {
        <section class="duel-side" class:has-won=has_won aria-label=if is_mine { t!("Your game") } else { t!("Their game") }>
            {has_won.then(|| view! { <Icon glyph=Glyph::Crown /> })}
            <PlayerName id=player name glaze is_mine />
            <p class="duel-result">{Performance::text(result, mode)}</p>
            {move || board(shown.get())}
            <LiveText attr:class="fine-print" text=progress />
            <div class="duel-summary">{summary}</div>
        </section>
    }
}
