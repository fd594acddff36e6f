//! The dictionary and the definitions, each fetched only when it is wanted.

use gloo_net::http::{Request, Response};
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, ReadableStreamDefaultReader, ReadableStreamReadResult};

use crate::engine::words::{self, DICTIONARY_BYTES, Definition, Dictionary};
use crate::platform::page;
use crate::store::Store;

const DICTIONARY_TIMEOUT_MS: u32 = 120_000;
const DEFINITION_TIMEOUT_MS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Download {
    Unwanted,
    Percent(u8),
    Failed,
    Done,
}

#[derive(Clone, Copy)]
pub struct DictionaryLoader {
    download: RwSignal<Download>,
    dictionary: RwSignal<Option<Dictionary>>,
    /// The file, for the worker.
    pub(super) bytes: StoredValue<Option<Vec<u8>>>,
}

impl DictionaryLoader {
    pub fn new(store: Store) -> Self {
        Self {
            download: RwSignal::new(Download::Unwanted),
            dictionary: store.dictionary,
            bytes: StoredValue::new(None),
        }
    }

    pub fn download(self) -> Download {
        self.download.get()
    }

    /// Starts the download, unless it is done or under way.
    pub fn load(self) {
        if matches!(self.download.get_untracked(), Download::Unwanted | Download::Failed) {
            self.download.set(Download::Percent(0));
            spawn_local(async move {
                let outcome = self.fetch().await;
                self.download.set(outcome.map_or(Download::Failed, |()| Download::Done));
            });
        }
    }

    async fn fetch(self) -> Option<()> {
        let body = get(&page::asset("dictionary")?, DICTIONARY_TIMEOUT_MS).await?.body()?;
        let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        let mut bytes = Vec::with_capacity(DICTIONARY_BYTES);
        loop {
            let chunk: ReadableStreamReadResult = JsFuture::from(reader.read()).await.ok()?.unchecked_into();
            if chunk.get_done() == Some(true) {
                break;
            }
            bytes.append(&mut chunk.get_value().unchecked_into::<Uint8Array>().to_vec());
            self.download.set(Download::Percent((bytes.len() / (DICTIONARY_BYTES / 100)).min(100) as u8));
        }
        self.dictionary.set(Some(Dictionary::from_bytes(&bytes).ok()?));
        self.bytes.set_value(Some(bytes));
        Some(())
    }
}

pub fn use_dictionary_loader() -> DictionaryLoader {
    expect_context()
}

pub async fn define(word: String) -> Option<Definition> {
    let url = page::asset("definitions")? + &words::definition_shard(&word);
    words::find_definition(&get(&url, DEFINITION_TIMEOUT_MS).await?.text().await.ok()?, &word)
}

/// A host may answer for a missing file with a page. Each format has a header or a checksum that tells it apart.
pub(super) async fn get(url: &str, timeout_ms: u32) -> Option<Response> {
    let timeout = AbortSignal::timeout_with_u32(timeout_ms);
    Request::get(url).abort_signal(Some(&timeout)).send().await.ok().filter(Response::ok)
}
