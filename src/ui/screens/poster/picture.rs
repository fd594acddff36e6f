use wasm_bindgen::JsValue;

use crate::api::{WallTile, Week};
use crate::links::{first_place, honour_lines, streak_line};
use crate::tiles::{CRACK, Glaze, WallCell, WallPlan};
use crate::ui::components::{Glazes, Pen};

/// In pixels, as the rest are.
const HEADING: f64 = 236.0;
const FRAME: f64 = 16.0;
const WINNER: f64 = 150.0;
const HONOUR: f64 = 116.0;
const FOOTING: f64 = 110.0;
const SQUARE: [f64; 4] = [0.0, 0.0, 100.0, 100.0];

pub fn draw(week: &Week, dates: &str, link: &str) -> Result<Pen, JsValue> {
    let (plan, width) = (WallPlan::new(week.wall.places, week.week), Pen::WIDTH - 2.0 * Pen::MARGIN);
    let pitch = (width - 2.0 * FRAME) / plan.columns as f64;
    let wall_height = plan.rows as f64 * pitch + 2.0 * FRAME;
    let below = HEADING + wall_height;
    let height = below + WINNER + week.honours.len() as f64 * HONOUR + FOOTING;
    let pen = Pen::new(height)?;
    let facts: Vec<_> =
        [Some("Wordkiln".to_owned()), Some(dates.to_owned()), streak_line(week.streak)].into_iter().flatten().collect();
    pen.text("--on-surround", ("--serif", 88), &week.group.name, 134.0)?;
    pen.text("--on-surround-soft", ("--sans", 34), &facts.join(" · "), 194.0)?;
    pen.rectangle("--board", [Pen::MARGIN, HEADING, width, wall_height])?;
    draw_wall(&pen, week, &plan, pitch)?;
    pen.text("--honey", ("--serif", 60), &first_place(&week.lead, week.is_final).unwrap_or_default(), below + 100.0)?;
    for (index, [name, holders, reason]) in week.honours.iter().map(honour_lines).enumerate() {
        let top = below + WINNER + index as f64 * HONOUR;
        pen.rectangle("--gloss-soft", [Pen::MARGIN, top, width, 1.5])?;
        pen.text("--on-surround-soft", ("--sans", 28), &format!("{name} · {reason}"), top + 42.0)?;
        pen.text("--on-surround", ("--serif", 42), &holders, top + 92.0)?;
    }
    pen.text("--on-surround-soft", ("--sans", 28), link, height - 48.0).map(|()| pen)
}

fn draw_wall(pen: &Pen, week: &Week, plan: &WallPlan, pitch: f64) -> Result<(), JsValue> {
    let (tiles, size) = (Glazes::on_wall(week), pitch * 0.95);
    let draw = |&WallCell { column, row, mirrored }: &WallCell, class: &str, tile: Option<&WallTile>| {
        let [x, y] = [(Pen::MARGIN, column), (HEADING, row)]
            .map(|(edge, index)| edge + FRAME + index as f64 * pitch + (pitch - size) / 2.0);
        let [(left, across), (top, down)] = [(x, mirrored[0]), (y, mirrored[1])]
            .map(|(edge, is_mirrored)| if is_mirrored { (edge + size, -size) } else { (edge, size) });
        let class = format!("wall-tile {class}");
        pen.enter_tile(&class, [left, top, across, down])?;
        pen.rectangle("--glaze", SQUARE)?;
        pen.fill("--slip", plan.motif)?;
        pen.enter_tile(&class, [x, y, size, size])?;
        match tile {
            None => return Ok(()),
            Some(WallTile { mended_by: Some(_), .. }) => {
                pen.stroke("--seam-edge", 13.0, CRACK)?;
                pen.stroke("--seam", 9.0, CRACK)?;
                pen.stroke("--seam-light", 2.5, CRACK)?;
            }
            Some(WallTile { cracked: true, .. }) => pen.stroke("--well", 6.0, CRACK)?,
            Some(_) => {}
        }
        pen.gloss()
    };
    for (index, cell) in plan.places.iter().enumerate() {
        let (glaze, tile) = tiles.get(index).copied().unzip();
        draw(cell, &glaze.map_or("is-empty".to_owned(), Glaze::class), tile)?;
    }
    pen.leave_tile()
}
