//! Keeps what the slow steps of the last build made, by a digest of what went into each.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::files::{Files, digest};

pub struct Cache {
    folder: PathBuf,
    used: Files,
}

impl Cache {
    pub fn open(name: &str) -> Result<Self> {
        Ok(Self { folder: target_folder()?.join("finish-site").join(name), used: Files::default() })
    }

    pub fn get_or_make<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = &'a [u8]>,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let key = digest(inputs);
        let made = fs::read(self.folder.join(&key)).or_else(|_| make())?;
        self.used.add(&key, made.clone());
        Ok(made)
    }

    /// Written aside and then renamed, so that an interrupted build leaves no cut file to be trusted.
    pub fn close(self) -> Result<()> {
        let fresh = self.folder.with_extension("new");
        self.used.write(&fresh)?;
        if self.folder.exists() {
            fs::remove_dir_all(&self.folder)?;
        }
        Ok(fs::rename(fresh, self.folder)?)
    }
}

/// This program is `debug/examples/finish-site` in it.
pub fn target_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(3).context("cannot find the target folder")?.to_owned())
}
