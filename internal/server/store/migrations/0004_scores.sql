-- +goose Up
CREATE TABLE replays (
	id   TEXT PRIMARY KEY,
	file BLOB NOT NULL
);

-- A replay is kept for as long as it has a holder.
CREATE TABLE replay_holders (
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	replay_id TEXT NOT NULL REFERENCES replays ON DELETE CASCADE,
	PRIMARY KEY (player_id, replay_id)
);
CREATE INDEX holders_of_replay ON replay_holders (replay_id);

-- Spent tickets, each with the answer that it got, until they expire.
CREATE TABLE runs (
	ticket    TEXT PRIMARY KEY,
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	digest    TEXT NOT NULL,
	score     BIGINT NOT NULL,
	rank      BIGINT NOT NULL,
	week_rank BIGINT NOT NULL,
	best      BOOLEAN NOT NULL,
	expires   BIGINT NOT NULL
);
CREATE INDEX runs_of_player ON runs (player_id);
CREATE INDEX runs_by_expiry ON runs (expires);

-- Scores that were their player's best of the week when they were made.
CREATE TABLE scores (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	board     TEXT NOT NULL,
	week      BIGINT NOT NULL,
	score     BIGINT NOT NULL,
	tie_break BIGINT NOT NULL,
	replay_id TEXT NOT NULL,
	solo      BOOLEAN NOT NULL, -- its replay goes when it does
	inputs    TEXT, -- a digest, where copying them is refused
	created   BIGINT NOT NULL
);
CREATE INDEX scores_of_player ON scores (player_id, board, week);
CREATE INDEX scores_by_inputs ON scores (inputs) WHERE inputs IS NOT NULL;

-- Each player's best on each ladder: a board in one week, or in week 0 for all time. The lower key is the better.
CREATE TABLE places (
	week      BIGINT NOT NULL,
	board     TEXT NOT NULL,
	sort_key  TEXT NOT NULL,
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	score_id  BIGINT NOT NULL,
	PRIMARY KEY (week, board, sort_key)
);
CREATE UNIQUE INDEX places_of_player ON places (player_id, week, board);

-- How many places a ladder has from each first_key to the next, so that a rank is a short sum and a short count.
CREATE TABLE place_blocks (
	week      BIGINT NOT NULL,
	board     TEXT NOT NULL,
	first_key TEXT NOT NULL,
	places    BIGINT NOT NULL,
	PRIMARY KEY (week, board, first_key)
);
