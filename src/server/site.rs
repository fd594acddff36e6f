//! The built site, from a folder or from inside the program.

use std::borrow::Cow;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{ACCEPT, ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

use super::leaderboard::Leaderboard;
use super::{ServerError, preview};
use crate::links::LinkPreview;

const INDEX: &str = "index.html";
/// The site's other pages.
const NOT_SCREENS: [&str; 2] = ["404", "wordkiln"];
/// In Cloudflare Pages' format. The build writes it, since the policy holds the hashes of that build's inline code.
const HEADERS: &str = "_headers";
/// A file in here has its content's hash in its name.
const HASHED_FOLDER: &str = "static/";
/// Best first: the coding, and the extension of a file that is packed with it.
const CODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

#[cfg(feature = "embed")]
static EMBEDDED: include_dir::Dir = include_dir::include_dir!("$WORDKILN_SITE");

pub enum Site {
    /// Read at each request, so that an edit or a new build needs no restart.
    Folder(PathBuf),
    /// Empty without the `embed` feature.
    Embedded,
}

impl Site {
    pub fn new(folder: Option<PathBuf>) -> Result<Self, ServerError> {
        match folder {
            Some(folder) if !folder.join(INDEX).is_file() => {
                Err(format!("{} holds no {INDEX}; scripts/build leaves the site in dist", folder.display()).into())
            }
            Some(folder) => Ok(Self::Folder(folder)),
            None => Ok(Self::Embedded),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.read(INDEX).is_none()
    }

    fn read(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        match self {
            Self::Folder(folder) => std::fs::read(folder.join(name)).ok().map(Cow::Owned),
            #[cfg(feature = "embed")]
            Self::Embedded => EMBEDDED.get_file(name).map(|file| Cow::Borrowed(file.contents())),
            #[cfg(not(feature = "embed"))]
            Self::Embedded => None,
        }
    }

    fn respond(&self, uri: &Uri, link: Option<&LinkPreview>, request: &HeaderMap) -> Response {
        let name = uri.path().strip_prefix('/').unwrap_or_default();
        let is_page = |name: &str| !name.contains(['/', '.']);
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        let found = match name.strip_suffix('/') {
            // The app's own addresses are relative, so a page must not look like a folder.
            Some(page) if is_page(page) && is_servable(page) => {
                Some(Redirect::permanent(&format!("../{page}{query}")).into_response())
            }
            // Some chat apps escape a link's `#`.
            _ if name.strip_prefix("%23/").is_some_and(is_page) => {
                Some(Redirect::permanent(&format!("../{}{query}", name.replacen("%23", "#", 1))).into_response())
            }
            _ if is_page(name) && preview::is_wanted(request) => self.previewed(name, link, request),
            _ if is_page(name) => self.file(INDEX, request),
            _ if is_servable(name) => self.file(name, request),
            _ => None,
        };
        let mut response = found.unwrap_or_else(|| self.not_found(request));
        for (name, value) in self.common_headers() {
            response.headers_mut().entry(name).or_insert(value);
        }
        response
    }

    fn file(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let packed = CODINGS.iter().filter(|(coding, _)| accepts(request, coding));
        let mut packed = packed.filter_map(|(coding, end)| Some((Some(*coding), self.read(&format!("{name}.{end}"))?)));
        let (coding, bytes) = packed.next().or_else(|| Some((None, self.read(name)?)))?;
        Self::answer(name, coding, bytes, request)
    }

    fn previewed(&self, page: &str, link: Option<&LinkPreview>, request: &HeaderMap) -> Option<Response> {
        let own = Some(format!("{page}.html")).filter(|name| is_servable(name) && !NOT_SCREENS.contains(&page));
        let page = own.and_then(|name| self.read(&name)).or_else(|| self.read(INDEX))?;
        Self::answer(INDEX, None, preview::filled(&page, link, request).into_bytes().into(), request)
    }

    fn answer(name: &str, coding: Option<&str>, bytes: Cow<'static, [u8]>, request: &HeaderMap) -> Option<Response> {
        let mut response = Response::builder().header(CONTENT_TYPE, media_type(name)).header(VARY, "accept-encoding");
        if name.starts_with(HASHED_FOLDER) {
            response = response.header(CACHE_CONTROL, "public, max-age=31536000, immutable");
        } else {
            let tag: ETag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&bytes)[..12])).parse().ok()?;
            let is_held = request.typed_get::<IfNoneMatch>().is_some_and(|held| !held.precondition_passes(&tag));
            response = response.header(CACHE_CONTROL, "no-cache");
            response.headers_mut()?.typed_insert(tag);
            if is_held {
                return response.status(StatusCode::NOT_MODIFIED).body(Body::empty()).ok();
            }
        }
        if let Some(coding) = coding {
            response = response.header(CONTENT_ENCODING, coding);
        }
        response.body(bytes.into()).ok()
    }

    fn not_found(&self, request: &HeaderMap) -> Response {
        let page = text(request, ACCEPT).contains("text/html").then(|| self.read("404.html")).flatten();
        let (kind, body) = match page {
            Some(page) => ("text/html; charset=utf-8", page),
            None => ("text/plain; charset=utf-8", Cow::Borrowed(&b"Not found.\n"[..])),
        };
        (StatusCode::NOT_FOUND, [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-store")], body).into_response()
    }

    /// The indented lines under `/*`.
    fn common_headers(&self) -> Vec<(HeaderName, HeaderValue)> {
        let file = self.read(HEADERS).unwrap_or_default();
        let file = String::from_utf8_lossy(&file);
        let lines = file.trim_start_matches('\u{feff}').lines().skip_while(|line| line.trim() != "/*").skip(1);
        let block = lines.take_while(|line| line.is_empty() || line.starts_with([' ', '\t', '#']));
        let parse = |(name, value): (&str, &str)| Some((name.trim().parse().ok()?, value.trim().parse().ok()?));
        block.filter_map(|line| line.split_once(':')).filter_map(parse).collect()
    }
}

pub async fn handle(
    State((site, leaderboard)): State<(Arc<Site>, Arc<Leaderboard>)>,
    Extension(peer): Extension<SocketAddr>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let link =
        if preview::is_wanted(&headers) { preview::of_link(&uri, &headers, peer, &leaderboard).await } else { None };
    let response = tokio::task::spawn_blocking(move || site.respond(&uri, link.as_ref(), &headers)).await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// The site's files have plain names, so nothing needs decoding, and nothing can climb out of the folder.
fn is_servable(name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    name.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && part.bytes().all(is_plain))
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    text(request, ACCEPT_ENCODING).split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !is_refused
    })
}

fn media_type(name: &str) -> String {
    let kind = mime_guess::from_path(Path::new(name)).first_raw().unwrap_or("application/octet-stream");
    if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() }
}
