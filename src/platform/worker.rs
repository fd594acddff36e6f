use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Object, Reflect, Uint8Array};

use super::optional::property;

/// A Web Worker on one job. Dropping it cancels the job.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_message` gets each reply, or `None` if the worker failed.
    pub fn start(
        url: &str,
        job: &str,
        dictionary: Option<&[u8]>,
        file: Option<&[u8]>,
        on_message: Rc<dyn Fn(Option<String>)>,
    ) -> Option<Self> {
        let worker = web_sys::Worker::new(url).ok()?;
        let listeners = ["message", "error"].map(|name| {
            let on_message = on_message.clone();
            EventListener::new(&worker, name, move |event| {
                on_message(property(event, "data").and_then(|data| data.as_string()));
            })
        });
        let message = Object::new();
        Reflect::set(&message, &"job".into(), &job.into()).ok()?;
        Reflect::set(&message, &"dictionary".into(), &dictionary.map(Uint8Array::from).into()).ok()?;
        Reflect::set(&message, &"file".into(), &file.map(Uint8Array::from).into()).ok()?;
        worker.post_message(&message).ok()?;
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
