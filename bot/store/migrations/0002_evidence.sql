-- The servers that the bot is known to be a member of. Only of these does absence tell anything.
CREATE TABLE memberships (
    guild       TEXT PRIMARY KEY,
    application TEXT NOT NULL  -- since another token's bot is in other servers
) WITHOUT ROWID;

-- Schema 1 took every server without the bot as a member for one that it had left.
DELETE FROM departures
    WHERE place IN (SELECT guild FROM games)
    OR place NOT IN (SELECT channel FROM games UNION SELECT coalesce(parent, '') FROM games);

-- A row for each erasure whose bytes may still lie in the file, as those of schema 1 may.
CREATE TABLE unwiped (number INTEGER PRIMARY KEY);
INSERT INTO unwiped SELECT NULL FROM pragma_user_version WHERE user_version = 1;
