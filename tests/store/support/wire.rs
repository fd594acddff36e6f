//! A device's network and clock.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use futures_util::future::LocalBoxFuture;
use wordkiln::api::KEY_HEADER;
use wordkiln::engine::Day;
use wordkiln::store::host::{Clock, HttpRequest, HttpResponse, Network};

use super::Server;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    NoConnection,
    /// The server does its part.
    LostAnswer,
    /// A status and a code of the API's.
    Refusal(u16, &'static str),
    /// A page answers for the whole site.
    SignInPage,
    /// A page answers for the API alone.
    StaticHost,
}

/// A call that reached the server.
pub struct Exchange {
    /// Such as `POST scores`.
    pub call: String,
    pub key: String,
    pub body: String,
    pub status: u16,
    pub answer: String,
}

pub struct Wire {
    /// Whose time is true.
    world: Rc<Server>,
    /// Where calls go.
    pub server: RefCell<Rc<Server>>,
    pub fault: Cell<Fault>,
    /// For the next calls, before `fault`.
    pub next_faults: RefCell<VecDeque<Fault>>,
    /// A proxy adds `-gzip` to each tag.
    pub compresses: Cell<bool>,
    pub clock_error_ms: Cell<i64>,
    /// Every call to the API, and those that reached it.
    pub calls: RefCell<Vec<String>>,
    pub exchanges: RefCell<Vec<Exchange>>,
}

impl Wire {
    pub fn new(server: &Rc<Server>) -> Self {
        Self {
            world: server.clone(),
            server: RefCell::new(server.clone()),
            fault: Cell::new(Fault::None),
            next_faults: RefCell::default(),
            compresses: Cell::new(false),
            clock_error_ms: Cell::new(0),
            calls: RefCell::default(),
            exchanges: RefCell::default(),
        }
    }

    fn carry(&self, request: &HttpRequest) -> Option<HttpResponse> {
        let answer = |status, content_type: &str, body: &str| HttpResponse {
            status,
            content_type: content_type.to_owned(),
            body: body.to_owned(),
            ..HttpResponse::default()
        };
        let Some(path) = request.url.strip_prefix("api/") else {
            return match self.fault.get() {
                Fault::NoConnection => None,
                Fault::SignInPage => Some(answer(200, "text/html", "<html>")),
                _ => Some(answer(200, "application/json", include_str!("../../../public/config.json"))),
            };
        };
        let call = format!("{} {path}", request.method);
        self.calls.borrow_mut().push(call.clone());
        let fault = self.next_faults.borrow_mut().pop_front().unwrap_or(self.fault.get());
        let mut response = match fault {
            Fault::NoConnection => return None,
            Fault::Refusal(status, code) => {
                return Some(answer(status, "application/json", &format!(r#"{{"code":"{code}","message":"No."}}"#)));
            }
            Fault::SignInPage => return Some(answer(200, "text/html", "<html>")),
            Fault::StaticHost => return Some(answer(404, "text/html", "<html>")),
            Fault::None | Fault::LostAnswer => self.server.borrow().answer(request),
        };
        if self.compresses.get() && response.etag.pop().is_some() {
            response.etag += "-gzip\"";
        }
        let key = request.headers.iter().find(|(name, _)| *name == KEY_HEADER).map_or("", |(_, key)| key);
        let (key, body, answer) = (key.to_owned(), request.body.clone().unwrap_or_default(), response.body.clone());
        self.exchanges.borrow_mut().push(Exchange { call, key, body, status: response.status, answer });
        (fault == Fault::None).then_some(response)
    }
}

/// It is not ready at first, so that a test can do something else in between.
fn after_a_turn<T: 'static>(value: T) -> LocalBoxFuture<'static, T> {
    let (mut value, mut has_waited) = (Some(value), false);
    Box::pin(poll_fn(move |_| match std::mem::replace(&mut has_waited, true) {
        true => Poll::Ready(value.take().unwrap()),
        false => Poll::Pending,
    }))
}

impl Network for Wire {
    fn send(&self, request: HttpRequest) -> LocalBoxFuture<'static, Option<HttpResponse>> {
        after_a_turn(self.carry(&request))
    }
}

impl Clock for Wire {
    fn unix_ms(&self) -> u64 {
        (self.world.now_ms.get() + self.clock_error_ms.get()) as u64
    }

    fn steady_ms(&self) -> u64 {
        self.world.now_ms.get() as u64
    }

    fn today(&self) -> Day {
        Day::at_unix_seconds(self.unix_ms() as i64 / 1000)
    }

    fn next_turn(&self) -> LocalBoxFuture<'static, ()> {
        after_a_turn(())
    }
}
