-- Who has left which team since the last /game end. Schema 2 kept that in the journal alone.
INSERT INTO records
SELECT channel, 'former-seat', player, 'everyone', NULL,
    json_object('left', json_group_object(team, version))
FROM (
    SELECT channel, key AS player, json_extract(body, '$.team') AS team, max(version) AS version
    FROM journal_records AS departure
    WHERE kind = 'seat' AND body IS NOT NULL AND version > coalesce((
        SELECT json_extract(body, '$.revealed_through') FROM records
        WHERE channel = departure.channel AND kind = 'campaign'
    ), 0)
    GROUP BY channel, player, team
)
GROUP BY channel, player;
