//! The Web Worker, which keeps the searches, the selftest and imports out of the first download and off the main thread.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_job(job: &str, dictionary: Option<Vec<u8>>, file: Option<Vec<u8>>, reply: &js_sys::Function) {
    wordkiln::bots::work(job, dictionary, &file.unwrap_or_default(), |message| {
        reply.call1(&JsValue::NULL, &message.into()).unwrap_throw();
    });
}

fn main() {}
