//! Fills index.html, once for a host and once as the single file.

use std::collections::BTreeSet;
use std::env;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::app::{App, Piece};
use crate::files::Assets;
use crate::sources::Sources;
use crate::{languages, style};

/// What a chat shows for a link.
pub struct Preview {
    pub title: &'static str,
    pub description: &'static str,
}

pub const SITE_PREVIEW: Preview =
    Preview { title: "Wordkiln", description: "Slide, merge and spell with glazed tiles. A new word every day." };

const PAGE_SCRIPTS: &[&str] = &["start.js", "settings.js", "theme.js", "language.js", "stand-in.js", "chunks.js"];

/// The page for a host. The slots of its preview are left open, and that of the release, which is named after the rest.
pub fn hosted(sources: &Sources, app: &App, assets: &mut impl Assets, definitions: &str) -> Result<String> {
    let links = [
        asset_tags(sources, app, assets)?,
        asset_tag("definitions", definitions),
        sources.text("src/boot/hosted.html")?,
        preview_tags(sources, "")?,
    ];
    let bindings = format!(r#"<script defer src="{}"></script>"#, assets.publish("app.js", app.script.clone().into())?);
    // In the developer's loop, a service worker would go on serving the last build.
    let mut scripts = [&["escaped-hash.js"], PAGE_SCRIPTS].concat();
    scripts.extend(env::var_os("WORDKILN_DEV").is_none().then_some("updates.js"));
    page(sources, assets, &links.concat(), &scripts, &bindings)
}

pub fn single_file(sources: &Sources, app: &App, assets: &mut impl Assets) -> Result<String> {
    let links = [
        asset_tags(sources, app, assets)?,
        format!(r#"<link rel="icon" href="{}">"#, assets.publish("icon.svg", sources.bytes("public/icon.svg")?)?),
    ];
    let bindings = format!("<script>{}</script>", app.script);
    page(sources, assets, &links.concat(), &[&["single-file.js"], PAGE_SCRIPTS].concat(), &bindings)
}

pub fn not_found(sources: &Sources) -> Result<String> {
    let script = sources.script("escaped-hash.js")? + &sources.script("not-found.js")?;
    fill(&sources.text("src/boot/not-found.html")?, &[("script", &script)])
}

/// The page in each route's folder. The slots of its preview are left open.
pub fn folder(sources: &Sources) -> Result<String> {
    let (preview, script) = (preview_tags(sources, "../")?, sources.script("folder.js")?);
    fill(&sources.text("src/boot/folder.html")?, &[("preview", &preview), ("script", &script)])
}

/// Most previews want their picture's whole address, which only the owner knows. `root` stands in for it.
fn preview_tags(sources: &Sources, root: &str) -> Result<String> {
    let address = env::var("WORDKILN_SITE_URL").unwrap_or_default();
    ensure!(!address.contains(['"', '<', '>']), "WORDKILN_SITE_URL is not an address: {address}");
    let address = if address.is_empty() { root.to_owned() } else { format!("{}/", address.trim_end_matches('/')) };
    fill(&sources.text("src/boot/preview.html")?, &[("address", &address)])
}

fn page(sources: &Sources, assets: &mut impl Assets, links: &str, scripts: &[&str], bindings: &str) -> Result<String> {
    let scripts = scripts.iter().map(|name| sources.script(name)).collect::<Result<String>>()?;
    let scripts = fill(&scripts, &[("messages", &languages::page_messages(sources)?)])?;
    let slots = [
        ("shell", sources.text("src/ui/shell/stand_in.html")?),
        ("style", style::sheet(sources, assets)?),
        ("boot", format!("\"use strict\";{{\n{scripts}}}")),
        ("links", links.to_owned()),
        ("bindings", bindings.to_owned()),
    ];
    fill(&sources.compiled_page()?, &slots.each_ref().map(|(name, text)| (*name, text.as_str())))
}

/// The `<meta name="asset:…">` tags through which the app finds its files.
fn asset_tags(sources: &Sources, app: &App, assets: &mut impl Assets) -> Result<String> {
    let lists = [sources.bytes("assets/words/dictionary.bin")?, sources.bytes("assets/words/difference-2.bin")?];
    let worker = worker_script(sources, assets)?;
    let files = [
        ("app", "app.wasm", app.main.clone()),
        // Static hosts compress text, but not what they take for binary.
        ("dictionary", "dictionary.txt", lists.concat()),
        ("worker", "worker.js", worker.into()),
        ("modes-picture", "modes.svg", sources.bytes("assets/pictures/modes.svg")?),
        ("how-picture", "how.svg", sources.bytes("assets/pictures/how.svg")?),
        ("licences", "licences.txt", sources.licences()?.into()),
    ];
    let files = files.into_iter().map(|(name, file, bytes)| (name.to_owned(), file.to_owned(), bytes));
    let mut tags = String::new();
    for (name, file, bytes) in files.chain(languages::files(sources)?) {
        tags += &asset_tag(&name, &assets.publish(&file, bytes)?);
    }
    for Piece { chunks, wasm } in &app.pieces {
        let url = assets.publish(&format!("chunk-{}.wasm", chunks.join("-")), wasm.clone())?;
        tags += &format!(r#"<meta name="asset:chunk" content="{url}" data-chunks="{}">"#, chunks.join(" "));
    }
    Ok(tags)
}

fn asset_tag(name: &str, url: &str) -> String {
    format!(r#"<meta name="asset:{name}" content="{url}">"#)
}

fn worker_script(sources: &Sources, assets: &mut impl Assets) -> Result<String> {
    let (wasm, bindings) = sources.compiled("worker")?;
    let url = assets.publish("worker.wasm", wasm)?;
    // A worker resolves URLs from its own folder, not the page's.
    Ok(bindings + &fill(&sources.script("workers/jobs.js")?, &[("wasm", url.trim_start_matches("static/"))])?)
}

/// Puts each text in place of its `{{name}}`.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> Result<String> {
    slots.iter().try_fold(template.to_owned(), |text, (name, value)| {
        let slot = format!("{{{{{name}}}}}");
        ensure!(text.contains(&slot), "a template has lost its {slot}");
        Ok(text.replace(&slot, value))
    })
}

/// The sources that a content security policy must list for the pages' inline `<script>` or `<style>` elements.
pub fn inline_hashes(pages: &[&str], element: &str) -> String {
    let (open, close) = (format!("<{element}>"), format!("</{element}>"));
    let contents = pages.iter().flat_map(|page| page.split(&open).skip(1)).filter_map(|rest| rest.split(&close).next());
    let hashes: BTreeSet<_> =
        contents.map(|content| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(content)))).collect();
    Vec::from_iter(hashes).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_slot_is_an_error() {
        assert_eq!(fill("a {{b}} {{b}}", &[("b", "c")]).unwrap(), "a c c");
        assert_eq!(fill("a", &[("b", "c")]).unwrap_err().to_string(), "a template has lost its {{b}}");
    }

    #[test]
    fn each_inline_script_is_hashed_once() {
        let page = r#"<script defer src="app.js"></script><script>abc</script><style>p{}</style>"#;
        assert_eq!(inline_hashes(&[page, page], "script"), "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='");
    }
}
