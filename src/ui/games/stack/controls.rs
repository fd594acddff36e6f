//! Undo, Shuffle, Swap, Hint and Give up, and the note that points to them.

use leptos::prelude::*;

use super::picks::Picks;
use crate::engine::stack::{SHORTEST_WORD, SHUFFLE_COST, SWAP_COST, Stack};
use crate::engine::{Action, Event, Game};
use crate::locale::t;
use crate::store::game::use_game;
use crate::ui::components::{Button, ChoiceDialog, Glyph, Keyed, LiveText, Question, Tool, use_confirm};
use crate::ui::feedback::narration;
use crate::ui::game_parts::{
    LeaveForToday, Note, NoteLine, UndoTool, use_board, use_give_up, use_hint_question, use_input, use_is_yesterdays,
    use_note,
};

fn stranded() -> &'static str {
    t!("Too few tiles are left for a word. Undo your last one, or give up.")
}

#[derive(Clone, Copy, PartialEq)]
enum StackAdvice {
    /// It is drawn again when the ways out of it change.
    DeadEnd {
        is_spread: bool,
        can_undo: bool,
    },
    Stranded,
    Stranding {
        ends_game: bool,
    },
    Yesterdays,
    LampOut {
        can_undo: bool,
    },
    FirstWord,
    FirstEnter,
    Nothing,
}

