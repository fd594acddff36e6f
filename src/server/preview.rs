//! A link's preview needs its picture's whole address, which the build of a site does not know.

use axum::http::HeaderMap;
use url::Url;

const RELATIVE: &str = r#"<meta property="og:image" content="preview.jpg">"#;

/// The page with that address, if it had none. The request says where the site is, by way of any proxy.
pub fn with_whole_address(page: &[u8], request: &HeaderMap) -> Option<String> {
    let header = |name: &str| Some(request.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let (host, folder) = (header("x-forwarded-host").or(header("host"))?, header("x-forwarded-prefix").unwrap_or(""));
    let picture = Url::parse(&format!("{scheme}://{host}{}/preview.jpg", folder.trim_end_matches('/'))).ok()?;
    let picture = Some(picture.as_str()).filter(|address| !address.contains(['"', '&']))?;
    let page = str::from_utf8(page).ok().filter(|page| page.contains(RELATIVE))?;
    Some(page.replacen(RELATIVE, &RELATIVE.replace("preview.jpg", picture), 1))
}
