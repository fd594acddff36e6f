//! Each language's files, and the few messages that the page needs before the app has come.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::po;
use crate::sources::Sources;

/// Each language's code, and its PO file.
fn catalogues(sources: &Sources) -> Result<Vec<(String, String)>> {
    let files = sources.folder("assets/locales")?.into_iter();
    let catalogues = files.filter_map(|(name, bytes)| Some((name.strip_suffix(".po")?.to_owned(), bytes)));
    catalogues.map(|(code, bytes)| Ok((code, String::from_utf8(bytes)?))).collect()
}

/// Each file's name in the page, its file name and its bytes.
pub fn files(sources: &Sources) -> Result<Vec<(String, String, Vec<u8>)>> {
    let mut files = Vec::new();
    for (code, text) in catalogues(sources)? {
        let catalogue = po::compile(&text).with_context(|| format!("cannot read assets/locales/{code}.po"))?;
        let words = sources.bytes(&format!("assets/words/languages/{code}.txt"))?;
        files.push((format!("catalogue-{code}"), format!("catalogue-{code}.json"), serde_json::to_vec(&catalogue)?));
        files.push((format!("words-{code}"), format!("words-{code}.txt"), words));
    }
    Ok(files)
}

pub fn is_language_file(path: &str) -> bool {
    path.starts_with("static/catalogue-") || path.starts_with("static/words-")
}

/// As a JavaScript string's content: the JSON of each language's translations, by their English.
pub fn page_messages(sources: &Sources) -> Result<String> {
    let mut languages = BTreeMap::new();
    for (code, text) in catalogues(sources)? {
        let catalogue = po::parse(&text)?;
        let in_page = catalogue.messages().filter(|message| message.source().contains(".html"));
        let messages = in_page.map(|message| (po::id_of(message), po::forms(message).concat()));
        languages.insert(code, messages.collect::<BTreeMap<_, _>>());
    }
    let literal = serde_json::to_string(&serde_json::to_string(&languages)?)?;
    // A `<` could end the script that holds it.
    Ok(literal[1..literal.len() - 1].replace('<', "\\u003c"))
}
