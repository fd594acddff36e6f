//! A month's mosaic as a picture.

use wasm_bindgen::JsValue;

use super::day::{ArchiveDay, Progress};
use crate::engine::Mode;
use crate::formats::Month;
use crate::platform::page;
use crate::store::Store;
use crate::ui::components::{Pen, grade_name, grade_pattern};

/// In pixels, as the rest are.
const HEADING: f64 = 210.0;
const FOOTING: f64 = 110.0;
const PITCH: f64 = (Pen::WIDTH - 2.0 * Pen::MARGIN) / 7.0;
const GROUT: f64 = 3.0;

pub fn draw(store: Store, mode: Mode, month: Month, days: &[ArchiveDay]) -> Result<Pen, JsValue> {
    let blanks = month.first.weekday();
    let height = HEADING + (blanks + days.len()).div_ceil(7) as f64 * PITCH + FOOTING;
    let pen = Pen::new(height)?;
    pen.text("--on-surround", ("--serif", 72), &month.title(), 120.0)?;
    pen.text("--on-surround-soft", ("--sans", 36), &format!("Wordkiln · {}", mode.full_name()), 176.0)?;
    pen.text("--on-surround-soft", ("--sans", 30), page::site_address().trim_end_matches("#/"), height - 44.0)?;
    for (place, day) in (blanks..).zip(days) {
        let (x, y) = (Pen::MARGIN + (place % 7) as f64 * PITCH, HEADING + (place / 7) as f64 * PITCH);
        let within = |inset: f64| [x + inset, y + inset, PITCH - 2.0 * inset, PITCH - 2.0 * inset];
        pen.rectangle("--well", within(GROUT))?;
        if let Progress::Played { on_the_day, .. } = day.progress {
            let grade = day.grade(store);
            pen.enter_tile(grade.map_or("", grade_name), within(if on_the_day { GROUT } else { PITCH * 0.16 }))?;
            pen.rectangle(if grade.is_some() { "--fill" } else { "--clay" }, [0.0, 0.0, 100.0, 100.0])?;
            pen.fill("--pattern", grade.map_or("", grade_pattern))?;
            pen.gloss()?;
            pen.leave_tile()?;
        }
    }
    Ok(pen)
}
