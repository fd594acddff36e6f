//! The Web Worker, which keeps the searches and the selftest out of the first download and off the main thread.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_job(job: &str, dictionary: Option<Vec<u8>>, reply: &js_sys::Function) {
    wordkiln::bots::work(job, dictionary, |message| {
        reply.call1(&JsValue::NULL, &message.into()).unwrap_throw();
    });
}

fn main() {}
