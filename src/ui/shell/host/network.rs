use futures_util::future::LocalBoxFuture;
use gloo_net::http::RequestBuilder;
use web_sys::AbortSignal;

use crate::store::host::{HttpRequest, HttpResponse, Network};

pub struct Fetch;

impl Network for Fetch {
    fn send(&self, request: HttpRequest) -> LocalBoxFuture<'static, Option<HttpResponse>> {
        Box::pin(fetch(request))
    }
}

async fn fetch(HttpRequest { method, url, headers, body, timeout_ms }: HttpRequest) -> Option<HttpResponse> {
    let timeout = AbortSignal::timeout_with_u32(timeout_ms);
    let request = RequestBuilder::new(&url).method(method.parse().ok()?).abort_signal(Some(&timeout));
    let request = headers.iter().fold(request, |request, (name, value)| request.header(name, value));
    let request = if let Some(body) = body { request.body(body) } else { request.build() };
    let response = request.ok()?.send().await.ok()?;
    let [content_type, retry_after, etag] =
        ["Content-Type", "Retry-After", "ETag"].map(|name| response.headers().get(name).unwrap_or_default());
    Some(HttpResponse { status: response.status(), content_type, retry_after, etag, body: response.text().await.ok()? })
}
