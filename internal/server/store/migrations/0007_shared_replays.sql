-- +goose Up
-- Replays that players sent for others to watch. The sender is each one's only holder.
CREATE TABLE shared_replays (
	replay_id TEXT PRIMARY KEY REFERENCES replays ON DELETE CASCADE,
	player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	digest    TEXT NOT NULL, -- so that sending it again gives the same link
	game      TEXT NOT NULL,
	ticks     BIGINT NOT NULL,
	sent      BIGINT NOT NULL, -- when last
	UNIQUE (player_id, digest)
);
CREATE INDEX shared_replays_by_expiry ON shared_replays (sent);
