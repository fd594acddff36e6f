use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::engine::merge::Merge;
use crate::engine::{Action, Direction};
use crate::jobs::{Job, Reply};
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::ui::background::JobRunner;
use crate::ui::components::{Glyph, Tool};
use crate::ui::game_parts::{UndoTool, on_game_key, typed_letter, use_hint_question, use_input, use_note};
use crate::ui::games::sliding::{Pad, arrow_key};

#[component]
pub fn MergeControls(merge: Memo<Merge>) -> impl IntoView {
    let (game, input, setup) = (use_game(), use_input(), merge.read_untracked().setup());
    // Once the game is over, the arrows are left to scroll its card.
    let is_of_use = move |action: &Action| game.is_playing() || *action == Action::Undo;
    on_game_key(move |event| key_action(event).filter(is_of_use).map(|action| input.act(action)).is_some());
    view! {
        <div class="play-controls">
            {(setup.undos > 0).then(|| view! {
                <UndoTool left=move || merge.read().undos_left() enabled=move || merge.read().can_undo() />
            })}
            <Pad />
            {setup.has_hints.then(HintTool)}
        </div>
    }
}

fn key_action(event: &KeyboardEvent) -> Option<Action> {
    // By position, so that the four keys sit together on any layout.
    let by_position = match event.code().as_str() {
        "KeyA" => Some(Direction::Left),
        "KeyW" => Some(Direction::Up),
        "KeyD" => Some(Direction::Right),
        "KeyS" => Some(Direction::Down),
        _ => None,
    };
    let undo = || typed_letter(event).filter(|letter| letter.lower() == 'u').map(|_| Action::Undo);
    arrow_key(event).or(by_position).map(Action::Slide).or_else(undo)
}

#[component]
fn HintTool() -> impl IntoView {
    let (game, input, note, coach) = (use_game(), use_input(), use_note(), JobRunner::new());
    // A hint is for one position only.
    game.on_events(move |_| {
        coach.cancel();
        input.cue.set(None);
    });
    let on_reply = move |reply| match reply {
        Reply::Hint(slide) => {
            // It is logged, and costs the rank, only once it has come.
            if let Some(direction) = Action::slide_in(&slide).filter(|_| game.play(&Action::Hint).is_ok()) {
                input.cue.set(Some(Action::Slide(direction)));
                note.tell(t!("The coach would slide {direction}.", direction = direction.spoken()));
            }
        }
        Reply::Failed(reason) => note.tell(reason),
        _ => {}
    };
    let hint = use_hint_question(move || {
        note.show(t!("The coach is thinking…"));
        coach.start(&Job::Hint(game.with(|session| session.saved.record.clone())), on_reply);
    });
    let enabled = move || game.is_playing() && !game.with(Session::is_paused);
    view! { <Tool glyph=Glyph::Hint label=t!("Hint") enabled once=true on_press=move || hint.run("") /> }
}
