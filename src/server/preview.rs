//! A link's preview, with what the build of a site does not know: where the site is, and what the link is to.

use std::net::SocketAddr;

use axum::http::{HeaderMap, Uri};
use html_escape::encode_double_quoted_attribute;
use url::Url;

use super::clock::now_ms;
use super::leaderboard::Leaderboard;
use crate::api::Request;
use crate::links::{InviteLink, LinkPreview, Screen};
use crate::locale::Catalogue;

/// A browser says what it is fetching for. It has no use for a preview, and gets the page that is best packed.
pub fn is_wanted(request: &HeaderMap) -> bool {
    !request.contains_key("sec-fetch-mode")
}

/// A group's is what the API tells anyone who holds its invite, within the same limits.
pub async fn of_link(
    uri: &Uri,
    request: &HeaderMap,
    peer: SocketAddr,
    leaderboard: &Leaderboard,
) -> Option<LinkPreview> {
    let screen = Screen::parse(uri.path_and_query()?.as_str().strip_prefix('/')?).ok()?;
    let language = LinkPreview::language(&screen);
    let Screen::Join(InviteLink { invite, day, .. }) = screen else {
        return Catalogue::with(language, || LinkPreview::of(&screen));
    };
    let call = Request {
        method: "GET".to_owned(),
        path: format!("/invites/{invite}"),
        query: day.map(|day| format!("day={day}")).unwrap_or_default(),
        headers: Leaderboard::headers_of(request),
        body: None,
        peer: peer.ip().to_string(),
        now_ms: now_ms(),
        random: [0; 32],
    };
    let answer = leaderboard.api.respond(&call, leaderboard).await;
    let invitation = serde_json::from_str(&answer.body).ok()?;
    Some(Catalogue::with(language, || LinkPreview::of_group(&invitation)))
}

pub fn filled(page: &[u8], preview: Option<&LinkPreview>, request: &HeaderMap) -> String {
    let mut page = String::from_utf8_lossy(page).into_owned();
    if let Some(LinkPreview { title, description }) = preview {
        set_tag(&mut page, "og:title", title);
        set_tag(&mut page, "og:description", description);
    }
    if let Some(picture) = picture_address(request).filter(|_| page.contains(r#"content="preview.jpg""#)) {
        set_tag(&mut page, "og:image", picture.as_str());
    }
    page
}

fn set_tag(page: &mut String, property: &str, text: &str) -> Option<()> {
    let opening = format!(r#"<meta property="{property}" content=""#);
    let start = page.find(&opening)? + opening.len();
    let end = start + page[start..].find('"')?;
    page.replace_range(start..end, &encode_double_quoted_attribute(text));
    Some(())
}

/// The request says where the site is, by way of any proxy.
fn picture_address(request: &HeaderMap) -> Option<Url> {
    let header = |name: &str| Some(request.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let (host, folder) = (header("x-forwarded-host").or(header("host"))?, header("x-forwarded-prefix").unwrap_or(""));
    let picture = Url::parse(&format!("{scheme}://{host}{}/preview.jpg", folder.trim_end_matches('/'))).ok();
    picture.filter(|address| !address.as_str().contains(['"', '&']))
}
