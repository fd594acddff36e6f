//! Work for the bots, sent to a Web Worker so that the page never waits.

use std::rc::Rc;

use super::words::{self, Download};
use crate::formats::envelope::to_json;
use crate::jobs::{Job, Reply};
use crate::platform::page;
use crate::platform::worker::Worker;

/// Starts a job, with the dictionary if it is here. Dropping the worker cancels it.
pub fn start(job: &Job, hear: Rc<dyn Fn(Reply)>) -> Option<Worker> {
    let failed =
        || Reply::Failed("The background worker could not run. Check your connection and try again.".to_owned());
    let dictionary =
        if let Download::Done(_, bytes) = leptos::prelude::untrack(words::download) { Some(bytes) } else { None };
    let forward = hear.clone();
    let on_message = move |text: Option<String>| {
        forward(text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(failed))
    };
    let worker = page::asset("worker")
        .and_then(|url| Worker::start(&url, &to_json(job), dictionary.as_deref(), Rc::new(on_message)));
    if worker.is_none() {
        hear(failed());
    }
    worker
}
