use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use super::listener::Listener;
use super::{object, property};

/// A Web Worker on one job. Dropping it cancels the job.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [Listener; 2],
}

impl Worker {
    /// `hear` gets each reply, or `None` if the worker failed.
    pub fn start(url: &str, job: &str, dictionary: Option<&[u8]>, hear: Rc<dyn Fn(Option<String>)>) -> Option<Self> {
        let worker = web_sys::Worker::new(url).ok()?;
        let listen = |name| {
            let hear = hear.clone();
            Listener::new(
                &worker,
                name,
                Box::new(move |event| hear(property(&event, "data").and_then(|data| data.as_string()))),
            )
        };
        let listeners = [listen("message"), listen("error")];
        let dictionary = dictionary.map_or(JsValue::UNDEFINED, |bytes| Uint8Array::from(bytes).into());
        worker.post_message(&object(&[("job", job.into()), ("dictionary", dictionary)])).ok()?;
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
