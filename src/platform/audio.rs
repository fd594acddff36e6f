//! Struck-ceramic notes, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// A struck bowl rings at its pitch and, faintly and briefly, well above it: (pitch ratio, gain, share of the decay).
const PARTIALS: [(f32, f32, f64); 2] = [(1.0, 0.16, 1.0), (2.76, 0.04, 0.35)];
const A4_HERTZ: f32 = 440.0;
const SILENCE: f32 = 0.0001;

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

    /// Rings one note, `semitones` above A4.
    pub fn strike(&mut self, semitones: i8, delay_ms: u32, decay_ms: u32) {
        if let Some(context) = self.wake() {
            let _ = ring(context, semitones, f64::from(delay_ms) / 1000.0, f64::from(decay_ms) / 1000.0);
        }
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
