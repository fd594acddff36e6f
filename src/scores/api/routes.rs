//! From a request's method and path to its call.

use super::exchange::{Api, Exchange};
use super::host::Host;
use super::http::{Answer, Request, Response};
use crate::scores::Denial;

impl Api {
    pub async fn respond(&self, request: &Request, host: &impl Host) -> Response {
        let mut response = Exchange { request, api: self, host }.route().await.unwrap_or_else(Response::from);
        response.add(&[
            ("cache-control", "no-store"),
            ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
            ("x-content-type-options", "nosniff"),
            ("vary", "origin"),
        ]);
        if let Some(origin) = request.header("origin").filter(|origin| self.settings.allows_origin(origin)) {
            response.add(&[("access-control-allow-origin", origin), ("access-control-expose-headers", "retry-after")]);
            if request.method == "OPTIONS" {
                response.add(&[
                    ("access-control-allow-methods", "GET, POST, PATCH, DELETE"),
                    ("access-control-allow-headers", "authorization, content-type"),
                    ("access-control-max-age", "86400"),
                ]);
            }
        }
        response
    }
}

impl<H: Host> Exchange<'_, H> {
    async fn route(&self) -> Answer {
        let segments: Vec<_> = self.request.path.trim_matches('/').split('/').collect();
        match (self.request.method.as_str(), &segments[..]) {
            ("OPTIONS", _) => Ok(Response::empty()),
            (method, ["owner", rest @ ..]) => self.route_owner(method, rest).await,
            ("POST", ["scores"]) => self.post_score().await,
            ("GET" | "HEAD", ["scores", id]) => self.record(id).await,
            ("POST", ["scores", id, "report"]) => self.report(id).await,
            ("GET" | "HEAD", ["leaderboard"]) => self.board().await,
            ("GET" | "HEAD", ["health"]) => self.health().await,
            ("GET" | "HEAD", ["players", id]) => self.player(id).await,
            ("PATCH", ["me"]) => self.rename().await,
            ("DELETE", ["me"]) => self.erase().await,
            (_, ["scores"] | ["scores", _, "report"]) => Err(Denial::takes_only("POST")),
            (_, ["scores" | "players", _] | ["leaderboard" | "health"]) => Err(Denial::takes_only("GET, HEAD")),
            (_, ["me"]) => Err(Denial::takes_only("PATCH, DELETE")),
            _ => Err(Denial::no_such_address()),
        }
    }
}
