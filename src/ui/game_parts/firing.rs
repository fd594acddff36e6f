//! A win's tiles go into the board, it glows, and they come out as the result's tile. firing.css has the timing.

use leptos::ev;
use leptos::prelude::*;

use super::par::use_grade;
use crate::engine::words::is_blocked;
use crate::engine::{AnyGame, Face, Letter};
use crate::platform::clock;
use crate::store::game::{Session, use_game};
use crate::ui::components::{FiredTile, TileFace};
use crate::ui::hooks::use_window_event;

pub const FIRING_MS: u32 = 1950;
/// A press that comes sooner belongs to the winning move.
const DEAF_MS: u64 = 350;
const SPARKS: u8 = 14;

#[component]
pub fn Firing(#[prop(into)] on_skip: Callback<()>) -> impl IntoView {
    let (game, begun) = (use_game(), clock::steady_ms());
    let is_meant = move || clock::steady_ms() > begun + DEAF_MS;
    // Not until the click, which would otherwise land on the card that rises under the finger.
    let is_pressed = StoredValue::new(false);
    use_window_event(ev::pointerdown, move |_| is_pressed.set_value(is_meant()));
    use_window_event(ev::click, move |_| _ = is_pressed.get_value().then(|| on_skip.run(())));
    use_window_event(ev::keydown, move |event| _ = (is_meant() && !event.repeat()).then(|| on_skip.run(())));
    let grade = use_grade(game.with(Session::result).performance());
    let faces = game.with(|session| fired_faces(&session.game));
    let count = faces.len().to_string();
    let piece = |(place, face): (usize, Face)| {
        view! { <div class="firing-piece" style:--place=place.to_string()><TileFace face /></div> }
    };
    let spark = |place: u8| view! { <span class="firing-spark" style:--place=place.to_string() /> };
    view! {
        <div class="firing" aria-hidden="true" style:--count=count>
            <span class="firing-heat" />
            {faces.into_iter().enumerate().map(piece).collect_view()}
            {(0..SPARKS).map(spark).collect_view()}
            <FiredTile grade kind=game.mode.kind() seed=game.seed />
        </div>
    }
}

/// The answer, the top of the ladder, or the pile's best word.
fn fired_faces(game: &AnyGame) -> Vec<Face> {
    match game {
        AnyGame::Word(word) => word.answer().map(Face::Letter).to_vec(),
        AnyGame::Merge(merge) => vec![Face::Number(merge.target())],
        AnyGame::Stack(stack) => {
            let best = stack.best_word().filter(|best| !is_blocked(&best.word));
            best.iter().flat_map(|best| best.word.chars()).filter_map(Letter::from_char).map(Face::Letter).collect()
        }
    }
}
