use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortSignal, Response};

use super::{call, object, property, settled, window};

#[derive(Default)]
pub struct Request<'a> {
    pub method: &'a str,
    pub url: &'a str,
    pub bearer: Option<&'a str>,
    pub json: Option<&'a str>,
    pub timeout_ms: u32,
}

pub struct Reply {
    pub status: u16,
    /// Static hosts answer what they lack with a page, sometimes with status 200.
    pub is_html: bool,
    pub retry_after_seconds: Option<u32>,
    pub body: Vec<u8>,
}

/// `None` if no whole answer came in time. `progress` hears how many bytes have arrived.
pub async fn send(request: Request<'_>, progress: &dyn Fn(usize)) -> Option<Reply> {
    let mut headers = Vec::new();
    headers.extend(request.bearer.map(|key| ("Authorization", format!("Bearer {key}").into())));
    headers.extend(request.json.map(|_| ("Content-Type", "application/json".into())));
    let options = object(&[
        ("method", request.method.into()),
        ("headers", object(&headers)),
        ("body", request.json.into()),
        ("signal", AbortSignal::timeout_with_u32(request.timeout_ms).into()),
    ]);
    let fetching = window().fetch_with_str_and_init(request.url, options.unchecked_ref());
    let response: Response = settled(fetching.into()).await.ok()?.unchecked_into();
    let header = |name| response.headers().get(name).ok().flatten().unwrap_or_default();
    let mut body = Vec::new();
    if let Some(stream) = response.body() {
        let reader = stream.get_reader();
        while let Some(chunk) =
            property(&settled(call(&reader, "read", &JsValue::UNDEFINED).ok()?).await.ok()?, "value")
        {
            body.append(&mut chunk.unchecked_into::<Uint8Array>().to_vec());
            progress(body.len());
        }
    }
    Some(Reply {
        status: response.status(),
        is_html: header("Content-Type").starts_with("text/html"),
        retry_after_seconds: header("Retry-After").parse().ok(),
        body,
    })
}

/// One of the site's own files.
pub async fn download(url: &str, timeout_ms: u32, progress: &dyn Fn(usize)) -> Option<Vec<u8>> {
    let reply = send(Request { method: "GET", url, timeout_ms, ..Request::default() }, progress).await?;
    (reply.status == 200 && !reply.is_html).then_some(reply.body)
}
