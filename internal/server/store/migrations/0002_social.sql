-- +goose Up
-- A friendship is two rows, one each way.
CREATE TABLE friendships (
	player_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	friend_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	read_through BIGINT NOT NULL DEFAULT 0,  -- the last of the friend's messages that the player has read
	unread       INTEGER NOT NULL DEFAULT 0, -- and how many came after it
	PRIMARY KEY (player_id, friend_id)
);
CREATE INDEX friendships_of_friend ON friendships (friend_id);

CREATE TABLE friend_requests (
	sender_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	recipient_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	PRIMARY KEY (sender_id, recipient_id)
);
CREATE INDEX friend_requests_to ON friend_requests (recipient_id);

CREATE TABLE blocks (
	player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	blocked_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
	PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_of_blocked ON blocks (blocked_id);

-- Messages go with the friendship, and so with either player.
CREATE TABLE messages (
	id           INTEGER PRIMARY KEY AUTOINCREMENT,
	sender_id    BIGINT NOT NULL,
	recipient_id BIGINT NOT NULL,
	text         TEXT NOT NULL,
	created      BIGINT NOT NULL,
	FOREIGN KEY (recipient_id, sender_id) REFERENCES friendships ON DELETE CASCADE
);
CREATE INDEX messages_between ON messages (recipient_id, sender_id, id);

CREATE TABLE lobby_lines (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	player_id BIGINT REFERENCES players ON DELETE CASCADE, -- null for a guest
	nick      TEXT NOT NULL,                               -- a guest's
	text      TEXT NOT NULL,
	created   BIGINT NOT NULL
);
CREATE INDEX lobby_lines_of_player ON lobby_lines (player_id);
