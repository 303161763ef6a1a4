CREATE TABLE games (
    channel   TEXT PRIMARY KEY,
    guild     TEXT,
    parent    TEXT,              -- of a thread, which goes when that channel does
    version   INTEGER NOT NULL,  -- counts commands, so that another process's write is noticed
    played_at TEXT NOT NULL
) WITHOUT ROWID;

-- Deleted channels, and servers that the bot is not in. Their games are purged in time.
CREATE TABLE departures (
    place TEXT PRIMARY KEY,
    at    TEXT NOT NULL
) WITHOUT ROWID;

-- Large values that never change, such as designs, shared by every game.
CREATE TABLE documents (
    digest TEXT PRIMARY KEY,
    body   TEXT NOT NULL
);

CREATE TABLE records (
    channel  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    audience TEXT NOT NULL,
    document TEXT REFERENCES documents,
    body     TEXT NOT NULL,
    PRIMARY KEY (channel, kind, key)
) WITHOUT ROWID;
-- Or else erasing one game would read every other, while all commands waited.
CREATE INDEX records_by_document ON records (document) WHERE document IS NOT NULL;

-- What follows a player from channel to channel, such as macros.
CREATE TABLE personal_records (
    player TEXT NOT NULL,
    kind   TEXT NOT NULL,
    key    TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (player, kind, key)
) WITHOUT ROWID;

CREATE TABLE journal (
    channel     TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    version     INTEGER NOT NULL,
    interaction TEXT NOT NULL UNIQUE,
    at          TEXT NOT NULL,
    player      TEXT NOT NULL,
    turn        INTEGER NOT NULL,
    command     TEXT NOT NULL,
    options     TEXT NOT NULL,
    audience    TEXT NOT NULL,  -- of the options, and of all but the public part of the response
    response    TEXT NOT NULL,
    rolls       TEXT NOT NULL,  -- every one, each with its own audience
    public      INTEGER NOT NULL,  -- whether the channel was told anything
    undoable    INTEGER,           -- NULL for history that came from a file
    undone      INTEGER NOT NULL,
    PRIMARY KEY (channel, version)
);
CREATE INDEX journal_by_player ON journal (player);

-- The earlier form of each record that a command changed. A new record has no body here.
CREATE TABLE journal_records (
    channel  TEXT NOT NULL,
    version  INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    audience TEXT,
    document TEXT REFERENCES documents,
    body     TEXT,
    PRIMARY KEY (channel, version, kind, key),
    FOREIGN KEY (channel, version) REFERENCES journal ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX journal_records_by_document ON journal_records (document) WHERE document IS NOT NULL;

CREATE TABLE buttons (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    channel TEXT NOT NULL,
    player  TEXT,           -- set when the button is on a private message
    label   TEXT NOT NULL,  -- folded, as names are
    body    TEXT NOT NULL,
    spent   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX buttons_by_label ON buttons (channel, label);
CREATE INDEX buttons_by_player ON buttons (player) WHERE player IS NOT NULL;
