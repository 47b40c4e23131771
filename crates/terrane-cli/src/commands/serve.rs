//! `serve`.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::Args;
use serde::Serialize;
use terrane_server::{Access, AdminToken, HostName, Origin, Server};
use tracing_subscriber::filter::LevelFilter;

use super::library::{Data, FirstRun};
use crate::console::{self, BOLD, DOUBTFUL, plain};
use crate::{Common, Failure};

#[derive(Args)]
#[command(about = None, long_about = None, after_help = "\
The first run makes the library and its admin token. Anyone who reaches the server can read
the library; writing needs the token, which is in the address that this prints.

Examples:
  terrane serve --open
  terrane serve --data my-game --atlas my-atlas --allow-origin https://game.example.org")]
pub struct Serve {
    #[command(flatten)]
    data: Data,
    /// The IP address to listen on; only this machine can reach the default
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 7288)]
    port: u16,
    /// Open the studio in the browser
    #[arg(long)]
    open: bool,
    /// Let pages from this site call the server; may be repeated
    #[arg(long, value_name = "ORIGIN", help_heading = "Deployment")]
    allow_origin: Vec<Origin>,
    /// Answer to this name, beside localhost and IP addresses; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Deployment")]
    allow_host: Vec<HostName>,
    /// Leave the token out of the printed address, where the output is kept in a log
    #[arg(long, help_heading = "Deployment")]
    hide_token: bool,
    /// Log successful reads too
    #[arg(long, help_heading = "Deployment")]
    verbose: bool,
    #[command(flatten)]
    first_run: FirstRun,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim() {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        ip => ip.parse().map_err(|_| "write an IP address, like 127.0.0.1, ::1 or 0.0.0.0"),
    }
}

/// The line of `--json`.
#[derive(Serialize)]
struct Listening<'a> {
    url: &'a str,
    port: u16,
}

impl Serve {
    pub fn run(self, common: Common) -> Result<(), Failure> {
        let wanted = SocketAddr::new(self.host, self.port);
        let server = Server::bind(wanted).map_err(|why| {
            let hint =
                if why.kind() == ErrorKind::AddrInUse { "; choose another --port" } else { "" };
            Failure::refused(format_args!("cannot listen on {wanted}: {why}{hint}"))
        })?;
        let library = self.data.open_or_create(&self.first_run)?;
        let token = AdminToken::load_or_create(&self.data.path).map_err(Failure::refused)?;
        let interrupt = server.interrupt().map_err(Failure::refused)?;
        let address = server.address().map_err(Failure::refused)?;
        let public = format!("http://{address}/");
        let private = format!("{public}#token={}", token.reveal());

        if !self.host.is_loopback() {
            warn(
                "other machines can read the library, and the token travels unencrypted without a TLS proxy",
            );
        }
        let url = if self.hide_token { &public } else { &private };
        console::print(&match common.json {
            true => console::json_line(&Listening { url, port: address.port() }),
            false => {
                let data = plain(self.data.path.display());
                format!("Serving {data} until Ctrl-C, at\n\n  {BOLD}{url}{BOLD:#}\n\n")
            }
        })?;
        if self.open {
            let page =
                AdminToken::launch_page(&self.data.path, &private).map_err(Failure::refused)?;
            // Some launchers return only when the browser closes.
            std::thread::spawn(|| {
                if open::that(page).is_err() {
                    warn("no browser opened; open the address yourself");
                }
            });
        }

        let level = if self.verbose { LevelFilter::DEBUG } else { LevelFilter::INFO };
        tracing_subscriber::fmt()
            .with_writer(io::stderr)
            .with_target(false)
            .with_max_level(level)
            .init();
        let access = Access { token, hosts: self.allow_host, origins: self.allow_origin };
        server.run(library, access, interrupt).map_err(Failure::refused)
    }
}

fn warn(message: &str) {
    console::say(&format!("{DOUBTFUL}warning:{DOUBTFUL:#} {message}"));
}
