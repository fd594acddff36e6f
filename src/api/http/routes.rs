//! From a request's method and path to its call.

use std::sync::LazyLock;

use matchit::Router;
use percent_encoding::percent_decode_str;

use super::exchange::{Api, Exchange};
use super::message::{Answer, Request, Response};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::wire::KEY_HEADER;

/// Makes the table of routes, and the `match` that calls each one's method of `Exchange`.
macro_rules! routes {
    ($($path:literal { $($method:ident => $handler:ident),+ })+) => {
        const ROUTES: &[Route] = &[$(Route { path: $path, methods: &[$(stringify!($method)),+] }),+];

        impl<H: Host> Exchange<'_, H> {
            async fn call(&self, route: &Route, method: &str) -> Answer {
                match (route.path, method) {
                    $($(($path, stringify!($method)) => self.$handler().await,)+)+
                    _ => Err(ApiError::takes_only(&route.methods.join(", ").replace("GET", "GET, HEAD"))),
                }
            }
        }
    };
}

routes! {
    "/scores" { POST => post_score }
    "/scores/{id}" { GET => record }
    "/scores/{id}/report" { POST => report_score }
    "/leaderboard" { GET => board }
    "/health" { GET => health }
    "/players/{id}" { GET => player }

    "/me" { GET => me, PATCH => rename, DELETE => erase }
    "/me/codes" { POST => make_code }
    "/me/devices" { POST => link_device }
    "/me/devices/{id}" { DELETE => unlink_device }
    "/me/ledger" { GET => ledger, PUT => put_ledger }

    "/groups" { POST => make_group }
    "/groups/{id}" { GET => week, PATCH => change_group }
    "/groups/{id}/invite" { POST => replace_invite }
    "/groups/{id}/members/{player}" { DELETE => remove_member }
    "/groups/{id}/results/{result}/reaction" { PUT => react, DELETE => withdraw_reaction }
    "/groups/{id}/results/{result}/mend" { GET => mended_record, POST => mend }
    "/groups/{id}/report" { POST => report_group }
    "/invites/{invite}" { GET => invitation, POST => join }

    "/owner" { GET => overview }
    "/owner/search" { GET => search }
    "/owner/scores/{id}" { GET => any_record }
    "/owner/scores/{id}/remove" { POST => remove_score }
    "/owner/scores/{id}/dismiss" { POST => dismiss_score }
    "/owner/players/{id}/reset-name" { POST => reset_name }
    "/owner/players/{id}/hide" { POST => hide }
    "/owner/players/{id}/restore" { POST => restore }
    "/owner/groups/{id}/rename" { POST => rename_group }
    "/owner/groups/{id}/dismiss" { POST => dismiss_group }
}

/// Every other call counts as one plain read.
const WITH_OWN_LIMITS: [&str; 3] = ["/scores", "/leaderboard", "/health"];

struct Route {
    path: &'static str,
    methods: &'static [&'static str],
}

static ROUTER: LazyLock<Router<&Route>> = LazyLock::new(|| {
    let mut router = Router::new();
    ROUTES.iter().for_each(|route| router.insert(route.path, route).expect("no two routes overlap"));
    router
});

impl Api {
    pub async fn respond(&self, request: &Request, host: &impl Host) -> Response {
        let (route, parts) = find_route(&request.path).unzip();
        let exchange = Exchange { request, parts: parts.unwrap_or_default(), api: self, host };
        let answer = match route {
            _ if request.method == "OPTIONS" => Ok(Response::empty()),
            Some(route) => exchange.follow(route).await,
            None => Err(ApiError::no_such_address()),
        };
        let mut response = answer.inspect_err(|error| exchange.log(error)).unwrap_or_else(Response::from);
        response.route = route.map(|route| route.path);
        self.add_common_headers(request, &mut response);
        response
    }

    fn add_common_headers(&self, request: &Request, response: &mut Response) {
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
                    ("access-control-allow-headers", &format!("authorization, content-type, if-match, {KEY_HEADER}")),
                    ("access-control-max-age", "86400"),
                ]);
            }
        }
    }
}

impl<H: Host> Exchange<'_, H> {
    async fn follow(&self, route: &Route) -> Answer {
        let _turn = if WITH_OWN_LIMITS.contains(&route.path) { None } else { Some(self.read_turn(0).await?) };
        if route.path.starts_with("/owner") {
            self.check_owner().await?;
        }
        self.call(route, if self.request.method == "HEAD" { "GET" } else { &self.request.method }).await
    }
}

/// With what stands in its braces.
fn find_route(path: &str) -> Option<(&'static Route, Vec<(String, String)>)> {
    let path = format!("/{}", path.trim_matches('/'));
    let found = ROUTER.at(&path).ok()?;
    let decoded = |(name, text): (&str, &str)| (name.to_owned(), percent_decode_str(text).decode_utf8_lossy().into());
    Some((*found.value, found.params.iter().map(decoded).collect()))
}
