-- +goose Up
CREATE TABLE ratings (
	player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	game       TEXT NOT NULL,
	rating     DOUBLE PRECISION NOT NULL, -- Glicko-2
	deviation  DOUBLE PRECISION NOT NULL,
	volatility DOUBLE PRECISION NOT NULL,
	won        INTEGER NOT NULL,
	drawn      INTEGER NOT NULL,
	lost       INTEGER NOT NULL,
	played     BIGINT NOT NULL, -- when last
	PRIMARY KEY (player_id, game)
);

-- A row for each account in a finished online match, so that nothing of a match outlasts all its players.
CREATE TABLE matches (
	id            INTEGER PRIMARY KEY AUTOINCREMENT,
	match_id      TEXT NOT NULL,
	player_id     BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	seat          INTEGER NOT NULL,
	team          INTEGER NOT NULL,
	game          TEXT NOT NULL,
	mode          TEXT NOT NULL,
	outcome       TEXT NOT NULL,
	score         BIGINT NOT NULL,
	guests        INTEGER NOT NULL,
	bots          INTEGER NOT NULL,
	rating_before INTEGER NOT NULL, -- both 0 unless it was rated
	rating_after  INTEGER NOT NULL,
	replay_id     TEXT NOT NULL,
	finished      BIGINT NOT NULL,
	UNIQUE (match_id, player_id)
);
CREATE INDEX matches_of_player ON matches (player_id, id);
CREATE INDEX matches_by_expiry ON matches (finished) WHERE rating_after = 0 AND replay_id <> '';
