//! `terrane serve` and `terrane library`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn terrane(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_terrane"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The lines that a successful command prints with `--json`.
fn lines(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let output = terrane(folder.path(), arguments).arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn refusal(folder: &TempDir, arguments: &str) -> String {
    let output = terrane(folder.path(), arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

/// A folder that holds `small`, the smallest atlas.
fn with_atlas() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    lines(&folder, "atlas --seed 7 --grid 2 --size 128 -o small");
    folder
}

#[test]
fn maps_are_imported_listed_exported_and_backed_up() {
    let folder = with_atlas();
    assert!(refusal(&folder, "library list").contains("no library"));
    assert_eq!(lines(&folder, "library import small").len(), 20);

    let made = lines(&folder, "battle --seed 1 --size 128 -o one.json").remove(0);
    lines(&folder, "library import one.json --to 2-Humans --from 1");
    let stale = refusal(&folder, "library import small/humans/02.terrane --to 2-humans --from 1");
    assert!(stale.contains("2-humans (version 2)"), "{stale}");
    assert!(refusal(&folder, "library import one.json --name a\u{1b}[2J").contains("control"));
    assert_eq!(lines(&folder, "library import one.json")[0]["version"]["name"], "one");
    assert_eq!(lines(&folder, "library list 2-humans").len(), 2);

    lines(&folder, "library export map-1 -o out.terrane");
    assert_eq!(lines(&folder, "info out.terrane")[0]["fingerprint"], made["fingerprint"]);
    lines(&folder, "library import small");
    lines(&folder, "library export -o again");
    assert_eq!(
        lines(&folder, "check again")[0]["fingerprint"],
        lines(&folder, "check small")[0]["fingerprint"]
    );

    fs::create_dir(folder.path().join("restored")).unwrap();
    lines(&folder, "library backup restored/library.sqlite");
    assert_eq!(lines(&folder, "library list --data restored"), lines(&folder, "library list"));
}

#[test]
fn the_first_run_serves_the_stock_atlas_and_keeps_the_token_out_of_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = terrane(folder.path(), "serve --port 0 --json --verbose");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let line: Value = serde_json::from_str(&line).unwrap();
    let url = line["url"].as_str().unwrap().strip_prefix("http://");
    let (address, token) = url.and_then(|url| url.split_once("/#token=")).unwrap();

    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    let headers = format!("Host: {address}\r\nAuthorization: Bearer {token}\r\nConnection: close");
    write!(stream, "GET /api/admin?token={token} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    stream.read_to_string(&mut reply).unwrap();
    let slots = lines(&folder, "library list");
    let taken = refusal(&folder, &format!("serve --port {}", line["port"]));
    if cfg!(unix) {
        Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap();
    } else {
        server.kill().unwrap();
    }
    let output = server.wait_with_output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();

    assert!(address.starts_with("127.0.0.1:") && reply.starts_with("HTTP/1.1 204"), "{reply}");
    let passing = slots.iter().filter(|slot| slot["version"]["document"]["verdict"] == "pass");
    assert_eq!(passing.count(), 125);
    assert!(taken.contains("choose another --port"), "{taken}");
    assert!(log.contains("/api/admin") && !log.contains(token), "{log}");
    assert!(cfg!(not(unix)) || output.status.success(), "{log}");
}
