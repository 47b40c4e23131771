-- Marks the file as Terrane's: "TRRN".
PRAGMA application_id = 0x5452524E;

-- Content, once per fingerprint. Times are seconds since 1970.
CREATE TABLE documents (
    fingerprint TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    verdict     TEXT NOT NULL,
    broken      TEXT NOT NULL, -- the names of the broken rules, parted by spaces
    edges       BLOB NOT NULL, -- hashes of a battle map's north, east, south and west borders
    bytes       BLOB NOT NULL  -- the native file; last, so that a listing never reads it
) STRICT;

-- The documents that nothing refers to yet.
CREATE TABLE uploads (
    fingerprint TEXT PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    uploaded_at INTEGER NOT NULL
) STRICT;

-- The row appears in the same transaction as the slots: without it there is no library.
CREATE TABLE atlas (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    pattern TEXT NOT NULL REFERENCES documents -- the first base, whose grid, size and rules all share
) STRICT;

CREATE TABLE territories (
    id   INTEGER PRIMARY KEY,
    seed TEXT NOT NULL -- decimal, since a seed may have 64 bits and no sign
) STRICT;

-- A slot of a territory, or else a loose map.
CREATE TABLE entries (
    key       TEXT PRIMARY KEY,
    territory INTEGER REFERENCES territories,
    seeded    TEXT REFERENCES documents -- what the seed gave, from when the slot was first empty
) STRICT;

CREATE TABLE versions (
    key         TEXT NOT NULL REFERENCES entries,
    number      INTEGER NOT NULL,
    fingerprint TEXT NOT NULL REFERENCES documents,
    empty       INTEGER NOT NULL, -- a slot that plays its seed, or a loose map that was removed
    name        TEXT,
    note        TEXT NOT NULL,
    saved_at    INTEGER NOT NULL,
    PRIMARY KEY (key, number)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER seeds_never_change BEFORE UPDATE OF seed ON territories
BEGIN SELECT RAISE(ABORT, 'a seed never changes'); END;

CREATE TRIGGER versions_never_change BEFORE UPDATE ON versions
BEGIN SELECT RAISE(ABORT, 'every version is kept'); END;

CREATE TRIGGER versions_are_kept BEFORE DELETE ON versions
BEGIN SELECT RAISE(ABORT, 'every version is kept'); END;
