//! The Web Worker keeps the searches, the selftest and imports out of the first download and off the main thread.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_job(job: &str, dictionary: Option<Vec<u8>>, file: Option<Vec<u8>>, reply: &js_sys::Function) {
    let send = |message: String| drop(reply.call1(&JsValue::NULL, &message.into()).unwrap_throw());
    match file {
        Some(file) => send(wordkiln::jobs::import::answer(job, &file)),
        None => wordkiln::bots::work(job, dictionary, send),
    }
}

fn main() {}
