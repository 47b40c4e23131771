//! A server on a free port, and a client that sends exactly the headers that it is given.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::{self, JoinHandle};

use serde_json::Value;
use tempfile::TempDir;
use terrane_server::{Access, AdminToken, Server};
use tokio::sync::oneshot;

pub struct Running {
    pub address: SocketAddr,
    /// The header that carries the token.
    pub admin: String,
    pub data: TempDir,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Running {
    pub fn start() -> Self {
        let (data, library) = crate::small_library();
        let token = AdminToken::load_or_create(data.path()).unwrap();
        let admin = format!("Authorization: Bearer {}", token.reveal());
        let hosts = vec!["Maps.Example".parse().unwrap()];
        let access =
            Access { token, hosts, origins: vec!["HTTPS://game.example:443/".parse().unwrap()] };
        let server = Server::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let (address, (stop, stopped)) = (server.address().unwrap(), oneshot::channel());
        let stopped = async { stopped.await.unwrap_or_default() };
        let thread = thread::spawn(|| server.run(library, access, stopped).unwrap());
        Self { address, admin, data, stop, thread }
    }

    /// Stops the server while `meanwhile` runs.
    pub fn stop(self, meanwhile: impl FnOnce()) -> TempDir {
        drop(self.stop);
        meanwhile();
        self.thread.join().unwrap();
        self.data
    }

    /// Sends the head of a request. `Host` and `Content-Length` are added unless given.
    pub fn begin(&self, request: &str, headers: &[&str], length: usize) -> TcpStream {
        let usual = [format!("Host: {}", self.address), format!("Content-Length: {length}")];
        let is_given = |usual: &&str| {
            headers.iter().any(|given| given.split(':').next() == usual.split(':').next())
        };
        let usual = usual.iter().map(String::as_str).filter(|usual| !is_given(usual));
        let lines: Vec<_> = headers.iter().copied().chain(usual).collect();
        let mut stream = TcpStream::connect(self.address).unwrap();
        let head =
            format!("{request} HTTP/1.1\r\nConnection: close\r\n{}\r\n\r\n", lines.join("\r\n"));
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &[u8]) -> Reply {
        Reply::after(self.begin(request, headers, body.len()), body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], b"")
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.send(
            &format!("POST {path}"),
            &[&self.admin, "Content-Type: application/json"],
            body.as_ref(),
        )
    }
}

impl Reply {
    /// Sends `body`, and reads the answer.
    pub fn after(mut stream: TcpStream, body: &[u8]) -> Self {
        stream.write_all(body).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|each| each == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].to_vec() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}
