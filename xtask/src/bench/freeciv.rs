//! Times the map generators of a Freeciv server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Debian puts games here, which is not on root's path.
const GAMES: &str = "/usr/games";

/// One map for Freeciv to make, with 30% land on a wrapped isometric grid.
pub struct Request {
    pub generator: &'static str,
    /// In Terrane's staggered coordinates.
    pub size: (u32, u32),
    pub players: u8,
    pub seed: u64,
}

/// The time between the server's log lines before and after generation, so its start-up does
/// not count. `None` if the generator gave up.
pub fn time(request: &Request) -> Result<Option<Duration>> {
    let Request { generator, size: (width, height), players, seed } = request;
    let folder = tempfile::tempdir()?;
    let settings = [
        "topology \"WRAPX|ISO\"".to_owned(),
        "mapsize XYSIZE".to_owned(),
        format!("xsize {}", width / 2),
        format!("ysize {height}"),
        format!("generator {generator}"),
        "landmass 30".to_owned(),
        format!("mapseed {seed}"),
        format!("gameseed {seed}"),
        format!("aifill {players}"),
        "minplayers 0".to_owned(),
        "timeout -1".to_owned(),
        "endturn 1".to_owned(),
    ];
    let script = settings.map(|setting| format!("set {setting}\n")).concat() + "start\n";
    std::fs::write(folder.path().join("bench.serv"), script)?;

    let path = std::env::var_os("PATH").unwrap_or_default();
    let (log, log_writer) = std::io::pipe()?;
    let mut command = Command::new("freeciv-server");
    command
        .args("--bind 127.0.0.1 --Announce none -e -d v --ruleset classic -r bench.serv".split(' '))
        .env("PATH", std::env::join_paths(std::env::split_paths(&path).chain([GAMES.into()]))?)
        .env("HOME", folder.path())
        .env("LC_ALL", "C")
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .stdout(log_writer.try_clone()?)
        .stderr(log_writer);
    #[cfg(unix)]
    avoid_root(&mut command, folder.path())?;
    let mut server = command
        .spawn()
        .context("cannot run freeciv-server; on Debian: apt-get install freeciv-server")?;
    drop(command);

    // FAIR can give up, and the server then carries on with another generator.
    let (mut began, mut ended, mut gave_up) = (None, None, *generator == "FAIR");
    for line in BufReader::new(log).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if line.contains("Creating a map of size") {
            began.get_or_insert_with(Instant::now);
        } else if line.contains("map settings:") {
            ended = Some(Instant::now());
        } else if line.contains("Fair island map created with success") {
            gave_up = false;
        } else if line.contains("Placing players at start positions") {
            break;
        }
    }
    server.kill()?;
    server.wait()?;
    let began = began.context("freeciv-server did not begin a map")?;
    Ok(ended.filter(|_| !gave_up).map(|ended| ended - began))
}

/// The server refuses to run as root, so root runs it as nobody.
#[cfg(unix)]
fn avoid_root(command: &mut Command, folder: &std::path::Path) -> Result<()> {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    const NOBODY: u32 = 65534;
    if folder.metadata()?.uid() == 0 {
        std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY))?;
        command.uid(NOBODY).gid(NOBODY);
    }
    Ok(())
}
