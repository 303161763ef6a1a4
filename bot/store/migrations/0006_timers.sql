-- How long a game has waited for a team. A running bot adds each minute, so downtime is left out.
CREATE TABLE timers (
    channel TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    team    TEXT NOT NULL,
    wait    TEXT NOT NULL,  -- tells the wait that is timed from the team's next one
    minutes INTEGER NOT NULL,
    PRIMARY KEY (channel, team)
) WITHOUT ROWID;

CREATE INDEX waits ON records (channel) WHERE kind = 'wait';
CREATE INDEX seats_by_player ON records (key) WHERE kind = 'seat';
