//! The accept loop. `axum::serve` would wait for ever on a client that stalls, and take any number of them.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::slots::{ConnectionSlot, ConnectionSlots};

/// Ends even a connection that never reads its answers.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
/// Also the limit on a request's head. Every connection may hold this much.
const READ_BUFFER_BYTES: usize = 32 * 1024;
/// With the usual 128, most of a school that connects at once is turned away.
const BACKLOG: u32 = 4096;

/// Listens on the first of the name's addresses that it can.
pub async fn listen(name: &str) -> io::Result<TcpListener> {
    let listen_on = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut listener = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in lookup_host(name).await? {
        listener = listener.or_else(|_| listen_on(address));
    }
    listener
}

/// Serves until `stop`, then lets the requests under way finish. `stall_limit` is how long a client may stall.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    max_connections: u32,
    stall_limit: Duration,
    stop: impl Future<Output = ()>,
) {
    let slots = ConnectionSlots::new(max_connections);
    let (stopping, stopped) = watch::channel(());
    let accept = async {
        loop {
            let (stream, peer) = Listener::accept(&mut listener).await;
            let slot = slots.take().await;
            tokio::spawn(serve_connection(stream, peer, slot, router.clone(), stall_limit, stopped.clone()));
        }
    };
    tokio::select! { () = accept => {}, () = stop => {} }
    tracing::info!("stopping");
    drop((listener, stopping));
    slots.all_free().await;
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    slot: Arc<ConnectionSlot>,
    router: Router,
    stall_limit: Duration,
    mut stopped: watch::Receiver<()>,
) {
    // Without it, answers only arrive later.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(slot.clone());
        slot.stop_waiting();
        let (response, slot) = (router.call(request), &slot);
        async move { response.await.inspect(|_| slot.start_waiting()) }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(stall_limit).max_buf_size(READ_BUFFER_BYTES);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = connection.as_mut() => return,
        () = slot.evicted() => return,
        _ = stopped.changed() => {}
        () = sleep(CONNECTION_LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(stall_limit, connection).await;
}

/// Ctrl+C or SIGTERM. It listens from the call on, so that a signal which comes before the first poll is not fatal.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}
