-- +goose Up
CREATE TABLE levels (
	id          INTEGER PRIMARY KEY AUTOINCREMENT,
	player_id   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	game        TEXT NOT NULL,
	mode        TEXT NOT NULL,
	title       TEXT NOT NULL,
	words       TEXT NOT NULL, -- the title without case, width or accents
	likes       BIGINT NOT NULL DEFAULT 0,
	fingerprint TEXT NOT NULL UNIQUE, -- of the level without its title
	replay_id   TEXT NOT NULL, -- empty if there is nothing to beat
	created     BIGINT NOT NULL,
	code        TEXT NOT NULL
);
CREATE INDEX levels_of_player ON levels (player_id);

-- Each order has an index that holds all that a search looks at, so that a search reads no level that it passes over.
CREATE INDEX levels_by_age ON levels (id, words, player_id);
CREATE INDEX levels_by_likes ON levels (likes, id, words, player_id);
CREATE INDEX levels_of_game_by_age ON levels (game, id, words, player_id);
CREATE INDEX levels_of_game_by_likes ON levels (game, likes, id, words, player_id);

CREATE TABLE level_likes (
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	level_id  BIGINT NOT NULL REFERENCES levels ON DELETE CASCADE,
	PRIMARY KEY (player_id, level_id)
);
CREATE INDEX likes_of_level ON level_likes (level_id);

-- A level's board goes when it does.
CREATE INDEX scores_of_board ON scores (board);

-- What an admin has removed may not be published again.
CREATE TABLE barred_levels (fingerprint TEXT PRIMARY KEY);
