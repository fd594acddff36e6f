//! A month's mosaic as a picture, to save or share.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, Path2d};

use super::day::{ArchiveDay, Progress};
use crate::engine::Mode;
use crate::formats::Grade;
use crate::platform::clipboard::{self, Shared};
use crate::platform::{files, page};
use crate::store::{Store, use_store};
use crate::ui::components::{Button, Outcome, Variant, grade_name, grade_pattern};
use crate::ui::screens::calendar::Month;

/// In pixels, as the rest are.
const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 64.0;
const HEADING: f64 = 210.0;
const FOOTING: f64 = 110.0;
const PITCH: f64 = (WIDTH - 2.0 * MARGIN) / 7.0;
const GROUT: f64 = 3.0;

#[component]
pub fn PictureButtons(mode: Mode, month: Month, days: Memo<Vec<ArchiveDay>>) -> impl IntoView {
    let (store, outcome) = (use_store(), RwSignal::new(String::new()));
    let send = move |by_share_sheet: bool| {
        let drawn = draw(store, mode, month, &days.read());
        let name = format!("wordkiln-{mode}-{}.png", month.title().to_ascii_lowercase().replace(' ', "-"));
        spawn_local(async move {
            let sent = async {
                let picture = files::png_of(&drawn?).await?;
                let shared =
                    if by_share_sheet { Some(clipboard::share_file(&name, picture.clone()).await) } else { None };
                match shared {
                    Some(Shared::Yes) => Ok(""),
                    Some(Shared::Aborted) => Ok("Not shared. You can save it."),
                    Some(Shared::Failed) | None => files::save_blob(&name, &picture).map(|()| ""),
                }
            };
            outcome.try_set(sent.await.unwrap_or("This browser could not make the picture.").to_owned());
        });
    };
    view! {
        <div class="actions">
            {clipboard::can_share().then(|| view! {
                <Button variant=Variant::Primary small=true on_press=move || send(true)>"Share picture"</Button>
            })}
            <Button small=true on_press=move || send(false)>"Save picture"</Button>
            <Outcome text=outcome />
        </div>
    }
}

fn draw(store: Store, mode: Mode, month: Month, days: &[ArchiveDay]) -> Result<HtmlCanvasElement, JsValue> {
    let blanks = month.first.weekday();
    let height = HEADING + (blanks + days.len()).div_ceil(7) as f64 * PITCH + FOOTING;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let pen = Pen(canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into());

    pen.rectangle("--surround", [0.0, 0.0, WIDTH, height]);
    pen.text("--on-surround", ("--serif", 72), &month.title(), MARGIN, 120.0)?;
    pen.text("--on-surround-soft", ("--sans", 36), &format!("Wordkiln · {}", mode.full_name()), MARGIN, 176.0)?;
    pen.text("--on-surround-soft", ("--sans", 30), page::site_address().trim_end_matches("#/"), MARGIN, height - 44.0)?;
    for (place, day) in (blanks..).zip(days) {
        let (x, y) = (MARGIN + (place % 7) as f64 * PITCH, HEADING + (place / 7) as f64 * PITCH);
        pen.rectangle("--well", [x + GROUT, y + GROUT, PITCH - 2.0 * GROUT, PITCH - 2.0 * GROUT]);
        if let Progress::Played { on_the_day, .. } = day.progress {
            let inset = if on_the_day { GROUT } else { PITCH * 0.16 };
            pen.tile(day.grade(store), x + inset, y + inset, PITCH - 2.0 * inset)?;
        }
    }
    Ok(canvas)
}

/// Draws in the theme's own colours and typefaces, given by their tokens.
struct Pen(CanvasRenderingContext2d);

impl Pen {
    fn rectangle(&self, colour: &str, [x, y, width, height]: [f64; 4]) {
        self.0.set_fill_style_str(&page::token(colour));
        self.0.fill_rect(x, y, width, height);
    }

    fn text(&self, colour: &str, (face, size): (&str, u32), text: &str, x: f64, y: f64) -> Result<(), JsValue> {
        self.0.set_fill_style_str(&page::token(colour));
        self.0.set_font(&format!("{size}px {}", page::token(face)));
        self.0.fill_text_with_max_width(text, x, y, WIDTH - 2.0 * MARGIN)
    }

    fn tile(&self, grade: Option<Grade>, x: f64, y: f64, size: f64) -> Result<(), JsValue> {
        let colour = grade.map_or("--clay".to_owned(), |grade| format!("--{}", grade_name(grade)));
        self.0.set_transform(size / 100.0, 0.0, 0.0, size / 100.0, x, y)?;
        self.rectangle(&colour, [0.0, 0.0, 100.0, 100.0]);
        if let Some(grade) = grade {
            self.0.set_fill_style_str(&page::token(&format!("{colour}-pattern")));
            let pattern = Path2d::new_with_path_string(grade_pattern(grade))?;
            self.0.fill_with_path_2d_and_winding(&pattern, CanvasWindingRule::Evenodd);
        }
        self.rectangle("--gloss-soft", [0.0, 0.0, 100.0, 2.0]);
        self.rectangle("--shade", [0.0, 96.0, 100.0, 4.0]);
        self.0.reset_transform()
    }
}
