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
            response.add(&[
                ("access-control-allow-origin", origin),
                ("access-control-expose-headers", "retry-after, etag"),
            ]);
            if request.method == "OPTIONS" {
                response.add(&[
                    ("access-control-allow-methods", "GET, POST, PUT, PATCH, DELETE"),
                    ("access-control-allow-headers", "authorization, content-type, if-match"),
                    ("access-control-max-age", "86400"),
                ]);
            }
        }
        response
    }
}

impl<H: Host> Exchange<'_, H> {
    async fn route(&self) -> Answer {
        let segments = self.request.segments();
        let segments: Vec<&str> = segments.iter().map(AsRef::as_ref).collect();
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
            (method, path @ ["me" | "groups" | "invites", ..]) => self.route_devices_and_groups(method, path).await,
            _ => Err(Denial::no_such_address()),
        }
    }

    /// Each of these begins by reading who is calling, or which group is meant.
    async fn route_devices_and_groups(&self, method: &str, path: &[&str]) -> Answer {
        let _turn = self.read_turn(0).await?;
        match (method, path) {
            ("GET" | "HEAD", ["me"]) => self.me().await,
            ("POST", ["me", "codes"]) => self.make_code().await,
            ("POST", ["me", "devices"]) => self.link_device().await,
            ("DELETE", ["me", "devices", id]) => self.unlink_device(id).await,
            ("GET" | "HEAD", ["me", "ledger"]) => self.ledger().await,
            ("PUT", ["me", "ledger"]) => self.put_ledger().await,
            ("POST", ["groups"]) => self.make_group().await,
            ("GET" | "HEAD", ["groups", id]) => self.week(id).await,
            ("PATCH", ["groups", id]) => self.change_group(id).await,
            ("POST", ["groups", id, "invite"]) => self.replace_invite(id).await,
            ("DELETE", ["groups", id, "members", member]) => self.remove_member(id, member).await,
            ("GET" | "HEAD", ["invites", invite]) => self.invitation(invite).await,
            ("POST", ["invites", invite]) => self.join(invite).await,
            (_, ["me"]) => Err(Denial::takes_only("GET, HEAD, PATCH, DELETE")),
            (_, ["me", "codes" | "devices"] | ["groups"] | ["groups", _, "invite"]) => Err(Denial::takes_only("POST")),
            (_, ["me", "devices", _] | ["groups", _, "members", _]) => Err(Denial::takes_only("DELETE")),
            (_, ["me", "ledger"]) => Err(Denial::takes_only("GET, HEAD, PUT")),
            (_, ["groups", _]) => Err(Denial::takes_only("GET, HEAD, PATCH")),
            (_, ["invites", _]) => Err(Denial::takes_only("GET, HEAD, POST")),
            _ => Err(Denial::no_such_address()),
        }
    }
}