#[component]
pub fn StackControls(stack: Memo<Stack>, picks: Picks) -> impl IntoView {
    let (game, input, note, board, confirm) = (use_game(), use_input(), use_note(), use_board(), use_confirm());
    game.on_events(move |events| events.iter().for_each(|event| explain(event, &stack.read(), note)));

    // With every tile free, other places would spell the same words.
    let can_shuffle = move || picks.is_picking.get() && !stack.read().is_spread();
    let shuffle = move || match stack.with(Stack::is_spread) {
        false => input.act(Action::Shuffle),
        true => note.tell(t!("Every tile is free, so a shuffle would change nothing.")),
    };
    let shuffle_label = || t!("Shuffle −{cost}", cost = SHUFFLE_COST);
    let swap_label = move || t!("Swap −{cost}", cost = SWAP_COST * picks.count().max(1) as u32);
    let swap = move || match picks.cells.get() {
        _ if stack.read().is_stranded() => note.tell(stranded()),
        cells if cells.is_empty() => note.tell(t!(
            "Pick the tiles to swap first, and then choose Swap again. Each gets a new letter for {cost}.",
            cost = SWAP_COST
        )),
        // Enough tiles for a word were more likely picked as one.
        cells if cells.len() >= SHORTEST_WORD => {
            let text =
                t!("They get new letters. That costs points for each tile, and the combo starts again.").to_owned();
            let question = Question { title: t!("Swap these tiles?"), text, yes: t!("Swap") };
            confirm.ask(question, move || input.act(Action::Swap(cells.clone())));
        }
        cells => input.act(Action::Swap(cells)),
    };
    let (give_up, is_stuck) = (use_give_up(), RwSignal::new(false));
    let take_hint = use_hint_question(move || {
        input.act(Action::Hint);
        // So that Enter plays the hinted word, and does not press Hint again.
        board.focus();
    });
    // A word that would end the game is no hint.
    let hint = move || match stack.with(|stack| stack.hint().map(|cells| stack.preview(&cells).strands)) {
        Some(false) => take_hint.run(stack.with(hint_warning)),
        Some(true) => {
            note.tell(t!("No clear is in sight: each everyday word here would strand the last tiles. Try a swap."))
        }
        None if stack.read().is_stranded() => note.tell(stranded()),
        None if stack.read().is_dead_end() => note.tell(match can_shuffle() {
            true => t!("There is no word in these tiles, not even a rare one. Swap, shuffle or give up."),
            false => t!("There is no word in these tiles, not even a rare one. Swap or give up."),
        }),
        None if can_shuffle() => note.tell(t!("No everyday word is here. Look for a rarer one, or swap or shuffle.")),
        None => note.tell(t!("No everyday word is here. Look for a rarer one, or swap.")),
    };

    let is_dead_end = Memo::new(move |_| stack.with(Stack::is_dead_end));
    let is_lamp_out = Memo::new(move |_| stack.read().lamp() == Some(false));
    let (can_undo, undos_left) = (move || stack.read().can_undo(), move || stack.read().undos_left().unwrap_or(0));
    let is_yesterdays = use_is_yesterdays();
    let topic = Memo::new(move |_| match (stack.read().moves(), picks.count()) {
        _ if stack.read().is_stranded() => StackAdvice::Stranded,
        _ if is_dead_end.get() => StackAdvice::DeadEnd { is_spread: stack.read().is_spread(), can_undo: can_undo() },
        _ if picks.preview().strands => StackAdvice::Stranding { ends_game: undos_left() == 0 },
        _ if is_yesterdays.get() => StackAdvice::Yesterdays,
        _ if is_lamp_out.get() => StackAdvice::LampOut { can_undo: can_undo() },
        (0, ..SHORTEST_WORD) => StackAdvice::FirstWord,
        (0, _) => StackAdvice::FirstEnter,
        _ => StackAdvice::Nothing,
    });
    let say = |class, text| view! { <p class=class>{text}</p> }.into_any();
    let advice = move |topic| match topic {
        StackAdvice::DeadEnd { can_undo: true, .. } => {
            say("is-news", t!("These tiles spell no word. Undo takes your last one back."))
        }
        StackAdvice::DeadEnd { .. } => view! {
            <div class="dead-end">
                <p class="is-news">{t!("These tiles spell no word.")}</p>
                <div class="actions">
                    {can_shuffle().then(|| view! { <Button small=true on_press=shuffle>{shuffle_label()}</Button> })}
                    <Button small=true on_press=swap><LiveText text=swap_label /></Button>
                    <Button small=true on_press=give_up>{t!("Give up")}</Button>
                </div>
            </div>
        }
        .into_any(),
        StackAdvice::Stranded => say("is-news", stranded()),
        StackAdvice::Stranding { ends_game: true } => {
            say("is-warning", t!("This word would strand the last tiles, and end the game."))
        }
        StackAdvice::Stranding { .. } => say("is-warning", t!("This word would strand the last tiles.")),
        StackAdvice::Yesterdays => view! { <LeaveForToday /> }.into_any(),
        StackAdvice::LampOut { can_undo: true } => {
            say("", t!("The lamp is out. Undo and try another word, or swap a letter."))
        }
        StackAdvice::LampOut { .. } => say("", t!("The lamp is out. Swapping an awkward letter may light it again.")),
        StackAdvice::FirstWord => {
            say("", t!("Spell a word with bright tiles from anywhere on the pile. Tap them, or type."))
        }
        StackAdvice::FirstEnter => say("", t!("Enter checks the word. It scores only if the dictionary has it.")),
        StackAdvice::Nothing => ().into_any(),
    };
    let enabled = picks.is_picking;
    let (has_undo, has_hints) = stack.with_untracked(|stack| (stack.undos_left().is_some(), stack.setup().has_hints));
    view! {
        <NoteLine>
            <Keyed by=topic children=advice />
        </NoteLine>
        <div class="play-controls">
            {has_undo.then(|| view! { <UndoTool left=undos_left enabled=can_undo /> })}
            {has_hints.then(|| view! { <Tool glyph=Glyph::Hint label=t!("Hint") enabled once=true on_press=hint /> })}
            <Tool glyph=Glyph::Swap label=t!("Stuck?") enabled once=true on_press=move || is_stuck.set(true) />
            <ChoiceDialog title=t!("Stuck?") is_open=is_stuck>
                <p class="fine-print">
                    {t!("Shuffle moves the letters about. Swap gives new letters to the tiles that you have picked. Both \
                    cost points, and start the combo again.")}
                </p>
                <Button on_press=shuffle>{shuffle_label()}</Button>
                <Button on_press=swap>{untrack(swap_label)}</Button>
                <Button on_press=give_up>{t!("Give up")}</Button>
            </ChoiceDialog>
        </div>
    }
}

fn hint_warning(stack: &Stack) -> &'static str {
    if stack.can_be_cleared() == Some(false) { t!("No everyday words can clear these tiles.") } else { "" }
}

fn explain(event: &Event, stack: &Stack, note: Note) {
    match event {
        Event::Rejected { word } => note.show(narration::rejection(word)),
        Event::Undone => note.show(t!("Your last word is back on the pile, and the combo starts again.")),
        Event::Spread if !stack.is_dead_end() && stack.lamp() != Some(false) => {
            note.show(t!("The pile has spread out: every tile is free."))
        }
        Event::Swapped { .. } | Event::Shuffled { .. } if !stack.is_dead_end() => {
            note.show(t!("The letters have changed, and the combo starts again."));
        }
        Event::Hinted { cells } => {
            let advice = t!("Try {word}.", word = stack.preview(cells).word.to_ascii_uppercase());
            note.tell(format!("{} {advice}", hint_warning(stack)).trim_start());
        }
        _ => {}
    }
}
