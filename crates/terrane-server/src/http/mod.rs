//! The HTTP server.

mod access;
mod documents;
mod guard;
mod library;
mod openapi;
mod problem;
mod studio;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;

use crate::{Error, Library};
pub use access::{Access, HostName, Origin};
use problem::Problem;

/// The most bytes in the body of any request but an upload.
const BODY_BYTES: usize = 1 << 20;
/// The most jobs that use the database or work on maps at once. It bounds the memory in use.
const BLOCKING_THREADS: usize = 8;
/// How long a shutdown waits for the requests in progress.
const GRACE: Duration = Duration::from_secs(5);

/// What every request can reach.
struct App {
    library: Library,
    access: Access,
}

impl App {
    /// Runs `work` off the threads that serve connections.
    async fn blocking<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Library) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let done = tokio::task::spawn_blocking(move || work(&self.library)).await;
        Ok(done.map_err(Problem::internal)??)
    }
}

/// A server that has its port, and has yet to answer.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
}

impl Server {
    /// Takes `address`. Port 0 stands for any free one.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(BLOCKING_THREADS)
            .enable_all()
            .build()?;
        Ok(Self { runtime, listener })
    }

    /// Where this machine reaches the server, with the real port.
    pub fn address(&self) -> io::Result<SocketAddr> {
        let mut address = self.listener.local_addr()?;
        if address.ip().is_unspecified() {
            let ip = if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            };
            address.set_ip(ip);
        }
        Ok(address)
    }

    /// What ends when the process is asked to: by Ctrl-C, or by a service manager. From this
    /// call on, such a request no longer kills the process.
    pub fn interrupt(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _inside = self.runtime.enter();
        #[cfg(unix)]
        let (mut first, mut second) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut first, mut second) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        Ok(async move {
            tokio::select! { _ = first.recv() => {}, _ = second.recv() => {} }
        })
    }

    /// Answers requests until `stop`, then finishes those in progress and closes `library`.
    pub fn run(
        self,
        library: Library,
        access: Access,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let routes = routes(Arc::new(App { library, access }));
        self.runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                // Without it a response is slower, and no less right.
                let _ = stream.set_nodelay(true);
            });
            let (stopping, stopped) = oneshot::channel::<()>();
            let serving = axum::serve(listener, routes).with_graceful_shutdown(async {
                let _ = stopped.await;
            });
            let serving = tokio::spawn(serving.into_future());
            stop.await;
            drop(stopping);
            if tokio::time::timeout(GRACE, serving).await.is_err() {
                tracing::warn!("closing connections whose requests are unfinished");
            }
            tracing::info!("stopped");
            Ok(())
        })
    }
}

/// Each part of the API brings its routes here, and its paths to [`openapi`].
fn routes(app: Arc<App>) -> Router {
    Router::new()
        .merge(library::routes())
        .merge(documents::routes())
        .route("/api/openapi.json", get(openapi::describe))
        .route("/api/admin", get(access::admin))
        .fallback(get(studio::file))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app)
}
