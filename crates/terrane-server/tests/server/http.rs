//! The API and its guards, over a real socket.

use std::io::Read;

use serde_json::json;
use terrane::{Document, Format};
use terrane_server::{HostName, Library, Origin};

use crate::client::{Reply, Running};
use crate::{ATLAS, count, edited};

fn upload(server: &Running, document: &Document, format: Format) -> String {
    let reply = server.post("/api/documents", document.to_bytes(format).unwrap());
    reply.json()["fingerprint"].as_str().unwrap().into()
}

#[test]
fn a_map_is_saved_compared_downloaded_and_restored() {
    let (server, map) = (Running::start(), edited(0, 200));
    let (new, old) = (upload(&server, &map, Format::Json), ATLAS.maps()[0].fingerprint());
    let save = |fingerprint: Option<&str>| {
        let changes = [json!({"key": "0-base", "from": 1, "fingerprint": fingerprint})];
        server.post("/api/library/save", json!({ "changes": changes }).to_string())
    };
    assert_eq!(save(Some(&new)).json()[0]["version"]["number"], 2);
    let stale = save(None);
    assert_eq!(
        (stale.status, &stale.json()["conflicts"][0]["version"]["number"]),
        (409, &json!(2))
    );

    let layers = [json!({"name": "original_height", "cells": 1})];
    let comparison = server.get(&format!("/api/documents/{new}/since/{old}")).json();
    assert_eq!(comparison, json!({"cells": 1, "layers": layers, "parts": []}));
    let picture =
        |old: &str| server.get(&format!("/api/documents/{new}/since/{old}/picture?pixels=16")).body;
    assert_ne!(picture(&old.to_string()), picture(&new));
    let thumbnail = server.get(&format!("/api/documents/{new}/thumbnail?pixels=64"));
    assert_eq!(thumbnail.body, map.minimap(64, 64).unwrap().to_png().unwrap());
    for query in ["", "?format=json"] {
        let file = server.get(&format!("/api/documents/{new}{query}")).body;
        assert!(Document::from_bytes(&file).unwrap() == map);
    }

    let restore = json!({"key": "0-base", "version": 1, "from": 2});
    assert_eq!(server.post("/api/library/restore", restore.to_string()).status, 200);
    let history = server.get("/api/library/history/0-base").json();
    assert_eq!(history[0]["document"]["fingerprint"], old.to_string());
    assert_eq!(
        server.get("/api/library").json()["territories"][0]["slots"][0]["version"],
        history[0]
    );
}

#[test]
fn every_described_path_exists_and_every_write_needs_the_token() {
    let server = Running::start();
    let api = server.get("/api/openapi.json").json();
    let (fingerprint, mut writes) = (ATLAS.maps()[0].fingerprint().to_string(), 0);
    let wrong = format!("Authorization: Bearer {}", "0".repeat(64));
    for (path, methods) in api["paths"].as_object().unwrap() {
        let path = path.replace("{key}", "0-base").replace("{old}", &fingerprint);
        let path = path.replace("{fingerprint}", &fingerprint);
        if methods.get("post").is_some() {
            for headers in [&[][..], &[&*wrong], &["Authorization: Bearer "]] {
                assert_eq!(
                    server.send(&format!("POST {path}"), headers, b"").status,
                    401,
                    "{path}"
                );
            }
            writes += 1;
        } else {
            assert!(
                server.send(&format!("GET {path}"), &[&server.admin], b"").status < 300,
                "{path}"
            );
        }
    }
    assert_eq!((writes, server.get("/api/admin").status), (4, 401));
    for reference in api.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(api["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn only_known_hosts_and_origins_are_answered() {
    let server = Running::start();
    let own = format!("Origin: http://{}", server.address);
    for (header, status) in [
        ("Host: LOCALHOST:1", 200),
        ("Host: [::1]:1", 200),
        ("Host: maps.example", 200),
        ("Host: other.example", 403),
        ("Host: localhost.other.example", 403),
        ("Host: 127.0.0.1.other.example", 403),
        (&*own, 200),
        ("Origin: https://game.example", 200),
        ("Origin: http://game.example", 403),
        ("Origin: https://game.example.other.example", 403),
        ("Origin: http://127.0.0.1:1", 403),
        ("Origin: null", 403),
    ] {
        let reply = server.send("GET /api/library", &[header, &server.admin], b"");
        assert_eq!(reply.status, status, "{header}");
        let allowed = header.strip_prefix("Origin: ").filter(|_| status == 200);
        assert_eq!(reply.header("access-control-allow-origin"), allowed, "{header}");
        assert!(reply.header("content-security-policy").unwrap().contains("'wasm-unsafe-eval'"));
    }
    let preflight =
        server.send("OPTIONS /api/library/save", &["Origin: https://game.example"], b"");
    assert!(preflight.header("access-control-allow-headers").unwrap().contains("authorization"));
    for wrong in ["*", "game.example", "https://game.example/play", "https://*.example", "null"] {
        assert!(wrong.parse::<Origin>().is_err(), "{wrong}");
    }
    assert!("https://maps.example".parse::<HostName>().is_err());
}

#[test]
fn bad_requests_get_a_message_and_store_nothing() {
    let server = Running::start();
    let (before, file) =
        (count(&server.data, "documents"), Document::fixed().to_bytes(Format::Native).unwrap());
    let forgetful = json!({"changes": [{"key": "0-base", "from": 1}]}).to_string();
    let huge =
        server.send("POST /api/documents", &[&server.admin, "Content-Length: 200000000"], b"");
    let stored = format!("/api/documents/{}", ATLAS.maps()[0].fingerprint());
    for (reply, status, cause) in [
        (server.post("/api/documents", "words"), 422, "not a map"),
        (server.post("/api/documents", &file[..file.len() / 2]), 422, "truncated"),
        (huge, 413, "128 MiB"),
        (server.post("/api/library/save", " ".repeat((1 << 20) + 1)), 413, "limit"),
        (server.post("/api/library/save", forgetful), 422, "fingerprint"),
        (server.post("/api/library/copy", r#"{"from": {"0-base": 1}}"#), 422, "0-humans"),
        (server.get(&format!("{stored}/thumbnail?pixels=5000")), 422, "1024"),
        (server.get("/api/documents/none"), 404, "no document"),
        (server.get("/api/library/history/twelve"), 400, "12-base"),
        (server.get("/../../Cargo.toml"), 404, "no such path"),
    ] {
        let message = reply.json()["message"].to_string();
        assert!(reply.status == status && message.contains(cause), "{} {message}", reply.status);
    }
    assert_eq!(count(&server.data, "documents"), before);
    assert!(server.get("/").header("content-type").unwrap().starts_with("text/html"));
}

#[test]
fn a_shutdown_finishes_the_request_in_progress_and_leaves_one_file() {
    let server = Running::start();
    let file = Document::fixed().to_bytes(Format::Native).unwrap();
    assert_eq!(server.get("/api/library").status, 200);
    let mut stream =
        server.begin("POST /api/documents", &[&server.admin, "Expect: 100-continue"], file.len());
    stream.read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    let data = server.stop(|| assert_eq!(Reply::after(stream, &file).status, 200));
    assert!(!data.path().join(format!("{}-wal", Library::FILE)).exists());
    assert_eq!(count(&data, "uploads"), 1);
}
