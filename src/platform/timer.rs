use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::window;

/// A callback that runs once, unless this is dropped first.
pub struct Timer {
    id: i32,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn new(ms: u32, callback: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(callback);
        let function = callback.as_ref().unchecked_ref();
        let id = window().set_timeout_with_callback_and_timeout_and_arguments_0(function, ms as i32).unwrap_or(0);
        Self { id, _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.id);
    }
}

/// A callback that runs before the next paint, unless this is dropped first.
pub struct Frame {
    id: i32,
    _callback: Closure<dyn FnMut()>,
}

impl Frame {
    pub fn new(callback: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(callback);
        Self {
            id: window().request_animation_frame(callback.as_ref().unchecked_ref()).unwrap_or(0),
            _callback: callback,
        }
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.id);
    }
}
