-- +goose Up
-- Challenges and invitations, for two minutes.
CREATE TABLE offers (
	number       INTEGER PRIMARY KEY AUTOINCREMENT,
	id           TEXT NOT NULL UNIQUE,
	sender_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	recipient_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	game         TEXT NOT NULL,
	invitation   BOOLEAN NOT NULL,
	rated        BOOLEAN NOT NULL,
	state        TEXT NOT NULL,
	code         TEXT NOT NULL, -- of an invitation's room, or of an accepted challenge's
	created      BIGINT NOT NULL
);
CREATE INDEX offers_of_sender ON offers (sender_id);
CREATE INDEX offers_of_recipient ON offers (recipient_id);
CREATE INDEX offers_by_age ON offers (created);

-- The second player, in a change to a friendship or a block.
ALTER TABLE account_changes ADD COLUMN other_id BIGINT NOT NULL DEFAULT 0;
