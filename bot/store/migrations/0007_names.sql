-- What each player was called when they last acted in a game. Everything else holds their id.
CREATE TABLE names (
    channel TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    player  TEXT NOT NULL,
    display TEXT NOT NULL,
    handle  TEXT NOT NULL,
    PRIMARY KEY (channel, player)
) WITHOUT ROWID;
CREATE INDEX names_by_player ON names (player);
