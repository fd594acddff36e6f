//! The two places where an asset can live: in a file named by its content, or inside the page.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub trait Assets {
    /// Takes an asset in, and returns the URL by which the page reaches it.
    fn publish(&mut self, name: &str, bytes: Vec<u8>) -> Result<String>;
}

/// The site's files, by path.
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), bytes.into());
    }

    /// Adds files that keep their names, in a folder named by all of them. Returns its path, with a final slash.
    pub fn add_hashed_folder(&mut self, name: &str, files: Vec<(String, Vec<u8>)>) -> String {
        let parts = files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
        let folder = format!("static/{name}-{}/", digest(parts));
        for (name, bytes) in files {
            self.add(&format!("{folder}{name}"), bytes);
        }
        folder
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(path, _)| path)
    }

    /// A digest of every file but one, and of some texts that are not files yet.
    pub fn digest_with(&self, texts: &[&str], except: &str) -> String {
        let files = self.iter().filter(|(path, _)| *path != except).flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        digest(files.chain(texts.iter().map(|text| text.as_bytes())))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.iter() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

impl Assets for Files {
    fn publish(&mut self, name: &str, bytes: Vec<u8>) -> Result<String> {
        let (stem, extension) = name.rsplit_once('.').with_context(|| format!("{name} has no extension"))?;
        let path = format!("static/{stem}-{}.{extension}", digest([bytes.as_slice()]));
        self.add(&path, bytes);
        Ok(path)
    }
}

/// Assets as `data:` URLs.
pub struct Embedded;

impl Assets for Embedded {
    fn publish(&mut self, name: &str, bytes: Vec<u8>) -> Result<String> {
        let media_type = match name.rsplit('.').next() {
            Some("js") => "text/javascript",
            Some("json") => "application/json",
            Some("svg") => "image/svg+xml",
            Some("txt") => "text/plain;charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("woff2") => "font/woff2",
            _ => bail!("no media type is known for {name}"),
        };
        Ok(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// Twelve hex digits that change when any part does.
pub fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn release(icon: &str, config: &str, page: &str) -> String {
        let mut site = Files::default();
        site.add("icon.svg", icon);
        site.add("config.json", config);
        site.digest_with(&[page], "config.json")
    }

    #[test]
    fn the_release_follows_every_byte_but_the_config() {
        let first = release("icon", "{}", "page");
        assert_eq!(first, release("icon", r#"{"api": "elsewhere"}"#, "page"));
        assert_ne!(first, release("icon!", "{}", "page"));
        assert_ne!(first, release("icon", "{}", "page!"));
        assert_ne!(first, release("iconp", "{}", "age"));
    }

    #[test]
    fn an_asset_is_renamed_only_when_it_changes() {
        let publish = |bytes: &str| Files::default().publish("app.wasm", bytes.into()).unwrap();
        assert_eq!(publish("one"), publish("one"));
        assert_ne!(publish("one"), publish("two"));
    }
}
