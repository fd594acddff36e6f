use std::rc::Rc;

use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::dictionary::{DictionaryLoader, use_dictionary_loader};
use crate::engine::Record;
use crate::formats::envelope::to_json;
use crate::jobs::import::{ImportJob, ImportReply};
use crate::jobs::{FoundPar, Job, Reply};
use crate::locale::t;
use crate::platform::page;
use crate::platform::worker::Worker;

pub fn no_worker() -> &'static str {
    t!("The background worker could not run. Check your connection and try again.")
}

/// Runs one job at a time in a Web Worker, so that the page never waits. It ends with the component that made this.
#[derive(Clone, Copy)]
pub struct JobRunner {
    dictionary: DictionaryLoader,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

/// The app provides it, so that an import goes on when the player leaves Settings.
#[derive(Clone, Copy)]
pub struct Importer(pub JobRunner);

impl JobRunner {
    pub fn new() -> Self {
        Self { dictionary: use_dictionary_loader(), worker: StoredValue::new_local(None) }
    }

    /// The worker gets the dictionary if it has been loaded.
    pub fn start(self, job: &Job, on_reply: impl Fn(Reply) + 'static) {
        let on_message = move |text: Option<String>| {
            let reply = read_reply(text).unwrap_or_else(|| Reply::Failed(no_worker().to_owned()));
            if reply.ends_job() {
                self.cancel();
            }
            untrack(|| on_reply(reply));
        };
        self.start_worker(&to_json(job), None, Rc::new(on_message));
    }

    /// Any other reply ends the job.
    pub fn start_pars(self, records: Vec<Record>, on_par: impl Fn(FoundPar) + 'static) {
        let on_message = move |text: Option<String>| match read_reply(text) {
            Some(par) => untrack(|| on_par(par)),
            None => self.cancel(),
        };
        self.start_worker(&to_json(&Job::Pars(records)), None, Rc::new(on_message));
    }

    /// There is no reply if the worker could not run.
    pub fn start_import(self, job: &ImportJob, file: &[u8], on_reply: impl Fn(Option<ImportReply>) + 'static) {
        let on_message = move |text: Option<String>| {
            self.cancel();
            untrack(|| on_reply(read_reply(text)));
        };
        self.start_worker(&to_json(job), Some(file), Rc::new(on_message));
    }

    fn start_worker(self, job: &str, file: Option<&[u8]>, on_message: Rc<dyn Fn(Option<String>)>) {
        let worker = page::asset("worker").and_then(|url| {
            Worker::start(&url, job, self.dictionary.bytes.read_value().as_deref(), file, on_message.clone())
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

fn read_reply<T: DeserializeOwned>(text: Option<String>) -> Option<T> {
    serde_json::from_str(&text?).ok()
}
