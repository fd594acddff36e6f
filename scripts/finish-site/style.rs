//! Joins style/*.css into the one sheet that the page carries.

use anyhow::{Context, Result};

use crate::files::Assets;
use crate::shrink;
use crate::sources::Sources;

const ASSET_URL: &str = "url(\"../assets/";

/// tokens.css, then the others by name. Each `url("../assets/…")` is published and pointed at its new place.
pub fn sheet(sources: &Sources, assets: &mut impl Assets) -> Result<String> {
    let mut files = sources.folder("style")?;
    files.retain(|(name, _)| name.ends_with(".css"));
    files.sort_by_key(|(name, _)| name != "tokens.css");
    let css = shrink::css(&String::from_utf8(files.into_iter().flat_map(|(_, bytes)| bytes).collect())?);

    let mut pieces = css.split(ASSET_URL);
    let mut sheet = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (path, rest) = piece.split_once('"').context("a url() in style/ is not closed")?;
        let name = path.rsplit('/').next().unwrap_or(path);
        let url = assets.publish(name, sources.bytes(&format!("assets/{path}"))?)?;
        sheet += &format!("url(\"{url}\"{rest}");
    }
    Ok(sheet)
}
