//! A picture that is drawn on a canvas, to save or share.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, Path2d};

use super::button::{Button, Variant};
use super::text::Outcome;
use crate::locale::t;
use crate::platform::clipboard::{self, Shared};
use crate::platform::{files, page};

type Drawn = Result<(), JsValue>;

#[component]
pub fn PictureButtons(file_name: String, draw: Callback<(), Result<Pen, JsValue>>) -> impl IntoView {
    let (name, outcome) = (StoredValue::new(file_name), RwSignal::new(String::new()));
    let send = move |by_share_sheet: bool| {
        let (drawn, name) = (draw.run(()), name.get_value());
        spawn_local(async move {
            let sent = async {
                let picture = files::png_of(&drawn?.canvas).await?;
                let shared =
                    if by_share_sheet { Some(clipboard::share_file(&name, picture.clone()).await) } else { None };
                match shared {
                    Some(Shared::Yes) => Ok(""),
                    Some(Shared::Aborted) => Ok(t!("Not shared. You can save it.")),
                    Some(Shared::Failed) | None => files::save_blob(&name, &picture).map(|()| ""),
                }
            };
            outcome.try_set(sent.await.unwrap_or(t!("This browser could not make the picture.")).to_owned());
        });
    };
    view! {
        <div class="actions">
            {clipboard::can_share().then(|| view! {
                <Button variant=Variant::Primary small=true on_press=move || send(true)>{t!("Share picture")}</Button>
            })}
            <Button small=true on_press=move || send(false)>{t!("Save picture")}</Button>
            <Outcome text=outcome />
        </div>
    }
}

/// Draws in the theme's own colours and typefaces, given by their tokens. Lengths are in pixels.
pub struct Pen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Pen {
    pub const WIDTH: f64 = 1080.0;
    pub const MARGIN: f64 = 64.0;

    /// On a ground of the surround's colour.
    pub fn new(height: f64) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(Self::WIDTH as u32);
        canvas.set_height(height as u32);
        let pen = Self { context: canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into(), canvas };
        pen.rectangle("--surround", [0.0, 0.0, Self::WIDTH, height]).map(|()| pen)
    }

    /// Until the next call, tokens are those of an element with these classes, and it draws in a square of 100 at this
    /// corner and size. A negative size mirrors it.
    pub fn enter_tile(&self, class: &str, [x, y, width, height]: [f64; 4]) -> Drawn {
        self.canvas.set_class_name(class);
        self.context.set_transform(width / 100.0, 0.0, 0.0, height / 100.0, x, y)
    }

    pub fn leave_tile(&self) -> Drawn {
        self.enter_tile("", [0.0, 0.0, 100.0, 100.0])
    }

    pub fn rectangle(&self, colour: &str, [x, y, width, height]: [f64; 4]) -> Drawn {
        self.context.set_fill_style_str(&self.token(colour)?);
        self.context.fill_rect(x, y, width, height);
        Ok(())
    }

    /// From the left margin, and smaller if it would pass the right one.
    pub fn text(&self, colour: &str, (face, size): (&str, u32), text: &str, y: f64) -> Drawn {
        self.context.set_fill_style_str(&self.token(colour)?);
        let set_size =
            |size: f64| self.token(face).map(|face| self.context.set_font(&format!("{}px {face}", size as u32)));
        set_size(size.into())?;
        let fit = (Self::WIDTH - 2.0 * Self::MARGIN) / self.context.measure_text(text)?.width();
        set_size(f64::from(size) * fit.min(1.0))?;
        self.context.fill_text(text, Self::MARGIN, y)
    }

    pub fn fill(&self, colour: &str, path: &str) -> Drawn {
        self.context.set_fill_style_str(&self.token(colour)?);
        self.context.fill_with_path_2d_and_winding(&Path2d::new_with_path_string(path)?, CanvasWindingRule::Evenodd);
        Ok(())
    }

    pub fn stroke(&self, colour: &str, width: f64, path: &str) -> Drawn {
        self.context.set_stroke_style_str(&self.token(colour)?);
        self.context.set_line_width(width);
        self.context.set_line_join("round");
        self.context.stroke_with_path(&Path2d::new_with_path_string(path)?);
        Ok(())
    }

    /// The light on a tile's rim, and the glaze that has pooled at its foot.
    pub fn gloss(&self) -> Drawn {
        let gradient = self.context.create_linear_gradient(0.0, 0.0, 12.0, 100.0);
        for (place, colour) in [(0.0, "--gloss-soft"), (0.2, "--clear"), (0.75, "--clear"), (1.0, "--shade")] {
            gradient.add_color_stop(place, &self.token(colour)?)?;
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill_rect(0.0, 0.0, 100.0, 100.0);
        Ok(())
    }

    fn token(&self, name: &str) -> Result<String, JsValue> {
        page::token(&self.canvas.class_name(), name)
    }
}
