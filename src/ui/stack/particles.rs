//! Shards and confetti, on one canvas over the pile. Frames run only while something is in the air.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::platform::timer::Timer;
use crate::platform::{clock, elements, page, random};
use crate::ui::appearance::motion_ms;
use crate::ui::scope::Holder;

const COLOURS: [&str; 5] = ["--shard-1", "--shard-2", "--shard-3", "--shard-4", "--shard-5"];
const SHARDS_A_TILE: usize = 14;
const CONFETTI: usize = 140;
/// Pixels, over a particle's whole life.
const FALL: f64 = 260.0;

struct Particle {
    from: (f64, f64),
    throw: (f64, f64),
    size: f64,
    colour: String,
    born: u64,
    life_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Particles {
    alive: StoredValue<Vec<Particle>>,
    frame: Holder,
}

fn canvas() -> Option<HtmlCanvasElement> {
    page::find(".particles").map(JsCast::unchecked_into)
}

/// From −1 to 1.
fn scatter() -> f64 {
    (random::word() % 2001) as f64 / 1000.0 - 1.0
}

impl Particles {
    pub fn new() -> Self {
        Self { alive: StoredValue::new(Vec::new()), frame: Holder::new() }
    }

    /// `centres` are in the viewport.
    pub fn burst(self, centres: &[(f64, f64)]) {
        centres.iter().for_each(|&centre| self.throw(centre, SHARDS_A_TILE, 110.0, 700));
    }

    pub fn confetti(self) {
        canvas().iter().for_each(|canvas| self.throw(elements::centre(canvas), CONFETTI, 380.0, 1900));
    }

    fn throw(self, (x, y): (f64, f64), count: usize, force: f64, life_ms: u32) {
        let (Some(canvas), life_ms @ 1..) = (canvas(), motion_ms(life_ms)) else { return };
        let (rect, colours) =
            (canvas.get_bounding_client_rect(), COLOURS.map(|name| elements::token(name).unwrap_or_default()));
        canvas.set_width(rect.width() as u32);
        canvas.set_height(rect.height() as u32);
        let particle = |index: usize| Particle {
            from: (x - rect.left(), y - rect.top()),
            throw: (scatter() * force, (scatter() - 0.9) * force),
            size: 7.0 + scatter() * 3.0,
            colour: colours[index % colours.len()].clone(),
            born: clock::steady_ms(),
            life_ms,
        };
        self.alive.update_value(|alive| alive.extend((0..count).map(particle)));
        self.draw_next_frame();
    }

    fn draw_next_frame(self) {
        self.frame.hold(Timer::before_next_paint(Box::new(move || {
            if self.alive.try_update_value(draw).flatten() == Some(true) {
                self.draw_next_frame();
            }
        })));
    }
}

/// Says whether any particle is left.
fn draw(alive: &mut Vec<Particle>) -> Option<bool> {
    let (canvas, now) = (canvas()?, clock::steady_ms());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    alive.retain(|particle| now < particle.born + u64::from(particle.life_ms));
    for particle in alive.iter() {
        let age = now.saturating_sub(particle.born) as f64 / f64::from(particle.life_ms);
        let flown = age * (2.0 - age);
        let (x, y) =
            (particle.from.0 + particle.throw.0 * flown, particle.from.1 + particle.throw.1 * flown + FALL * age * age);
        // A height that swells and shrinks reads as tumbling.
        let tumble = ((age * particle.size).fract() - 0.5).abs() * 2.0;
        context.set_global_alpha(1.0 - age * age * age);
        context.set_fill_style_str(&particle.colour);
        context.fill_rect(x, y, particle.size, particle.size * (0.2 + 0.8 * tumble));
    }
    Some(!alive.is_empty())
}
