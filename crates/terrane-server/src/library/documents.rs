//! Content, stored once per fingerprint.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use terrane::battle::{BattleMap, Layers};
use terrane::{Cell, Document, Fingerprint, Format};
use utoipa::ToSchema;

use super::Library;
use crate::Error;

/// How long an upload waits for a save that uses it, in seconds.
const UPLOAD_LIFE: u32 = 24 * 60 * 60;
/// The bytes kept of each border's hash.
pub(super) const EDGE_BYTES: usize = 8;

/// How a document stood by `check` when it was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// Every guarantee holds.
    Pass,
    /// One is broken, but a game can be played.
    Shortfall,
    /// Some side cannot play.
    Unplayable,
}

/// What is known of a document without opening it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Summary {
    /// The identity of its content.
    pub fingerprint: String,
    /// `world` or `battle`.
    pub kind: String,
    /// West to east.
    pub width: u32,
    /// North to south.
    pub height: u32,
    /// How it stands by `check`.
    pub verdict: Verdict,
    /// The rules that it breaks.
    pub broken: Vec<String>,
    #[serde(skip)]
    pub(super) edges: Vec<u8>,
}

impl Summary {
    /// What [`Summary::read`] needs.
    pub(super) const COLUMNS: &str = "fingerprint, kind, width, height, verdict, broken, edges";

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            fingerprint: row.get("fingerprint")?,
            kind: row.get("kind")?,
            width: row.get("width")?,
            height: row.get("height")?,
            verdict: row.get::<_, String>("verdict")?.parse().unwrap_or(Verdict::Unplayable),
            broken: row.get::<_, String>("broken")?.split_whitespace().map(Into::into).collect(),
            edges: row.get("edges")?,
        })
    }
}

/// A document that is checked and compressed, so that storing it holds the writer briefly.
pub(super) struct Packed {
    pub summary: Summary,
    bytes: Vec<u8>,
}

impl Packed {
    pub fn of(document: &Document) -> Result<Self, Error> {
        // Writing validates, and `check` relies on that.
        let bytes = document.to_bytes(Format::Native).map_err(Error::refused)?;
        let report = document.check();
        let summary = Summary {
            fingerprint: document.fingerprint().to_string(),
            kind: document.kind().to_string(),
            width: document.grid().width(),
            height: document.grid().height(),
            verdict: match (report.passed(), report.playable()) {
                (true, _) => Verdict::Pass,
                (false, true) => Verdict::Shortfall,
                (false, false) => Verdict::Unplayable,
            },
            broken: report.broken().map(|finding| finding.rule.into()).collect(),
            edges: document.battle().map(edges).unwrap_or_default(),
        };
        Ok(Self { summary, bytes })
    }

    /// Returns whether the content is new.
    pub fn insert(&self, db: &Connection) -> Result<bool, Error> {
        let Summary { fingerprint, kind, width, height, verdict, broken, edges } = &self.summary;
        let (verdict, broken) = (verdict.to_string(), broken.join(" "));
        let added = db
            .prepare_cached("INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                fingerprint,
                kind,
                width,
                height,
                verdict,
                broken,
                edges,
                self.bytes
            ])?;
        Ok(added > 0)
    }
}

/// A hash of every layer along the north, east, south and west borders.
fn edges(map: &BattleMap) -> Vec<u8> {
    let Layers { height, original_height, surface, fluid, depth, deposit, amount } = &map.layers;
    let contents = |cell: Cell| {
        let [low, high] = amount[cell].to_le_bytes();
        let (surface, fluid) = (surface[cell] as u8, fluid[cell] as u8);
        [
            height[cell],
            original_height[cell],
            surface,
            fluid,
            depth[cell],
            deposit[cell].0,
            low,
            high,
        ]
    };
    let (across, down) = (map.grid.width(), map.grid.height());
    let hash = |(first, step, count): (u32, u32, u32)| {
        let bytes: Vec<u8> = (0..count).flat_map(|at| contents(Cell(first + at * step))).collect();
        Fingerprint::of(&bytes).0.into_iter().take(EDGE_BYTES)
    };
    let last_row = across * (down - 1);
    [(0, 1, across), (across - 1, across, down), (last_row, 1, across), (0, across, down)]
        .into_iter()
        .flat_map(hash)
        .collect()
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Document, Error> {
    Ok(Document::from_bytes(bytes).map_err(terrane::Error::from)?)
}

pub(super) fn missing(fingerprint: &str) -> Error {
    Error::Missing(format!("document {fingerprint}"))
}

impl Library {
    /// Checks and stores `document` for a [save](Library::save) to refer to. If none does within
    /// a day, a later upload deletes it.
    pub fn upload(&self, document: &Document) -> Result<Summary, Error> {
        let packed = Packed::of(document)?;
        self.database.write(|db| {
            db.execute(
                "DELETE FROM documents WHERE fingerprint IN
                 (SELECT fingerprint FROM uploads WHERE uploaded_at < unixepoch() - ?)",
                [UPLOAD_LIFE],
            )?;
            let waiting = match packed.insert(db)? {
                true => "INSERT INTO uploads VALUES (?, unixepoch())",
                false => "UPDATE uploads SET uploaded_at = unixepoch() WHERE fingerprint = ?",
            };
            Ok(db.execute(waiting, [&packed.summary.fingerprint])?)
        })?;
        Ok(packed.summary)
    }

    /// The native file of a document, exactly as it was stored.
    pub fn bytes(&self, fingerprint: &str) -> Result<Vec<u8>, Error> {
        self.database.read(|db| {
            let mut query =
                db.prepare_cached("SELECT bytes FROM documents WHERE fingerprint = ?")?;
            let bytes = query.query_row([fingerprint], |row| row.get(0)).optional()?;
            bytes.ok_or_else(|| missing(fingerprint))
        })
    }

    /// The document with `fingerprint`.
    pub fn document(&self, fingerprint: &str) -> Result<Document, Error> {
        unpack(&self.bytes(fingerprint)?)
    }
}
