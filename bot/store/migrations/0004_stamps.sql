-- Drawn anew whenever a game's records change, so that a process can tell whether those in its
-- memory are current. The version cannot: after an erasure or a restore, it counts up again.
ALTER TABLE games ADD COLUMN stamp INTEGER;
UPDATE games SET stamp = random();

CREATE TRIGGER record_added AFTER INSERT ON records BEGIN
    UPDATE games SET stamp = random() WHERE channel = new.channel;
END;
CREATE TRIGGER record_changed AFTER UPDATE ON records BEGIN
    UPDATE games SET stamp = random() WHERE channel IN (old.channel, new.channel);
END;
CREATE TRIGGER record_removed AFTER DELETE ON records BEGIN
    UPDATE games SET stamp = random() WHERE channel = old.channel;
END;
