//! Struck-ceramic notes, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

use super::clock::steady_ms;

/// A struck bowl rings at its pitch and, faintly and briefly, well above it: (pitch ratio, gain, share of the decay).
const PARTIALS: [(f32, f32, f64); 2] = [(1.0, 0.16, 1.0), (2.76, 0.04, 0.35)];
const A4_HERTZ: f32 = 440.0;
const SILENCE: f32 = 0.0001;
/// A note any later than this no longer belongs to its move.
const LATEST_MS: u64 = 300;

#[derive(Default)]
pub struct Synth(Option<AudioContext>);

impl Synth {
    /// Makes the context, or resumes it after the page was hidden. Browsers allow both only during a gesture.
    pub fn wake(&mut self) -> Option<&AudioContext> {
        if self.0.is_none() {
            self.0 = AudioContext::new().ok();
        }
        self.0.as_ref().inspect(|context| drop(context.resume()))
    }

    /// Rings one note, `semitones` above A4. A suspended context would save its notes up and play them all at once, so
    /// there a note rings only if the context wakes in time.
    pub fn strike(&mut self, semitones: i8, delay_ms: u32, decay_ms: u32) {
        let Some(context) = self.wake().cloned() else { return };
        let (delay, decay) = (f64::from(delay_ms) / 1000.0, f64::from(decay_ms) / 1000.0);
        let struck_at = steady_ms();
        spawn_local(async move {
            if let (AudioContextState::Suspended, Ok(waking)) = (context.state(), context.resume()) {
                let _ = JsFuture::from(waking).await;
            }
            if context.state() == AudioContextState::Running && steady_ms() - struck_at < LATEST_MS {
                let _ = ring(&context, semitones, delay, decay);
            }
        });
    }
}

fn ring(context: &AudioContext, semitones: i8, delay: f64, decay: f64) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    for (ratio, loudness, share) in PARTIALS {
        let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.frequency().set_value(A4_HERTZ * ratio);
        oscillator.detune().set_value(f32::from(semitones) * 100.0);
        gain.gain().set_value_at_time(SILENCE, start)?;
        gain.gain().exponential_ramp_to_value_at_time(loudness, start + 0.004)?;
        gain.gain().exponential_ramp_to_value_at_time(SILENCE, start + decay * share)?;
        oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + decay * share)?;
    }
    Ok(())
}
