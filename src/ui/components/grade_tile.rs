use leptos::prelude::*;

use super::figure::Legend;
use crate::formats::Grade;

/// It names the grade's class, and its colours in tokens.css.
pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Top => "grade-top",
        Grade::Near => "grade-near",
        Grade::Fair => "grade-fair",
        Grade::Far => "grade-far",
        Grade::Lost => "grade-lost",
    }
}

/// A path in a square of 100, filled even-odd, with its middle left clear. The corners of neighbours join up.
pub fn grade_pattern(grade: Grade) -> &'static str {
    match grade {
        Grade::Top => {
            "M50 3 64 17h19v19l14 14-14 14v19H64L50 97 36 83H17V64L3 50l14-14V17h19z\
            M50 26a24 24 0 1 0 0 48 24 24 0 0 0 0-48zM0 0h16L0 16zM100 0v16L84 0zM0 100V84l16 16zM100 100H84l16-16z"
        }
        Grade::Near => {
            "M28 28a22 22 0 0 1 44 0 22 22 0 0 1 0 44 22 22 0 0 1-44 0 22 22 0 0 1 0-44z\
            M50 26a24 24 0 1 0 0 48 24 24 0 0 0 0-48zM0 0h16A16 16 0 0 1 0 16zM100 0v16A16 16 0 0 1 84 0z\
            M0 100V84a16 16 0 0 1 16 16zM100 100H84a16 16 0 0 1 16-16z"
        }
        Grade::Fair => "M50 2 98 50 50 98 2 50zM50 16 16 50l34 34 34-34z",
        Grade::Far => "M50 16a34 34 0 1 0 0 68 34 34 0 0 0 0-68zM50 22a28 28 0 1 0 0 56 28 28 0 0 0 0-56z",
        Grade::Lost => "M38 0 27 20l5 11-14 21 9 20-6 10 13 18h-5L16 82l7-10-9-20 13-21-5-11L32 0z",
    }
}

/// The tile that a result fires, at the size that its holder sets. Until its grade is known, it is bare clay.
#[component]
pub fn GradeTile(#[prop(into)] grade: Signal<Option<Grade>>) -> impl IntoView {
    view! {
        <svg
            class=move || format!("grade-tile {}", grade.get().map_or("", grade_name))
            viewBox="0 0 100 100"
            aria-hidden="true"
        >
            <path d=move || grade.get().map_or("", grade_pattern) />
        </svg>
    }
}

#[component]
pub fn GradeLegend() -> impl IntoView {
    let key = |grade: Grade| {
        view! {
            <div>
                <GradeTile grade=Some(grade) />
                <span>{grade.meaning()}</span>
            </div>
        }
    };
    view! { <Legend>{Grade::ALL.map(key)}</Legend> }
}
