use std::rc::Rc;

use leptos::prelude::*;

use super::context::use_store;
use super::dictionary::DictionaryLoader;
use crate::formats::envelope::to_json;
use crate::jobs::{Job, Reply};
use crate::platform::page;
use crate::platform::worker::Worker;

/// Runs one job at a time in a Web Worker, so that the page never waits. The job ends with the component that made this.
#[derive(Clone, Copy)]
pub struct JobRunner {
    dictionary: DictionaryLoader,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl JobRunner {
    pub fn new() -> Self {
        Self { dictionary: use_store().dictionary, worker: StoredValue::new_local(None) }
    }

    /// The worker gets the dictionary if it has been loaded.
    pub fn start(self, job: &Job, on_reply: impl Fn(Reply) + 'static) {
        self.start_on_file(job, None, Box::new(on_reply));
    }

    pub fn start_on_file(self, job: &Job, file: Option<&[u8]>, on_reply: Box<dyn Fn(Reply)>) {
        let on_message = Rc::new(move |text: Option<String>| {
            let reply = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(|| {
                Reply::Failed("The background worker could not run. Check your connection and try again.".to_owned())
            });
            if reply.ends_job() {
                self.cancel();
            }
            untrack(|| on_reply(reply));
        });
        let worker = page::asset("worker").and_then(|url| {
            Worker::start(&url, &to_json(job), self.dictionary.bytes.read_value().as_deref(), file, on_message.clone())
        });
        match worker {
            Some(worker) => self.worker.set_value(Some(worker)),
            None => on_message(None),
        }
    }

    pub fn cancel(self) {
        self.worker.set_value(None);
    }
}
