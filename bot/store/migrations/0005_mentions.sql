-- The pieces that each command was about, each with its own audience.
ALTER TABLE journal ADD COLUMN mentions TEXT NOT NULL DEFAULT '[]';
