use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::{call, property, window};

/// A callback that runs once, unless this is dropped first.
pub struct Timer {
    /// Kept as it came: whatever wraps the browser's timers may give handles that fit no `i32`.
    handle: JsValue,
    cancel: &'static str,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn new(ms: u32, callback: Box<dyn FnMut()>) -> Self {
        Self::start("setTimeout", "clearTimeout", ms, callback)
    }

    pub fn before_next_paint(callback: Box<dyn FnMut()>) -> Self {
        Self::start("requestAnimationFrame", "cancelAnimationFrame", 0, callback)
    }

    fn start(schedule: &str, cancel: &'static str, ms: u32, callback: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(callback);
        let schedule = js_sys::Function::from(property(&window(), schedule).unwrap_or_default());
        let handle = schedule.call2(&window(), callback.as_ref(), &ms.into()).unwrap_or_default();
        Self { handle, cancel, _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        let _ = call(&window(), self.cancel, &self.handle);
    }
}
