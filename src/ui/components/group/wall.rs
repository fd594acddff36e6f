use leptos::prelude::*;

use super::week::Glazes;
use crate::api::{WallTile, Week};
use crate::formats::isolated;
use crate::locale::{t, tn};
use crate::tiles::{CRACK, Glaze, WallCell, WallPlan};

/// The week's tiles in their places. The pattern is sketched where one is still to come.
#[component]
pub fn WallPicture(week: Week) -> impl IntoView {
    let (plan, tiles) = (WallPlan::new(week.wall.places, week.week), Glazes::on_wall(&week));
    let name = |player: &str| week.member(player).map(|member| isolated(&member.name));
    let draw = |WallCell { column, row, mirrored }: WallCell, class: String, tile: Option<&WallTile>| {
        let [across, down] = mirrored.map(|is_mirrored| if is_mirrored { -1 } else { 1 });
        let title = tile.and_then(|tile| match tile.mended_by.as_deref().and_then(name) {
            Some(mender) => Some(t!("{name}, mended by {mender}", name = name(&tile.player)?, mender)),
            None => name(&tile.player),
        });
        view! {
            <div class=format!("wall-tile {class}") title=title style:grid-area=format!("{} / {}", row + 1, column + 1)>
                <svg class="motif" viewBox="0 0 100 100" style:scale=format!("{across} {down}")><path d=plan.motif /></svg>
                {tile.is_some_and(|tile| tile.cracked).then(Crack)}
            </div>
        }
    };
    let place = |(index, &cell): (usize, &WallCell)| {
        let tile = tiles.get(index);
        let class = tile.map_or("is-empty".to_owned(), |(glaze, tile)| {
            let state = match tile {
                WallTile { mended_by: Some(_), .. } => " is-mended",
                WallTile { cracked: true, .. } => " is-cracked",
                _ => "",
            };
            format!("face {}{state}", glaze.class())
        });
        draw(cell, class, tile.map(|&(_, tile)| tile))
    };
    let (fired, places) = (week.wall.tiles.len(), week.wall.places);
    let label = tn!(places, "The wall: {fired} of {count} tile", "The wall: {fired} of {count} tiles", fired);
    view! {
        <div class="wall" class:is-whole={fired == places} role="img" aria-label=label style:--columns=plan.columns.to_string() style:--rows=plan.rows.to_string()>
            <div class="wall-tiles">
                {plan.places.iter().enumerate().map(place).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

/// A mended tile by itself, at the size that its holder sets.
#[component]
pub fn SeamedTile(glaze: Glaze) -> impl IntoView {
    view! { <div class=format!("wall-tile seamed-tile face is-mended {}", glaze.class()) aria-hidden="true"><Crack /></div> }
}

/// Three strokes: the gap, what fills it, and the light on that.
#[component]
fn Crack() -> impl IntoView {
    view! { <svg class="crack" viewBox="0 0 100 100"><path d=CRACK /><path d=CRACK /><path d=CRACK /></svg> }
}
