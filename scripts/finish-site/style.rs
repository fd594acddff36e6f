//! Makes the one sheet that the page carries from style/main.css and all that it imports.

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Features, Targets};

use crate::files::Assets;
use crate::sources::Sources;

const fn version(major: u32, minor: u32) -> Option<u32> {
    Some(major << 16 | minor << 8)
}

/// The oldest browsers that the README names. The sheet gets the prefixes and older syntax that they need.
fn targets() -> Targets {
    let (safari, chrome, firefox) = (version(16, 4), version(111, 0), version(128, 0));
    let browsers = Browsers { safari, ios_saf: safari, chrome, firefox, ..Browsers::default() };
    Targets { exclude: Features::LightDark, ..browsers.into() }
}

/// Each `url("../assets/…")` is published and pointed at its new place.
pub fn sheet(sources: &Sources, assets: &mut impl Assets) -> Result<String> {
    let files = FileProvider::new();
    let mut sheet = Bundler::new(&files, None, ParserOptions::default())
        .bundle(&sources.root.join("style/main.css"))
        .map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets: targets(), ..MinifyOptions::default() })?;
    let printed = sheet.to_css(PrinterOptions {
        minify: true,
        targets: targets(),
        analyze_dependencies: Some(DependencyOptions::default()),
        ..PrinterOptions::default()
    })?;

    let mut css = printed.code;
    for dependency in printed.dependencies.unwrap_or_default() {
        let Dependency::Url(found) = dependency else { continue };
        let url = match found.url.strip_prefix("../assets/") {
            Some(path) => {
                assets.publish(path.rsplit('/').next().unwrap_or(path), sources.bytes(&format!("assets/{path}"))?)?
            }
            None => found.url,
        };
        css = css.replace(&found.placeholder, &url);
    }
    Ok(css)
}
