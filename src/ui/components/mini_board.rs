use leptos::either::Either;
use leptos::prelude::*;

use super::face::TileFace;
use crate::engine::stack::{Layout, PYRAMID, Place};
use crate::engine::{Face, Kind};
use crate::tiles::from_middle;

/// A small, still picture of a game's board, or of the first rows of a square one.
#[component]
pub fn MiniBoard(
    kind: Kind,
    faces: Vec<Option<Face>>,
    /// For Stack.
    #[prop(default = PYRAMID)]
    layout: &'static Layout,
    /// What a screen reader hears. With none it passes the picture by.
    #[prop(optional)]
    label: Option<&'static str>,
) -> impl IntoView {
    let (class, tiles) = match kind {
        Kind::Word | Kind::Merge if faces.len() > 16 => ("mini-board side-5", Either::Left(cells(faces))),
        Kind::Word | Kind::Merge => ("mini-board side-4", Either::Left(cells(faces))),
        Kind::Stack => ("mini-pile", Either::Right(pile(layout, faces))),
    };
    view! {
        <div
            class=class
            translate="no"
            role=label.map(|_| "img")
            aria-label=label
            aria-hidden=label.is_none().then_some("true")
        >
            {tiles}
        </div>
    }
}

fn cells(faces: Vec<Option<Face>>) -> impl IntoView {
    let cell = |face| match face {
        Some(face) => Either::Left(view! { <TileFace face /> }),
        None => Either::Right(view! { <span class="well" /> }),
    };
    faces.into_iter().map(cell).collect_view()
}

fn pile(layout: &'static Layout, faces: Vec<Option<Face>>) -> impl IntoView {
    let centred = |index: u8, count: u8| from_middle(index.into(), count.into()).to_string();
    let tile = move |(&Place { layer, row, column }, face): (&Place, Option<Face>)| {
        let (x, y) = (centred(column, layout.columns), centred(row, layout.rows));
        Some(view! { <span class=format!("layer-{layer}") style:--x=x style:--y=y>{face?.to_string()}</span> })
    };
    layout.places().iter().zip(faces).filter_map(tile).collect_view()
}
