//! Shards and confetti, on one canvas over the pile. Frames run only while something is in the air.

use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

use crate::platform::{clock, random};
use crate::tiles::Point;
use crate::ui::game_parts::centre;
use crate::ui::hooks::{Pace, use_pace};

const COLOURS: [&str; 5] = ["--shard-1", "--shard-2", "--shard-3", "--shard-4", "--shard-5"];
/// Pixels, over a particle's whole life.
const FALL: f64 = 260.0;

struct Throw {
    count: usize,
    /// The furthest that a particle is thrown sideways, in pixels.
    force: f64,
    life_ms: u32,
}

const SHARDS: Throw = Throw { count: 14, force: 110.0, life_ms: 700 };
const CONFETTI: Throw = Throw { count: 140, force: 380.0, life_ms: 1900 };

struct Particle {
    from: Point,
    throw: Point,
    size: f64,
    colour: String,
    born: u64,
    life_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Particles {
    pub canvas: NodeRef<Canvas>,
    alive: StoredValue<Vec<Particle>>,
    pace: Pace,
}

impl Particles {
    pub fn new() -> Self {
        Self { canvas: NodeRef::new(), alive: StoredValue::new(Vec::new()), pace: use_pace() }
    }

    /// One tile's shards.
    pub fn burst(self, from: Point) {
        self.throw(from, SHARDS);
    }

    pub fn confetti(self) {
        if let Some(canvas) = self.canvas.get_untracked() {
            self.throw(centre(&canvas), CONFETTI);
        }
    }

    fn throw(self, from: Point, Throw { count, force, life_ms }: Throw) -> Option<()> {
        let life_ms = Some(self.pace.scale(life_ms)).filter(|&ms| ms > 0)?;
        let canvas = self.canvas.get_untracked()?;
        let (rect, style) = (canvas.get_bounding_client_rect(), window().get_computed_style(&canvas).ok()??);
        let colours = COLOURS.map(|name| style.get_property_value(name).unwrap_or_default());
        let particle = |index: usize| Particle {
            from: Point { x: from.x - rect.left(), y: from.y - rect.top() },
            throw: Point { x: scatter() * force, y: (scatter() - 0.9) * force },
            size: 7.0 + scatter() * 3.0,
            colour: colours[index % colours.len()].clone(),
            born: clock::steady_ms(),
            life_ms,
        };
        if self.alive.read_value().is_empty() {
            canvas.set_width(rect.width() as u32);
            canvas.set_height(rect.height() as u32);
            self.draw_next_frame();
        }
        self.alive.write_value().extend((0..count).map(particle));
        Some(())
    }

    fn draw_next_frame(self) {
        request_animation_frame(move || {
            if self.draw() == Some(true) {
                self.draw_next_frame();
            }
        });
    }

    /// Says whether any particle is left. `None` once the pile has gone.
    fn draw(self) -> Option<bool> {
        let (canvas, mut alive) = (self.canvas.try_get_untracked()??, self.alive.try_write_value()?);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        let now = clock::steady_ms();
        alive.retain(|particle| now < particle.born + u64::from(particle.life_ms));
        for Particle { from, throw, size, colour, born, life_ms } in alive.iter() {
            let age = now.saturating_sub(*born) as f64 / f64::from(*life_ms);
            let flown = age * (2.0 - age);
            // A height that swells and shrinks reads as tumbling.
            let tumble = ((age * size).fract() - 0.5).abs() * 2.0;
            context.set_global_alpha(1.0 - age * age * age);
            context.set_fill_style_str(colour);
            let (x, y) = (from.x + throw.x * flown, from.y + throw.y * flown + FALL * age * age);
            context.fill_rect(x, y, *size, size * (0.2 + 0.8 * tumble));
        }
        Some(!alive.is_empty())
    }
}

/// From −1 to 1.
fn scatter() -> f64 {
    (random::next_u64() % 2001) as f64 / 1000.0 - 1.0
}
