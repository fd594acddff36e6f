//! Reads what the site is made from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct Sources {
    /// The checkout.
    pub root: PathBuf,
    /// What Trunk made: the page, and each program's script and wasm.
    pub compiled: PathBuf,
}

impl Sources {
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        read(&self.root.join(path))
    }

    pub fn text(&self, path: &str) -> Result<String> {
        Ok(String::from_utf8(self.bytes(path)?)?)
    }

    pub fn script(&self, name: &str) -> Result<String> {
        self.text(&format!("src/boot/{name}"))
    }

    pub fn compiled_page(&self) -> Result<String> {
        Ok(String::from_utf8(read(&self.compiled.join("index.html"))?)?)
    }

    /// A program's wasm, and the script that binds it to the browser.
    pub fn compiled(&self, name: &str) -> Result<(Vec<u8>, String)> {
        let script = String::from_utf8(read(&self.compiled.join(format!("{name}.js")))?)?;
        Ok((read(&self.compiled.join(format!("{name}_bg.wasm")))?, script))
    }

    /// The files directly in a folder, by name, less hidden ones.
    pub fn folder(&self, path: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.root.join(path)).with_context(|| format!("cannot list {path}"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                files.push((name, read(&entry.path())?));
            }
        }
        files.sort();
        Ok(files)
    }

    /// Wordkiln's own licence, then those of all that it ships.
    pub fn licences(&self) -> Result<String> {
        let mut texts = vec![format!("Wordkiln\n\n{}", self.text("LICENSE")?)];
        for (_, bytes) in self.folder("assets/licences")? {
            texts.push(String::from_utf8(bytes)?);
        }
        // The byte-order mark tells a browser the encoding when the host does not.
        Ok(format!("\u{feff}{}", texts.join(&format!("\n{}\n\n", "=".repeat(78)))))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
