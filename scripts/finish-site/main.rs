//! Trunk's post-build hook: turns the compiled app and worker into the site that ships.

mod app;
#[cfg(feature = "release")]
mod cache;
#[cfg(feature = "release")]
mod compress;
mod files;
#[path = "../../src/locale/key.rs"]
mod key;
mod languages;
mod page;
#[path = "../../src/locale/po.rs"]
mod po;
mod routes;
#[path = "../../src/links/page.rs"]
mod site_map;
mod sources;
#[cfg(feature = "release")]
mod split;
mod style;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use app::App;
use files::{Embedded, Files};
use page::{Preview, SITE_PREVIEW, fill};
use sources::Sources;

/// Served, but never needed offline: the system keeps its own copy of an installed app's large icons.
const NOT_PRECACHED: [&str; 4] = ["config.json", "preview.jpg", "icon-512.png", "icon-maskable.png"];

fn main() -> Result<()> {
    let folder = |name| env::var_os(name).map(PathBuf::from).context("Trunk runs this tool: use scripts/build");
    let sources = Sources { root: folder("TRUNK_SOURCE_DIR")?, compiled: folder("TRUNK_STAGING_DIR")? };
    let site = build(&sources)?;
    fs::remove_dir_all(&sources.compiled)?;
    site.write(&sources.compiled)
}

#[cfg(feature = "release")]
fn build(sources: &Sources) -> Result<Files> {
    let mut site = assemble(sources, &split::split(sources)?)?;
    compress::add_siblings(&mut site)?;
    Ok(site)
}

#[cfg(not(feature = "release"))]
fn build(sources: &Sources) -> Result<Files> {
    let (main, script) = sources.compiled("app")?;
    assemble(sources, &App { main, pieces: Vec::new(), script })
}

fn assemble(sources: &Sources, app: &App) -> Result<Files> {
    let mut site = Files::default();
    for (name, bytes) in sources.folder("public")? {
        site.add(&name, bytes);
    }
    let definitions = site.add_hashed_folder("definitions", sources.folder("assets/definitions")?);
    let page = page::hosted(sources, app, &mut site, &definitions)?;
    let cached = site.paths().filter(|path| !NOT_PRECACHED.contains(path) && !path.starts_with(&definitions));
    let (of_languages, precached): (Vec<_>, Vec<_>) = cached.partition(|path| languages::is_language_file(path));
    let (of_languages, precached) = (of_languages.join(" "), format!("./ {}", precached.join(" ")));

    let service_worker = sources.script("workers/sw.js")?;
    let headers = sources.text("src/boot/headers.txt")?;
    let release = site.digest_with(&[&page, &service_worker, &headers], "config.json");
    let page = page.replace("{{release}}", &release);
    let single_file = page::single_file(sources, app, &mut Embedded)?;
    let (not_found, folder) = (page::not_found(sources)?, page::folder(sources)?);

    let pages = [page.as_str(), &single_file, &not_found, &folder];
    let (scripts, styles) = (page::inline_hashes(&pages, "script"), page::inline_hashes(&pages, "style"));
    site.add("_headers", fill(&headers, &[("scripts", &scripts), ("styles", &styles)])?);
    let slots = [
        ("release", release.as_str()),
        ("files", &precached),
        ("languages", &of_languages),
        ("definitions", &definitions),
    ];
    site.add("sw.js", fill(&service_worker, &slots)?);
    let Preview { title, description } = SITE_PREVIEW;
    site.add("index.html", fill(&page, &[("title", title), ("description", description)])?);
    routes::add_pages(&mut site, &page, &folder)?;
    site.add("wordkiln.html", single_file);
    site.add("404.html", not_found);
    Ok(site)
}
