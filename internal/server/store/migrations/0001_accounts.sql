-- +goose Up
CREATE TABLE players (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL UNIQUE, -- without case, width or Unicode form
	avatar   INTEGER NOT NULL DEFAULT 0,
	muted    BOOLEAN NOT NULL DEFAULT FALSE,
	banned   BOOLEAN NOT NULL DEFAULT FALSE,
	password TEXT NOT NULL DEFAULT '', -- Argon2id, with its salt and costs
	recovery TEXT NOT NULL DEFAULT '', -- SHA-256
	created  BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE logins (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	token     TEXT NOT NULL UNIQUE, -- SHA-256
	created   BIGINT NOT NULL,
	expires   BIGINT NOT NULL
);
CREATE INDEX logins_of_player ON logins (player_id);

-- How running servers learn of what another process did. Rows last a few minutes, and outlive a deleted player.
CREATE TABLE account_changes (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	player_id BIGINT NOT NULL,
	kind      TEXT NOT NULL,
	login_id  BIGINT NOT NULL,
	created   BIGINT NOT NULL
);

CREATE TABLE settings (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
);
