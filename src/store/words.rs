//! The dictionary and the definitions, each fetched only when it is wanted.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::words::{self, DICTIONARY_BYTES, Definition, Dictionary};
use crate::platform::{http, page};

const DICTIONARY_TIMEOUT_MS: u32 = 120_000;
const DEFINITION_TIMEOUT_MS: u32 = 5_000;

#[derive(Clone, Default)]
pub enum Download {
    #[default]
    Unwanted,
    Percent(usize),
    Failed,
    /// The bytes are kept for the worker.
    Done(Dictionary, Rc<[u8]>),
}

thread_local! {
    static DOWNLOAD: RefCell<Download> = RefCell::default();
    static PROGRESSED: ArcTrigger = ArcTrigger::new();
    static ARRIVED: ArcTrigger = ArcTrigger::new();
}

pub fn download() -> Download {
    PROGRESSED.with(ArcTrigger::track);
    DOWNLOAD.with_borrow(Download::clone)
}

/// Subscribes to its arrival alone.
pub fn dictionary() -> Option<Dictionary> {
    ARRIVED.with(ArcTrigger::track);
    DOWNLOAD.with_borrow(
        |download| if let Download::Done(dictionary, _) = download { Some(dictionary.clone()) } else { None },
    )
}

fn report(download: Download) {
    DOWNLOAD.set(download);
    PROGRESSED.with(ArcTrigger::notify);
}

/// Starts the download, unless it is done or under way.
pub fn want_dictionary() {
    if !DOWNLOAD.with_borrow(|download| matches!(download, Download::Unwanted | Download::Failed)) {
        return;
    }
    report(Download::Percent(0));
    spawn_local(async {
        let progress = |bytes: usize| report(Download::Percent((bytes / (DICTIONARY_BYTES / 100)).min(100)));
        let url = page::asset("dictionary").unwrap_or_default();
        let bytes = http::download(&url, DICTIONARY_TIMEOUT_MS, &progress).await.unwrap_or_default();
        match Dictionary::from_bytes(&bytes) {
            Ok(dictionary) => {
                report(Download::Done(dictionary, bytes.into()));
                ARRIVED.with(ArcTrigger::notify);
            }
            Err(_) => report(Download::Failed),
        }
    });
}

pub async fn define(word: &str) -> Option<Definition> {
    let url = page::asset("definitions")? + &words::definition_shard(word);
    let shard = http::download(&url, DEFINITION_TIMEOUT_MS, &|_| {}).await?;
    words::find_definition(str::from_utf8(&shard).ok()?, word)
}
